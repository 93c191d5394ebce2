/* The nodes are (cell, direction), and the cost of a path is its turns, then its length. */
#include "link/search.h"

#define TURN ((uint64_t)1 << 32)

static void push(gw_search *search, gw_walker walker) {
    if (!gw_push(search->env, search->heap, walker)) {
        search->starved = true;
        return;
    }
    gw_walker *heap = search->heap.at;
    size_t hole = search->heap.count - 1;
    for (; hole && heap[(hole - 1) / 2].cost > walker.cost; hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = walker;
}

static gw_walker pop(gw_search *search) {
    gw_walker *heap = search->heap.at, top = heap[0], last = heap[--search->heap.count];
    size_t hole = 0;
    for (size_t child; (child = 2 * hole + 1) < search->heap.count; hole = child) {
        child += child + 1 < search->heap.count && heap[child + 1].cost < heap[child].cost;
        if (last.cost <= heap[child].cost) break;
        heap[hole] = heap[child];
    }
    heap[hole] = last;
    return top;
}

static gw_axis axis_of(unsigned direction) {
    return direction % 2 ? GW_ACROSS : GW_DOWN;
}

/* False if the node was settled before. */
static bool settle(gw_search *search, gw_walker walker) {
    size_t mark = gw_sight_index(&search->sight, walker.pos, axis_of(walker.direction)) * 2 +
                  walker.direction / 2;
    if (axis_of(walker.direction) == GW_DOWN) mark += 2 * search->sight.size[GW_ACROSS];
    if (gw_test_bit(search->marks.at, mark)) return false;
    if (!gw_push(search->env, search->marked, mark)) return !(search->starved = true);
    gw_set_bit(search->marks.at, mark);
    return true;
}

/* With no turn to spare, only a walker in line with the goal is worth keeping. */
static void offer(gw_search *search, gw_walker walker, gw_pos goal) {
    gw_axis axis = axis_of(walker.direction);
    int64_t spare = search->turns - (int64_t)(walker.cost / TURN);
    if (spare > 0 || (spare == 0 && gw_line_of(walker.pos, axis) == gw_line_of(goal, axis)))
        push(search, walker);
}

bool gw_join_by_walking(gw_search *search, gw_move ends) {
    search->heap.count = search->marked.count = 0;
    for (unsigned direction = 0; direction < 4; direction++)
        offer(search, (gw_walker){0, ends.from, direction}, ends.to);
    bool joined = false;
    while (search->heap.count && !joined && !search->starved) {
        gw_walker walker = pop(search);
        if (!settle(search, walker)) continue;
        gw_pos pos = gw_step(walker.pos, walker.direction);
        joined = gw_same_pos(pos, ends.to);
        if (gw_is_taken(&search->sight, pos, axis_of(walker.direction))) continue;
        offer(search, (gw_walker){walker.cost + 1, pos, walker.direction}, ends.to);
        for (unsigned side = 1; side < 4; side += 2)
            offer(search, (gw_walker){walker.cost + TURN + 1, pos, (walker.direction + side) % 4},
                  ends.to);
    }
    for (size_t i = 0; i < search->marked.count; i++)
        gw_clear_bit(search->marks.at, search->marked.at[i]);
    return joined;
}
