/* A flow from the wolves to the sheep, on a graph that is never built. Each open cell is two nodes:
 * its entrance, and its exit, joined by an arc that carries at most the cell's price. An exit leads
 * to the entrances of its four neighbours without limit. So every finite cut is a set of cells.
 *
 * The work goes in phases: label every node with its distance to a sheep, then push flow downhill.
 * With unit prices, a byte of flags per cell is the whole flow. */
#ifndef GW_ENGINES_FENCE_NETWORK_H
#define GW_ENGINES_FENCE_NETWORK_H

#include "core/paths.h"
#include "engines/fence/terrain.h"

#include <assert.h>

enum {
    GW_FLOWS_IN = 0x0F, /* a bit for each direction that flow comes from */
    GW_FULL = 0x10,
    GW_CLOSED = 0x20,   /* not an open cell */
    GW_ENTRANCE = 0x40, /* it can reach a sheep; without prices, only a sheep has this */
    GW_EXIT = 0x80,     /* the same, with prices */
    GW_SHEEP_FLAGS = GW_CLOSED | GW_ENTRANCE
};

#define GW_FAR 0x7FFFFFFFU

/* The room of a cell that cannot be fenced. */
#define GW_UNLIMITED UINT64_MAX

typedef struct gw_load {
    uint64_t room;    /* what the cell can still take */
    uint64_t from[4]; /* by direction */
    union {
        uint64_t excess; /* that waits at its exit */
        size_t place;    /* afterwards: where on the route being traced the cell may stand */
    };
} gw_load;

enum { GW_CODE_BITS = 6 };

/* For label_units.c: 8 x 8 cells, a bit each. */
typedef struct gw_tile {
    uint64_t unseen;   /* exits */
    uint64_t waves[2]; /* the exits of this wave and of the next, by turns */
    uint64_t free;
    uint64_t feeds[4]; /* the cells whose flow goes on in each direction */

    /* A code for each entrance, a bit of it in each word: how many waves after `base` it came. */
    uint64_t codes[GW_CODE_BITS];
    uint32_t base;
} gw_tile;

typedef struct gw_tile_place {
    uint32_t tile, cell; /* its index, and its first cell */
} gw_tile_place;

typedef struct gw_network {
    gw_env *env;
    const gw_board *board;
    uint32_t steps[4]; /* up, right, down, left; they wrap around to subtract */
    uint32_t origin;   /* cells are the board's, after a row of padding */
    bool priced;
    uint64_t flow;

    gw_bytes flags;
    gw_u32s distance;      /* of each entrance from a sheep, or GW_FAR */
    gw_u32s exit_distance; /* with prices: the same for each exit */
    GW_ARRAY(gw_load) loads;
    gw_u32s wolves;
    gw_u32s beside_sheep; /* open cells beside a sheep */
    gw_u32s active;       /* the exits where flow is waiting */
    gw_u32s nodes;        /* a queue, or a path */
    GW_ARRAY(gw_tile) tiles;
    GW_ARRAY(gw_tile_place) waves;
} gw_network;

static inline gw_pos gw_network_pos(const gw_network *net, uint32_t cell) {
    return gw_pos_of(net->board, cell - net->origin);
}

static inline unsigned gw_direction_to(const gw_network *net, uint32_t from, uint32_t to) {
    unsigned direction = 0;
    while (direction < 3 && from + net->steps[direction] != to) direction++;
    assert(from + net->steps[direction] == to);
    return direction;
}

static inline uint64_t gw_inflow(const gw_network *net, uint32_t cell, unsigned from) {
    if (net->priced) return net->loads.at[cell].from[from];
    return (net->flags.at[cell] >> from) & 1U;
}

/* The amount wraps around to subtract. */
static inline void gw_add_inflow(gw_network *net, uint32_t cell, unsigned from, uint64_t amount) {
    uint64_t now = gw_inflow(net, cell, from) + amount;
    assert(net->priced || now <= 1);
    if (net->priced) net->loads.at[cell].from[from] = now;
    unsigned others = net->flags.at[cell] & ~(1U << from);
    net->flags.at[cell] = (uint8_t)(others | (unsigned)(now != 0) << from);
}

/* network.c. At first every cell that can be fenced is full; gw_network_open() empties them. */
bool gw_network_load(gw_network *net, const gw_job *job);
void gw_network_open(gw_network *net);

/* label_units.c and label_priced.c: set the distances. Each needs its preparation once. */
bool gw_reserve_tiles(gw_network *net);
void gw_label_units(gw_network *net);
bool gw_list_beside_sheep(gw_network *net);
void gw_label_priced(gw_network *net);

/* units.c and amounts.c: the pushing of one phase, without prices and with. */
bool gw_release_units(gw_network *net);
void gw_push_units(gw_network *net);
bool gw_release_amounts(gw_network *net);
bool gw_push_amounts(gw_network *net);

/* routes.c: takes the flow apart into routes, which uses it up. */
bool gw_network_routes(gw_network *net, gw_paths *routes);

/* cut.c: fills the outcome and the cost of the answer, and lists the fences. */
gw_status gw_cut(gw_network *net, const gw_job *job, gw_positions *fences);

#endif
