/* Writes the values that a column has in each circle. */
#include "input/like/guess.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    LARGER_SIDE = 8,
    LARGER_LENGTH = 20,
    LARGER_CASES = 3,
    LEAST_GROWTH = 2,
    FEWEST_CODES = 3, /* of a number whose every value has been seen, such as a direction */
    MOST_CODE = 9
};

gw_phrase gw_literal(gw_value_type type, int64_t value) {
    gw_phrase phrase = gw_phrase_value(type, value);
    if (type == GW_SYMBOLS && (value == '"' || value == '\\'))
        (void)snprintf(phrase.text, sizeof phrase.text, "\"\\%c\"", (char)value);
    return phrase;
}

static void put_span(gw_out *out, gw_span span) {
    gw_put_signed(out, span.low);
    if (span.high > span.low) gw_putf(out, "..%" PRId64, span.high);
}

static int64_t larger_size(const gw_guess *guess, size_t index) {
    const gw_description *layout = gw_layout_of(guess);
    const gw_field_guess *size = &guess->fields[index];
    int64_t most = size->inner_sizes.high;
    if (gw_has_cases(layout) && index == layout->case_counter) return GW_MAX(most, LARGER_CASES);
    int64_t usual = size->sizes_grid ? LARGER_SIDE : LARGER_LENGTH;
    return most > LARGER_LENGTH ? most : GW_MAX(most + LEAST_GROWTH, usual);
}

static gw_span sizes_in(const gw_guess *guess, size_t index, gw_circle circle) {
    gw_span sizes = guess->fields[index].inner_sizes;
    if (circle & GW_SMALLER_SIZES) sizes.low = guess->fields[index].least_size;
    if (circle & GW_LARGER_SIZES) sizes.high = larger_size(guess, index);
    return sizes;
}

/* Lines that may count from 0 or from 1 keep to those that exist either way. */
static void put_bounded(gw_out *out, const gw_guess *guess, gw_bound bound, gw_circle circle) {
    const char *number = gw_layout_of(guess)->fields[bound.number].name;
    bool may_reach = bound.low > 0 && (circle & GW_OTHER_VALUES);
    gw_putf(out, "%" PRId64 "..%s", bound.low, number);
    if (!bound.is_reached && !may_reach) gw_put(out, "-1");
}

static void put_symbol(gw_out *out, int64_t symbol) {
    if (symbol == '"' || symbol == '\\') gw_put_char(out, '\\');
    gw_put_char(out, (char)symbol);
}

/* The plainest symbol is written first, and shrinking makes cells into it. */
static void put_symbols(gw_out *out, const gw_seen *seen, gw_circle circle) {
    gw_put_char(out, '"');
    for (size_t i = 0; i < seen->distinct_count; i++)
        if (seen->distinct[i] == '.') gw_put_char(out, '.');
    for (size_t i = 0; i < seen->distinct_count; i++)
        if (seen->distinct[i] != '.') put_symbol(out, seen->distinct[i]);
    bool is_one_digit = seen->distinct_count == 1 && gw_is_digit((uint32_t)seen->extent.low);
    if (is_one_digit && (circle & GW_OTHER_VALUES))
        gw_put_char(out, seen->extent.low == '0' ? '1' : '0');
    if (seen->count == 0) gw_put_char(out, 'a');
    gw_put_char(out, '"');
}

static void put_codes(gw_out *out, const gw_seen *seen) {
    for (size_t first = 0; first < seen->distinct_count;) {
        size_t last = first;
        while (last + 1 < seen->distinct_count &&
               seen->distinct[last + 1] == seen->distinct[last] + 1)
            last++;
        if (first > 0) gw_put(out, ", ");
        put_span(out, (gw_span){seen->distinct[first], seen->distinct[last]});
        first = last + 1;
    }
}

static bool are_repeated(const gw_seen *seen) {
    return seen->count >= 2 * (int64_t)seen->distinct_count;
}

/* As the kinds of cell may, or the turns 1 and -1. */
static bool may_have_gaps(const gw_field *field, const gw_seen *seen) {
    if (field->rank == 0 || seen->count == 0 || !gw_has_few_values(seen)) return false;
    return gw_is_grid(field) || are_repeated(seen) || seen->extent.low == -1;
}

/* Amounts go down to 1, and up to twice as much. Codes only fill their gaps. */
static gw_span wider_values(const gw_seen *seen, bool is_grid) {
    gw_span span = seen->extent;
    bool is_constant = span.low == span.high;
    size_t fewest_codes = is_grid ? 2 : FEWEST_CODES;

    bool are_codes =
        seen->distinct_count >= fewest_codes && are_repeated(seen) && span.high <= MOST_CODE;
    span.low = GW_MIN(span.low, is_constant && is_grid ? 0 : 1);
    if (!are_codes && span.high < INT32_MAX / 2) span.high = GW_MAX(2 * span.high, span.high + 1);
    return span;
}

void gw_put_domain(gw_out *out, const gw_guess *guess, gw_column_id column, gw_circle circle) {
    const gw_field *field = &gw_layout_of(guess)->fields[column.field];
    const gw_column_guess *guessed = gw_guess_of(guess, column);
    const gw_seen *seen = &guessed->seen;
    gw_value_type type = field->columns[column.col].domain.type;
    if (gw_is_limited(guess, column))
        put_span(out, guess->limits[column.field][column.col].span);
    else if (guess->fields[column.field].is_size)
        put_span(out, sizes_in(guess, column.field, circle));
    else if (guessed->bound.exists)
        put_bounded(out, guess, guessed->bound, circle);
    else if (type == GW_BOOLEANS)
        gw_put(out, "false, true");
    else if (type == GW_SYMBOLS)
        put_symbols(out, seen, circle);
    else if (circle & GW_OTHER_VALUES)
        put_span(out, wider_values(seen, gw_is_grid(field)));
    else if (may_have_gaps(field, seen))
        put_codes(out, seen);
    else
        put_span(out, seen->extent);
}
