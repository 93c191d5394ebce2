/* Splits a grid into regions of neighbours that belong together. */
#ifndef GW_PROBLEM_PARTS_REGIONS_H
#define GW_PROBLEM_PARTS_REGIONS_H

#include "problem/parts/grid.h"

/* Neighbours join if their values differ by `least` to `most`. All zero joins like values
 * by sides. */
typedef struct gw_joining {
    int64_t least, most;
    bool skips_zero; /* which is then in no region */
    bool joins_corners;
} gw_joining;

static inline bool gw_joins(gw_joining joining, int64_t value, int64_t other) {
    if (joining.skips_zero && other == 0) return false;
    int64_t difference = GW_MAX(value - other, other - value);
    return difference >= joining.least && difference <= joining.most;
}

/* Regions are numbered from 1, in the reading order of their first cells. */
typedef struct gw_regions {
    gw_grid numbers; /* of each cell's region, or 0 */
    int32_t count;
    gw_pos *cells;  /* region after region */
    size_t *starts; /* region n has those from starts[n - 1] up to starts[n] */
} gw_regions;

/* They can then be found again and again, on grids of this size. */
gw_status gw_open_regions(gw_task *task, gw_grid grid, gw_regions *regions);
void gw_find_regions(gw_regions *regions, gw_grid grid, gw_joining joining);

static inline int64_t gw_region_size(const gw_regions *regions, int32_t number) {
    return (int64_t)(regions->starts[number] - regions->starts[number - 1]);
}

/* Notes their sizes and places as features, of this kind and the next. */
void gw_note_regions(gw_task *task, int64_t kind, const gw_regions *regions);

#endif
