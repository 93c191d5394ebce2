/* Mends items that repeat. */
#include "input/mend/mender.h"

enum { MOST_REDRAWS = 8 };

/* Draws the item's key anew, or else steps to the next key as an odometer does. */
static void change_key(const gw_mender *mender, int64_t *item, bool at_random) {
    for (size_t col = 0; col < mender->applied.field->column_count; col++) {
        if (!gw_is_key_column(&mender->applied, col)) continue;
        gw_choices choices;
        gw_list_column_choices(&mender->applied, col, &choices);
        if (choices.count == 0) return;
        if (at_random) {
            item[col] = gw_any_choice(&choices, mender->random);
        } else if (gw_is_choice(&choices, item[col] + 1)) {
            item[col]++;
            return;
        } else {
            item[col] = gw_choice_extent(&choices).low;
        }
    }
}

gw_status gw_mend_distinct(const gw_mender *mender) {
    gw_counter *seen = &mender->applied.format->counter;
    gw_counter_clear(seen);
    for (size_t item = 0; mender->random && item < gw_item_count(&mender->applied); item++) {
        for (size_t tries = 0; gw_count_of(seen, gw_key_of(&mender->applied, item)) > 0; tries++) {
            if (tries > MOST_REDRAWS + item) return GW_OK; /* every key is taken */
            change_key(mender, gw_item_at(&mender->applied, item), tries < MOST_REDRAWS);
        }
        GW_NEED(
            gw_counter_add(mender->applied.format->env, seen, gw_key_of(&mender->applied, item)));
    }
    return GW_OK;
}
