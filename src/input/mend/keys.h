/* The keys of a `with distinct` line that are taken, in a hash table of the items that own them. */
#ifndef GW_INPUT_MEND_KEYS_H
#define GW_INPUT_MEND_KEYS_H

#include "input/mend/mender.h"

/* How often chance may pick a taken key, before a free one is searched for. */
enum { GW_MOST_KEY_DRAWS = 8 };

#define GW_NO_ITEM UINT32_MAX

typedef struct gw_keys {
    const gw_applied *applied;
    size_t cols[GW_MOST_COLUMNS], col_count; /* of a key */
    gw_choices choices[GW_MOST_COLUMNS];     /* for each of those */
    uint32_t *owners;
    size_t mask;
} gw_keys;

/* With none taken, in the mender's scratch. GW_END if a column has no value to choose. */
gw_status gw_open_keys(const gw_mender *mender, gw_keys *keys);

/* The slot of the item's key. It holds GW_NO_ITEM if the key is free. */
uint32_t *gw_owner_of(const gw_keys *keys, size_t item);

/* False if another item has the key. An item must not change its key after taking it. */
bool gw_take_key(const gw_keys *keys, size_t item);

/* These are given the values of whole items, and leave the other columns alone. */
void gw_copy_key(const gw_keys *keys, int64_t *to, const int64_t *from);
void gw_redraw_key(const gw_keys *keys, gw_random *random, int64_t *values);

#endif
