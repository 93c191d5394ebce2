#include "support.h"

static gw_rules rules;
static gw_solver *solver;
static gw_board *board;

gw_status take_input(text input, gw_error *error) {
    rules = rules_of_problem();
    solver = need(gw_solver_new(NULL), "solver");
    board = need(gw_board_new(NULL), "board");
    return gw_check_input(rules.puzzle, input.bytes, input.size, board, error);
}

gw_status write_answer(text input, gw_sink sink, gw_error *error) {
    const gw_answer *answer;
    require(take_input(input, error), error);
    require(gw_solve(solver, &rules, board, &answer, error), error);
    return gw_write_answer(solver, sink);
}

gw_status judge_output(text input, text answer, text output, gw_error *error) {
    (void)answer;
    require(take_input(input, error), error);
    return gw_check_output(solver, &rules, board, output.bytes, output.size, NULL, error);
}
