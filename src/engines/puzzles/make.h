/* Boards within a judge's limits that break solutions. Stored seeds depend on every draw made here,
 * and on their order: so no expression makes two. */
#ifndef GW_ENGINES_PUZZLES_MAKE_H
#define GW_ENGINES_PUZZLES_MAKE_H

#include "core/board/board.h"
#include "core/job.h"
#include "core/random.h"

#include <gridwit/generate.h>

gw_status gw_check_recipe(const gw_puzzle *puzzle, const gw_recipe *recipe, gw_error *error);

gw_status gw_make_pairs(const gw_job *job, const gw_recipe *recipe, gw_board *board);
gw_status gw_make_tiles(const gw_job *job, const gw_recipe *recipe, gw_board *board);
gw_status gw_make_pasture(const gw_job *job, const gw_recipe *recipe, gw_board *board);
gw_status gw_make_town(const gw_job *job, const gw_recipe *recipe, gw_board *board);
gw_status gw_make_heist(const gw_job *job, const gw_recipe *recipe, gw_board *board);

typedef struct gw_maker {
    gw_random random;
    gw_board *board;
    int32_t rows, cols;
} gw_maker;

/* Starts an empty board. Sizes that the recipe leaves open go round the smallest, the largest, thin
 * and small ones, and then grow until the board has `least` rows and columns and `cells` cells. */
gw_status gw_start_making(gw_maker *maker, const gw_job *job, const gw_recipe *recipe,
                          gw_board *board, int32_t least, int32_t cells);

/* Half of the time on an edge, where mistakes live. */
gw_pos gw_any_cell(gw_maker *maker);

static inline gw_cell gw_maker_get(const gw_maker *maker, gw_pos pos) {
    return gw_board_get(maker->board, pos.row, pos.col);
}

/* An ASCII cell; off the board, nothing happens. */
static inline void gw_maker_set(gw_maker *maker, gw_pos pos, gw_cell cell) {
    if (gw_is_inside(maker->board, pos)) gw_store_cell_on(maker->board, pos, cell);
}

/* Puts the cell on about so many of every thousand. */
void gw_sprinkle(gw_maker *maker, gw_cell cell, uint32_t per_thousand);

#endif
