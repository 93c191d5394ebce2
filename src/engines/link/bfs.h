/* Breadth first, a ray at a time. Each function leaves `rays` in the order of their turns. */
#ifndef GW_ENGINES_LINK_BFS_H
#define GW_ENGINES_LINK_BFS_H

#include "engines/link/search.h"

bool gw_join_by_rays(gw_search *search, gw_move ends);
void gw_cast_rays(gw_search *search, gw_pos from, int32_t turns);
/* The same, but it gives up at about `most` rays, and then returns false. */
bool gw_cast_few_rays(gw_search *search, gw_pos from, int32_t turns, size_t most);

#endif
