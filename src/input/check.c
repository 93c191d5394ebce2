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
#define refuse(checker, value, ...)                                                                \
    ((checker)->error                                                                              \
         ? gw_refuse((checker)->error,                                                             \
                     gw_place_of_value((checker)->format, (checker)->input, value), __VA_ARGS__)   \
         : GW_BAD_INPUT)

static bool may_be_larger(const checker *checker, const gw_field *field) {
    return checker->strictness == GW_ANY_SIZE && field->is_size;
}

static gw_status check_column(const checker *checker, gw_part part, const gw_scope *scope,
                              size_t col) {
    const gw_field *field = part.field;
    const char *name = field->has_records ? field->columns[col].name : field->name;
    gw_choices choices;
    gw_list_choices(&checker->format->description, &field->columns[col].domain, scope, &choices);
    size_t stride = field->column_count;
    for (size_t i = col; i < part.value_count; i += stride) {
        int64_t value = part.values[i];
        if (gw_is_choice(&choices, value) || value == GW_ABSENT) continue;
        if (may_be_larger(checker, field) && value > field->extent.high) continue;
        gw_phrase got = gw_phrase_value(choices.type, value);
        if (choices.count == 0)
            return refuse(checker, &part.values[i], "expected nothing for %s, got %s", name,
                          got.text);
        return refuse(checker, &part.values[i], "expected %s for %s, got %s",
                      gw_phrase_choices(&choices).text, name, got.text);
    }
    return GW_OK;
}

static gw_status check_row_lengths(const checker *checker, const gw_field *field, gw_grid grid,
                                   const gw_scope *scope) {
    int64_t least = gw_evaluate(&field->shortest_row, scope);
    int64_t most = gw_evaluate(&field->sizes[GW_COLS], scope);
    for (int32_t row = 0; row < grid.rows; row++) {
        int32_t length = gw_row_length(grid, row);
        if (length >= least && (length <= most || checker->strictness == GW_ANY_SIZE)) continue;
        return refuse(checker, &GW_AT(grid, row, 0),
                      "expected %" PRId64 " to %" PRId64 " values in each row of %s, got %d", least,
                      most, field->name, (int)length);
    }
    return GW_OK;
}

static gw_status check_counted(const checker *checker, const gw_applied *applied) {
    gw_span allowed = gw_evaluate_range(&applied->constraint->count, applied->scope);
    int64_t count = gw_count_concerned(applied);
    if (count >= allowed.low && count <= allowed.high) return GW_OK;
    gw_phrase values = gw_phrase_choices(&applied->values);
    const char *name = applied->field->name;
    if (allowed.low == allowed.high)
        return refuse(checker, applied->grid.cells,
                      "expected exactly %" PRId64 " of %s in %s, got %" PRId64, allowed.low,
                      values.text, name, count);
    if (count < allowed.low)
        return refuse(checker, applied->grid.cells,
                      "expected at least %" PRId64 " of %s in %s, got %" PRId64, allowed.low,
                      values.text, name, count);
    return refuse(checker, applied->grid.cells,
                  "expected at most %" PRId64 " of %s in %s, got %" PRId64, allowed.high,
                  values.text, name, count);
}

