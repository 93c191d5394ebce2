#include "engines/fence/ring.h"

#include "core/board/board.h"
#include "engines/kernel/kernel.h"

#include <assert.h>

/* In both functions the field is one long row to the kernel. The row ends keep its rows apart. */

bool gw_is_fenceable(const gw_job *job) {
    enum { STAYS_IN_CACHE = 1 << 13 };
    const uint8_t *cells = job->board->cells;
    size_t span = gw_board_span(job->board);
    const size_t steps[] = {1, job->board->stride};
    for (size_t at = 0; at < span; at += STAYS_IN_CACHE) {
        for (size_t i = 0; i < GW_COUNT(steps); i++) {
            size_t neighbour = at + steps[i];
            if (neighbour >= span) continue;
            size_t count = GW_MIN(span - neighbour, STAYS_IN_CACHE);
            if (job->env->kernels->wolf_meets_sheep(cells + at, cells + neighbour, count))
                return false;
        }
    }
    return true;
}

/* Rings cells from `at` on, and returns how many. Where a neighbour would be off the field, the
 * cell itself stands in for it, so it stops where that changes. */
static size_t ring_some(const gw_job *job, size_t at, uint8_t *to, size_t room) {
    size_t span = gw_board_span(job->board);
    size_t count = GW_MIN(room, span - at);
    const size_t steps[] = {1, job->board->stride};
    ptrdiff_t offsets[4] = {0};
    for (size_t i = 0; i < GW_COUNT(steps); i++) {
        size_t step = steps[i];
        if (at >= step)
            offsets[i] = -(ptrdiff_t)step;
        else
            count = GW_MIN(count, step - at);
        if (at + step < span) {
            offsets[i + 2] = (ptrdiff_t)step;
            count = GW_MIN(count, span - step - at);
        }
    }
    assert(count > 0);
    job->env->kernels->ring(to, (const uint8_t *)job->board->cells + at, count, offsets);
    return count;
}

bool gw_list_ring(const gw_job *job, gw_positions *fences) {
    const gw_board *board = job->board;
    uint8_t ringed[1024];
    size_t at = 0;
    while (at < gw_board_span(board)) {
        size_t count = ring_some(job, at, ringed, sizeof ringed);
        for (size_t i = 0; i < count; i++) {
            bool is_new_fence = ringed[i] != gw_cell_at(board, at + i);
            if (is_new_fence && !gw_push(job->env, *fences, gw_pos_of(board, at + i))) return false;
        }
        at += count;
    }
    return true;
}

void gw_put_ring(gw_out *out, const gw_job *job, uint8_t *buffer, size_t size) {
    size_t span = gw_board_span(job->board);
    size_t at = 0;
    while (at < span && out->status == GW_OK) {
        size_t used = 0;
        while (used < size && at + used < span)
            used += ring_some(job, at + used, buffer + used, size - used);
        gw_put_bytes(out, (const char *)buffer, used);
        at += used;
    }
}
