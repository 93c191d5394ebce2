/* A board's tiles, grouped by label, with the labels in their sorted order. */
#ifndef GW_CORE_BOARD_CENSUS_H
#define GW_CORE_BOARD_CENSUS_H

#include "core/board/board.h"

typedef struct gw_tally {
    gw_cell cell;
    uint32_t first, count; /* its tiles in `tiles` */
} gw_tally;

typedef struct gw_census {
    GW_ARRAY(gw_tally) labels, spare;
    gw_positions tiles; /* row by row within each label */
    gw_u32s slots;      /* a hash table of label numbers, from 1 */
} gw_census;

/* Fills the labels and their counts. */
gw_status gw_census_count(gw_env *env, gw_census *census, const gw_board *board, gw_error *error);

/* Then fills the tiles. It is a second step so that a bad board is refused before it costs more. */
bool gw_census_locate(gw_env *env, gw_census *census, const gw_board *board);

/* The index of a label that is on the board. */
uint32_t gw_census_find(const gw_census *census, gw_cell cell);

/* Where the board holds that cell for the nth time, from 0. */
gw_pos gw_find_copy(const gw_board *board, gw_cell cell, size_t nth);

#endif
