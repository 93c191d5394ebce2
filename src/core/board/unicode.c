#include "core/board/unicode.h"

enum { JOINER = 0x200D };

static bool within(uint32_t c, uint32_t first, uint32_t last) {
    return c >= first && c <= last;
}

/* By the number of bytes after the first: the least code point, and the first byte's high bits. */
static const uint32_t least_code_point[] = {0, 0x80, 0x800, 0x10000};
static const uint8_t lead_bits[] = {0x00, 0xC0, 0xE0, 0xF0};

enum { BITS_IN_A_BYTE = 6, PAYLOAD = 0x3F, MOST_FOLLOWING = 3 };

uint32_t gw_take_multibyte(gw_slice *text) {
    uint8_t first = (uint8_t)*text->at;
    text->at++;
    if (!within(first, 0xC2, 0xF4)) return GW_NOT_UTF8;
    size_t following = MOST_FOLLOWING;
    while (first < lead_bits[following]) following--;
    if (gw_length(*text) < following) return GW_NOT_UTF8;

    uint32_t c = (uint32_t)first - lead_bits[following];
    for (size_t i = 0; i < following; i++) {
        if (!gw_continues_character(text->at[i])) return GW_NOT_UTF8;
        c = (c << BITS_IN_A_BYTE) | ((uint8_t)text->at[i] & PAYLOAD);
    }
    bool is_surrogate = within(c, 0xD800, 0xDFFF);
    if (!within(c, least_code_point[following], 0x10FFFF) || is_surrogate) return GW_NOT_UTF8;
    text->at += following;
    return c;
}

size_t gw_encode_char(uint32_t c, char bytes[4]) {
    size_t following = MOST_FOLLOWING;
    while (c < least_code_point[following]) following--;
    for (size_t i = following; i > 0; i--) {
        bytes[i] = (char)(0x80 | (c & PAYLOAD));
        c >>= BITS_IN_A_BYTE;
    }
    bytes[0] = (char)(lead_bits[following] | c);
    return following + 1;
}

