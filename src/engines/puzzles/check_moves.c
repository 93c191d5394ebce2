/* Any list of moves that clears the board is right, so it is read and handed to a verifier. */
#include "engines/link/shisen/shisen.h"
#include "engines/puzzles/check.h"

#include <gridwit/verify.h>

#include <inttypes.h>

static gw_status check_impossible(const gw_job *job, gw_output *output, const char *at) {
    if (job->answer->outcome == GW_IMPOSSIBLE) return GW_OK;
    if (job->answer->outcome == GW_SOLVED)
        return gw_reject(job, output, GW_WRONG, at, GW_NO_CELL, "the board can be cleared");
    return gw_reject(job, output, GW_UNDECIDED, at, GW_NO_CELL,
                     "the search gave up, so IMPOSSIBLE cannot be judged");
}

gw_status gw_check_move_list(const gw_job *job, gw_output *output) {
    gw_skip_blank_lines(output);
    gw_slice verdict = gw_take_line(output);
    if (gw_equals(verdict, "UNKNOWN"))
        return gw_reject(job, output, GW_WRONG, verdict.at, GW_NO_CELL, "UNKNOWN is no answer");
    if (gw_equals(verdict, "IMPOSSIBLE")) return check_impossible(job, output, verdict.at);
    if (!gw_equals(verdict, "SOLVABLE"))
        return gw_reject(job, output, GW_MALFORMED, verdict.at, GW_NO_CELL,
                         "expected SOLVABLE or IMPOSSIBLE");

    /* The moves end where the next answer's first word starts. */
    output->moves.count = 0;
    while (output->rest.at < output->rest.end && !gw_is_letter((uint8_t)*output->rest.at)) {
        gw_slice line = gw_take_line(output);
        gw_move move;
        if (line.at == line.end) continue;
        if (!gw_parse_move(line, &move))
            return gw_reject(job, output, GW_MALFORMED, line.at, GW_NO_CELL,
                             "expected a move as ROW COL ROW COL");
        GW_NEED(gw_push(job->env, output->moves, move));
    }
    return gw_verify_moves(job->rules, job->board, output->moves.at, output->moves.count,
                           job->error);
}
