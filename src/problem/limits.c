/* Whether a judge could give a puzzle's board. Its problem's description decides. */
#include "core/board/board.h"
#include "problem/problem.h"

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

/* With no judge there is no description, and only the solver counts the copies of each label. */
static gw_status check_by_solving(const gw_puzzle *puzzle, const gw_board *board, gw_error *error) {
    gw_rules rules = gw_default_rules(puzzle);
    rules.effort = 1;
    gw_solver *solver = gw_solver_new(&board->env.setup);
    GW_NEED(solver);
    const gw_answer *answer;
    gw_status status = gw_solve(solver, &rules, board, &answer, error);
    gw_solver_free(solver);
    return status;
}

/* The column of the board at a place in its judge form. */
static int32_t column_at(gw_slice form, gw_place place, bool is_spaced) {
    if (!is_spaced) return (int32_t)place.column - 1;
    for (uint64_t line = 1; line < place.line; form.at++)
        if (*form.at == '\n') line++;
    int32_t col = 0;
    for (uint64_t i = 0; i + 1 < place.column; i++)
        if (form.at[i] == ' ') col++;
    return col;
}

/* Moves an error from the judge form to the board, and to the text that the board was read from. */
static void blame_board(const gw_notation *notation, const gw_board *board, gw_slice form,
                        gw_error *error) {
    int32_t header_lines = notation->header == GW_NO_HEADER ? 0 : 1;
    gw_place in_form = {error->line, error->column};
    gw_pos cell = {(int32_t)in_form.line - 1 - header_lines,
                   column_at(form, in_form, notation->spaced)};
    gw_place place = gw_board_place(board, (gw_pos){0, 0});
    if (gw_is_inside(board, cell)) {
        error->cell = cell;
        place = gw_board_place(board, cell);
    } else if (place.line > 1) {
        place.line += in_form.line;
        place.line -= 2; /* the first row is the second line of the form */
    }
    error->line = place.line;
    error->column = place.column;
}

static gw_status read_judge_form(gw_problem *problem, const gw_puzzle *puzzle,
                                 const gw_board *board, gw_error *error) {
    GW_TRY(gw_problem_load(problem, puzzle->name, NULL, error));
    gw_chars text = {0};
    gw_text_out to;
    gw_write_board(puzzle, board, gw_open_text(&to, &problem->env, &text)->sink);
    GW_TRY(gw_close_text(&to));
    gw_slice form = gw_slice_of(text.at);
    gw_slice rest = form;
    gw_status status =
        gw_take_input(problem, form, &rest, GW_WITHIN_LIMITS, &problem->input, error);
    if (status == GW_BAD_INPUT && error) blame_board(gw_notation_of(puzzle), board, form, error);
    return status;
}

static gw_status check_by_description(const gw_puzzle *puzzle, const gw_board *board,
                                      gw_error *error) {
    GW_TRY(check_size(puzzle, board, error));
    gw_problem *problem = gw_problem_new(&board->env.setup);
    GW_NEED(problem);
    gw_status status = read_judge_form(problem, puzzle, board, error);
    gw_problem_free(problem);
    return status;
}

gw_status gw_check_limits(const gw_puzzle *puzzle, const gw_board *board, gw_error *error) {
    GW_TRY(gw_resolve_puzzle(&puzzle, error));
    if (!gw_has_judge(puzzle)) return gw_finish(error, check_by_solving(puzzle, board, error));
    return gw_finish(error, check_by_description(puzzle, board, error));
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
    const char *name = N_("another character");
    if (wanted == '\0') name = N_("the end of the text");
    if (wanted == '\n') name = N_("a newline");
    if (wanted == ' ') name = N_("a space");
    return gw_refuse(error, place, "this is not the exact judge form: expected %-s", name);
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
