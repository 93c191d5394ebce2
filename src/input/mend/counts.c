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

/* The next of the format's free cells that the constraint is about, or NULL. */
static int64_t *take_concerned_cell(const gw_applied *applied, size_t *taken) {
    const gw_u32s *cells = &applied->format->queue;
    while (*taken < cells->count) {
        size_t cell = cells->at[(*taken)++];
        if (gw_concerns(applied, cell)) return &applied->grid.cells[cell];
    }
    return NULL;
}

/* Counts the values of the fixed cells in the format's counter, and gives each its partner. */
static gw_status pair_fixed_cells(const gw_mender *mender, size_t *taken) {
    const gw_applied *applied = &mender->applied;
    gw_counter *copies = &applied->format->counter;
    gw_counter_clear(copies);
    for (size_t cell = 0; cell < gw_area(applied->grid); cell++)
        if (gw_concerns(applied, cell) && gw_is_fixed_cell(mender, cell))
            GW_NEED(
                gw_counter_add(applied->format->env, copies, (uint64_t)applied->grid.cells[cell]));
    for (size_t cell = 0; cell < gw_area(applied->grid); cell++) {
        int64_t value = applied->grid.cells[cell];
        if (gw_count_of(copies, (uint64_t)value) != 1 || !gw_is_fixed_cell(mender, cell)) continue;
        int64_t *partner = take_concerned_cell(applied, taken);
        if (partner) *partner = value;
    }
    return GW_OK;
}

/* The same cells get new values, two by two, so their number stays if it can. */
gw_status gw_deal_pairs(const gw_mender *mender) {
    const gw_applied *applied = &mender->applied;
    size_t taken = 0;
    GW_TRY(gw_list_free_cells(mender));
    GW_TRY(pair_fixed_cells(mender, &taken));

    int64_t value_count = gw_choice_count(&applied->values);
    int64_t offset = gw_between64(mender->random, 0, value_count - 1);
    for (int64_t nth = 0; nth < value_count; nth++) {
        int64_t value = gw_nth_choice(&applied->values, (offset + nth) % value_count);
        if (gw_count_of(&applied->format->counter, (uint64_t)value) > 0) continue;
        int64_t *first = take_concerned_cell(applied, &taken);
        int64_t *second = take_concerned_cell(applied, &taken);
        if (!second) break;
        *first = value;
        *second = value;
    }
    return gw_mend_if_broken(mender, gw_mend_paired); /* some cells may be left over */
}
