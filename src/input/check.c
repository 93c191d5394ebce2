/* Checks that an input's values are those that its description allows. */
#include "core/saying.h"
#include "input/constraint.h"
#include "input/repeats.h"

#include <inttypes.h>

typedef struct checker {
    gw_format *format;
    const gw_input *input;
    gw_strictness strictness;
    gw_error *error;
} checker;

/* Most inputs that fail are candidates whose message nobody will read, so it is not worded. */
#define refuse(c, value, ...)                                                                      \
    ((c)->error                                                                                    \
         ? gw_refuse((c)->error, gw_place_of_value((c)->format, (c)->input, value), __VA_ARGS__)   \
         : GW_BAD_INPUT)

static bool may_be_larger(const checker *c, const gw_field *field) {
    return c->strictness == GW_ANY_SIZE && field->is_size;
}

static gw_status check_column(const checker *c, gw_part part, const gw_scope *scope, size_t col) {
    const gw_field *field = part.field;
    const char *name = field->has_records ? field->columns[col].name : field->name;
    gw_choices choices;
    gw_list_choices(&c->format->description, &field->columns[col].domain, scope, &choices);
    size_t stride = field->column_count;
    for (size_t i = col; i < part.value_count; i += stride) {
        int64_t value = part.values[i];
        if (gw_is_choice(&choices, value) || value == GW_ABSENT) continue;
        if (may_be_larger(c, field) && value > field->extent.high) continue;
        gw_phrase got = gw_phrase_value(choices.type, value);
        if (choices.count == 0)
            return refuse(c, &part.values[i], "expected nothing for %s, got %s", name, got.text);
        return refuse(c, &part.values[i], "expected %s for %s, got %s",
                      gw_phrase_choices(&choices).text, name, got.text);
    }
    return GW_OK;
}

static gw_status check_row_lengths(const checker *c, const gw_field *field, gw_grid grid,
                                   const gw_scope *scope) {
    int64_t least = gw_evaluate(&field->shortest_row, scope);
    int64_t most = gw_evaluate(&field->sizes[GW_COLS], scope);
    for (int32_t row = 0; row < grid.rows; row++) {
        int32_t length = gw_row_length(grid, row);
        if (length >= least && (length <= most || c->strictness == GW_ANY_SIZE)) continue;
        return refuse(c, &GW_AT(grid, row, 0),
                      "expected %" PRId64 " to %" PRId64 " values in each row of %s, got %d", least,
                      most, field->name, (int)length);
    }
    return GW_OK;
}

static gw_status check_counted(const checker *c, const gw_applied *a) {
    gw_span allowed = gw_evaluate_range(&a->constraint->count, a->scope);
    int64_t count = gw_count_concerned(a);
    if (count >= allowed.low && count <= allowed.high) return GW_OK;
    gw_phrase values = gw_phrase_choices(&a->values);
    const char *name = a->field->name;
    if (allowed.low == allowed.high)
        return refuse(c, a->grid.cells, "expected exactly %" PRId64 " of %s in %s, got %" PRId64,
                      allowed.low, values.text, name, count);
    if (count < allowed.low)
        return refuse(c, a->grid.cells, "expected at least %" PRId64 " of %s in %s, got %" PRId64,
                      allowed.low, values.text, name, count);
    return refuse(c, a->grid.cells, "expected at most %" PRId64 " of %s in %s, got %" PRId64,
                  allowed.high, values.text, name, count);
}

static gw_status check_paired(const checker *c, const gw_applied *a) {
    gw_counter *copies = &c->format->counter;
    gw_counter_clear(copies);
    for (size_t cell = 0; cell < gw_area(a->grid); cell++)
        if (gw_concerns(a, cell))
            GW_NEED(gw_counter_add(c->format->env, copies, (uint64_t)a->grid.cells[cell]));
    for (size_t cell = 0; cell < gw_area(a->grid); cell++) {
        int64_t value = a->grid.cells[cell];
        if (!gw_concerns(a, cell) || gw_count_of(copies, (uint64_t)value) == 2) continue;
        return refuse(c, &a->grid.cells[cell], "expected a pair of %s in %s, got %u",
                      gw_phrase_value(a->values.type, value).text, a->field->name,
                      (unsigned)gw_count_of(copies, (uint64_t)value));
    }
    return GW_OK;
}

