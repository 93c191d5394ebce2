/* Enforces an input's constraints, each in the plainest way. Mending one may break another, so the
 * whole is tried a few times, and the checker has the last word. */
#include "input/change.h"
#include "input/constraint.h"

enum { MOST_ROUNDS = 3, MOST_REDRAWS = 8, MOST_FILLERS_TRIED = 64 };

typedef struct mender {
    gw_applied a;
    gw_random *random; /* NULL if nothing may be added */
} mender;

static const gw_description *description_of(const mender *mender) {
    return &mender->a.format->description;
}

static bool limits_copies(const gw_constraint *constraint) {
    if (constraint->kind == GW_COUNTED) return constraint->count.high.constant != GW_MOST_NUMBER;
    return constraint->kind == GW_PAIRED || constraint->kind == GW_BLOCK;
}

/* Whether some constraint of the field limits how many cells may hold the value. */
static bool is_rationed(const mender *mender, int64_t value) {
    const gw_description *description = description_of(mender);
    for (size_t i = 0; i < description->constraint_count; i++) {
        const gw_constraint *other = &description->constraints[i];
        if (other->field != mender->a.constraint->field || !limits_copies(other)) continue;
        gw_choices values;
        gw_list_choices(description, &other->values, mender->a.scope, &values);
        if (gw_is_choice(&values, value)) return true;
    }
    return false;
}

static bool is_fixed_cell(const mender *mender, size_t cell) {
    const gw_description *description = description_of(mender);
    for (size_t i = 0; i < description->constraint_count; i++) {
        const gw_constraint *other = &description->constraints[i];
        if (other->field != mender->a.constraint->field || other->kind != GW_PLACED) continue;
        if (gw_is_at_place(mender->a.grid, other->sides, gw_cell_pos(mender->a.grid, cell)))
            return true;
    }
    return false;
}

/* The first value that will do is kept, until one that is not rationed ends the search. */
static bool offer_filler(const mender *mender, int64_t value, int64_t *filler, bool *found) {
    if (gw_is_choice(&mender->a.values, value)) return false;
    bool is_free = !is_rationed(mender, value);
    if (!*found || is_free) *filler = value;
    *found = true;
    return is_free;
}

/* What takes the place of a value that must go. False if the field has no other value. */
static bool find_filler(const mender *mender, int64_t *filler) {
    gw_choices choices;
    gw_list_choices(description_of(mender), gw_domain_at(mender->a.field, 0), mender->a.scope,
                    &choices);
    int64_t count = GW_MIN(gw_choice_count(&choices), MOST_FILLERS_TRIED);
    if (count == 0) return false;
    bool found = false;
    if (offer_filler(mender, gw_plainest_choice(&choices), filler, &found)) return true;
    for (int64_t nth = 0; nth < count; nth++)
        if (offer_filler(mender, gw_nth_choice(&choices, nth), filler, &found)) return true;
    return found;
}

static int64_t pick_value(const mender *mender, const gw_choices *choices) {
    return mender->random ? gw_any_choice(choices, mender->random) : gw_plainest_choice(choices);
}

/* Fills format->queue with the cells that are not fixed, in random order if there is one. */
static gw_status list_free_cells(const mender *mender) {
    gw_format *format = mender->a.format;
    format->queue.count = 0;
    for (size_t cell = 0; cell < gw_area(mender->a.grid); cell++)
        if (!is_fixed_cell(mender, cell))
            GW_NEED(gw_push(format->env, format->queue, (uint32_t)cell));
    if (mender->random) gw_shuffle(mender->random, format->queue.at, format->queue.count);
    return GW_OK;
}

static bool can_overwrite(const mender *mender, size_t cell) {
    return !gw_concerns(&mender->a, cell) && !is_rationed(mender, mender->a.grid.cells[cell]);
}

static gw_status mend_counted(const mender *mender) {
    gw_span allowed = gw_evaluate_range(&mender->a.constraint->count, mender->a.scope);
    int64_t count = gw_count_concerned(&mender->a);
    bool is_met = count >= allowed.low && count <= allowed.high;
    if (is_met || allowed.low > allowed.high || mender->a.values.count == 0) return GW_OK;
    GW_TRY(list_free_cells(mender));
    const gw_u32s *cells = &mender->a.format->queue;

    int64_t filler;
    if (count > allowed.high && find_filler(mender, &filler)) {
        int64_t wanted = allowed.high;
        if (mender->random) wanted = gw_between64(mender->random, allowed.low, allowed.high);
        for (size_t i = 0; i < cells->count && count > wanted; i++) {
            if (!gw_concerns(&mender->a, cells->at[i])) continue;
            mender->a.grid.cells[cells->at[i]] = filler;
            count--;
        }
    }
    for (size_t i = 0; mender->random && i < cells->count && count < allowed.low; i++) {
        if (!can_overwrite(mender, cells->at[i])) continue;
        mender->a.grid.cells[cells->at[i]] = pick_value(mender, &mender->a.values);
        count++;
    }
    return GW_OK;
}

