#include "input/input.h"

#include <assert.h>

static size_t fields_per_case(const gw_description *description) {
    return description->field_count - description->first_repeated;
}

size_t gw_field_of_part(const gw_description *description, size_t part) {
    if (part < description->first_repeated) return part;
    assert(gw_has_cases(description));
    size_t within_case = (part - description->first_repeated) % fields_per_case(description);
    return description->first_repeated + within_case;
}

gw_part gw_part_at(const gw_format *format, const gw_input *input, size_t part) {
    assert(part < input->parts.count);
    const gw_shape *shape = &input->parts.at[part];
    gw_part view = {.field_index = gw_field_of_part(&format->description, part),
                    .layers = shape->sizes[GW_LAYERS],
                    .rows = shape->sizes[GW_ROWS],
                    .cols = shape->sizes[GW_COLS],
                    .values = input->values.at + shape->first_value};
    view.field = &format->description.fields[view.field_index];
    view.value_count = (size_t)view.layers * (size_t)view.rows * (size_t)view.cols;
    return view;
}

size_t gw_part_count(const gw_description *description, const gw_scope *scope) {
    if (!gw_has_cases(description)) return description->field_count;
    size_t cases = (size_t)scope->numbers[description->case_counter];
    return description->first_repeated + cases * fields_per_case(description);
}

size_t gw_part_of_field(const gw_description *description, size_t field, size_t seen_from) {
    size_t own_field = gw_field_of_part(description, seen_from);
    assert(field <= own_field);
    if (field < description->first_repeated) return field;
    return seen_from - (own_field - field);
}

gw_scope gw_scope_of_part(const gw_format *format, const gw_input *input, size_t part) {
    const gw_description *description = &format->description;
    size_t own_field = gw_field_of_part(description, part);
    gw_scope scope = {{0}};
    for (size_t field = 0; field < own_field; field++) {
        if (description->fields[field].rank > 0) continue;
        size_t holder = gw_part_of_field(description, field, part);
        scope.numbers[field] = input->values.at[input->parts.at[holder].first_value];
    }
    return scope;
}

int32_t gw_row_length(gw_grid grid, int32_t row) {
    int32_t length = grid.cols;
    while (length > 0 && GW_AT(grid, row, length - 1) == GW_ABSENT) length--;
    return length;
}

gw_status gw_add_part(gw_format *format, gw_input *input, const gw_scope *scope) {
    const gw_description *description = &format->description;
    const gw_field *field = &description->fields[gw_field_of_part(description, input->parts.count)];
    gw_shape shape = {.first_value = input->values.count};
    size_t count = 1;
    for (gw_axis axis = 0; axis < GW_AXES; axis++) {
        int64_t size = gw_evaluate(&field->sizes[axis], scope);
        assert(size >= 0 && size <= GW_MOST_VALUES); /* the parser has seen to that */
        shape.sizes[axis] = (int32_t)size;
        count *= (size_t)size;
    }
    GW_NEED(gw_push(format->env, input->parts, shape));
    GW_NEED(gw_reserve(format->env, input->values, shape.first_value + count + 1));
    memset(input->values.at + shape.first_value, 0, count * sizeof *input->values.at);
    input->values.count += count;
    return GW_OK;
}

gw_status gw_copy_input(gw_env *env, gw_input *to, const gw_input *from) {
    assert(to != from);
    GW_NEED(gw_copy_array(env, to->parts, from->parts));
    GW_NEED(gw_copy_array(env, to->values, from->values));
    to->text.count = 0;
    if (from->text.at) GW_NEED(gw_append(env, &to->text, from->text.at, from->text.count));
    return GW_OK;
}

uint64_t gw_hash_input(const gw_input *input) {
    uint64_t hash = 0;
    for (size_t i = 0; i < input->values.count; i++) hash = gw_hash_with(hash, input->values.at[i]);
    for (size_t i = 0; i < input->text.count; i++) hash = gw_hash_with(hash, input->text.at[i]);
    return hash;
}

gw_place gw_place_of_value(const gw_format *format, const gw_input *input, const int64_t *value) {
    size_t count = format->offsets.count;
    if (count == 0) return GW_NO_PLACE;
    size_t index = GW_MIN((size_t)(value - input->values.at), count - 1);
    return gw_place_of(format->text, format->text.at + format->offsets.at[index]);
}
