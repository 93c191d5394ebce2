/* A path of at most two turns is a bridge along one axis, with a leg from each end along the other.
 * A leg may have no length, which saves a turn. So the bridge lies on a line that both ends see. */
#include "engines/link/search.h"

#include <stdlib.h>

typedef struct choice {
    int64_t cost; /* turns, then the detour */
    gw_move corners;
} choice;

static bool bridge_is_clear(const gw_sight *sight, gw_axis axis, int32_t line, gw_span between) {
    return gw_look(sight, gw_pos_on(axis, line, between.low), axis).high >= between.high;
}

/* The lines to try for a bridge. */
typedef struct line_range {
    int32_t first, last, step;
} line_range;

static line_range lines_to_try(const gw_sight *sight, gw_move ends, gw_axis axis, int32_t turns) {
    gw_span from_view = gw_look(sight, ends.from, gw_turn(axis));
    gw_span to_view = gw_look(sight, ends.to, gw_turn(axis));
    int32_t first = GW_MAX(from_view.low, to_view.low) + 1;
    int32_t last = GW_MIN(from_view.high, to_view.high) - 1;
    if (turns >= 2) return (line_range){first, last, 1};

    /* With fewer turns, only an end's own line will do. */
    int32_t from_line = gw_line_of(ends.from, axis);
    int32_t to_line = gw_line_of(ends.to, axis);
    first = GW_MAX(first, GW_MIN(from_line, to_line));
    last = GW_MIN(last, GW_MAX(from_line, to_line));
    if (first != from_line && first != to_line) first = GW_MAX(first, last);
    return (line_range){first, last, GW_MAX(last - first, 1)};
}

/* Without `best`, stops at the first path. */
static bool try_bridges(const gw_sight *sight, gw_move ends, gw_axis axis, int32_t turns,
                        choice *best) {
    int32_t from = gw_offset_of(ends.from, axis);
    int32_t to = gw_offset_of(ends.to, axis);
    if (from == to) return false;
    gw_span between = {GW_MIN(from, to), GW_MAX(from, to)};
    int32_t from_line = gw_line_of(ends.from, axis);
    int32_t to_line = gw_line_of(ends.to, axis);
    line_range lines = lines_to_try(sight, ends, axis, turns);
    bool found = false;
    for (int32_t line = lines.first; line <= lines.last; line += lines.step) {
        int32_t legs = (line != from_line) + (line != to_line); /* each costs a turn */
        if (legs > turns || !bridge_is_clear(sight, axis, line, between)) continue;
        if (!best) return true;
        found = true;
        int64_t detour = abs(line - from_line) + abs(line - to_line) - abs(from_line - to_line);
        int64_t cost = ((int64_t)legs << 32) + detour;
        if (cost < best->cost)
            *best = (choice){cost, {gw_pos_on(axis, line, from), gw_pos_on(axis, line, to)}};
    }
    return found;
}

bool gw_join_directly(const gw_sight *sight, gw_move ends, int32_t turns, gw_move *corners) {
    if (!corners)
        return try_bridges(sight, ends, GW_ACROSS, turns, NULL) ||
               try_bridges(sight, ends, GW_DOWN, turns, NULL);
    choice best = {.cost = INT64_MAX};
    bool found = try_bridges(sight, ends, GW_ACROSS, turns, &best);
    found |= try_bridges(sight, ends, GW_DOWN, turns, &best);
    *corners = best.corners;
    return found;
}

/* The path leaves `from` across `axis`, and comes to `to` along it. Its middle corner lies on a
 * line that the first sees, and at an offset that the second sees. */
static bool try_two_bridges(const gw_sight *sight, gw_move ends, gw_axis axis) {
    gw_span lines = gw_look(sight, ends.from, gw_turn(axis));
    gw_span offsets = gw_look(sight, ends.to, axis);
    int32_t start = gw_offset_of(ends.from, axis);
    int32_t last_line = gw_line_of(ends.to, axis);
    if (lines.high - lines.low == 2 || offsets.high - offsets.low == 2) return false;
    /* The cells from the start up to the nearest of those offsets must be empty. One word of
     * them rules out most lines. */
    int32_t nearest = GW_MIN(GW_MAX(start, offsets.low + 1), offsets.high - 1);
    int32_t first = GW_MAX(GW_MIN(start, nearest), start - 63);
    uint64_t needed = gw_low_bits((size_t)abs(nearest - start) + 1);
    for (int32_t line = lines.low + 1; line < lines.high; line++) {
        size_t at = gw_sight_index(sight, gw_pos_on(axis, line, first), axis);
        if (gw_window(sight->taken[axis].words.at, at) & needed) continue;
        gw_span bridge = gw_look(sight, gw_pos_on(axis, line, start), axis);
        int32_t end = GW_MIN(bridge.high, offsets.high);
        for (int32_t offset = GW_MAX(bridge.low, offsets.low) + 1; offset < end; offset++) {
            gw_span second = gw_look(sight, gw_pos_on(axis, line, offset), gw_turn(axis));
            if (second.low < last_line && last_line < second.high) return true;
        }
    }
    return false;
}

bool gw_join_in_three(const gw_sight *sight, gw_move ends) {
    return try_two_bridges(sight, ends, GW_ACROSS) || try_two_bridges(sight, ends, GW_DOWN);
}
