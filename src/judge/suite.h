/* The inputs of a trial, in order: the samples, the smallest inputs, the best of the pool, the rest
 * of the chosen ones, further random ones if very many are asked for, and a few at the limits.
 * Without a description, the samples are followed by the inputs of texts/series.h. */
#ifndef GW_JUDGE_SUITE_H
#define GW_JUDGE_SUITE_H

#include "judge/texts/series.h"

enum { GW_DEFAULT_CASES = 600 };

typedef struct gw_suite {
    gw_problem *problem;
    uint64_t seed, count;
    GW_ARRAY(gw_input) stored; /* the first ones; the others are made when they are asked for */
    gw_counter known;          /* their hashes */
    size_t hard_count;         /* the problem's own inputs at the limits */
    size_t large_count;        /* those and random ones */
    gw_text_series texts;
} gw_suite;

gw_status gw_build_suite(gw_suite *suite, gw_problem *problem, const gw_trial_options *options,
                         gw_error *error);

/* Gives an input, and selects it. Texts may run out before the suite's count. Then this gives
 * GW_END, and lowers the count to the index. */
gw_status gw_suite_input(gw_suite *suite, uint64_t index, gw_input *input);

#endif
