#include "input/mend/keys.h"

gw_status gw_open_keys(const gw_mender *mender, gw_keys *keys) {
    const gw_applied *applied = &mender->applied;
    keys->applied = applied;
    keys->col_count = 0;
    for (size_t col = 0; col < applied->field->column_count; col++) {
        if (!gw_is_key_column(applied, col)) continue;
        gw_list_column_choices(applied, col, &keys->choices[keys->col_count]);
        if (keys->choices[keys->col_count].count == 0) return GW_END;
        keys->cols[keys->col_count++] = col;
    }
    size_t size = 1;
    while (size <= 2 * gw_item_count(applied)) size *= 2;
    keys->mask = size - 1;
    keys->owners = gw_alloc(mender->scratch, size * sizeof *keys->owners);
    GW_NEED(keys->owners);
    for (size_t i = 0; i < size; i++) keys->owners[i] = GW_NO_ITEM;
    return GW_OK;
}

static bool have_same_key(const gw_keys *keys, const int64_t *a, const int64_t *b) {
    for (size_t i = 0; i < keys->col_count; i++)
        if (a[keys->cols[i]] != b[keys->cols[i]]) return false;
    return true;
}

void gw_copy_key(const gw_keys *keys, int64_t *to, const int64_t *from) {
    for (size_t i = 0; i < keys->col_count; i++) to[keys->cols[i]] = from[keys->cols[i]];
}

uint32_t *gw_owner_of(const gw_keys *keys, size_t item) {
    const int64_t *values = gw_item_at(keys->applied, item);
    size_t slot = (size_t)gw_mix(gw_key_of(keys->applied, item)) & keys->mask;
    while (keys->owners[slot] != GW_NO_ITEM &&
           !have_same_key(keys, values, gw_item_at(keys->applied, keys->owners[slot])))
        slot = (slot + 1) & keys->mask;
    return &keys->owners[slot];
}

bool gw_take_key(const gw_keys *keys, size_t item) {
    uint32_t *owner = gw_owner_of(keys, item);
    if (*owner == GW_NO_ITEM) *owner = (uint32_t)item;
    return *owner == item;
}

void gw_redraw_key(const gw_keys *keys, gw_random *random, int64_t *values) {
    for (size_t i = 0; i < keys->col_count; i++)
        values[keys->cols[i]] = gw_any_choice(&keys->choices[i], random);
}
