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

static gw_status solve_minimum(const gw_job *job, workspace *workspace) {
    GW_TRY(gw_cut(&workspace->network, job, &workspace->fences));
    if (job->answer->outcome != GW_SOLVED || !job->rules->certificate) return GW_OK;
    gw_paths_reset(&workspace->routes);
    GW_NEED(gw_network_routes(&workspace->network, &workspace->routes));
    job->answer->paths = gw_paths_seal(&workspace->routes);
    job->answer->path_count = workspace->routes.list.count;
    return GW_OK;
}

static gw_status solve_ring(const gw_job *job, workspace *workspace) {
    if (!gw_is_fenceable(job))
        job->answer->outcome = GW_IMPOSSIBLE;
    else if (job->rules->details)
        GW_NEED(gw_list_ring(job, &workspace->fences));
    job->answer->cost = workspace->fences.count;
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
    workspace *workspace = gw_workspace(job, sizeof *workspace);
    GW_NEED(workspace &&
            gw_reserve(job->env, workspace->buffer, GW_MIN(gw_board_span(job->board), WRITE_SIZE)));
    workspace->job = *job;
    GW_TRY(narrow_board(&workspace->job));
    GW_TRY(gw_check_terrain(job->rules, workspace->job.board, job->error));
    workspace->fences.count = 0;
    if (job->rules->minimum)
        GW_TRY(solve_minimum(&workspace->job, workspace));
    else
        GW_TRY(solve_ring(&workspace->job, workspace));
    job->answer->fences = workspace->fences.at;
    job->answer->fence_count = workspace->fences.count;
    return GW_OK;
}

/* A piece at a time, so that a large field is never copied whole. The fences are in order. */
static void put_with_fences(gw_out *out, const gw_board *board, workspace *workspace) {
    size_t span = gw_board_span(board);
    size_t next_fence = 0;
    for (size_t start = 0; start < span; start += workspace->buffer.capacity) {
        size_t size = GW_MIN(span - start, workspace->buffer.capacity);
        memcpy(workspace->buffer.at, (const uint8_t *)board->cells + start, size);
        for (; next_fence < workspace->fences.count; next_fence++) {
            size_t index = gw_index_of(board, workspace->fences.at[next_fence]);
            if (index >= start + size) break;
            assert(index >= start);
            workspace->buffer.at[index - start] = 'D';
        }
        gw_put_bytes(out, (const char *)workspace->buffer.at, size);
    }
}

void gw_put_fenced(gw_out *out, const gw_job *job) {
    workspace *workspace = *job->workspace;
    if (job->rules->minimum)
        put_with_fences(out, workspace->job.board, workspace);
    else
        gw_put_ring(out, &workspace->job, workspace->buffer.at, workspace->buffer.capacity);
}
