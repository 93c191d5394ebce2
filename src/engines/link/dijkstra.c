/* The nodes are (cell, direction), and the cost of a path is its turns, then its length. */
#include "engines/link/search.h"

#define TURN ((uint64_t)1 << 32)

/* On a cell, about to leave it in a direction. */
typedef struct gw_walker {
    uint64_t cost;
    gw_pos pos;
    unsigned direction;
} gw_walker;

/* In the heap it is its row, its column and its direction, from the high bits to the low. A cell
 * may lie one outside the board. */
enum { DIRECTION_BITS = 2, LINE_BITS = 31 };

static void push_walker(gw_search *search, gw_walker walker) {
    uint64_t cell = (uint64_t)(walker.pos.row + 1) << LINE_BITS | (uint64_t)(walker.pos.col + 1);
    gw_enqueue(search, walker.cost, cell << DIRECTION_BITS | walker.direction);
}

static gw_walker pop_walker(gw_search *search) {
    gw_heap_entry entry = gw_heap_pop(&search->heap);
    uint64_t cell = entry.item >> DIRECTION_BITS;
    gw_pos pos = {(int32_t)(cell >> LINE_BITS) - 1, (int32_t)(cell % gw_bit(LINE_BITS)) - 1};
    return (gw_walker){entry.cost, pos, (unsigned)(entry.item % gw_bit(DIRECTION_BITS))};
}

/* False if the node was settled before. */
static bool settle(gw_search *search, gw_walker walker) {
    size_t mark = gw_sight_index(&search->sight, walker.pos, gw_axis_of(walker.direction)) * 2 +
                  walker.direction / 2;
    if (gw_axis_of(walker.direction) == GW_DOWN) mark += 2 * search->sight.size[GW_ACROSS];
    if (gw_test_bit(search->marks.at, mark)) return false;
    if (!gw_push(search->env, search->marked, mark)) {
        search->is_out_of_memory = true;
        return false;
    }
    gw_set_bit(search->marks.at, mark);
    return true;
}

static bool sees(const gw_sight *sight, gw_pos from, gw_pos goal, gw_axis axis) {
    if (gw_line_of(from, axis) != gw_line_of(goal, axis)) return false;
    gw_span view = gw_look(sight, from, axis);
    return gw_offset_of(goal, axis) == view.low || gw_offset_of(goal, axis) == view.high;
}

/* Whether the walker gets to the goal by going straight on, or by one turn in line with it. */
static bool can_finish(const gw_sight *sight, gw_walker walker, gw_pos goal, bool may_turn) {
    gw_axis axis = gw_axis_of(walker.direction);
    if (sees(sight, walker.pos, goal, axis)) return true;
    gw_span view = gw_look(sight, walker.pos, axis);
    int32_t offset = gw_offset_of(goal, axis);
    if (!may_turn || offset <= view.low || offset >= view.high) return false;
    return sees(sight, gw_pos_on(axis, gw_line_of(walker.pos, axis), offset), goal, gw_turn(axis));
}

/* True if the walker can finish. With one turn to spare it has no choice left, so it need
 * not walk. */
static bool offer(gw_search *search, gw_walker walker, gw_pos goal) {
    int64_t spare = search->turns - (int64_t)(walker.cost / TURN);
    if (can_finish(&search->sight, walker, goal, spare > 0)) return true;
    if (spare > 1) push_walker(search, walker);
    return false;
}

bool gw_join_by_walking(gw_search *search, gw_move ends) {
    search->heap.count = 0;
    search->marked.count = 0;
    bool is_joined = false;
    for (unsigned direction = 0; !is_joined && direction < 4; direction++)
        is_joined = offer(search, (gw_walker){0, ends.from, direction}, ends.to);
    while (search->heap.count > 0 && !is_joined && !search->is_out_of_memory) {
        gw_walker walker = pop_walker(search);
        if (!settle(search, walker)) continue;
        gw_pos pos = gw_step(walker.pos, walker.direction);
        if (gw_is_taken(&search->sight, pos, gw_axis_of(walker.direction))) continue;
        push_walker(search, (gw_walker){walker.cost + 1, pos, walker.direction});
        for (unsigned side = 1; !is_joined && side < 4; side += 2) {
            gw_walker turned = {walker.cost + TURN + 1, pos, (walker.direction + side) % 4};
            is_joined = offer(search, turned, ends.to);
        }
    }
    for (size_t i = 0; i < search->marked.count; i++)
        gw_clear_bit(search->marks.at, search->marked.at[i]);
    return is_joined;
}
