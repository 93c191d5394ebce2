/* The chunks that shrinking tries to take out of a sequence, the largest first. */
#ifndef GW_JUDGE_CHUNK_H
#define GW_JUDGE_CHUNK_H

#include "core/env.h"

#include <assert.h>

/* Some of the items, from 0. */
typedef struct gw_chunk {
    int64_t first, count;
} gw_chunk;

/* The nth chunk of `length` items: first those of `largest` items, then of half that, and so on,
 * until that would make more than `limit` of them. */
static inline bool gw_find_chunk(int64_t length, int64_t largest, int64_t limit, int64_t nth,
                                 gw_chunk *found) {
    for (int64_t count = largest; count > 0; count /= 2) {
        int64_t chunks = (length + count - 1) / count;
        if (chunks > limit) return false;
        if (nth < chunks) {
            assert(count <= length);
            *found = (gw_chunk){GW_MIN(nth * count, length - count), count};
            return true;
        }
        nth -= chunks;
    }
    return false;
}

#endif
