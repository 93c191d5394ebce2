/* Mends how many cells hold a value. */
#include "input/mend/mender.h"

gw_status gw_mend_counted(const gw_mender *mender) {
    gw_span allowed = gw_evaluate_range(&mender->applied.constraint->count, mender->applied.scope);
    int64_t count = gw_count_concerned(&mender->applied);
    bool is_met = count >= allowed.low && count <= allowed.high;
    if (is_met || allowed.low > allowed.high || mender->applied.values.count == 0) return GW_OK;
    GW_TRY(gw_list_free_cells(mender));
    const gw_u32s *cells = &mender->applied.format->queue;

    int64_t filler;
    if (count > allowed.high && gw_find_filler(mender, &filler)) {
        int64_t wanted = allowed.high;
        if (mender->random) wanted = gw_between64(mender->random, allowed.low, allowed.high);
        for (size_t i = 0; i < cells->count && count > wanted; i++) {
            if (!gw_concerns(&mender->applied, cells->at[i])) continue;
            mender->applied.grid.cells[cells->at[i]] = filler;
            count--;
        }
    }
    for (size_t i = 0; mender->random && i < cells->count && count < allowed.low; i++) {
        if (!gw_can_overwrite(mender, cells->at[i])) continue;
        mender->applied.grid.cells[cells->at[i]] = gw_pick_value(mender, &mender->applied.values);
        count++;
    }
    return GW_OK;
}

gw_status gw_mend_paired(const gw_mender *mender) {
    gw_format *format = mender->applied.format;
    int64_t *values = mender->applied.grid.cells;
    int64_t filler;
    if (!gw_find_filler(mender, &filler)) return GW_OK;
    GW_TRY(gw_list_free_cells(mender));
    const gw_u32s *cells = &format->queue;
    gw_counter *copies = &format->counter;
    gw_counter_clear(copies);
    for (size_t i = 0; i < cells->count; i++) {
        size_t cell = cells->at[i];
        if (!gw_concerns(&mender->applied, cell)) continue;
        if (gw_count_of(copies, (uint64_t)values[cell]) == 2)
            values[cell] = filler;
        else
            GW_NEED(gw_counter_add(format->env, copies, (uint64_t)values[cell]));
    }

    size_t spare = 0; /* the next cell that might take a partner */
    for (size_t i = 0; i < cells->count; i++) {
        size_t cell = cells->at[i];
        if (!gw_concerns(&mender->applied, cell) ||
            gw_count_of(copies, (uint64_t)values[cell]) != 1)
            continue;
        while (spare < cells->count && !gw_can_overwrite(mender, cells->at[spare])) spare++;
        if (mender->random && spare < cells->count) {
            values[cells->at[spare]] = values[cell];
            GW_NEED(gw_counter_add(format->env, copies, (uint64_t)values[cell]));
        } else {
            values[cell] = filler;
        }
    }
    return GW_OK;
}
