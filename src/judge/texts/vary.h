/* Random guesses at other inputs, for what a generator never makes, such as the smallest sizes and
 * rows that are all alike. As ever, the validator decides. */
#ifndef GW_JUDGE_TEXTS_VARY_H
#define GW_JUDGE_TEXTS_VARY_H

#include "core/random.h"
#include "judge/texts/recount.h"

/* A count of a text, a way that fits it, and some of its items. */
typedef struct gw_recount {
    size_t index, way;
    gw_chunk items;
} gw_recount;

/* False if the count that was drawn has no way. */
bool gw_draw_recount(const gw_outline *outline, gw_random *random, gw_recount *recount);

/* Some words of some lines: one, a row, a column, or a block. */
typedef struct gw_text_region {
    gw_chunk lines, words;
} gw_text_region;

/* Mostly below the opening counts. False if the text is empty. */
bool gw_draw_region(const gw_outline *outline, gw_random *random, gw_text_region *region);

/* GW_END if the region holds no numbers. */
gw_status gw_fill_region(gw_env *env, const gw_outline *outline, gw_text_region region,
                         int64_t number, gw_chars *guess);

/* Each gives GW_END if what it has drawn cannot be done to this text. */
gw_status gw_vary_size(gw_env *env, const gw_outline *outline, gw_random *random, gw_chars *guess);
gw_status gw_vary_values(gw_env *env, const gw_outline *outline, gw_random *random,
                         gw_chars *guess);

#endif
