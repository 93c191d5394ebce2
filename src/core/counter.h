/* Counts how often each 64-bit key has been added. It is a hash table with linear probing. */
#ifndef GW_CORE_COUNTER_H
#define GW_CORE_COUNTER_H

#include "core/env.h"
#include "core/random.h"

typedef struct gw_counter_slot {
    uint64_t key;
    uint32_t count; /* 0 in a free slot */
} gw_counter_slot;

/* All zero is empty. */
typedef struct gw_counter {
    GW_ARRAY(gw_counter_slot) slots, spare;
    size_t key_count;
} gw_counter;

static inline void gw_counter_clear(gw_counter *counter) {
    counter->slots.count = 0;
    counter->key_count = 0;
}

uint32_t gw_count_of(const gw_counter *counter, uint64_t key);

/* False if there is no memory. */
bool gw_counter_add(gw_env *env, gw_counter *counter, uint64_t key);

/* One key for a sequence of values. Start from 0. */
static inline uint64_t gw_hash_with(uint64_t hash, int64_t value) {
    return gw_mix(hash + 0x9E3779B97F4A7C15U) ^ (uint64_t)value;
}

static inline uint64_t gw_hash_text(gw_slice text) {
    uint64_t hash = 0;
    for (const char *at = text.at; at < text.end; at++)
        hash = (hash + (uint8_t)*at) * 0x100000001B3U;
    return gw_mix(hash);
}

#endif
