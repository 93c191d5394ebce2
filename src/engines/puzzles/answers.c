#include "engines/puzzles/answers.h"

#include "core/board/board.h"
#include "core/board/notation.h"
#include "engines/fence/fence.h"
#include "engines/puzzles/entry.h"

static void put_count(gw_out *out, uint64_t count) {
    gw_put_number(out, count);
    gw_put_char(out, '\n');
}

void gw_put_cleared(gw_out *out, const gw_job *job) {
    put_count(out, job->answer->cleared);
}

void gw_put_rounds(gw_out *out, const gw_job *job) {
    put_count(out, job->answer->round_count);
}

void gw_put_final_rows(gw_out *out, const gw_job *job) {
    gw_put_rows(out, job->answer->board, false, '0');
}

void gw_put_final_array(gw_out *out, const gw_job *job) {
    const gw_board *board = job->answer->board;
    gw_put_char(out, '[');
    for (gw_pos pos = {0, 0}; pos.row < board->rows; pos.row++) {
        if (pos.row > 0) gw_put_char(out, ',');
        gw_put_char(out, '[');
        for (pos.col = 0; pos.col < board->cols; pos.col++) {
            gw_cell cell = gw_cell_on(board, pos);
            if (pos.col > 0) gw_put_char(out, ',');
            gw_put_label(out, board, cell == GW_EMPTY ? '0' : cell);
        }
        gw_put_char(out, ']');
    }
    gw_put(out, "]\n");
}

void gw_put_regions(gw_out *out, const gw_job *job) {
    gw_putf(out, "[%zu, %zu]\n", job->answer->region_count, job->answer->largest);
}

void gw_put_field(gw_out *out, const gw_job *job) {
    const gw_entry *entry = gw_entry_of(job->rules->puzzle);
    bool is_safe = job->answer->outcome == GW_SOLVED;
    gw_put(out, is_safe ? entry->yes : entry->no);
    gw_put_char(out, '\n');
    if (is_safe) gw_put_fenced(out, job);
}

void gw_put_cost(gw_out *out, const gw_job *job) {
    if (job->answer->outcome == GW_SOLVED)
        put_count(out, job->answer->cost);
    else
        gw_put(out, "-1\n");
}
