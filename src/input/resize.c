/* Builds an input anew with one size changed. Every part is copied under the new numbers, so all
 * that depends on the size follows: the shapes of lists and grids, other numbers that it bounds,
 * and values that name one of its rows or columns. */
#include "input/change.h"

#include <assert.h>

typedef struct resizer {
    gw_format *format;
    const gw_input *from;
    gw_input *to;
    gw_resizing resizing;
    size_t size_field;
    gw_scope scope; /* of the new input */
    bool applies;   /* the parts at hand see the changed size, and not that of another case */
} resizer;

/* Where an index came from, when `old_size` lines became `new_size` at line `first`. */
static int64_t source_index(int64_t index, int64_t old_size, int64_t new_size, int64_t first) {
    assert(old_size > 0 && index < new_size);
    int64_t growth = new_size - old_size;
    first = GW_MIN(first, GW_MIN(new_size, old_size));
    int64_t source = index < first ? index : GW_MAX(first, index - growth);
    return GW_MIN(source, old_size - 1);
}

static int64_t first_changed_line(const resizer *resizer, const gw_field *field, gw_axis axis) {
    if (!resizer->applies || !gw_mentions(&field->sizes[axis], resizer->size_field))
        return GW_MOST_VALUES;
    bool is_row_of_grid = axis == GW_ROWS && !field->has_records;
    return is_row_of_grid ? resizer->resizing.first_row : resizer->resizing.first_col;
}

/* A value of 1..N names a line, and must go on naming the same one. */
static bool names_lines(const resizer *resizer, const gw_domain *domain) {
    const gw_range *range = &resizer->format->description.ranges.at[domain->first_range];
    return resizer->applies && domain->range_count == 1 &&
           gw_mentions(&range->high, resizer->size_field);
}

static gw_status fit_column(const resizer *resizer, gw_part part, size_t col) {
    const gw_column *column = &part.field->columns[col];
    gw_choices choices;
    gw_list_choices(&resizer->format->description, &column->domain, &resizer->scope, &choices);
    bool may_name_lines = part.field->rank > 0 || column->names_rows || column->names_cols;
    bool follows_lines = may_name_lines && names_lines(resizer, &column->domain);
    int64_t first_line =
        column->names_rows ? resizer->resizing.first_row : resizer->resizing.first_col;
    for (size_t i = col; i < part.value_count; i += part.field->column_count) {
        int64_t *value = &part.values[i];
        if (*value == GW_ABSENT) continue;
        if (choices.count == 0) return GW_END;
        int64_t first = choices.spans[0].low + first_line;
        if (follows_lines && *value >= first)
            *value = GW_MAX(first, *value + resizer->resizing.change);
        *value = gw_nearest_choice(&choices, *value);
    }
    return GW_OK;
}

static void copy_values(const resizer *resizer, gw_part old, gw_part part) {
    int64_t first[GW_AXES];
    for (gw_axis axis = 0; axis < GW_AXES; axis++)
        first[axis] = first_changed_line(resizer, part.field, axis);
    for (int32_t layer = 0; layer < part.layers; layer++) {
        int64_t old_layer = source_index(layer, old.layers, part.layers, first[GW_LAYERS]);
        gw_grid source = gw_layer_of(old, (int32_t)old_layer);
        gw_grid grid = gw_layer_of(part, layer);
        for (int32_t row = 0; row < part.rows; row++) {
            int64_t old_row = source_index(row, old.rows, part.rows, first[GW_ROWS]);
            for (int32_t col = 0; col < part.cols; col++) {
                int64_t old_col = source_index(col, old.cols, part.cols, first[GW_COLS]);
                bool is_padding = part.field->ragged && col >= old.cols;
                GW_AT(grid, row, col) = is_padding ? GW_ABSENT : GW_AT(source, old_row, old_col);
            }
        }
    }
}

static gw_status copy_part(resizer *resizer, size_t old_index) {
    GW_TRY(gw_add_part(resizer->format, resizer->to, &resizer->scope));
    gw_part old = gw_part_at(resizer->format, resizer->from, old_index);
    gw_part part = gw_part_at(resizer->format, resizer->to, resizer->to->parts.count - 1);
    if (old.value_count > 0) copy_values(resizer, old, part);
    if (part.field_index == resizer->size_field) {
        resizer->applies = old_index == resizer->resizing.part;
        if (resizer->applies) part.values[0] += resizer->resizing.change;
    }
    for (size_t col = 0; col < part.field->column_count; col++)
        GW_TRY(fit_column(resizer, part, col));
    if (part.field->rank == 0) resizer->scope.numbers[part.field_index] = part.values[0];
    return GW_OK;
}

static gw_status copy_cases(resizer *resizer) {
    const gw_description *description = &resizer->format->description;
    size_t counter = description->case_counter;
    size_t fields = description->field_count - description->first_repeated;
    int64_t old_count = gw_part_at(resizer->format, resizer->from, counter).values[0];
    int64_t count = resizer->scope.numbers[counter];
    int64_t first = counter == resizer->size_field ? resizer->resizing.first_col : GW_MOST_VALUES;
    if (old_count == 0 && count > 0) return GW_END;
    for (int64_t i = 0; i < count; i++) {
        size_t old_case = (size_t)source_index(i, old_count, count, first);
        for (size_t k = 0; k < fields; k++)
            GW_TRY(copy_part(resizer, description->first_repeated + old_case * fields + k));
    }
    return GW_OK;
}

gw_status gw_resize_input(gw_format *format, const gw_input *from, gw_resizing resizing,
                          gw_input *to) {
    const gw_description *description = &format->description;
    resizer resizer = {.format = format,
                       .from = from,
                       .to = to,
                       .resizing = resizing,
                       .size_field = gw_field_of_part(description, resizing.part)};
    assert(description->fields[resizer.size_field].rank == 0);
    gw_clear_input(to);
    for (size_t i = 0; i < description->first_repeated; i++) GW_TRY(copy_part(&resizer, i));
    if (!gw_has_cases(description)) return GW_OK;
    return copy_cases(&resizer);
}
