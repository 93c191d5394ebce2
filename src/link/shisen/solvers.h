/* The two exact searches. Each gives GW_OK and a winning order, GW_END if it has proved that there
 * is none, or the reason why it stopped. The layout is left in any position. */
#ifndef GW_SHISEN_SOLVERS_H
#define GW_SHISEN_SOLVERS_H

#include "core/random.h"
#include "link/shisen/matching.h"

typedef struct gw_pairing {
    gw_matching matching;
    gw_u32s tiles; /* those present come first */
    gw_u32s culprits;
    gw_bytes released;
} gw_pairing;

/* pairing.c: without gravity. */
gw_status gw_search_pairings(gw_pairing *work, gw_layout *layout, gw_pairs *order);

/* Positions that are known to be lost, each stored whole. */
typedef struct gw_graveyard {
    gw_u64s slots; /* all zero, which is the won position, marks a free one */
    size_t words, capacity, count;
} gw_graveyard;

typedef struct gw_positions_search {
    gw_graveyard lost;
    gw_u64s spare;
    gw_pairs moves; /* still to try, for every depth */
    gw_u32s starts; /* of each depth in `moves` */
    gw_u32s copies;
    gw_random random;
} gw_positions_search;

/* positions.c: with or without. */
gw_status gw_search_positions(gw_positions_search *work, gw_layout *layout, gw_pairs *order);

/* The nth term, from 1, of 1 1 2 1 1 2 4 ...: the restart lengths of Luby, Sinclair and Zuckerman.
 */
static inline uint64_t gw_luby(uint64_t n) {
    while (n & (n + 1)) n -= gw_bit(gw_highest(n)) - 1;
    return (n + 1) / 2;
}

#endif
