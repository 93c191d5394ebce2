/* Three ways to ask whether two taken cells can be joined with at most so many turns. */
#ifndef GW_LINK_SEARCH_H
#define GW_LINK_SEARCH_H

#include "core/job.h"
#include "core/paths.h"
#include "link/sight.h"

/* A straight stretch of empty cells, reached by turning at `entry`. */
typedef struct gw_ray {
    gw_pos entry;
    gw_span ends;
    uint32_t parent;
    int32_t turns;
    gw_axis axis;
} gw_ray;

/* On a cell, about to leave it in a direction. */
typedef struct gw_walker {
    uint64_t cost;
    gw_pos pos;
    unsigned direction;
} gw_walker;

/* The searches run inside tight loops, so they only note a lack of memory, and say "not joined". */
typedef struct gw_search {
    gw_env *env;
    gw_sight sight;
    int32_t turns;
    bool starved;
    GW_ARRAY(gw_ray) rays;
    GW_ARRAY(gw_walker) heap;
    GW_ARRAY(size_t) marked;
    gw_u64s marks; /* all clear between searches */
} gw_search;

bool gw_search_reset(gw_env *env, gw_search *search, const gw_board *board, const gw_rules *rules);

/* direct.c: tries each shape of path, so it serves up to two turns. With `corners`, it finds the
 * shortest of the paths with the fewest turns; either corner may be the same cell as an end. */
bool gw_join_directly(const gw_sight *sight, gw_move ends, int32_t turns, gw_move *corners);

/* bfs.c: breadth first, a ray at a time, leaving `rays` in the order of their turns. */
bool gw_join_by_rays(gw_search *search, gw_move ends);
void gw_cast_rays(gw_search *search, gw_pos from, int32_t turns);

static inline gw_pos gw_ray_end(const gw_ray *ray, bool high) {
    return gw_pos_on(ray->axis, gw_line_of(ray->entry, ray->axis),
                     high ? ray->ends.high : ray->ends.low);
}

/* dijkstra.c: cheapest first, a cell at a time. */
bool gw_join_by_walking(gw_search *search, gw_move ends);

/* search.c: by the fastest of them that serves. */
bool gw_join(gw_search *search, gw_move ends);

/* Adds a path with the fewest turns. It does not depend on which search chose the move. */
gw_status gw_trace(gw_search *search, gw_move ends, gw_paths *paths);

#endif