static gw_status check_paired(const checker *checker, const gw_applied *applied) {
    gw_counter *copies = &checker->format->counter;
    gw_counter_clear(copies);
    for (size_t cell = 0; cell < gw_area(applied->grid); cell++)
        if (gw_concerns(applied, cell))
            GW_NEED(
                gw_counter_add(checker->format->env, copies, (uint64_t)applied->grid.cells[cell]));
    for (size_t cell = 0; cell < gw_area(applied->grid); cell++) {
        int64_t value = applied->grid.cells[cell];
        if (!gw_concerns(applied, cell) || gw_count_of(copies, (uint64_t)value) == 2) continue;
        return refuse(checker, &applied->grid.cells[cell], "expected a pair of %s in %s, got %u",
                      gw_phrase_value(applied->values.type, value).text, applied->field->name,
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

static gw_status check_placed(const checker *checker, const gw_applied *applied) {
    for (gw_pos pos = {0, 0}; gw_has_cell(applied->grid, pos);
         pos = next_on_rim(applied->grid, pos)) {
        size_t cell = gw_cell_index(applied->grid, pos);
        bool is_there = gw_is_at_place(applied->grid, applied->constraint->sides, pos);
        if (!is_there || gw_concerns(applied, cell)) continue;
        return refuse(checker, &applied->grid.cells[cell],
                      "expected %s at this place of %s, got %s",
                      gw_phrase_choices(&applied->values).text, applied->field->name,
                      gw_phrase_value(applied->values.type, applied->grid.cells[cell]).text);
    }
    return GW_OK;
}

static gw_status check_on_top(const checker *checker, const gw_applied *applied) {
    size_t cols = (size_t)applied->grid.cols;
    for (size_t below = cols; below < gw_area(applied->grid); below++) {
        size_t above = below - cols;
        if (!gw_concerns(applied, below) || gw_concerns(applied, above)) continue;
        return refuse(checker, &applied->grid.cells[above],
                      "this cell of %s floats, since %s lies under it", applied->field->name,
                      gw_phrase_value(applied->values.type, applied->grid.cells[below]).text);
    }
    return GW_OK;
}

static gw_status check_joined(const checker *checker, const gw_applied *applied) {
    gw_format *format = checker->format;
    gw_choices passable;
    gw_list_choices(&format->description, &applied->constraint->passable, applied->scope,
                    &passable);
    GW_NEED(gw_zeroes(format->env, format->visited, gw_area(applied->grid)));
    bool has_started = false;
    for (size_t cell = 0; cell < gw_area(applied->grid); cell++) {
        if (!gw_is_path_end(applied, cell)) continue;
        if (!has_started) GW_TRY(gw_flood(applied, &passable, cell));
        has_started = true;
        if (!format->visited.at[cell])
            return refuse(checker, &applied->grid.cells[cell], "no path leads to this cell of %s",
                          applied->field->name);
    }
    return GW_OK;
}

static gw_status check_grounded(const checker *checker, const gw_applied *applied) {
    GW_TRY(gw_find_grounded(applied));
    for (size_t cell = 0; cell < gw_area(applied->grid); cell++)
        if (gw_concerns(applied, cell) && !checker->format->visited.at[cell])
            return refuse(checker, &applied->grid.cells[cell],
                          "this cell of %s is not joined to the bottom row", applied->field->name);
    return GW_OK;
}

static gw_status check_block(const checker *checker, const gw_applied *applied) {
    gw_pos corner = gw_find_block(applied);
    gw_pos size = applied->constraint->block_size;
    if (!gw_block_fits_at(applied, corner))
        return refuse(checker, applied->grid.cells,
                      "%s has no %d x %d block of %s at an allowed place", applied->field->name,
                      (int)size.row, (int)size.col, gw_phrase_choices(&applied->values).text);
    for (size_t cell = 0; cell < gw_area(applied->grid); cell++) {
        if (gw_concerns(applied, cell) ==
            gw_is_in_block(applied, corner, gw_cell_pos(applied->grid, cell)))
            continue;
        return refuse(checker, &applied->grid.cells[cell], "%s must form one %d x %d block in %s",
                      gw_phrase_choices(&applied->values).text, (int)size.row, (int)size.col,
                      applied->field->name);
    }
    return GW_OK;
}

static gw_status check_distinct(const checker *checker, const gw_applied *applied) {
    size_t repeat;
    GW_TRY(gw_find_repeat(applied, &repeat));
    if (repeat == gw_item_count(applied)) return GW_OK;
    return refuse(checker, gw_item_at(applied, repeat), "this repeats an earlier item of %s",
                  applied->field->name);
}

static gw_status check_ordered(const checker *checker, const gw_applied *applied) {
    const gw_constraint *order = applied->constraint;
    for (size_t item = 0; item < gw_item_count(applied); item++) {
        const int64_t *record = gw_item_at(applied, item);
        int64_t gap = record[order->greater] - record[order->lesser];
        if (gap > 0 || (gap == 0 && !order->strictly)) continue;
        return refuse(checker, record, "expected %s %s %s",
                      applied->field->columns[order->lesser].name,
                      order->strictly ? "<" : "<=", applied->field->columns[order->greater].name);
    }
    return GW_OK;
}

static gw_status check_constraint(const checker *checker, const gw_applied *applied) {
    switch (applied->constraint->kind) {
    case GW_COUNTED: return check_counted(checker, applied);
    case GW_PAIRED: return check_paired(checker, applied);
    case GW_PLACED: return check_placed(checker, applied);
    case GW_ON_TOP: return check_on_top(checker, applied);
    case GW_JOINED: return check_joined(checker, applied);
    case GW_GROUNDED: return check_grounded(checker, applied);
    case GW_BLOCK: return check_block(checker, applied);
    case GW_DISTINCT: return check_distinct(checker, applied);
    case GW_ORDERED: return check_ordered(checker, applied);
    }
    return GW_OK;
}

/* The place stays. A count's sentence is given the least, the most and what was found. */
static gw_status word_as_promise(const checker *checker, const gw_applied *applied) {
    int64_t numbers[GW_MOST_SAID_NUMBERS] = {0};
    if (applied->constraint->kind == GW_COUNTED) {
        gw_span allowed = gw_evaluate_range(&applied->constraint->count, applied->scope);
        numbers[0] = allowed.low;
        numbers[1] = allowed.high;
        numbers[2] = gw_count_concerned(applied);
    }
    gw_place place = {checker->error->line, checker->error->column};
    return gw_refuse_in_words(checker->error, place, applied->constraint->promise, numbers);
}

static gw_status check_promise(const checker *checker, const gw_applied *applied) {
    gw_status status = check_constraint(checker, applied);
    bool has_own_words = checker->error && applied->constraint->promise.english;
    return status == GW_BAD_INPUT && has_own_words ? word_as_promise(checker, applied) : status;
}

static gw_status check_part(const checker *checker, gw_part part, const gw_scope *scope) {
    const gw_description *description = &checker->format->description;
    for (size_t col = 0; col < part.field->column_count; col++)
        GW_TRY(check_column(checker, part, scope, col));
    for (int32_t layer = 0; layer < part.layers; layer++) {
        gw_grid grid = gw_layer_of(part, layer);
        if (part.field->ragged) GW_TRY(check_row_lengths(checker, part.field, grid, scope));
        for (size_t i = 0; i < description->constraint_count; i++) {
            if (description->constraints[i].field != part.field_index) continue;
            gw_applied applied;
            gw_apply(&applied, checker->format, &description->constraints[i], scope, grid);
            GW_TRY(check_promise(checker, &applied));
        }
    }
    return GW_OK;
}

gw_status gw_check_values(gw_format *format, const gw_input *input, gw_strictness strictness,
                          gw_error *error) {
    checker checker = {format, input, strictness, error};
    gw_scope scope = {{0}};
    for (size_t i = 0; i < input->parts.count; i++) {
        gw_part part = gw_part_at(format, input, i);
        GW_TRY(check_part(&checker, part, &scope));
        if (part.field->rank == 0) scope.numbers[part.field_index] = part.values[0];
    }
    return GW_OK;
}
