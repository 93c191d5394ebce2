#include "fence/fence.h"

#include "fence/network.h"
#include "fence/ring.h"

enum { WRITE_SIZE = 1 << 17 };

typedef struct workspace {
    gw_network network;
    gw_positions fences;
    gw_paths routes;
    gw_bytes buffer;
} workspace;

static gw_status solve_minimum(const gw_job *job, workspace *w) {
    GW_TRY(gw_cut(&w->network, job, &w->fences));
    if (job->answer->outcome != GW_SOLVED || !job->rules->certificate) return GW_OK;
    gw_paths_reset(&w->routes);
    GW_NEED(gw_network_routes(&w->network, &w->routes));
    job->answer->paths = gw_paths_seal(&w->routes);
    job->answer->path_count = w->routes.list.count;
    return GW_OK;
}

static gw_status solve_ring(const gw_job *job, workspace *w) {
    if (!gw_is_fenceable(job))
        job->answer->outcome = GW_IMPOSSIBLE;
    else if (job->rules->details)
        GW_NEED(gw_list_ring(job, &w->fences));
    job->answer->cost = w->fences.count;
    return GW_OK;
}

gw_status gw_solve_fence(const gw_job *job) {
    GW_TRY(gw_check_terrain(job->rules, job->board, job->error));
    workspace *w = gw_workspace(job, sizeof *w);
    GW_NEED(w && gw_reserve(job->env, w->buffer, GW_MIN(gw_board_span(job->board), WRITE_SIZE)));
    w->fences.count = 0;
    GW_TRY(job->rules->minimum ? solve_minimum(job, w) : solve_ring(job, w));
    job->answer->fences = w->fences.at;
    job->answer->fence_count = w->fences.count;
    return GW_OK;
}

void gw_put_fenced(gw_out *out, const gw_job *job) {
    workspace *w = *job->workspace;
    if (!job->rules->minimum) {
        gw_put_ring(out, job, w->buffer.at, w->buffer.capacity);
        return;
    }
    const gw_pos *fence = w->fences.at;
    size_t span = gw_board_span(job->board), left = w->fences.count;
    for (size_t at = 0, size; at < span; at += size) {
        size = GW_MIN(span - at, w->buffer.capacity);
        memcpy(w->buffer.at, (const uint8_t *)job->board->cells + at, size);
        for (; left && gw_index_of(job->board, *fence) < at + size; left--)
            w->buffer.at[gw_index_of(job->board, *fence++) - at] = 'D';
        gw_put_bytes(out, (const char *)w->buffer.at, size);
    }
}
