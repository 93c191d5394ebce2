/* Inputs worth giving to a solution.
 *
 * A solution takes a millisecond an input, and our solver a few microseconds. So we make thousands
 * of candidates and keep those that show something new, as a coverage-guided fuzzer does: a feature
 * that few others have, or a known mistake that few others expose. Candidates are random, or small
 * changes to those already kept, or steps of a climb toward an extreme, or built by the problem. */
#ifndef GW_JUDGE_POOL_H
#define GW_JUDGE_POOL_H

#include "problem/problem.h"

/* Features are hashed into this many slots. A collision only hides one feature behind another. */
enum { GW_FEATURE_SLOTS = 1 << 16 };

typedef struct gw_feature {
    uint16_t slot;
    uint16_t weight;
} gw_feature;

typedef struct gw_candidate {
    gw_input input;
    size_t first_feature, feature_count;
    uint16_t own_weight; /* what it is worth whatever its features; mostly 0 */
} gw_candidate;

typedef struct gw_pool {
    GW_ARRAY(gw_candidate) candidates;
    GW_ARRAY(gw_feature) features;
} gw_pool;

/* Whether a slow language can do hundreds like the selected input in some seconds. */
static inline bool gw_is_cheap(const gw_problem *problem) {
    enum { MOST_EFFORT = 36000 };
    return gw_effort_of(problem) <= MOST_EFFORT;
}

/* explore.c. The problem must have a solver. */
gw_status gw_explore(gw_problem *problem, uint64_t seed, gw_pool *pool);

/* select.c: moves the `count` candidates that cover the most to the front, the best first. */
gw_status gw_select_best(gw_env *env, gw_pool *pool, size_t count);

#endif
