/* A union-find: each item links to another of its set, and the set's root links to itself. */
#ifndef GW_CORE_FOREST_H
#define GW_CORE_FOREST_H

#include <stdint.h>

/* It halves the path as it goes, so that later searches are short. */
static inline uint32_t gw_root_of(uint32_t *links, uint32_t item) {
    while (links[item] != item) {
        links[item] = links[links[item]];
        item = links[item];
    }
    return item;
}

#endif
