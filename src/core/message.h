/* Messages in either language. A message is a printf format in English, by which its translation is
 * found in a catalogue before the arguments go in. The catalogues are made of the files in po/.
 *
 * An argument stays as it is, so a user's text is never translated. The exception is a term: a
 * fixed text that has an entry of its own, such as "a whole number". Its conversion is %-s, which
 * to printf is the same as %s. */
#ifndef GW_CORE_MESSAGE_H
#define GW_CORE_MESSAGE_H

#include "core/slice.h"

#include <gridwit/core.h>

#include <stdarg.h>

/* Marks a text for xgettext, where it does not stand in a call that po/template knows. */
#define N_(text) text

/* Chooses the English. The Korean of both is the same. */
#define GW_PLURAL(count, one, several) ((count) == 1 ? (one) : (several))

/* A catalogue ends in an entry of NULLs. This is the library's, and English needs none. */
extern const gw_words gw_korean[];
#define GW_ENGLISH ((const gw_words *)NULL)

/* The text itself, if the catalogue lacks it. */
const char *gw_translate(const gw_words *catalogue, const char *english);

/* As vsnprintf(), but the arguments can be used again. There may be up to nine, and a text among
 * them takes no width. */
size_t gw_format_message(char *text, size_t size, const gw_words *catalogue, const char *format,
                         va_list arguments);

enum { GW_MESSAGE_SIZE = 512 };

/* One of the library's, in both languages. A text that does not fit ends in dots. */
typedef struct gw_message {
    char english[GW_MESSAGE_SIZE], korean[GW_MESSAGE_SIZE];
} gw_message;

void gw_word_message(gw_message *message, const char *format, va_list arguments);

/* For those whose arguments are not printf's: a format as plain texts and conversions. */
typedef struct gw_format_scan {
    const char *rest;
    size_t arguments_taken;
} gw_format_scan;

typedef struct gw_piece {
    gw_slice text;
    bool is_conversion;
    size_t argument; /* from 0, so that it is 1 for %2$s */
} gw_piece;

/* False at the end of the format. */
bool gw_take_piece(gw_format_scan *scan, gw_piece *piece);

#endif
