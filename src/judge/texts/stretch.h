/* Takes an input to the limits of its problem, which only the validator knows. Most limits are
 * round numbers, so a few questions find them. */
#ifndef GW_JUDGE_TEXTS_STRETCH_H
#define GW_JUDGE_TEXTS_STRETCH_H

#include "judge/texts/outline.h"
#include "problem/problem.h"

/* All but the problem is memory to work in. */
typedef struct gw_stretcher {
    gw_problem *problem;
    gw_input base, guess;
    gw_outline outline; /* of the base */
} gw_stretcher;

/* Each draws a count, or some numbers, and raises that as far as it can. The input stays legal, and
 * may stay as it is. */
gw_status gw_stretch_count(gw_stretcher *stretcher, gw_random *random, gw_input *input);
gw_status gw_stretch_values(gw_stretcher *stretcher, gw_random *random, gw_input *input);

#endif
