#include "puzzles/answers.h"

#include "board/board.h"
#include "board/notation.h"
#include "fence/fence.h"

static void put_count(gw_out *out, uint64_t count) {
    gw_put_number(out, count);
    gw_put_char(out, '\n');
}

void gw_put_cleared(gw_out *out, const gw_job *job) {
    put_count(out, job->answer->cleared);
}

static void put_field(gw_out *out, const gw_job *job, const char *yes, const char *no) {
    gw_put(out, job->answer->outcome == GW_SOLVED ? yes : no);
    if (job->answer->outcome == GW_SOLVED) gw_put_fenced(out, job);
}

void gw_put_one_or_zero(gw_out *out, const gw_job *job) {
    put_field(out, job, "1\n", "0\n");
}

void gw_put_yes_or_no(gw_out *out, const gw_job *job) {
    put_field(out, job, "Yes\n", "No\n");
}

void gw_put_cost(gw_out *out, const gw_job *job) {
    if (job->answer->outcome == GW_SOLVED)
        put_count(out, job->answer->cost);
    else
        gw_put(out, "-1\n");
}
