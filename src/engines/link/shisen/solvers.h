/* The searches. Each gives GW_OK and a winning order, or the reason why it stopped. The two exact
 * ones give GW_END if they have proved that there is none. One that takes a `last_step` gives
 * GW_WRONG soon after that step, and can go on later. The layout is left in any position. */
#ifndef GW_ENGINES_LINK_SHISEN_SOLVERS_H
#define GW_ENGINES_LINK_SHISEN_SOLVERS_H

#include "core/random.h"
#include "engines/link/shisen/matching.h"

typedef struct gw_pairing {
    gw_matching matching;
    gw_u32s tiles; /* those present come first */
    gw_u32s culprits;
    gw_bytes released;
    uint64_t restarts, patience;
} gw_pairing;

/* pairing.c: exact, without gravity. */
gw_status gw_start_pairings(gw_pairing *work, gw_layout *layout);
gw_status gw_search_pairings(gw_pairing *work, gw_layout *layout, uint64_t last_step,
                             gw_pairs *order);

typedef struct gw_move_lister {
    gw_u32s counts, copies; /* by label: the open tiles of the position that was listed last */
} gw_move_lister;

/* moves.c: adds the legal moves. */
gw_status gw_list_moves(gw_move_lister *lister, gw_layout *layout, gw_pairs *moves);

typedef struct gw_candidate {
    uint64_t key; /* of its position */
    int64_t score;
    int64_t depth; /* the rows that the tiles which have left were dealt to, summed */
    uint32_t parent;
    gw_pair move;
} gw_candidate;

typedef struct gw_beam {
    GW_ARRAY(gw_candidate) kept, candidates;
    size_t layer_start;   /* in `kept` */
    gw_u64s positions[2]; /* of this layer and the next, by turns */
    size_t words;
    gw_u64s keys;
    size_t seen;
    gw_pairs moves, replies;
    gw_move_lister lister;
} gw_beam;

/* beam.c: GW_WRONG if it finds no win, which proves nothing. The width is a power of two. */
gw_status gw_search_beam(gw_beam *beam, gw_layout *layout, size_t width, gw_pairs *order);

typedef struct gw_annealing {
    gw_pairs kept;    /* the game that it goes on from */
    gw_pairs changes; /* a tile that left in that game, and a stuck copy that could go with it */
    gw_u32s plan;     /* each tile's partner, or none */
    gw_random random;
} gw_annealing;

/* anneal.c: without gravity. */
void gw_start_annealing(gw_annealing *work);
gw_status gw_anneal(gw_annealing *work, gw_layout *layout, uint64_t last_step, gw_pairs *order);

/* Positions that are known to be lost, each stored whole. */
typedef struct gw_position_table {
    gw_u64s slots; /* all zero, which is the won position, marks a free one */
    size_t words, capacity, count;
} gw_position_table;

typedef struct gw_positions_search {
    gw_position_table lost;
    gw_u64s spare;
    gw_pairs moves; /* still to try, for every depth */
    gw_u32s starts; /* of each depth in `moves` */
    gw_move_lister lister;
    uint64_t restarts;
    gw_random random;
} gw_positions_search;

/* positions.c: exact, with gravity or without. */
gw_status gw_start_positions(gw_positions_search *work, gw_layout *layout);
gw_status gw_search_positions(gw_positions_search *work, gw_layout *layout, uint64_t last_step,
                              gw_pairs *order);

/* The nth term, from 1, of 1 1 2 1 1 2 4 ...: the restart lengths of Luby, Sinclair
 * and Zuckerman. */
static inline uint64_t gw_luby(uint64_t n) {
    while (n & (n + 1)) n -= gw_bit(gw_highest(n)) - 1;
    return (n + 1) / 2;
}

#endif
