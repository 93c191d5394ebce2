#include "judge/coverage.h"

#include "input/like/guess.h"

static void cover_value(gw_covered *covered, int64_t value) {
    if (!covered->has_values) covered->extent = (gw_span){value, value};
    covered->has_values = true;
    covered->extent.low = GW_MIN(covered->extent.low, value);
    covered->extent.high = GW_MAX(covered->extent.high, value);
    if (value >= 0 && value < GW_SYMBOL_COUNT) covered->has_symbol[value] = true;
}

void gw_cover_input(gw_coverage *coverage, const gw_format *format, const gw_input *input) {
    for (size_t index = 0; index < input->parts.count; index++) {
        gw_part part = gw_part_at(format, input, index);
        gw_covered *columns = coverage->columns[part.field_index];
        for (size_t i = 0; i < part.value_count; i++)
            if (part.values[i] != GW_ABSENT)
                cover_value(&columns[i % part.field->column_count], part.values[i]);
    }
}

static void put_covered(gw_out *out, const gw_covered *covered, gw_value_type type) {
    if (type != GW_SYMBOLS) {
        gw_put(out, gw_phrase_value(type, covered->extent.low).text);
        if (covered->extent.high > covered->extent.low)
            gw_putf(out, "..%s", gw_phrase_value(type, covered->extent.high).text);
        return;
    }
    gw_put_char(out, '"');
    for (int symbol = 0; symbol < GW_SYMBOL_COUNT; symbol++)
        if (covered->has_symbol[symbol]) gw_put_char(out, (char)symbol);
    gw_put_char(out, '"');
}

void gw_put_coverage(gw_out *out, const gw_coverage *coverage, const gw_description *description) {
    const char *separator = "";
    for (size_t index = 0; index < description->field_count; index++) {
        const gw_field *field = &description->fields[index];
        for (size_t col = 0; col < field->column_count; col++) {
            const gw_covered *covered = &coverage->columns[index][col];
            if (!covered->has_values) continue;
            gw_putf(out, "%s%s ", separator,
                    gw_column_name(description, (gw_column_id){index, col}));
            put_covered(out, covered, field->columns[col].domain.type);
            separator = ", ";
        }
    }
}
