/* Grids to boards and back. */
#ifndef PLAIN_BRIDGE_H
#define PLAIN_BRIDGE_H

#include "plain.h"

#include <gridwit/gridwit.h>

/* Cells from this one on are the numbers 10, 11, ... */
enum { FIRST_NUMBER = 128 };

gw_cell cell_of(int plain_cell);
void load_grid(gw_board *board, grid g);
grid grid_of(const gw_board *board);

#endif
