/* Judging an output against a board. Each puzzle names the checker of its answer's form. */
#include "engines/puzzles/solver.h"

#include <gridwit/judge.h>

static gw_status check_end(const gw_job *job, const gw_output *output) {
    gw_slice extra = gw_skip(output->rest, GW_WHITESPACE);
    if (extra.at == extra.end) return GW_OK;
    return gw_reject(job, output, GW_MALFORMED, extra.at, GW_NO_CELL,
                     "the output goes on after the answer");
}

gw_status gw_check_output(gw_solver *solver, const gw_rules *rules, const gw_board *board,
                          const char *output, size_t size, size_t *offset, gw_error *error) {
    gw_slice whole = gw_sized(output, size);
    gw_slice rest = whole;
    if (offset) rest.at += GW_MIN(*offset, size);
    if (rest.at == whole.at) rest = gw_skip_byte_order_mark(rest);

    /* A list of moves proves itself, so the search need only look the board over. */
    gw_rules own = *rules;
    if (gw_starts_with(gw_skip(rest, GW_WHITESPACE), "SOLVABLE")) own.effort = 1;
    const gw_answer *answer;
    GW_TRY(gw_solve(solver, &own, board, &answer, error));

    solver->output.whole = whole;
    solver->output.rest = rest;
    gw_status status = gw_entry_of(rules->puzzle)->check(&solver->job, &solver->output);
    if (offset)
        *offset = (size_t)(solver->output.rest.at - whole.at);
    else if (status == GW_OK)
        status = check_end(&solver->job, &solver->output);
    return gw_finish(error, status);
}
