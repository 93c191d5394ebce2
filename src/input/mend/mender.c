#include "input/mend/mender.h"

enum { MOST_FILLERS_TRIED = 64 };

static bool limits_copies(const gw_constraint *constraint) {
    if (constraint->kind == GW_COUNTED) return constraint->count.high.constant != GW_MOST_NUMBER;
    return constraint->kind == GW_PAIRED || constraint->kind == GW_BLOCK;
}

/* Whether some constraint of the field limits how many cells may hold the value. */
static bool is_rationed(const gw_mender *mender, int64_t value) {
    const gw_description *description = gw_description_of(&mender->applied);
    for (size_t i = 0; i < description->constraint_count; i++) {
        const gw_constraint *other = &description->constraints[i];
        if (other->field != mender->applied.constraint->field || !limits_copies(other)) continue;
        gw_choices values;
        gw_list_choices(description, &other->values, mender->applied.scope, &values);
        if (gw_is_choice(&values, value)) return true;
    }
    return false;
}

static bool is_fixed_by_place(const gw_description *description, size_t field, gw_grid grid,
                              size_t cell) {
    for (size_t i = 0; i < description->constraint_count; i++) {
        const gw_constraint *other = &description->constraints[i];
        if (other->field != field || other->kind != GW_PLACED) continue;
        if (gw_is_at_place(grid, other->sides, gw_cell_pos(grid, cell))) return true;
    }
    return false;
}

static bool is_named(const gw_applied *applied, const int64_t *value) {
    const gw_bytes *flags = &applied->format->is_named;
    return flags->count > 0 && flags->at[value - applied->input->values.at];
}

bool gw_is_fixed_value(const gw_mender *mender, gw_part part, const int64_t *value) {
    const gw_applied *applied = &mender->applied;
    gw_grid grid = gw_layer_of(part, 0);
    size_t cell = (size_t)(value - part.values) % gw_area(grid);
    return is_named(applied, value) ||
           is_fixed_by_place(gw_description_of(applied), part.field_index, grid, cell);
}

bool gw_is_fixed_cell(const gw_mender *mender, size_t cell) {
    const gw_applied *applied = &mender->applied;
    return is_named(applied, &applied->grid.cells[cell]) ||
           is_fixed_by_place(gw_description_of(applied), applied->constraint->field, applied->grid,
                             cell);
}

/* The first value that will do is kept, until one that is not rationed ends the search. */
static bool offer_filler(const gw_mender *mender, int64_t value, int64_t *filler, bool *found) {
    if (gw_is_choice(&mender->applied.values, value)) return false;
    bool is_free = !is_rationed(mender, value);
    if (!*found || is_free) *filler = value;
    *found = true;
    return is_free;
}

bool gw_find_filler(const gw_mender *mender, int64_t *filler) {
    gw_choices choices;
    gw_list_column_choices(&mender->applied, 0, &choices);
    int64_t count = GW_MIN(gw_choice_count(&choices), MOST_FILLERS_TRIED);
    if (count == 0) return false;
    bool found = false;
    if (offer_filler(mender, gw_plainest_choice(&choices), filler, &found)) return true;
    for (int64_t nth = 0; nth < count; nth++)
        if (offer_filler(mender, gw_nth_choice(&choices, nth), filler, &found)) return true;
    return found;
}

int64_t gw_pick_value(const gw_mender *mender, const gw_choices *choices) {
    return mender->random ? gw_any_choice(choices, mender->random) : gw_plainest_choice(choices);
}

gw_status gw_list_free_cells(const gw_mender *mender) {
    gw_format *format = mender->applied.format;
    format->queue.count = 0;
    for (size_t cell = 0; cell < gw_area(mender->applied.grid); cell++)
        if (!gw_is_fixed_cell(mender, cell))
            GW_NEED(gw_push(format->env, format->queue, (uint32_t)cell));
    if (mender->random) gw_shuffle(mender->random, format->queue.at, format->queue.count);
    return GW_OK;
}

bool gw_can_overwrite(const gw_mender *mender, size_t cell) {
    return !gw_concerns(&mender->applied, cell) &&
           !is_rationed(mender, mender->applied.grid.cells[cell]);
}

gw_status gw_mend_if_broken(const gw_mender *mender, gw_status (*mend)(const gw_mender *mender)) {
    gw_status status = gw_check_applied(&mender->applied);
    return status == GW_BAD_INPUT ? mend(mender) : status;
}
