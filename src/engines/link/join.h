/* Joining two cells by whichever search serves, and tracing the path. */
#ifndef GW_ENGINES_LINK_JOIN_H
#define GW_ENGINES_LINK_JOIN_H

#include "engines/link/bfs.h"

#include <assert.h>

/* The cells that one sees along a line of a small board, its own included, as bits. */
static inline uint64_t gw_in_view(uint64_t taken, int32_t offset) {
    uint64_t own = gw_bit((size_t)offset + GW_MARGIN);
    uint64_t taken_after = taken & (0 - 2 * own);
    uint64_t taken_before = taken & (own - 1);
    uint64_t end = taken_after & (0 - taken_after); /* its lowest bit */
    uint64_t first = (uint64_t)2 << gw_highest(taken_before);
    return end - first;
}

/* The direct test for two turns, where every line is one word. The first word is that of the line
 * outside the board. */
static inline bool gw_bridge_in_words(const gw_sight *sight, gw_move ends, gw_axis axis) {
    assert(sight->small);
    const uint64_t *lines = sight->taken[axis].words.at + 1;
    const uint64_t *legs = sight->taken[gw_turn(axis)].words.at + 1;
    int32_t from = gw_offset_of(ends.from, axis);
    int32_t to = gw_offset_of(ends.to, axis);
    uint64_t shared = gw_in_view(legs[from], gw_line_of(ends.from, axis)) &
                      gw_in_view(legs[to], gw_line_of(ends.to, axis));
    if (shared == 0 || from == to) return false;
    uint64_t between = gw_bit((size_t)(GW_MAX(from, to) + GW_MARGIN)) -
                       gw_bit((size_t)(GW_MIN(from, to) + GW_MARGIN + 1));
    for (; shared != 0; shared &= shared - 1) {
        int line = (int)gw_lowest(shared) - GW_MARGIN;
        if ((lines[line] & between) == 0) return true;
    }
    return false;
}

/* By the fastest search that serves. `ends.from` need not be taken. */
static inline bool gw_join(gw_search *search, gw_move ends) {
    const gw_sight *sight = &search->sight;
    search->steps++;
    if (sight->small && search->turns == 2)
        return gw_bridge_in_words(sight, ends, GW_ACROSS) ||
               gw_bridge_in_words(sight, ends, GW_DOWN);
    search->steps += 3;
    return gw_join_directly(sight, ends, search->turns, NULL) ||
           (search->turns > 2 && gw_join_by_rays(search, ends));
}

/* Adds a path with the fewest turns. It does not depend on which search chose the move. */
gw_status gw_trace(gw_search *search, gw_move ends, gw_paths *paths);

#endif
