/* Mends a comparison. */
#include "input/mend/mender.h"

void gw_mend_ordered(const gw_mender *mender) {
    const gw_constraint *order = mender->applied.constraint;
    gw_choices greater_choices;
    gw_list_column_choices(&mender->applied, order->greater, &greater_choices);
    for (size_t item = 0; item < gw_item_count(&mender->applied); item++) {
        int64_t *record = gw_item_at(&mender->applied, item);
        int64_t lesser = GW_MIN(record[order->lesser], record[order->greater]);
        int64_t greater = GW_MAX(record[order->lesser], record[order->greater]);
        if (order->strictly && lesser == greater) {
            if (gw_is_choice(&greater_choices, greater + 1))
                greater++;
            else
                lesser--;
        }
        record[order->lesser] = lesser;
        record[order->greater] = greater;
    }
}
