/* With very many copies of each label, most tiles have a like one in a straight line. Taking those
 * from the top down costs a few steps each, even with gravity, since nothing is left above
 * to fall. */
#include "engines/link/shisen/workspace.h"

static uint32_t find_partner(gw_layout *layout, uint32_t tile) {
    gw_pos pos = layout->pos.at[tile];
    layout->search.steps += 2;
    for (gw_axis axis = GW_ACROSS; axis <= GW_DOWN; axis++) {
        int32_t ahead = gw_look(&layout->search.sight, pos, axis).high;
        uint32_t other = gw_tile_on(layout, gw_pos_on(axis, gw_line_of(pos, axis), ahead));
        if (other != GW_NO_TILE && layout->label.at[other] == layout->label.at[tile]) return other;
    }
    return GW_NO_TILE;
}

gw_status gw_sweep_out(gw_layout *layout, gw_pairs *order) {
    const gw_board *board = layout->board;
    for (gw_pos pos = {0, 0}; pos.row < board->rows; pos.row++) {
        GW_TRY(gw_may_search(layout));
        for (pos.col = 0; pos.col < board->cols; pos.col++) {
            gw_pair pair = {gw_tile_on(layout, pos), GW_NO_TILE};
            if (pair.a != GW_NO_TILE) pair.b = find_partner(layout, pair.a);
            if (pair.b == GW_NO_TILE) continue;
            gw_play_pair(layout, pair, order);
        }
    }
    return GW_OK;
}
