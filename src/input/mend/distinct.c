/* The plain way to mend items that repeat: each gets a free key, whatever else that breaks. */
#include "core/forest.h"
#include "input/mend/keys.h"

/* Steps to the next key as an odometer does. A wheel turns over at the first gap in its choices. */
static void turn_odometer(const gw_keys *keys, int64_t *values) {
    for (size_t i = 0; i < keys->col_count; i++) {
        int64_t *wheel = &values[keys->cols[i]];
        if (gw_is_choice(&keys->choices[i], *wheel + 1)) {
            ++*wheel;
            return;
        }
        *wheel = gw_choice_extent(&keys->choices[i]).low;
    }
}

/* Taken keys that follow each other on the odometer form a run. Each of its items links to a later
 * one, and the last is their root, so a run is crossed at once.
 *
 * Turns the odometer from a taken key to the first free one. False if it goes round without one. */
static bool turn_to_free_key(const gw_keys *keys, uint32_t *links, size_t item) {
    int64_t *values = gw_item_at(keys->applied, item);
    uint32_t last = gw_root_of(links, *gw_owner_of(keys, item));
    for (;;) {
        gw_copy_key(keys, values, gw_item_at(keys->applied, last));
        turn_odometer(keys, values);
        if (gw_take_key(keys, item)) return true;
        uint32_t next_last = gw_root_of(links, *gw_owner_of(keys, item));
        if (next_last == last) return false;
        links[last] = next_last;
        last = next_last;
    }
}

static bool find_free_key(const gw_keys *keys, gw_random *random, uint32_t *links, size_t item) {
    int64_t *values = gw_item_at(keys->applied, item);
    for (int draws = 0; draws < GW_MOST_KEY_DRAWS; draws++) {
        gw_redraw_key(keys, random, values);
        if (gw_take_key(keys, item)) return true;
    }
    int64_t drawn[GW_MOST_COLUMNS];
    gw_copy_key(keys, drawn, values);
    if (turn_to_free_key(keys, links, item)) return true;
    /* The next round's draws, and so stored seeds, depend on where the odometer is left. */
    gw_copy_key(keys, values, drawn);
    for (size_t turns = 0; turns <= item; turns++) turn_odometer(keys, values);
    return false;
}

gw_status gw_mend_distinct(const gw_mender *mender) {
    size_t count = gw_item_count(&mender->applied);
    if (count == 0) return GW_OK;
    gw_keys keys;
    GW_TRY(gw_open_keys(mender, &keys));
    uint32_t *links = gw_alloc(mender->scratch, count * sizeof *links);
    GW_NEED(links);
    for (size_t item = 0; item < count; item++) {
        links[item] = (uint32_t)item;
        if (!gw_take_key(&keys, item) && !find_free_key(&keys, mender->random, links, item)) break;
    }
    return GW_OK;
}
