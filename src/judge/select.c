/* Greedy set cover: each turn takes the candidate whose features are worth the most. A feature is
 * worth a quarter as much each time that it is covered, so second and third covers come next. */
#include "judge/pool.h"

#include <assert.h>

enum { MOST_COVERS = 4, BITS_PER_COVER = 2 };

static uint64_t worth_of(const gw_pool *pool, const gw_candidate *candidate,
                         const uint8_t *covers) {
    uint64_t worth = (uint64_t)candidate->own_weight << (BITS_PER_COVER * MOST_COVERS);
    for (size_t i = 0; i < candidate->feature_count; i++) {
        gw_feature feature = pool->features.at[candidate->first_feature + i];
        worth += (uint64_t)feature.weight
                 << (BITS_PER_COVER * (MOST_COVERS - covers[feature.slot]));
    }
    return worth;
}

static void cover(const gw_pool *pool, const gw_candidate *candidate, uint8_t *covers) {
    for (size_t i = 0; i < candidate->feature_count; i++) {
        uint16_t slot = pool->features.at[candidate->first_feature + i].slot;
        if (covers[slot] < MOST_COVERS) covers[slot]++;
    }
}

gw_status gw_select_best(gw_env *env, gw_pool *pool, size_t count) {
    assert(count <= pool->candidates.count);
    gw_candidate *candidates = pool->candidates.at;
    gw_bytes covers = {0};
    gw_u64s bounds = {0}; /* worth only falls, so an old one that cannot win is not renewed */
    GW_NEED(gw_zeroes(env, covers, GW_FEATURE_SLOTS));
    GW_NEED(gw_zeroes(env, bounds, pool->candidates.count));
    for (size_t i = 0; i < bounds.count; i++) bounds.at[i] = UINT64_MAX;

    for (size_t taken = 0; taken < count; taken++) {
        size_t best = taken;
        uint64_t best_worth = 0;
        for (size_t i = taken; i < bounds.count; i++) {
            if (bounds.at[i] <= best_worth) continue;
            uint64_t worth = worth_of(pool, &candidates[i], covers.at);
            assert(worth <= bounds.at[i]);
            bounds.at[i] = worth;
            if (bounds.at[i] <= best_worth) continue;
            best = i;
            best_worth = bounds.at[i];
        }
        gw_candidate winner = candidates[best];
        candidates[best] = candidates[taken];
        bounds.at[best] = bounds.at[taken];
        candidates[taken] = winner;
        cover(pool, &winner, covers.at);
    }
    return GW_OK;
}
