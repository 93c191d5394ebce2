#include "problem/families/puzzle.h"

#include "core/board/board.h"
#include "problem/parts/making.h"

#include <assert.h>

gw_status gw_answer_puzzle(gw_task *task, const gw_answer **answer) {
    gw_rules rules = task->rules;
    rules.details = task->features != NULL;
    rules.certificate = false;
    GW_TRY(gw_solve(task->solver, &rules, task->board, answer, task->error));
    gw_out_flush(task->answer);
    return gw_write_answer(task->solver, task->answer->sink);
}

gw_status gw_check_puzzle(gw_task *task, gw_slice output, size_t *offset) {
    return gw_check_output(task->solver, &task->rules, task->board, output.at, gw_length(output),
                           offset, task->error);
}

/* Through the judge's form, which the engine can write and the description can read. */
static gw_status generate(gw_task *task, gw_recipe recipe, gw_input *input) {
    gw_status status = gw_generate(task->solver, &task->rules, &recipe, task->spare_board, NULL);
    if (status == GW_BAD_REQUEST) return GW_END; /* too small for this puzzle */
    GW_TRY(status);
    gw_chars text = {0};
    gw_text_out to;
    gw_out *out = gw_open_text(&to, &task->scratch, &text);
    GW_TRY(gw_write_board(task->rules.puzzle, task->spare_board, out->sink));
    GW_TRY(gw_close_text(&to));
    gw_slice whole = gw_slice_of(text.at);
    gw_slice rest = whole;
    status = gw_read_text(task->format, whole, &rest, input, NULL);
    assert(status != GW_BAD_INPUT);
    return status;
}

gw_status gw_make_puzzle(gw_task *task, gw_random *random, gw_scale scale, gw_input *input) {
    const gw_puzzle *puzzle = task->rules.puzzle;
    gw_recipe recipe = {.index = gw_below(random, UINT32_MAX)};
    recipe.rows = gw_pick_size(random, scale, puzzle->smallest.row, puzzle->largest.row);
    recipe.cols = gw_pick_size(random, scale, puzzle->smallest.col, puzzle->largest.col);
    return generate(task, recipe, input);
}

gw_grid gw_grid_of(const gw_task *task, const gw_input *input, gw_choices *choices) {
    size_t index = 0;
    while (gw_part_at(task->format, input, index).field->rank != 2) index++;
    gw_part part = gw_part_at(task->format, input, index);
    gw_scope scope = gw_scope_of_part(task->format, input, index);
    gw_list_choices(&task->format->description, gw_domain_at(part.field, 0), &scope, choices);
    return gw_layer_of(part, 0);
}

gw_status gw_make_filled(gw_task *task, gw_pos size, int64_t value, gw_input *input,
                         gw_grid *grid) {
    GW_TRY(generate(task, (gw_recipe){.rows = size.row, .cols = size.col}, input));
    gw_choices choices;
    *grid = gw_grid_of(task, input, &choices);
    gw_fill_grid(*grid, value);
    return GW_OK;
}

gw_status gw_copy_board(gw_task *task, gw_grid *grid) {
    const gw_board *board = task->board;
    GW_TRY(gw_new_grid(task, board->rows, board->cols, grid));
    GW_EACH_CELL (pos, *grid) GW_CELL(*grid, pos) = gw_cell_on(board, pos);
    return GW_OK;
}

gw_status gw_load_spare_board(gw_task *task, gw_grid grid) {
    gw_board *board = task->spare_board;
    GW_TRY(gw_board_reset(board, grid.rows, grid.cols, NULL));
    for (int32_t row = 0; row < grid.rows; row++)
        for (int32_t col = 0; col < grid.cols; col++)
            GW_TRY(gw_board_set(board, row, col, (gw_cell)GW_AT(grid, row, col)));
    return gw_board_set_extras(board, task->board->extras, task->board->extra_count);
}

gw_status gw_put_puzzle_answer(gw_task *task, gw_answer answer) {
    gw_job job = {.rules = &task->rules, .board = task->board, .answer = &answer};
    gw_entry_of(task->rules.puzzle)->put_answer(task->answer, &job);
    return GW_OK;
}

bool gw_is_on_edge(gw_grid grid, gw_pos pos, int side) {
    assert(side >= 0 && side < GW_SIDES);
    return !gw_has_cell(grid, gw_beside(pos, side));
}
