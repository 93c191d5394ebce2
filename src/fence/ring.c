#include "fence/ring.h"

#include "board/board.h"
#include "kernel/kernel.h"

bool gw_is_fenceable(const gw_job *job) {
    enum { STAYS_IN_CACHE = 1 << 13 };
    const uint8_t *cells = job->board->cells;
    size_t span = gw_board_span(job->board);
    const size_t steps[] = {1, job->board->stride};
    for (size_t at = 0; at < span; at += STAYS_IN_CACHE)
        for (size_t i = 0; i < GW_COUNT(steps) && at + steps[i] < span; i++)
            if (job->env->kernels->wolf_meets_sheep(cells + at, cells + at + steps[i],
                                                    GW_MIN(span - at - steps[i], STAYS_IN_CACHE)))
                return false;
    return true;
}

/* Rings cells from `at` on, and returns how many. Row ends part the rows, so the field is one long
 * row to the kernel; where a neighbour would be off the field, the cell stands in for it. */
static size_t ring_some(const gw_job *job, size_t at, uint8_t *to, size_t room) {
    size_t stride = job->board->stride, span = gw_board_span(job->board),
           count = GW_MIN(room, span - at);
    const size_t steps[] = {1, stride};
    ptrdiff_t offsets[4];
    for (size_t i = 0; i < 2; i++) {
        bool has_before = at >= steps[i], has_after = at + steps[i] < span;
        offsets[i] = has_before ? -(ptrdiff_t)steps[i] : 0;
        offsets[i + 2] = has_after ? (ptrdiff_t)steps[i] : 0;
        if (!has_before) count = GW_MIN(count, steps[i] - at);
        if (has_after) count = GW_MIN(count, span - steps[i] - at);
    }
    job->env->kernels->ring(to, (const uint8_t *)job->board->cells + at, count, offsets);
    return count;
}

bool gw_list_ring(const gw_job *job, gw_positions *fences) {
    uint8_t ringed[1024];
    for (size_t at = 0; at < gw_board_span(job->board);)
        for (size_t i = 0, count = ring_some(job, at, ringed, sizeof ringed); i < count; i++, at++)
            if (ringed[i] != gw_cell_at(job->board, at) &&
                !gw_push(job->env, *fences, gw_pos_of(job->board, at)))
                return false;
    return true;
}

void gw_put_ring(gw_out *out, const gw_job *job, uint8_t *buffer, size_t size) {
    size_t span = gw_board_span(job->board);
    for (size_t at = 0, used; at < span && out->status == GW_OK; at += used) {
        for (used = 0; used < size && at + used < span;)
            used += ring_some(job, at + used, buffer + used, size - used);
        gw_put_bytes(out, (const char *)buffer, used);
    }
}
