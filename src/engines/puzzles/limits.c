/* What a judge would give as input. */
#include "core/board/census.h"
#include "engines/fence/terrain.h"
#include "engines/puzzles/entry.h"

#include <gridwit/judge.h>

static bool is_allowed(const gw_limits *limits, gw_cell cell) {
    if (limits->cells) return gw_is_one_of(cell, limits->cells);
    int64_t value = gw_number_of(cell);
    return value >= limits->least_value && value <= limits->most_value;
}

static gw_status check_cells(const gw_limits *limits, const gw_board *board, gw_error *error) {
    bool has_tile = false;
    for (gw_pos pos = {0, 0}; pos.row < board->rows; pos.row++) {
        for (pos.col = 0; pos.col < board->cols; pos.col++) {
            gw_cell cell = gw_cell_on(board, pos);
            gw_scratch scratch;
            if (!is_allowed(limits, cell))
                return gw_blame(error, GW_BAD_INPUT, board, pos, "the judge's boards never hold %s",
                                gw_board_label(board, cell, scratch));
            gw_pos above = {pos.row - 1, pos.col};
            bool is_hole = cell == GW_EMPTY && pos.row > 0 && gw_cell_on(board, above) != GW_EMPTY;
            if (limits->settled && is_hole)
                return gw_blame(error, GW_BAD_INPUT, board, above,
                                "this tile floats, and the judge's boards are settled");
            if (gw_cell_is_tile(cell)) has_tile = true;
        }
    }
    if (limits->needs_tile && !has_tile)
        return gw_refuse(error, gw_board_place(board, (gw_pos){0, 0}),
                         "the board has no tile, and the judge's always have some");
    return GW_OK;
}

static gw_status check_group_size(const gw_board *board, gw_place header, gw_error *error) {
    uint32_t size = board->extra_count > 0 ? board->extras[0] : 0;
    if (size >= 1 && size <= gw_board_area(board)) return GW_OK;
    return gw_refuse(error, header, "K must be from 1 to the number of cells");
}

static gw_status check_prices(const gw_limits *limits, const gw_board *board, gw_place header,
                              gw_error *error) {
    if (board->extra_count == 0)
        return gw_refuse(error, header, "there must be at least one price");
    for (size_t i = 0; i < board->extra_count; i++)
        if (board->extras[i] < limits->least_value || board->extras[i] > limits->most_value)
            return gw_refuse(error, header, "the price of %c must be from %u to %u",
                             (char)('a' + i), (unsigned)limits->least_value,
                             (unsigned)limits->most_value);
    return GW_OK;
}

static gw_status check_extras(const gw_entry *entry, const gw_board *board, gw_error *error) {
    gw_place header = gw_board_place(board, (gw_pos){0, 0});
    if (header.line > 1) header.line--;
    switch (entry->written.notation.header) {
    case GW_ROWS_K: return check_group_size(board, header, error);
    case GW_COLS_ROWS_PRICES: return check_prices(&entry->limits, board, header, error);
    default: return GW_OK;
    }
}

/* The solver is where counts of labels and of K, H and B are checked. */
static gw_status check_solvable_form(const gw_puzzle *puzzle, const gw_board *board,
                                     gw_error *error) {
    gw_rules rules = gw_default_rules(puzzle);
    if (puzzle->kind == GW_FENCE) return gw_check_terrain(&rules, board, error);
    if (puzzle->kind != GW_LINK && puzzle->kind != GW_SHISEN) return GW_OK;
    rules.effort = 1;
    gw_solver *solver = gw_solver_new(&board->env.setup);
    if (!solver) return gw_finish(error, GW_NO_MEMORY);
    const gw_answer *answer;
    gw_status status = gw_solve(solver, &rules, board, &answer, error);
    gw_solver_free(solver);
    return status;
}

static gw_status check_size(const gw_puzzle *puzzle, const gw_board *board, gw_error *error) {
    gw_pos low = puzzle->smallest;
    gw_pos high = puzzle->largest;
    bool rows_fit = board->rows >= low.row && board->rows <= high.row;
    bool cols_fit = board->cols >= low.col && board->cols <= high.col;
    if (rows_fit && cols_fit) return GW_OK;
    return gw_refuse(error, gw_board_place(board, (gw_pos){0, 0}),
                     "the board is %d x %d, and the judge's are from %d x %d to %d x %d",
                     (int)board->rows, (int)board->cols, (int)low.row, (int)low.col, (int)high.row,
                     (int)high.col);
}

gw_status gw_check_limits(const gw_puzzle *puzzle, const gw_board *board, gw_error *error) {
    GW_TRY(gw_resolve_puzzle(&puzzle, error));
    if (gw_has_judge(puzzle)) {
        GW_TRY(check_size(puzzle, board, error));
        GW_TRY(check_cells(&gw_entry_of(puzzle)->limits, board, error));
        GW_TRY(check_extras(gw_entry_of(puzzle), board, error));
    }
    return check_solvable_form(puzzle, board, error);
}

/* A sink that follows a text for as long as it is sent the same bytes. */
typedef struct comparison {
    gw_slice rest;
    char wanted; /* the first byte that the text lacks, or NUL */
} comparison;

static bool compare(void *context, const char *bytes, size_t size) {
    comparison *state = context;
    gw_slice *rest = &state->rest;
    for (size_t i = 0; i < size; i++) {
        if (rest->at == rest->end || *rest->at != bytes[i]) {
            state->wanted = bytes[i];
            return false;
        }
        rest->at++;
    }
    return true;
}

static bool is_exact(const gw_notation *notation, const gw_board *board, gw_slice text,
                     comparison *state) {
    *state = (comparison){.rest = text};
    bool is_same = gw_write_in_notation(notation, board, (gw_sink){compare, state}) == GW_OK;
    /* The blank line after a board without a header only separates it from the next. */
    bool lacks_only_gap =
        notation->header == GW_NO_HEADER && gw_length(text) == gw_board_span(board);
    return state->rest.at == state->rest.end && (is_same || lacks_only_gap);
}

static gw_status refuse_inexact(gw_place place, char wanted, gw_error *error) {
    if (wanted > ' ' && wanted <= '~')
        return gw_refuse(error, place, "this is not the exact judge form: expected '%c'", wanted);
    const char *name = "another character";
    if (wanted == '\0') name = "the end of the text";
    if (wanted == '\n') name = "a newline";
    if (wanted == ' ') name = "a space";
    return gw_refuse(error, place, "this is not the exact judge form: expected %s", name);
}

gw_status gw_check_input(const gw_puzzle *puzzle, const char *text, size_t size, gw_board *board,
                         gw_error *error) {
    GW_TRY(gw_resolve_puzzle(&puzzle, error));
    GW_TRY(gw_parse_board(puzzle, text, size, board, error));
    GW_TRY(gw_check_limits(puzzle, board, error));
    gw_slice whole = gw_sized(text, size);
    comparison state;
    /* Without a judge, letters may also stand side by side. */
    const gw_notation packed = {0};
    if (!gw_has_judge(puzzle) && is_exact(&packed, board, whole, &state)) return GW_OK;
    if (is_exact(gw_notation_of(puzzle), board, whole, &state)) return GW_OK;
    return refuse_inexact(gw_place_of(whole, state.rest.at), state.wanted, error);
}
