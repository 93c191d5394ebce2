/* The inputs of a problem that nothing describes, after its fixed ones. Half come from its
 * generator, and half are changes of earlier ones. The last few are large: the setter's own, and
 * some that are grown to the validator's limits.
 *
 * Each costs runs of the setter's programs, so it is made only when a trial gets to it. */
#ifndef GW_JUDGE_TEXTS_SERIES_H
#define GW_JUDGE_TEXTS_SERIES_H

#include "judge/texts/stretch.h"

typedef struct gw_text_series {
    gw_problem *problem;
    uint64_t seed;
    gw_random random;
    gw_outline outline;
    gw_stretcher stretcher;

    uint64_t generated; /* calls of the generator */
    size_t grown_count, large_count;

    /* Budgets, so that a generator of few inputs or a strict validator cannot hold a trial up. */
    int64_t generator_misses_left, generated_bytes_left, guesses_left;
} gw_text_series;

/* The inputs so far. */
typedef struct gw_known_texts {
    const gw_input *at;
    size_t count;
    const gw_counter *hashes;
} gw_known_texts;

/* For a suite of about that many inputs. */
gw_text_series gw_open_text_series(gw_problem *problem, uint64_t seed, uint64_t count);

/* How many of the suite's places to leave for the large ones. */
size_t gw_count_large_texts(const gw_text_series *series);

/* Each gives a new and legal input, or GW_END if it has no other. */
gw_status gw_next_usual_text(gw_text_series *series, gw_known_texts known, gw_input *input);
gw_status gw_next_large_text(gw_text_series *series, gw_known_texts known, gw_input *input);

#endif
