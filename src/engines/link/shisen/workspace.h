/* What a solver keeps for Shisen-Sho from board to board. */
#ifndef GW_ENGINES_LINK_SHISEN_WORKSPACE_H
#define GW_ENGINES_LINK_SHISEN_WORKSPACE_H

#include "engines/link/shisen/solvers.h"

typedef struct gw_shisen {
    gw_layout layout;
    gw_pairing pairing;
    gw_positions_search positions;
    gw_beam beam;
    gw_annealing annealing;
    gw_pairs order;
    gw_u32s bag, pool;
    GW_ARRAY(gw_move) moves;
    GW_ARRAY(gw_cell) labels;
    gw_paths paths;
} gw_shisen;

/* Fills `order` for the layout, as the searches of solvers.h do. */
gw_status gw_find_win(gw_shisen *shisen);

/* sweep.c: adds to `order` the pairs that one pass down the board finds in straight lines. */
gw_status gw_sweep_out(gw_layout *layout, gw_pairs *order);

/* playout.c: removes the tiles that are left at random, and adds them to `order`; GW_END if it gets
 * stuck. Unless `by_label`, any two tiles may go together. */
gw_status gw_play_out(gw_shisen *shisen, gw_random *random, bool by_label);

/* one_line.c: for a full board of one row or column, with two turns and a way around it. Draws the
 * same tile in sight of this one as a cast of all its rays would give. */
bool gw_is_one_line(const gw_layout *layout);
uint32_t gw_draw_in_line(gw_layout *layout, uint32_t tile, gw_random *random);

#endif