/* In reading order. */
static gw_pos next_on_rim(gw_grid grid, gw_pos pos) {
    if (pos.col == grid.cols - 1) return (gw_pos){pos.row + 1, 0};
    bool is_inner_row = pos.row > 0 && pos.row < grid.rows - 1;
    return (gw_pos){pos.row, is_inner_row ? grid.cols - 1 : pos.col + 1};
}

static gw_status check_placed(const checker *c, const gw_applied *a) {
    for (gw_pos pos = {0, 0}; gw_has_cell(a->grid, pos); pos = next_on_rim(a->grid, pos)) {
        size_t cell = gw_cell_index(a->grid, pos);
        bool is_there = gw_is_at_place(a->grid, a->constraint->sides, pos);
        if (!is_there || gw_concerns(a, cell)) continue;
        return refuse(c, &a->grid.cells[cell], "expected %s at this place of %s, got %s",
                      gw_phrase_choices(&a->values).text, a->field->name,
                      gw_phrase_value(a->values.type, a->grid.cells[cell]).text);
    }
    return GW_OK;
}

static gw_status check_on_top(const checker *c, const gw_applied *a) {
    size_t cols = (size_t)a->grid.cols;
    for (size_t below = cols; below < gw_area(a->grid); below++) {
        size_t above = below - cols;
        if (!gw_concerns(a, below) || gw_concerns(a, above)) continue;
        return refuse(c, &a->grid.cells[above], "this cell of %s floats, since %s lies under it",
                      a->field->name, gw_phrase_value(a->values.type, a->grid.cells[below]).text);
    }
    return GW_OK;
}

static gw_status check_joined(const checker *c, const gw_applied *a) {
    gw_format *format = c->format;
    gw_choices passable;
    gw_list_choices(&format->description, &a->constraint->passable, a->scope, &passable);
    GW_NEED(gw_zeroes(format->env, format->visited, gw_area(a->grid)));
    bool has_started = false;
    for (size_t cell = 0; cell < gw_area(a->grid); cell++) {
        if (!gw_is_path_end(a, cell)) continue;
        if (!has_started) GW_TRY(gw_flood(a, &passable, cell));
        has_started = true;
        if (!format->visited.at[cell])
            return refuse(c, &a->grid.cells[cell], "no path leads to this cell of %s",
                          a->field->name);
    }
    return GW_OK;
}

static gw_status check_grounded(const checker *c, const gw_applied *a) {
    GW_TRY(gw_find_grounded(a));
    for (size_t cell = 0; cell < gw_area(a->grid); cell++)
        if (gw_concerns(a, cell) && !c->format->visited.at[cell])
            return refuse(c, &a->grid.cells[cell],
                          "this cell of %s is not joined to the bottom row", a->field->name);
    return GW_OK;
}

static gw_status check_block(const checker *c, const gw_applied *a) {
    gw_pos corner = gw_find_block(a);
    gw_pos size = a->constraint->block_size;
    if (!gw_block_fits_at(a, corner))
        return refuse(c, a->grid.cells, "%s has no %d x %d block of %s at an allowed place",
                      a->field->name, (int)size.row, (int)size.col,
                      gw_phrase_choices(&a->values).text);
    for (size_t cell = 0; cell < gw_area(a->grid); cell++) {
        if (gw_concerns(a, cell) == gw_is_in_block(a, corner, gw_cell_pos(a->grid, cell))) continue;
        return refuse(c, &a->grid.cells[cell], "%s must form one %d x %d block in %s",
                      gw_phrase_choices(&a->values).text, (int)size.row, (int)size.col,
                      a->field->name);
    }
    return GW_OK;
}

