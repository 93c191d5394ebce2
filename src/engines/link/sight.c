#include "engines/link/sight.h"

bool gw_sight_reset(gw_env *env, gw_sight *sight, const gw_board *board, bool outside) {
    gw_pos size = {board->rows, board->cols};
    sight->small = GW_MAX(size.row, size.col) + 2 * GW_MARGIN <= 64;
    for (gw_axis axis = GW_ACROSS; axis <= GW_DOWN; axis++) {
        int32_t lines = gw_line_of(size, axis);
        int32_t length = gw_offset_of(size, axis);
        gw_set *taken = &sight->taken[axis];
        sight->stride[axis] = sight->small ? 64 : (size_t)length + 2 * (size_t)GW_MARGIN;
        sight->size[axis] = ((size_t)lines + 2) * sight->stride[axis];
        if (!gw_set_reset(env, taken, sight->size[axis])) return false;
        int32_t lanes_outside = outside ? 1 : 0;
        for (int32_t line = -1; line <= lines; line++) {
            gw_set_add(taken,
                       gw_sight_index(sight, gw_pos_on(axis, line, -1 - lanes_outside), axis));
            gw_set_add(taken,
                       gw_sight_index(sight, gw_pos_on(axis, line, length + lanes_outside), axis));
        }
    }
    for (gw_pos pos = {0, 0}; pos.row < size.row; pos.row++)
        for (pos.col = 0; pos.col < size.col; pos.col++)
            if (gw_cell_on(board, pos) != GW_EMPTY) gw_sight_take(sight, pos);
    return true;
}