static gw_status mend_paired(const mender *mender) {
    gw_format *format = mender->a.format;
    int64_t *values = mender->a.grid.cells;
    int64_t filler;
    if (!find_filler(mender, &filler)) return GW_OK;
    GW_TRY(list_free_cells(mender));
    const gw_u32s *cells = &format->queue;
    gw_counter *copies = &format->counter;
    gw_counter_clear(copies);
    for (size_t i = 0; i < cells->count; i++) {
        size_t cell = cells->at[i];
        if (!gw_concerns(&mender->a, cell)) continue;
        if (gw_count_of(copies, (uint64_t)values[cell]) == 2)
            values[cell] = filler;
        else
            GW_NEED(gw_counter_add(format->env, copies, (uint64_t)values[cell]));
    }

    size_t spare = 0; /* the next cell that might take a partner */
    for (size_t i = 0; i < cells->count; i++) {
        size_t cell = cells->at[i];
        if (!gw_concerns(&mender->a, cell) || gw_count_of(copies, (uint64_t)values[cell]) != 1)
            continue;
        while (spare < cells->count && !can_overwrite(mender, cells->at[spare])) spare++;
        if (mender->random && spare < cells->count) {
            values[cells->at[spare]] = values[cell];
            GW_NEED(gw_counter_add(format->env, copies, (uint64_t)values[cell]));
        } else {
            values[cell] = filler;
        }
    }
    return GW_OK;
}

static void mend_placed(const mender *mender) {
    gw_grid grid = mender->a.grid;
    for (size_t cell = 0; mender->a.values.count > 0 && cell < gw_area(grid); cell++) {
        bool is_there = gw_is_at_place(grid, mender->a.constraint->sides, gw_cell_pos(grid, cell));
        if (is_there && !gw_concerns(&mender->a, cell))
            grid.cells[cell] = pick_value(mender, &mender->a.values);
    }
}

/* The other values drop, and keep their order. */
static void mend_on_top(const mender *mender) {
    gw_grid grid = mender->a.grid;
    for (int32_t col = 0; col < grid.cols; col++) {
        int32_t landing = grid.rows - 1;
        for (int32_t row = grid.rows - 1; row >= 0; row--) {
            int64_t value = GW_AT(grid, row, col);
            if (gw_is_choice(&mender->a.values, value)) continue;
            GW_AT(grid, row, col) = GW_AT(grid, landing, col);
            GW_AT(grid, landing, col) = value;
            landing--;
        }
    }
}

static int32_t step_toward(int32_t from, int32_t to) {
    return to > from ? from + 1 : from - 1;
}

/* Opens a staircase from a cell toward the start, until it meets what the start can reach. */
static gw_status open_path(const mender *mender, const gw_choices *passable, size_t from,
                           size_t start) {
    gw_grid grid = mender->a.grid;
    const gw_choices *opening = passable->count > 0 ? passable : &mender->a.values;
    gw_pos goal = gw_cell_pos(grid, start);
    gw_pos pos = gw_cell_pos(grid, from);
    for (size_t cell = from; !mender->a.format->visited.at[cell]; cell = gw_cell_index(grid, pos)) {
        if (!gw_is_passable(&mender->a, passable, cell))
            grid.cells[cell] = pick_value(mender, opening);
        if (cell == start) break;
        bool moves_down =
            pos.col == goal.col || (pos.row != goal.row && gw_chance(mender->random, 50));
        if (moves_down)
            pos.row = step_toward(pos.row, goal.row);
        else
            pos.col = step_toward(pos.col, goal.col);
    }
    return gw_flood(&mender->a, passable, from);
}

static gw_status mend_joined(const mender *mender) {
    gw_format *format = mender->a.format;
    size_t area = gw_area(mender->a.grid);
    gw_choices passable;
    gw_list_choices(&format->description, &mender->a.constraint->passable, mender->a.scope,
                    &passable);
    if (!mender->random || passable.count + mender->a.values.count == 0) return GW_OK;
    GW_NEED(gw_zeroes(format->env, format->visited, area));
    size_t start = 0;
    while (start < area && !gw_is_path_end(&mender->a, start)) start++;
    for (size_t cell = start; cell < area; cell++)
        if (gw_is_path_end(&mender->a, cell) && !format->visited.at[cell])
            GW_TRY(open_path(mender, &passable, cell, start));
    return GW_OK;
}

static gw_status mend_grounded(const mender *mender) {
    int64_t filler;
    if (!find_filler(mender, &filler)) return GW_OK;
    GW_TRY(gw_find_grounded(&mender->a));
    for (size_t cell = 0; cell < gw_area(mender->a.grid); cell++)
        if (gw_concerns(&mender->a, cell) && !mender->a.format->visited.at[cell])
            mender->a.grid.cells[cell] = filler;
    return GW_OK;
}

static int32_t pick_line(const mender *mender, const gw_range *lines, int32_t present) {
    gw_span allowed = gw_evaluate_range(lines, mender->a.scope);
    int64_t line = GW_MAX(allowed.low, GW_MIN(present + 1, allowed.high));
    if (mender->random && allowed.low <= allowed.high)
        line = gw_between64(mender->random, allowed.low, allowed.high);
    return (int32_t)(GW_MAX(0, GW_MIN(line, GW_MOST_VALUES)) - 1);
}