static gw_status check_distinct(const checker *c, const gw_applied *a) {
    size_t repeat;
    GW_TRY(gw_find_repeat(a, &repeat));
    if (repeat == gw_item_count(a)) return GW_OK;
    return refuse(c, gw_item_at(a, repeat), "this repeats an earlier item of %s", a->field->name);
}

static gw_status check_ordered(const checker *c, const gw_applied *a) {
    const gw_constraint *order = a->constraint;
    for (size_t item = 0; item < gw_item_count(a); item++) {
        const int64_t *record = gw_item_at(a, item);
        int64_t gap = record[order->greater] - record[order->lesser];
        if (gap > 0 || (gap == 0 && !order->strictly)) continue;
        return refuse(c, record, "expected %s %s %s", a->field->columns[order->lesser].name,
                      order->strictly ? "<" : "<=", a->field->columns[order->greater].name);
    }
    return GW_OK;
}

static gw_status check_constraint(const checker *c, const gw_applied *a) {
    switch (a->constraint->kind) {
    case GW_COUNTED: return check_counted(c, a);
    case GW_PAIRED: return check_paired(c, a);
    case GW_PLACED: return check_placed(c, a);
    case GW_ON_TOP: return check_on_top(c, a);
    case GW_JOINED: return check_joined(c, a);
    case GW_GROUNDED: return check_grounded(c, a);
    case GW_BLOCK: return check_block(c, a);
    case GW_DISTINCT: return check_distinct(c, a);
    case GW_ORDERED: return check_ordered(c, a);
    }
    return GW_OK;
}

/* The place stays. A count's sentence is given the least, the most and what was found. */
static gw_status word_as_promise(const checker *c, const gw_applied *a) {
    int64_t numbers[GW_MOST_SAID_NUMBERS] = {0};
    if (a->constraint->kind == GW_COUNTED) {
        gw_span allowed = gw_evaluate_range(&a->constraint->count, a->scope);
        numbers[0] = allowed.low;
        numbers[1] = allowed.high;
        numbers[2] = gw_count_concerned(a);
    }
    gw_place place = {c->error->line, c->error->column};
    return gw_refuse_in_words(c->error, place, a->constraint->promise, numbers);
}

static gw_status check_promise(const checker *c, const gw_applied *a) {
    gw_status status = check_constraint(c, a);
    bool has_own_words = c->error && a->constraint->promise.english;
    return status == GW_BAD_INPUT && has_own_words ? word_as_promise(c, a) : status;
}

static gw_status check_part(const checker *c, gw_part part, const gw_scope *scope) {
    const gw_description *description = &c->format->description;
    for (size_t col = 0; col < part.field->column_count; col++)
        GW_TRY(check_column(c, part, scope, col));
    for (int32_t layer = 0; layer < part.layers; layer++) {
        gw_grid grid = gw_layer_of(part, layer);
        if (part.field->ragged) GW_TRY(check_row_lengths(c, part.field, grid, scope));
        for (size_t i = 0; i < description->constraint_count; i++) {
            if (description->constraints[i].field != part.field_index) continue;
            gw_applied applied;
            gw_apply(&applied, c->format, &description->constraints[i], scope, grid);
            GW_TRY(check_promise(c, &applied));
        }
    }
    return GW_OK;
}

gw_status gw_check_values(gw_format *format, const gw_input *input, gw_strictness strictness,
                          gw_error *error) {
    checker c = {format, input, strictness, error};
    gw_scope scope = {{0}};
    for (size_t i = 0; i < input->parts.count; i++) {
        gw_part part = gw_part_at(format, input, i);
        GW_TRY(check_part(&c, part, &scope));
        if (part.field->rank == 0) scope.numbers[part.field_index] = part.values[0];
    }
    return GW_OK;
}
