#include "problem/parts/walk.h"

gw_status gw_open_walk(gw_task *task, gw_grid grid, int32_t extras, gw_walk *walk) {
    size_t states = gw_area(grid) * (size_t)extras;
    GW_ARRAY(gw_state) queue = {0}; /* left unset, so that only what is used takes memory */
    GW_NEED(gw_reserve(&task->scratch, queue, states));
    *walk =
        (gw_walk){.cols = grid.cols, .extras = extras, .area = gw_area(grid), .queue = queue.at};
    walk->distances = GW_NEW(task, int32_t, states);
    if (task->recording) walk->parents = GW_NEW(task, uint32_t, states);
    return walk->distances && (walk->parents || !task->recording) ? GW_OK : GW_NO_MEMORY;
}

void gw_restart_walk(gw_walk *walk) {
    for (size_t i = 0; i < walk->tail; i++)
        walk->distances[gw_state_index(walk, walk->queue[i])] = 0;
    walk->head = 0;
    walk->tail = 0;
}

int32_t gw_distance_to(const gw_walk *walk, gw_pos pos) {
    int32_t least = GW_UNREACHED;
    for (int32_t extra = 0; extra < walk->extras; extra++) {
        int32_t distance = gw_distance_of(walk, (gw_state){pos, extra});
        if (distance != GW_UNREACHED && (least == GW_UNREACHED || distance < least))
            least = distance;
    }
    return least;
}

void gw_spread_over(gw_walk *walk, gw_grid grid, int64_t open) {
    gw_walk own = *walk; /* so that the compiler keeps it in registers */
    for (gw_state at; gw_leave(&own, &at);) {
        GW_EACH_SIDE (side) {
            gw_pos next = gw_beside(at.pos, side);
            if (gw_holds(grid, next, open)) gw_reach(&own, (gw_state){next, 0}, own.distance + 1);
        }
    }
    *walk = own;
}

size_t gw_first_visit(const gw_walk *walk, gw_pos pos) {
    size_t place = 0;
    while (!gw_same_pos(walk->queue[place].pos, pos)) {
        place++;
        assert(place < walk->tail);
    }
    return place;
}
