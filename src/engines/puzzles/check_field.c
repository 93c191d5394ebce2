/* Any fence that holds is right, so it is read and handed to a verifier. */
#include "core/board/board.h"
#include "engines/puzzles/check.h"
#include "engines/puzzles/entry.h"

#include <gridwit/verify.h>

#include <inttypes.h>

/* In either case. */
static bool is_word(gw_slice text, const char *word) {
    return gw_is_same_in_any_case(text, gw_slice_of(word));
}

static gw_status check_cell(const gw_job *job, gw_output *output, gw_slice line, gw_pos pos) {
    int row = pos.row;
    int col = pos.col;
    if (line.at == line.end)
        return gw_reject(job, output, GW_MALFORMED, line.at, pos, "cell [%d, %d] is missing", row,
                         col);
    if (*line.at == ' ')
        return gw_reject(job, output, GW_MALFORMED, line.at, pos,
                         "cell [%d, %d] is a space; cells stand side by side", row, col);
    if (!gw_is_one_of((uint8_t)*line.at, "SW.#D"))
        return gw_reject(job, output, GW_MALFORMED, line.at, pos,
                         "cell [%d, %d] is not one of S W . D", row, col);
    return GW_OK;
}

static gw_status read_fences(const gw_job *job, gw_output *output) {
    const gw_board *board = job->board;
    gw_status status = GW_OK; /* a changed cell is named only if the shape holds to the end */
    output->fences.count = 0;
    for (gw_pos pos = {0, 0}; pos.row < board->rows; pos.row++) {
        gw_slice line = gw_take_line(output);
        for (pos.col = 0; pos.col < board->cols; pos.col++) {
            GW_TRY(check_cell(job, output, line, pos));
            char was = (char)gw_cell_on(board, pos);
            if (was == GW_EMPTY && *line.at == 'D')
                GW_NEED(gw_push(job->env, output->fences, pos));
            else if (*line.at != was && status == GW_OK)
                status = gw_reject(job, output, GW_WRONG, line.at, pos,
                                   "cell [%d, %d] was %c and has become %c", (int)pos.row,
                                   (int)pos.col, was, *line.at);
            line.at++;
        }
        if (line.at < line.end)
            return gw_reject(job, output, GW_MALFORMED, line.at, pos,
                             "cell [%d, %d] is past the end of the row", (int)pos.row,
                             (int)pos.col);
    }
    return status;
}

gw_status gw_check_field(const gw_job *job, gw_output *output) {
    const char *yes = gw_entry_of(job->rules->puzzle)->yes;
    const char *no = gw_entry_of(job->rules->puzzle)->no;
    gw_skip_blank_lines(output);
    gw_slice verdict = gw_take_line(output);
    if (is_word(verdict, no)) {
        if (job->answer->outcome == GW_IMPOSSIBLE) return GW_OK;
        return gw_reject(job, output, GW_WRONG, verdict.at, GW_NO_CELL,
                         "no wolf touches a sheep, so a fence exists and the answer is %s", yes);
    }
    if (!is_word(verdict, yes))
        return gw_reject(job, output, GW_MALFORMED, verdict.at, GW_NO_CELL, "expected %s or %s",
                         yes, no);
    GW_TRY(read_fences(job, output));
    uint64_t cost;
    GW_TRY(gw_verify_fence(job->rules, job->board, output->fences.at, output->fences.count, &cost,
                           job->error));
    if (!job->rules->minimum || cost == job->answer->cost) return GW_OK;
    return gw_fail(job->error, GW_WRONG,
                   "the fence holds, but it costs %" PRIu64 " where %" PRIu64 " would do", cost,
                   job->answer->cost);
}
