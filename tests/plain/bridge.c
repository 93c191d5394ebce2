#include "bridge.h"

#include <stdlib.h>

gw_cell cell_of(int plain_cell) {
    return plain_cell >= FIRST_NUMBER ? gw_number((uint32_t)plain_cell - FIRST_NUMBER + 10)
                                      : (gw_cell)plain_cell;
}

void load_grid(gw_board *board, grid g) {
    if (gw_board_reset(board, g.rows, g.cols, NULL) != GW_OK) abort();
    for (int row = 0; row < g.rows; row++)
        for (int col = 0; col < g.cols; col++)
            if (gw_board_set(board, row, col, cell_of(AT(g, row, col))) != GW_OK) abort();
}

grid grid_of(const gw_board *board) {
    grid g = grid_new(gw_board_rows(board), gw_board_cols(board));
    for (int row = 0; row < g.rows; row++) {
        for (int col = 0; col < g.cols; col++) {
            gw_cell cell = gw_board_get(board, row, col);
            AT(g, row, col) = cell == '*'  ? '#'
                              : cell < 128 ? (int)cell
                                           : FIRST_NUMBER - 10 + gw_number_of(cell);
        }
    }
    return g;
}