uint32_t gw_join_surrogates(uint32_t high, uint32_t low) {
    if (!within(high, 0xD800, 0xDBFF) || !within(low, 0xDC00, 0xDFFF)) return 0;
    return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

size_t gw_count_chars(gw_slice text) {
    size_t count = 0;
    for (; text.at < text.end; text.at++)
        if (!gw_continues_character(*text.at)) count++;
    return count;
}

static bool extends(uint32_t c) {
    bool skin_tone = within(c, 0x1F3FB, 0x1F3FF), tag = within(c, 0xE0020, 0xE007F);
    /* macOS saves a Hangul syllable as its first consonant, then these. */
    bool vowel_or_final = within(c, 0x1160, 0x11FF) || within(c, 0xD7B0, 0xD7FF);
    return skin_tone || tag || vowel_or_final || c == JOINER || c == 0x200C || gw_is_mark(c);
}

static bool is_half_flag(uint32_t c) {
    return within(c, 0x1F1E6, 0x1F1FF);
}

gw_slice gw_take_glyph(gw_slice *text) {
    const char *start = text->at;
    uint32_t last = gw_take_char(text);
    if (text->at == text->end || (uint8_t)*text->at < 0x80) return (gw_slice){start, text->at};
    if (is_half_flag(last) && is_half_flag(gw_first_char(*text))) last = gw_take_char(text);
    for (;;) {
        uint32_t next = gw_first_char(*text);
        if (next < 0x300 || (last != JOINER && !extends(next))) break;
        last = gw_take_char(text);
    }
    return (gw_slice){start, text->at};
}

bool gw_is_control(uint32_t c) {
    if (c < 0xA0) return c < 0x20 || c >= 0x7F;
    bool reorders_text = within(c, 0x202A, 0x202E) || within(c, 0x2066, 0x2069);
    return reorders_text || within(c, 0x2028, 0x2029) || within(c, 0xFFFE, 0xFFFF);
}

bool gw_is_wide_space(uint32_t c) {
    return c == 0xA0 || within(c, 0x2000, 0x200A) || c == 0x202F || c == 0x3000;
}

bool gw_is_wide_blank(uint32_t c) {
    bool invisible = c == 0xFEFF || c == 0x2060 || c == 0x200B || within(c, 0x200E, 0x200F);
    return invisible || gw_is_wide_space(c);
}

char gw_quote_kind(uint32_t c) {
    if (c == '"' || within(c, 0x201C, 0x201F)) return '"';
    if (c == '\'' || within(c, 0x2018, 0x201B)) return '\'';
    return '\0';
}

gw_slice gw_skip_blanks(gw_slice text) {
    while (gw_is_blank(gw_first_char(text))) gw_take_char(&text);
    return text;
}

gw_slice gw_drop_last_char(gw_slice text) {
    gw_slice last = {text.end - 1, text.end};
    while (last.at > text.at && gw_length(last) < 4 && gw_continues_character(*last.at)) last.at--;
    return (gw_slice){text.at, last.at};
}

uint32_t gw_last_narrow(gw_slice text) {
    if (text.at == text.end) return 0;
    gw_slice last = {gw_drop_last_char(text).end, text.end};
    uint32_t c = gw_take_narrow(&last);
    return last.at == last.end ? c : GW_NOT_UTF8;
}

gw_slice gw_trim(gw_slice text) {
    text = gw_skip_blanks(text);
    while (gw_is_blank(gw_last_narrow(text))) text = gw_drop_last_char(text);
    return text;
}

bool gw_take_wide_number(gw_slice *text, uint64_t *value) {
    const char *start = text->at;
    *value = 0;
    while (gw_is_digit(gw_first_narrow(*text)))
        *value = gw_append_digit(*value, gw_take_narrow(text) - '0');
    return text->at != start;
}

size_t gw_dots_in(uint32_t c) {
    enum { TWO_DOT_LEADER = 0x2025, ELLIPSIS = 0x2026, MIDLINE_ELLIPSIS = 0x22EF };
    if (c == ELLIPSIS || c == MIDLINE_ELLIPSIS) return 3;
    if (c == TWO_DOT_LEADER) return 2;
    return 0;
}

/* A syllable's code is worked out from those of its letters, as the Unicode standard defines. */
enum { FIRST_SYLLABLE = 0xAC00, FIRST_INITIAL = 0x1100, FIRST_VOWEL = 0x1161, NO_FINAL = 0x11A7 };
enum { INITIALS = 19, VOWELS = 21, FINALS = 28, SYLLABLES = INITIALS * VOWELS * FINALS };

static bool is_syllable(uint32_t c) {
    return within(c, FIRST_SYLLABLE, FIRST_SYLLABLE + SYLLABLES - 1);
}

bool gw_is_hangul(uint32_t c) {
    return is_syllable(c) || within(c, FIRST_INITIAL, FIRST_INITIAL + INITIALS - 1);
}

uint32_t gw_take_composed(gw_slice *text) {
    uint32_t c = gw_take_char(text);
    bool is_initial = within(c, FIRST_INITIAL, FIRST_INITIAL + INITIALS - 1);
    if (is_initial && within(gw_first_char(*text), FIRST_VOWEL, FIRST_VOWEL + VOWELS - 1)) {
        uint32_t vowel = gw_take_char(text) - FIRST_VOWEL;
        c = FIRST_SYLLABLE + ((c - FIRST_INITIAL) * VOWELS + vowel) * FINALS;
    }
    bool lacks_final = is_syllable(c) && (c - FIRST_SYLLABLE) % FINALS == 0;
    if (lacks_final && within(gw_first_char(*text), NO_FINAL + 1, NO_FINAL + FINALS - 1))
        c += gw_take_char(text) - NO_FINAL;
    return c;
}
