/* With many turns to spare, any reasonable path will do. This heads for the goal: it always goes on
 * from the ray that passes nearest to it. That takes time by the distance, and not by the area. */
#include "engines/link/search.h"

#include <stdlib.h>

/* From the nearest cell of the ray to the goal. */
static uint64_t distance_to(const gw_ray *ray, gw_pos goal) {
    int32_t offset = gw_offset_of(goal, ray->axis);
    int32_t nearest = GW_MIN(GW_MAX(offset, ray->ends.low + 1), ray->ends.high - 1);
    int32_t across = gw_line_of(ray->entry, ray->axis) - gw_line_of(goal, ray->axis);
    return (uint64_t)abs(offset - nearest) + (uint64_t)abs(across);
}

/* True if the ray ends at the goal. Of two rays that are as near, the older goes on first. */
static bool cast(gw_search *search, gw_ray ray, gw_pos goal) {
    search->steps++;
    ray.ends = gw_look(&search->sight, ray.entry, ray.axis);
    if (gw_ray_ends_at(&ray, goal)) return true;
    size_t mark = gw_ray_mark(&search->sight, &ray);
    if (ray.turns == search->turns || gw_test_bit(search->marks.at, mark)) return false;
    size_t index = search->rays.count;
    gw_enqueue(search, distance_to(&ray, goal) << 32 | index, index);
    gw_keep_ray(search, &search->rays, ray, mark);
    return false;
}

/* Only the turns nearest to the goal are tried, since the rest seldom help. */
static bool branch(gw_search *search, gw_ray ray, gw_pos goal) {
    enum { REACH = 3 };
    int32_t line = gw_line_of(ray.entry, ray.axis);
    int32_t nearest =
        GW_MIN(GW_MAX(gw_offset_of(goal, ray.axis), ray.ends.low + 1), ray.ends.high - 1);
    int32_t first = GW_MAX(nearest - REACH, ray.ends.low + 1);
    int32_t last = GW_MIN(nearest + REACH, ray.ends.high - 1);
    for (int32_t offset = first; offset <= last; offset++) {
        gw_ray next = {.entry = gw_pos_on(ray.axis, line, offset),
                       .turns = ray.turns + 1,
                       .axis = gw_turn(ray.axis)};
        if (cast(search, next, goal)) return true;
    }
    return false;
}

bool gw_head_for(gw_search *search, gw_move ends) {
    enum { RAYS_PER_CELL = 8, LEAST_RAYS = 64 };
    size_t distance =
        (size_t)abs(ends.from.row - ends.to.row) + (size_t)abs(ends.from.col - ends.to.col);
    size_t most_rays = LEAST_RAYS + RAYS_PER_CELL * GW_MIN(distance, (size_t)search->turns);
    search->rays.count = 0;
    search->heap.count = 0;
    bool is_joined = cast(search, (gw_ray){.entry = ends.from, .axis = GW_ACROSS}, ends.to) ||
                     cast(search, (gw_ray){.entry = ends.from, .axis = GW_DOWN}, ends.to);
    while (!is_joined && !search->is_out_of_memory && search->heap.count > 0 &&
           search->rays.count < most_rays) {
        uint64_t nearest = gw_heap_pop(&search->heap).item;
        is_joined = branch(search, search->rays.at[nearest], ends.to);
    }
    gw_unmark_rays(search);
    return is_joined;
}
