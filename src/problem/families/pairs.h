/* The judge's side of link. */
#ifndef GW_PROBLEM_FAMILIES_PAIRS_H
#define GW_PROBLEM_FAMILIES_PAIRS_H

#include "problem/families/puzzle.h"

extern const gw_methods gw_link_methods;
extern const gw_mistake gw_link_mistakes[];

enum { GW_CAPITALS = 26 };

/* The two tiles of a letter, the earlier one first. */
typedef struct gw_pair {
    bool is_present;
    gw_pos ends[2];
} gw_pair;

void gw_find_pairs(gw_grid grid, gw_pair pairs[GW_CAPITALS]);
void gw_remove_pair(gw_grid grid, gw_pair *pair);

/* The corner of one of a pair's two L-shaped paths. */
gw_pos gw_corner_of(const gw_pair *pair, bool row_first);

/* One step along a row or a column. */
gw_pos gw_toward(gw_pos from, gw_pos to);

#endif
