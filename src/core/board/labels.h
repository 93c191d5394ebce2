/* A label has exactly one gw_cell, so tiles match when their cells are equal:
 *
 *     below GW_FIRST_WORD     an ASCII character
 *     from GW_FIRST_WORD on   an entry of the board's table: Hangul, an emoji, a word
 *     with GW_NUMBER_BIT      a number from 10 to 2^31-1 */
#ifndef GW_CORE_BOARD_LABELS_H
#define GW_CORE_BOARD_LABELS_H

#include "core/env.h"
#include "core/error.h"
#include "core/slice.h"

#include <gridwit/board.h>

#define GW_FIRST_WORD 128U
#define GW_NUMBER_BIT 0x80000000U

enum { GW_ROW_END = '\n' };

static inline bool gw_cell_is_wall(gw_cell cell) {
    return cell == '#' || cell == '*';
}

static inline bool gw_cell_is_tile(gw_cell cell) {
    return cell != GW_EMPTY && cell != GW_ROW_END && !gw_cell_is_wall(cell);
}

typedef struct gw_label {
    size_t start, length; /* in `text` */
    gw_cell cell;
    bool glyph;     /* one character to the eye */
    bool is_merged; /* its cells have gone to another spelling of it */
} gw_label;

typedef struct gw_labels {
    GW_ARRAY(gw_label) entries;
    gw_chars text;
    gw_u32s slots; /* a hash table of entry numbers, from 1 */
    uint64_t ascii_seen[2];
} gw_labels;

static inline void gw_labels_clear(gw_labels *labels) {
    labels->entries.count = 0;
    labels->text.count = 0;
    labels->slots.count = 0;
    memset(labels->ascii_seen, 0, sizeof labels->ascii_seen);
}

bool gw_labels_copy(gw_env *env, gw_labels *to, const gw_labels *from);

/* GW_BAD_INPUT for one label more than the limit. */
gw_status gw_labels_intern(gw_env *env, gw_labels *labels, gw_slice text, gw_cell *cell);

/* The cell of an entry, or 0 if there is none with that text. */
gw_cell gw_labels_find(const gw_labels *labels, gw_slice text);

bool gw_labels_know(const gw_labels *labels, gw_cell cell);
const char *gw_labels_text(const gw_labels *labels, gw_cell cell, gw_scratch scratch);
bool gw_labels_is_glyph(const gw_labels *labels, gw_cell cell);

/* As strcmp: whole numbers first, by value, and then the rest by their bytes. */
int gw_labels_compare(const gw_labels *labels, gw_cell a, gw_cell b);

/* Refuses broken UTF-8 and control characters, so that any label is safe to print. */
gw_status gw_check_printable(gw_slice text, gw_place place, gw_error *error);

#endif