static void mend_block(const mender *mender) {
    gw_grid grid = mender->a.grid;
    gw_pos corner = gw_find_block(&mender->a);
    int64_t filler;
    if (mender->a.values.count == 0 || !find_filler(mender, &filler)) return;
    if (!gw_block_fits_at(&mender->a, corner)) {
        corner.row = pick_line(mender, &mender->a.constraint->block_rows, corner.row);
        corner.col = pick_line(mender, &mender->a.constraint->block_cols, corner.col);
    }
    for (size_t cell = 0; cell < gw_area(grid); cell++) {
        bool is_inside = gw_is_in_block(&mender->a, corner, gw_cell_pos(grid, cell));
        if (is_inside == gw_concerns(&mender->a, cell)) continue;
        grid.cells[cell] = is_inside ? pick_value(mender, &mender->a.values) : filler;
    }
}

/* Draws the item's key anew, or else steps to the next key as an odometer does. */
static void change_key(const mender *mender, int64_t *item, bool at_random) {
    for (size_t col = 0; col < mender->a.field->column_count; col++) {
        if (!gw_is_key_column(&mender->a, col)) continue;
        gw_choices choices;
        gw_list_choices(description_of(mender), &mender->a.field->columns[col].domain,
                        mender->a.scope, &choices);
        if (choices.count == 0) return;
        if (at_random) {
            item[col] = gw_any_choice(&choices, mender->random);
        } else if (gw_is_choice(&choices, item[col] + 1)) {
            item[col]++;
            return;
        } else {
            item[col] = gw_choice_extent(&choices).low;
        }
    }
}

static gw_status mend_distinct(const mender *mender) {
    gw_counter *seen = &mender->a.format->counter;
    gw_counter_clear(seen);
    for (size_t item = 0; mender->random && item < gw_item_count(&mender->a); item++) {
        for (size_t tries = 0; gw_count_of(seen, gw_key_of(&mender->a, item)) > 0; tries++) {
            if (tries > MOST_REDRAWS + item) return GW_OK; /* every key is taken */
            change_key(mender, gw_item_at(&mender->a, item), tries < MOST_REDRAWS);
        }
        GW_NEED(gw_counter_add(mender->a.format->env, seen, gw_key_of(&mender->a, item)));
    }
    return GW_OK;
}

static void mend_ordered(const mender *mender) {
    const gw_constraint *order = mender->a.constraint;
    gw_choices greater_choices;
    gw_list_choices(description_of(mender), &mender->a.field->columns[order->greater].domain,
                    mender->a.scope, &greater_choices);
    for (size_t item = 0; item < gw_item_count(&mender->a); item++) {
        int64_t *record = gw_item_at(&mender->a, item);
        int64_t lesser = GW_MIN(record[order->lesser], record[order->greater]);
        int64_t greater = GW_MAX(record[order->lesser], record[order->greater]);
        if (order->strictly && lesser == greater) {
            if (gw_is_choice(&greater_choices, greater + 1))
                greater++;
            else
                lesser--;
        }
        record[order->lesser] = lesser;
        record[order->greater] = greater;
    }
}

static gw_status mend_constraint(const mender *mender) {
    switch (mender->a.constraint->kind) {
    case GW_COUNTED: return mend_counted(mender);
    case GW_PAIRED: return mend_paired(mender);
    case GW_JOINED: return mend_joined(mender);
    case GW_GROUNDED: return mend_grounded(mender);
    case GW_DISTINCT: return mend_distinct(mender);
    case GW_PLACED: mend_placed(mender); break;
    case GW_ON_TOP: mend_on_top(mender); break;
    case GW_BLOCK: mend_block(mender); break;
    case GW_ORDERED: mend_ordered(mender); break;
    }
    return GW_OK;
}

static gw_status mend_part(gw_format *format, gw_part part, const gw_scope *scope,
                           gw_random *random) {
    const gw_description *description = &format->description;
    for (size_t i = 0; i < description->constraint_count; i++) {
        if (description->constraints[i].field != part.field_index) continue;
        for (int32_t layer = 0; layer < part.layers; layer++) {
            mender mender;
            mender.random = random;
            gw_apply(&mender.a, format, &description->constraints[i], scope,
                     gw_layer_of(part, layer));
            GW_TRY(mend_constraint(&mender));
        }
    }
    return GW_OK;
}

gw_status gw_mend_input(gw_format *format, gw_input *input, gw_random *random) {
    for (int round = 0; round < MOST_ROUNDS; round++) {
        gw_scope scope = {{0}};
        for (size_t i = 0; i < input->parts.count; i++) {
            gw_part part = gw_part_at(format, input, i);
            if (part.field->rank == 0) scope.numbers[part.field_index] = part.values[0];
            GW_TRY(mend_part(format, part, &scope, random));
        }
        gw_status status = gw_check_values(format, input, GW_WITHIN_LIMITS, NULL);
        if (status != GW_BAD_INPUT) return status;
    }
    return GW_END;
}
