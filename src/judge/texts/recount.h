/* Changes a count, and with it what it counts. What that is can only be guessed, so each guess is a
 * *way*: the rows below, the words or the characters of each row, both of those, or the numbers
 * that name its items. Ways are numbered, so that a caller can go through them or draw one. */
#ifndef GW_JUDGE_TEXTS_RECOUNT_H
#define GW_JUDGE_TEXTS_RECOUNT_H

#include "judge/chunk.h"
#include "judge/texts/outline.h"

enum { GW_WAY_COUNT = 150 };

/* Whether the text has what that way would change. */
bool gw_way_fits(const gw_outline *outline, gw_count count, size_t way);

/* The way must fit. The first leaves the items out. The second repeats them after the last, until
 * the count is `wanted`; GW_END if the way cannot add items. */
gw_status gw_cut_items(gw_env *env, const gw_outline *outline, gw_count count, size_t way,
                       gw_chunk items, gw_chars *text);
gw_status gw_repeat_items(gw_env *env, const gw_outline *outline, gw_count count, size_t way,
                          gw_chunk items, size_t wanted, gw_chars *text);

/* named_items.c: for items that are numbered from 1, as in a permutation or a graph. It leaves out
 * the words or the lines that name them, and renumbers the others. */
typedef enum gw_naming {
    GW_NAMED_BY_WORDS,
    GW_NAMED_BY_LINES,
    GW_NAMED_BY_COUNTED_LINES, /* which the next number counts */
    GW_NAMING_COUNT
} gw_naming;

bool gw_naming_fits(const gw_outline *outline, gw_count count, gw_naming naming);
gw_status gw_cut_named_items(gw_env *env, const gw_outline *outline, gw_count count,
                             gw_naming naming, gw_chunk items, gw_chars *text);

#endif
