/* Random guesses at other inputs, for what a generator never makes: the smallest sizes and the
 * largest, rows that are all alike, and values at their limits. As ever, the validator decides. */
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

/* Each gives GW_END if what it has drawn cannot be done to this text. */
gw_status gw_vary_size(gw_env *env, const gw_outline *outline, gw_random *random, gw_chars *guess);
gw_status gw_vary_values(gw_env *env, const gw_outline *outline, gw_random *random,
                         gw_chars *guess);

#endif
