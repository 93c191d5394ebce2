#include "fence/fence.h"

#include "board/board.h"
#include "fence/ring.h"

enum { WRITE_SIZE = 1 << 17 };

typedef struct workspace {
    gw_positions fences;
    gw_bytes buffer;
} workspace;

gw_status gw_solve_fence(const gw_job *job) {
    workspace *w = gw_workspace(job, sizeof *w);
    GW_NEED(w && gw_reserve(job->env, w->buffer, GW_MIN(gw_board_span(job->board), WRITE_SIZE)));
    w->fences.count = 0;
    if (!gw_is_fenceable(job))
        job->answer->outcome = GW_IMPOSSIBLE;
    else if (job->rules->details)
        GW_NEED(gw_list_ring(job, &w->fences));
    job->answer->fences = w->fences.at;
    job->answer->cost = job->answer->fence_count = w->fences.count;
    return GW_OK;
}

void gw_put_fenced(gw_out *out, const gw_job *job) {
    workspace *w = *job->workspace;
    gw_put_ring(out, job, w->buffer.at, w->buffer.capacity);
}
