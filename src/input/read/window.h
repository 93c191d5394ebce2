/* A window on the text, which is UTF-8 whatever the source was. */
#ifndef GW_INPUT_READ_WINDOW_H
#define GW_INPUT_READ_WINDOW_H

#include "core/board/unicode.h"
#include "core/env.h"
#include "core/error.h"
#include "core/slice.h"

#include <gridwit/text.h>

/* Enough of a line to tell what kind it is, so that an endless one is refused at once. */
#define GW_GLIMPSE ((size_t)1 << 16)

typedef enum gw_encoding { GW_UNSEEN, GW_UTF8, GW_UTF16_LITTLE, GW_UTF16_BIG } gw_encoding;

typedef struct gw_text_window {
    gw_env *env;
    gw_slice text;  /* at hand and not yet consumed */
    gw_place place; /* of text.at */
    gw_status failure;
    bool lasting; /* `text` is the caller's own, and stays put */

    gw_source source;
    gw_slice memory; /* the source, when there is no function */
    gw_chars buffer, raw;
    gw_encoding encoding;
    bool ended;
    uint64_t consumed, reported;
} gw_text_window;

typedef struct gw_line {
    gw_slice text; /* without its line end; good until the window next moves */
    size_t next;   /* the offset of the line after it */
    bool exists, whole;
} gw_line;

/* A window on the source or, if that has no function, on the text in memory. */
gw_text_window gw_open_window(gw_env *env, gw_source source, gw_slice memory);

/* A window on a text in memory that is known to be UTF-8. */
gw_text_window gw_open_utf8_window(gw_env *env, gw_slice text);

/* Tries to have `size` bytes at hand. */
bool gw_need_text(gw_text_window *window, size_t size);

/* The line that starts `offset` bytes ahead, or its first `limit` bytes. */
gw_line gw_peek_line(gw_text_window *window, size_t offset, size_t limit);

/* Consumes bytes, which the caller has counted into `place`. */
void gw_consume(gw_text_window *window, size_t size);

/* Consumes bytes, and counts them into `place`. They must not end inside a CRLF. */
void gw_advance(gw_text_window *window, size_t size);

/* Consumes the rest of the line, however long. */
void gw_skip_line(gw_text_window *window);

/* Where `at` is, in a line that starts at `place`. */
static inline gw_place gw_place_in(gw_slice line, gw_place place, const char *at) {
    return (gw_place){place.line, place.column + gw_count_chars((gw_slice){line.at, at})};
}

/* Tells the caller how far reading has come, now and then. */
void gw_report_reading(gw_text_window *window);

#endif
