/* An input as a gw_board, for the engines and for showing. */
#include "problem/problem.h"

#include "core/board/board.h"

#include <inttypes.h>
#include <stdio.h>

static gw_status cell_for_number(gw_board *board, int64_t value, gw_cell *cell) {
    if (value >= 0 && value <= INT32_MAX) {
        *cell = gw_number((uint32_t)value);
        return GW_OK;
    }
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%" PRId64, value);
    return gw_board_intern(board, digits, cell);
}

static gw_status load_cells(gw_part part, bool zero_is_a_label, gw_board *board) {
    gw_grid grid = gw_layer_of(part, 0);
    GW_TRY(gw_board_reset(board, grid.rows, grid.cols, NULL));
    for (gw_pos pos = {0, 0}; pos.row < grid.rows; pos.row++) {
        for (pos.col = 0; pos.col < grid.cols; pos.col++) {
            int64_t value = GW_AT(grid, pos.row, pos.col);
            gw_cell cell = (gw_cell)value;
            if (gw_type_of(part.field) == GW_NUMBERS) GW_TRY(cell_for_number(board, value, &cell));
            if (value == 0 && zero_is_a_label) cell = '0';
            if (cell > ' ' && cell < GW_FIRST_WORD)
                gw_store_cell_on(board, pos, cell);
            else
                GW_TRY(gw_board_set(board, pos.row, pos.col, cell));
        }
    }
    return GW_OK;
}

/* A puzzle's extras are the values that are neither its grid nor a size. */
static gw_status load_extras(const gw_problem *problem, const gw_input *input, gw_board *board) {
    uint32_t extras[GW_MAX_EXTRAS];
    size_t count = 0;
    for (size_t i = 0; i < input->parts.count; i++) {
        gw_part part = gw_part_at(&problem->format, input, i);
        if (part.field->rank > 1 || part.field->is_size) continue;
        for (size_t k = 0; k < part.value_count && count < GW_MAX_EXTRAS; k++)
            extras[count++] = (uint32_t)part.values[k];
    }
    return gw_board_set_extras(board, extras, count);
}

static bool is_plain_grid(gw_part part) {
    const gw_field *field = part.field;
    if (field->rank != 2 || field->has_records || field->ragged) return false;
    return gw_type_of(field) != GW_BOOLEANS && part.value_count > 0;
}

gw_status gw_input_to_board(const gw_problem *problem, const gw_input *input, gw_board *board,
                            bool *is_numeric) {
    for (size_t i = 0; i < input->parts.count; i++) {
        gw_part part = gw_part_at(&problem->format, input, i);
        if (!is_plain_grid(part)) continue;
        bool is_puzzle = problem->about.puzzle != NULL;
        *is_numeric = gw_type_of(part.field) == GW_NUMBERS && !part.field->packed;
        gw_status status = load_cells(part, part.field->packed && !is_puzzle, board);
        if (status == GW_NO_MEMORY) return status;
        if (status != GW_OK) return GW_END;
        if (!is_puzzle) return GW_OK;
        return load_extras(problem, input, board);
    }
    return GW_END;
}
