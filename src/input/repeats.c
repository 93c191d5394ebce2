/* Keys are usually places on a small board. Then each possible key has a flag of its own, which is
 * several times faster than a hash table. Keys that are spread wider are hashed. */
#include "input/repeats.h"

#include <assert.h>

/* All flags are cleared for each check, so their number must stay in proportion to the items. */
enum { MOST_FLAGS_PER_ITEM = 64 };

/* A key is read as a number, with a digit for each of its columns. */
typedef struct digit {
    size_t col;
    int64_t least; /* the value that counts as 0 */
    size_t base;
} digit;

typedef struct numbering {
    digit digits[GW_MOST_COLUMNS];
    size_t digit_count;
    size_t key_count; /* the product of the bases */
} numbering;

static gw_span extent_of_column(const gw_applied *applied, size_t col) {
    gw_span extent = {INT64_MAX, INT64_MIN};
    size_t stride = applied->field->column_count;
    for (size_t cell = col; cell < gw_area(applied->grid); cell += stride) {
        extent.low = GW_MIN(extent.low, applied->grid.cells[cell]);
        extent.high = GW_MAX(extent.high, applied->grid.cells[cell]);
    }
    return extent;
}

/* False if there would be more keys than `most_keys`. There must be an item. */
static bool number_keys(const gw_applied *applied, size_t most_keys, numbering *keys) {
    *keys = (numbering){.key_count = 1};
    for (size_t col = 0; col < applied->field->column_count; col++) {
        if (!gw_is_key_column(applied, col)) continue;
        gw_span extent = extent_of_column(applied, col);
        assert(extent.low <= extent.high);
        /* The difference may not fit a signed number, nor the product of the bases any number. */
        uint64_t largest_digit = (uint64_t)extent.high - (uint64_t)extent.low;
        size_t largest_base = most_keys / keys->key_count;
        if (largest_digit >= largest_base) return false;
        size_t base = (size_t)largest_digit + 1;
        keys->digits[keys->digit_count++] = (digit){col, extent.low, base};
        keys->key_count *= base;
        assert(keys->key_count <= most_keys);
    }
    return true;
}

static size_t number_of(const numbering *keys, const int64_t *values) {
    size_t number = 0;
    for (size_t i = 0; i < keys->digit_count; i++) {
        digit digit = keys->digits[i];
        number = number * digit.base + (size_t)(values[digit.col] - digit.least);
    }
    assert(number < keys->key_count);
    return number;
}

static gw_status find_by_flags(const gw_applied *applied, const numbering *keys, size_t *repeat) {
    gw_format *format = applied->format;
    GW_NEED(gw_zeroes(format->env, format->visited, keys->key_count));
    uint8_t *is_seen = format->visited.at;
    size_t items = gw_item_count(applied);
    size_t item = 0;
    for (; item < items; item++) {
        size_t number = number_of(keys, gw_item_at(applied, item));
        if (is_seen[number]) break;
        is_seen[number] = true;
    }
    *repeat = item;
    return GW_OK;
}

static gw_status find_by_hashing(const gw_applied *applied, size_t *repeat) {
    gw_counter *seen = &applied->format->counter;
    gw_counter_clear(seen);
    size_t items = gw_item_count(applied);
    size_t item = 0;
    for (; item < items; item++) {
        size_t earlier_keys = seen->key_count;
        GW_NEED(gw_counter_add(applied->format->env, seen, gw_key_of(applied, item)));
        bool is_new = seen->key_count > earlier_keys;
        if (!is_new) break;
    }
    *repeat = item;
    return GW_OK;
}

gw_status gw_find_repeat(const gw_applied *applied, size_t *repeat) {
    size_t items = gw_item_count(applied);
    size_t most_keys = GW_MIN(items * MOST_FLAGS_PER_ITEM, (size_t)GW_MOST_VALUES);
    numbering keys;
    if (items > 0 && number_keys(applied, most_keys, &keys))
        return find_by_flags(applied, &keys, repeat);
    return find_by_hashing(applied, repeat);
}
