/* As much Unicode as it takes to tell one label from the next. */
#ifndef GW_CORE_BOARD_UNICODE_H
#define GW_CORE_BOARD_UNICODE_H

#include "core/slice.h"

#define GW_NOT_UTF8 0x110000U

uint32_t gw_take_multibyte(gw_slice *text);

/* Consumes a code point of a non-empty text, or a byte and gives GW_NOT_UTF8. */
static inline uint32_t gw_take_char(gw_slice *text) {
    uint8_t first = (uint8_t)*text->at;
    if (first >= 0x80) return gw_take_multibyte(text);
    text->at++;
    return first;
}

/* The first code point, or 0 if the text is empty. */
static inline uint32_t gw_first_char(gw_slice text) {
    return text.at < text.end ? gw_take_char(&text) : 0;
}

/* The ASCII character for its full-width form, which a Korean keyboard can type. Others stay. */
static inline uint32_t gw_narrow(uint32_t c) {
    enum { FIRST_WIDE = 0xFF01, LAST_WIDE = 0xFF5E };
    return c >= FIRST_WIDE && c <= LAST_WIDE ? c - FIRST_WIDE + '!' : c;
}

static inline uint32_t gw_take_narrow(gw_slice *text) {
    return gw_narrow(gw_take_char(text));
}

static inline uint32_t gw_first_narrow(gw_slice text) {
    return gw_narrow(gw_first_char(text));
}

/* Narrowed, or 0 if the text is empty. */
uint32_t gw_last_narrow(gw_slice text);

/* As gw_take_number(), for digits of either width. */
bool gw_take_wide_number(gw_slice *text, uint64_t *value);

/* How many dots an editor has replaced with this character, or 0. */
size_t gw_dots_in(uint32_t c);

bool gw_is_hangul(uint32_t c);

/* Consumes a character, or the letters of a decomposed Hangul syllable and gives that syllable. */
uint32_t gw_take_composed(gw_slice *text);

/* Returns the length. */
size_t gw_encode_char(uint32_t c, char bytes[4]);
uint32_t gw_join_surrogates(uint32_t high, uint32_t low);

size_t gw_count_chars(gw_slice text);

/* The start of a text, cut between characters. */
static inline gw_slice gw_first_chars(gw_slice text, size_t most) {
    gw_slice rest = text;
    for (size_t i = 0; i < most && rest.at < rest.end; i++) gw_take_char(&rest);
    return (gw_slice){text.at, rest.at};
}

/* Consumes what a person sees as one character, from a non-empty text. */
gw_slice gw_take_glyph(gw_slice *text);

bool gw_is_mark(uint32_t c);
bool gw_is_control(uint32_t c);
bool gw_is_wide_space(uint32_t c);
bool gw_is_wide_blank(uint32_t c); /* one of those, or an invisible character */

static inline bool gw_is_blank(uint32_t c) {
    return c == ' ' || c == '\t' || (c >= 0xA0 && gw_is_wide_blank(c));
}

/* '"' or '\'' for the straight and curly quotes of that kind, otherwise 0. */
char gw_quote_kind(uint32_t c);

gw_slice gw_skip_blanks(gw_slice text);
gw_slice gw_trim(gw_slice text);

/* The text without its last character. It must not be empty. */
gw_slice gw_drop_last_char(gw_slice text);

#endif
