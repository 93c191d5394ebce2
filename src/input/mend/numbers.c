/* Mends comparisons and named cells, a record at a time. */
#include "input/mend/mender.h"

enum { MOST_REDRAWS = 4, MOST_MOVES = 32 };

/* A variable that mending may change. */
typedef struct movable {
    int64_t *in_input, *in_scope;
    bool is_size;
    gw_choices choices;
} movable;

static void move_to(const movable *movable, int64_t value) {
    *movable->in_input = value;
    *movable->in_scope = value;
}

/* A constraint on records moves only their columns, since the other numbers serve them all. */
static bool find_movable(const gw_mender *mender, int32_t record, size_t variable, movable *found) {
    const gw_applied *applied = &mender->applied;
    const gw_constraint *constraint = applied->constraint;
    const gw_description *description = gw_description_of(applied);
    if (gw_is_column(variable) != constraint->is_for_records) return false;
    if (!gw_constraint_mentions(description, constraint, variable)) return false;

    size_t index = constraint->is_for_records ? constraint->records : variable;
    size_t col = constraint->is_for_records ? variable - GW_FIRST_COLUMN : 0;
    gw_part part = gw_part_in_view(applied, index);
    bool is_loose = gw_part_of_field(description, index, applied->part) >= mender->first_loose_part;
    if (part.field->is_size && !is_loose) return false;
    found->in_input = &GW_AT(gw_layer_of(part, 0), record, col);
    found->in_scope = &applied->scope->numbers[variable];
    found->is_size = part.field->is_size;
    gw_list_choices(description, &part.field->columns[col].domain, applied->scope, &found->choices);
    return found->choices.count > 0;
}

static gw_order order_with(const gw_applied *applied, const movable *movable, int64_t value) {
    move_to(movable, value);
    return gw_compare_sides(gw_description_of(applied), applied->constraint, applied->scope);
}

static bool holds_with(const gw_applied *applied, const movable *movable, int64_t value) {
    move_to(movable, value);
    return gw_comparison_holds(applied);
}

/* Bisects for the nearest value, on the way to `end`, at which the order of the sides turns. */
static bool move_toward(const gw_applied *applied, const movable *movable, int64_t start,
                        int64_t end) {
    gw_order wrong = order_with(applied, movable, start);
    if (order_with(applied, movable, end) == wrong) return false;
    gw_direction direction = end > start ? GW_UPWARD : GW_DOWNWARD;
    while (start + direction != end) {
        int64_t middle = start + (end - start) / 2;
        if (order_with(applied, movable, middle) == wrong)
            start = middle;
        else
            end = middle;
    }
    /* There the sides may be equal, and a strict order then needs a second step. */
    for (int steps = 0; steps < 2 && gw_step_to_choice(&movable->choices, direction, &start);
         steps++)
        if (holds_with(applied, movable, start)) return true;
    return false;
}

/* Chance goes first, lest all records lie on the bound. A size stays as near as it can. */
static bool move_until_it_holds(const gw_mender *mender, const movable *movable) {
    const gw_applied *applied = &mender->applied;
    int64_t start = *movable->in_input;
    for (int draws = 0; mender->random && !movable->is_size && draws < MOST_REDRAWS; draws++)
        if (holds_with(applied, movable, gw_any_choice(&movable->choices, mender->random)))
            return true;
    gw_span ends = gw_choice_extent(&movable->choices);
    if (move_toward(applied, movable, start, ends.low)) return true;
    if (move_toward(applied, movable, start, ends.high)) return true;
    move_to(movable, start);
    return false;
}

static bool mend_comparison(const gw_mender *mender, int32_t record) {
    if (gw_comparison_holds(&mender->applied)) return true;
    for (size_t variable = GW_ANSWER; variable-- > 0;) {
        movable movable;
        if (!find_movable(mender, record, variable, &movable)) continue;
        if (move_until_it_holds(mender, &movable)) return true;
    }
    return false;
}

/* Gives the named cell a value that it may hold, unless it is missing or must keep another. */
static bool claim_cell(const gw_mender *mender) {
    const gw_applied *applied = &mender->applied;
    int64_t *cell = gw_named_cell(applied);
    if (!cell || applied->values.count == 0) return false;
    if (!gw_is_choice(&applied->values, *cell)) {
        gw_part grid = gw_part_in_view(applied, applied->constraint->grid);
        if (gw_is_fixed_value(mender, grid, cell)) return false;
        *cell = gw_pick_value(mender, &applied->values);
    }
    applied->format->is_named.at[cell - applied->input->values.at] = true;
    return true;
}

static void redraw_coordinates(const gw_mender *mender, int32_t record) {
    for (size_t variable = 0; variable < GW_ANSWER; variable++) {
        movable movable;
        if (find_movable(mender, record, variable, &movable))
            move_to(&movable, gw_any_choice(&movable.choices, mender->random));
    }
}

static bool mend_cell(const gw_mender *mender, int32_t record) {
    for (int moves = 0; !claim_cell(mender); moves++) {
        if (!mender->random || moves == MOST_MOVES) return false;
        redraw_coordinates(mender, record);
    }
    return true;
}

bool gw_mend_record(const gw_mender *mender, int32_t record) {
    gw_enter_record(&mender->applied, record);
    if (mender->applied.constraint->kind == GW_CELL) return mend_cell(mender, record);
    return mend_comparison(mender, record);
}

static bool is_lone_column(const gw_description *description, gw_tuple side, size_t *col) {
    size_t variable;
    if (side.count != 1 || !gw_is_lone_field(gw_formulas_of(description, side), &variable))
        return false;
    *col = variable - GW_FIRST_COLUMN;
    return gw_is_column(variable);
}

/* Whether the constraint is a < b or a <= b, for two columns. */
static bool orders_columns(const gw_applied *applied, size_t *lesser, size_t *greater) {
    const gw_constraint *order = applied->constraint;
    bool is_rising = order->relation == GW_LESS || order->relation == (GW_LESS | GW_EQUAL);
    return is_rising && order->records == order->field &&
           is_lone_column(gw_description_of(applied), order->left, lesser) &&
           is_lone_column(gw_description_of(applied), order->right, greater);
}

static void swap_into_order(const gw_applied *applied, size_t lesser_col, size_t greater_col) {
    gw_choices greater_choices;
    gw_list_column_choices(applied, greater_col, &greater_choices);
    bool is_strict = applied->constraint->relation == GW_LESS;
    for (size_t item = 0; item < gw_item_count(applied); item++) {
        int64_t *record = gw_item_at(applied, item);
        int64_t lesser = GW_MIN(record[lesser_col], record[greater_col]);
        int64_t greater = GW_MAX(record[lesser_col], record[greater_col]);
        if (is_strict && lesser == greater) {
            if (gw_is_choice(&greater_choices, greater + 1))
                greater++;
            else
                lesser--;
        }
        record[lesser_col] = lesser;
        record[greater_col] = greater;
    }
}

void gw_mend_numbers(const gw_mender *mender) {
    size_t lesser;
    size_t greater;
    if (!mender->is_thorough && orders_columns(&mender->applied, &lesser, &greater)) {
        swap_into_order(&mender->applied, lesser, greater);
        return;
    }
    for (int32_t record = 0; record < mender->applied.records.rows; record++)
        gw_mend_record(mender, record);
}
