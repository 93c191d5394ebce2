#ifndef GW_SHISEN_WORKSPACE_H
#define GW_SHISEN_WORKSPACE_H

#include "link/shisen/solvers.h"

typedef struct gw_shisen {
    gw_layout layout;
    gw_pairing pairing;
    gw_positions_search positions;
    gw_pairs order;
    gw_u32s bag, pool;
    GW_ARRAY(gw_move) moves;
    GW_ARRAY(gw_cell) labels;
    gw_paths paths;
} gw_shisen;

/* Fills `order` for the layout, as the searches of solvers.h do. */
gw_status gw_find_win(gw_shisen *w);

/* playout.c: removes tiles at random into `order`; GW_END if it gets stuck. Unless `by_label`, any
 * two tiles may go together. */
gw_status gw_play_out(gw_shisen *w, gw_random *random, bool by_label);

#endif
