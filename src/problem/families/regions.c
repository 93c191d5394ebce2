/* What makes a picture worth trying for its regions. */
#include "problem/families/tiles.h"

enum { COUNTS, SHAPE };

typedef enum pattern { ONE_COLOUR, CORRIDOR, CHECKERED, ALL_DIFFERENT, PATTERN_COUNT } pattern;

static gw_status solve(gw_task *task) {
    const gw_answer *answer;
    GW_TRY(gw_answer_puzzle(task, &answer));
    int64_t count = (int64_t)answer->region_count;
    int64_t largest = (int64_t)answer->largest;
    gw_note(task, COUNTS, gw_size_class(count), gw_size_class(largest));
    gw_note(task, SHAPE, GW_MIN(gw_board_rows(task->board), 3),
            GW_MIN(gw_board_cols(task->board), 3), GW_MIN(count, 3), GW_MIN(largest, 3));
    return GW_OK;
}

static int64_t colour_in(pattern pattern, gw_grid grid, size_t cell) {
    gw_pos pos = gw_cell_pos(grid, cell);
    int32_t gap = pos.row % 4 == 1 ? grid.cols - 1 : 0;
    switch (pattern) {
    case CORRIDOR: return pos.row % 2 == 0 || pos.col == gap ? 1 : 0;
    case CHECKERED: return 1 + (pos.row + pos.col) % 2;
    case ALL_DIFFERENT: return INT32_MAX - (int64_t)cell;
    default: return 1;
    }
}

static gw_status make_hard(gw_task *task, size_t nth, gw_input *input) {
    if (nth >= PATTERN_COUNT) return GW_END;
    gw_grid grid;
    GW_TRY(gw_make_filled(task, task->rules.puzzle->largest, 0, input, &grid));
    for (size_t cell = 0; cell < gw_area(grid); cell++)
        grid.cells[cell] = colour_in((pattern)nth, grid, cell);
    return GW_OK;
}

const gw_methods gw_regions_methods = {
    .solve = solve, .check = gw_check_puzzle, .make = gw_make_puzzle, .make_hard = make_hard};
