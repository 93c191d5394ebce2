/* The thorough way to mend items that repeat: each gets a free key with which it also keeps to the
 * other constraints on its record. */
#include "input/mend/keys.h"

enum { KEYS_TRIED_PER_ITEM = 64 };

typedef struct dealer {
    gw_keys keys;
    gw_random *random;
    gw_mender *rules; /* one for each of those constraints */
    size_t rule_count;
    int64_t cursor[GW_MOST_COLUMNS]; /* a record with the first key that has not been tried */
    size_t keys_left;
} dealer;

static gw_status list_rules(const gw_mender *mender, dealer *dealer) {
    const gw_description *description = gw_description_of(&mender->applied);
    size_t field = mender->applied.constraint->field;
    dealer->rules =
        gw_alloc(mender->scratch, description->constraint_count * sizeof *dealer->rules);
    GW_NEED(dealer->rules);
    for (size_t i = 0; i < description->constraint_count; i++) {
        const gw_constraint *other = &description->constraints[i];
        if (!other->is_for_records || other->records != field || other->field != field) continue;
        gw_mender *rule = &dealer->rules[dealer->rule_count++];
        *rule = *mender;
        gw_apply(&rule->applied, other, 0);
    }
    return GW_OK;
}

/* Mending may change the key, so it is taken last. */
static bool settle(const dealer *dealer, size_t item) {
    for (size_t i = 0; i < dealer->rule_count; i++)
        if (!gw_mend_record(&dealer->rules[i], (int32_t)item)) return false;
    return gw_take_key(&dealer->keys, item);
}

static void advance_cursor(dealer *dealer) {
    const gw_keys *keys = &dealer->keys;
    dealer->keys_left--;
    for (size_t i = 0; i < keys->col_count; i++) {
        int64_t *wheel = &dealer->cursor[keys->cols[i]];
        if (gw_step_to_choice(&keys->choices[i], GW_UPWARD, wheel)) return;
        *wheel = gw_choice_extent(&keys->choices[i]).low;
    }
    dealer->keys_left = 0;
}

/* The cursor never goes back, so all the items together cost one pass over the keys. */
static bool deal_key(dealer *dealer, size_t item) {
    int64_t *values = gw_item_at(dealer->keys.applied, item);
    for (int draws = 0; dealer->random && draws < GW_MOST_KEY_DRAWS; draws++) {
        gw_redraw_key(&dealer->keys, dealer->random, values);
        if (settle(dealer, item)) return true;
    }
    while (dealer->keys_left > 0) {
        gw_copy_key(&dealer->keys, values, dealer->cursor);
        advance_cursor(dealer);
        if (settle(dealer, item)) return true;
    }
    return false;
}

/* All items that can keep their keys take them first, lest a dealt key displace one. */
gw_status gw_deal_distinct(const gw_mender *mender) {
    size_t count = gw_item_count(&mender->applied);
    if (count == 0) return GW_OK;
    dealer dealer = {.random = mender->random, .keys_left = KEYS_TRIED_PER_ITEM * count};
    GW_TRY(gw_open_keys(mender, &dealer.keys));
    GW_TRY(list_rules(mender, &dealer));
    for (size_t i = 0; i < dealer.keys.col_count; i++)
        dealer.cursor[dealer.keys.cols[i]] = gw_choice_extent(&dealer.keys.choices[i]).low;

    gw_u32s unsettled = {0};
    for (size_t item = 0; item < count; item++)
        if (!settle(&dealer, item)) GW_NEED(gw_push(mender->scratch, unsettled, (uint32_t)item));
    for (size_t i = 0; i < unsettled.count; i++)
        if (!deal_key(&dealer, unsettled.at[i])) return GW_END;
    return GW_OK;
}
