/* Nearly every row is plain: symbols side by side, or numbers with one separator between them. This
 * reads such a run at a few steps a value. It stops before the run's last value, so that the
 * general readers still decide how a row ends, and word every fault. */
#include "input/reading.h"

enum { MOST_DIGITS = 9 };

static bool is_plain_symbol(char c) {
    return gw_is_digit((uint8_t)c) || gw_is_letter((uint8_t)c) || c == '.' || c == '#' || c == '*';
}

/* Where the values go. There is room for one in each byte of `text`. */
typedef struct run {
    gw_slice text;
    const char *origin;
    int64_t *values;
    size_t *offsets;
} run;

static size_t take_symbols(run *plain) {
    size_t length = 0;
    while (length < gw_length(plain->text) && is_plain_symbol(plain->text.at[length])) length++;
    size_t count = length > 0 ? length - 1 : 0;
    const char *symbols = plain->text.at;
    size_t first_offset = (size_t)(symbols - plain->origin);
    for (size_t i = 0; i < count; i++) plain->values[i] = (uint8_t)symbols[i];
    for (size_t i = 0; i < count; i++) plain->offsets[i] = first_offset + i;
    plain->text.at += count;
    return count;
}

/* With `cols`, a newline follows every so many in place of the separator. */
static size_t take_numbers(run *plain, char separator, size_t cols) {
    run own = *plain; /* so that the compiler keeps it in registers */
    size_t count = 0;
    size_t row_end = cols;
    while (gw_length(own.text) > 2) {
        const char *start = own.text.at;
        bool is_negative = *start == '-';
        const char *digits = start + is_negative;
        const char *at = digits;
        const char *last = own.text.end - 2;
        uint64_t magnitude = 0;
        for (; at < last && gw_is_digit((uint8_t)*at); at++)
            magnitude = magnitude * 10 + (uint64_t)(*at - '0');
        bool ends_row = count + 1 == row_end;
        if (ends_row) row_end += cols;
        int follower = ends_row ? '\n' : separator;
        if (at == digits || at - digits > MOST_DIGITS || *at != follower) break;
        if (!gw_is_digit((uint8_t)at[1]) && at[1] != '-') break;
        own.values[count] = is_negative ? -(int64_t)magnitude : (int64_t)magnitude;
        own.offsets[count] = (size_t)(start - own.origin);
        count++;
        own.text.at = at + 1;
    }
    plain->text = own.text;
    return count;
}

static bool has_only(const gw_field *field, gw_value_type type) {
    for (size_t col = 0; col < field->column_count; col++)
        if (field->columns[col].domain.type != type) return false;
    return true;
}

/* Its text is empty if the field's values are not of that type. */
static gw_status start_run(gw_reading *reading, gw_value_type type, run *plain) {
    enum { MOST_BYTES = 1 << 14 };
    gw_format *format = reading->format;
    gw_input *input = reading->input;
    size_t first = input->values.count;
    size_t bytes = GW_MIN(gw_length(reading->rest), (size_t)MOST_BYTES);
    if (!has_only(reading->field, type) || first + bytes > GW_MOST_VALUES) bytes = 0;
    GW_NEED(gw_reserve(format->env, input->values, first + bytes + 1));
    GW_NEED(gw_reserve(format->env, format->offsets, first + bytes + 1));
    gw_slice text = {reading->rest.at, reading->rest.at + bytes};
    *plain = (run){text, format->text.at, input->values.at + first, format->offsets.at + first};
    return GW_OK;
}

/* Keeps so many of the values that were taken. */
static void end_run(gw_reading *reading, const run *plain, size_t taken, size_t kept) {
    reading->input->values.count += kept;
    reading->format->offsets.count += kept;
    reading->rest.at = kept < taken ? plain->origin + plain->offsets[kept] : plain->text.at;
}

gw_status gw_read_plain_run(gw_reading *reading, char separator, int64_t *count) {
    run plain;
    GW_TRY(start_run(reading, separator ? GW_NUMBERS : GW_SYMBOLS, &plain));
    size_t taken = separator ? take_numbers(&plain, separator, 0) : take_symbols(&plain);
    end_run(reading, &plain, taken, taken);
    *count = (int64_t)taken;
    return GW_OK;
}

gw_status gw_read_plain_records(gw_reading *reading, int64_t most, int64_t *count) {
    size_t cols = reading->field->column_count;
    run plain;
    GW_TRY(start_run(reading, GW_NUMBERS, &plain));
    /* Each value takes at most so many bytes, and later records are not ours to read. */
    size_t most_bytes = (size_t)GW_MIN(most, GW_MOST_VALUES) * cols * (MOST_DIGITS + 2);
    plain.text.end = plain.text.at + GW_MIN(gw_length(plain.text), most_bytes);
    size_t taken = take_numbers(&plain, ' ', cols);
    *count = GW_MIN((int64_t)(taken / cols), most);
    end_run(reading, &plain, taken, (size_t)*count * cols);
    reading->row_start = reading->input->values.count;
    return GW_OK;
}
