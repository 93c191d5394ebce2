#include "engines/fence/fence.h"

#include "engines/fence/network.h"
#include "engines/fence/ring.h"

#include <assert.h>

enum { WRITE_SIZE = 1 << 17 };

typedef struct workspace {
    gw_job job; /* the latest, on a board of a byte a cell */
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

/* The kernels want a byte a cell. A field's symbols are all ASCII, so its board is wide only if
 * it once held another label. Such a board is copied. */
static gw_status narrow_board(gw_job *job) {
    if (!job->board->wide) return GW_OK;
    GW_TRY(gw_board_copy(job->result, job->board));
    gw_board_narrow(job->result);
    assert(!job->result->wide);
    job->board = job->result;
    return GW_OK;
}

gw_status gw_solve_fence(const gw_job *job) {
    workspace *w = gw_workspace(job, sizeof *w);
    GW_NEED(w && gw_reserve(job->env, w->buffer, GW_MIN(gw_board_span(job->board), WRITE_SIZE)));
    w->job = *job;
    GW_TRY(narrow_board(&w->job));
    GW_TRY(gw_check_terrain(job->rules, w->job.board, job->error));
    w->fences.count = 0;
    if (job->rules->minimum)
        GW_TRY(solve_minimum(&w->job, w));
    else
        GW_TRY(solve_ring(&w->job, w));
    job->answer->fences = w->fences.at;
    job->answer->fence_count = w->fences.count;
    return GW_OK;
}

/* A piece at a time, so that a large field is never copied whole. The fences are in order. */
static void put_with_fences(gw_out *out, const gw_board *board, workspace *w) {
    size_t span = gw_board_span(board);
    size_t next_fence = 0;
    for (size_t start = 0; start < span; start += w->buffer.capacity) {
        size_t size = GW_MIN(span - start, w->buffer.capacity);
        memcpy(w->buffer.at, (const uint8_t *)board->cells + start, size);
        for (; next_fence < w->fences.count; next_fence++) {
            size_t index = gw_index_of(board, w->fences.at[next_fence]);
            if (index >= start + size) break;
            assert(index >= start);
            w->buffer.at[index - start] = 'D';
        }
        gw_put_bytes(out, (const char *)w->buffer.at, size);
    }
}

void gw_put_fenced(gw_out *out, const gw_job *job) {
    workspace *w = *job->workspace;
    if (job->rules->minimum)
        put_with_fences(out, w->job.board, w);
    else
        gw_put_ring(out, &w->job, w->buffer.at, w->buffer.capacity);
}
