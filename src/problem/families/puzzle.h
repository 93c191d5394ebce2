/* Makes a puzzle's engine serve as the methods of a problem. */
#ifndef GW_PROBLEM_FAMILIES_PUZZLE_H
#define GW_PROBLEM_FAMILIES_PUZZLE_H

#include "problem/definition.h"
#include "problem/parts/grid.h"

/* Writes the answer, and lends it too. It has its details if features are wanted. */
gw_status gw_answer_puzzle(gw_task *task, const gw_answer **answer);

gw_status gw_check_puzzle(gw_task *task, gw_slice output, size_t *offset);
gw_status gw_make_puzzle(gw_task *task, gw_random *random, gw_scale scale, gw_input *input);

/* A view of the grid of an input of the puzzle, and the values that it may hold. */
gw_grid gw_grid_of(const gw_task *task, const gw_input *input, gw_choices *choices);

/* Makes an input of that size, whose grid holds only one value. */
gw_status gw_make_filled(gw_task *task, gw_pos size, int64_t value, gw_input *input, gw_grid *grid);

/* For wrong rules: the task's board as a grid of gw_cell, and such a grid as its spare board. */
gw_status gw_copy_board(gw_task *task, gw_grid *grid);
gw_status gw_load_spare_board(gw_task *task, gw_grid grid);

/* Writes any answer in the form of the puzzle's judge. */
gw_status gw_put_puzzle_answer(gw_task *task, gw_answer answer);

/* Whether the cell is on the edge at that side. */
bool gw_is_on_edge(gw_grid grid, gw_pos pos, int side);

#endif
