/* A flow from the wolves to the sheep, on a graph that is never built. Each open cell is two nodes:
 * its entrance, and its exit, joined by an arc that carries at most the cell's price. An exit leads
 * to the entrances of its four neighbours without limit. So every finite cut is a set of cells.
 *
 * The search sees only a byte of flags per cell. With unit prices that byte is the whole flow. */
#ifndef GW_FENCE_NETWORK_H
#define GW_FENCE_NETWORK_H

#include "core/paths.h"
#include "fence/terrain.h"

enum {
    GW_FLOWS_IN = 0x0F, /* a bit for each direction that flow comes from */
    GW_FULL = 0x10,
    GW_CLOSED = 0x20,   /* not an open cell */
    GW_ENTRANCE = 0x40, /* can reach a sheep, and no path of this phase has tried it */
    GW_EXIT = 0x80      /* the same */
};

typedef struct gw_load {
    uint64_t room;    /* what the cell can still take */
    uint64_t from[4]; /* by direction */
} gw_load;

typedef struct gw_network {
    gw_env *env;
    const gw_board *board;
    uint32_t steps[4]; /* up, right, down, left; they wrap around to subtract */
    uint32_t origin;   /* cells are the board's, after a row of padding */
    bool priced;
    uint64_t flow;

    gw_bytes flags;
    gw_u32s distance; /* of each entrance from a sheep; 0 marks the sheep themselves */
    GW_ARRAY(gw_load) loads;
    gw_u32s wolves;
    gw_u32s doorsteps; /* open cells beside a sheep */
    gw_u32s nodes;     /* a queue, or a path */
} gw_network;

/* A node is twice its cell, plus one for the exit. */
static inline uint32_t gw_entrance(uint32_t cell) {
    return 2 * cell;
}

static inline uint32_t gw_exit(uint32_t cell) {
    return 2 * cell + 1;
}

static inline gw_pos gw_network_pos(const gw_network *net, uint32_t cell) {
    return gw_pos_of(net->board, cell - net->origin);
}

/* network.c. At first every cell that can be fenced is full; gw_network_open() empties them. */
bool gw_network_load(gw_network *net, const gw_job *job);
void gw_network_open(gw_network *net);
/* Sends as much as fits along the path in `nodes`. */
void gw_network_send(gw_network *net);
/* Takes the flow apart into routes, which uses it up. */
bool gw_network_routes(gw_network *net, gw_paths *routes);

/* cut.c: fills the outcome and the cost of the answer, and lists the fences. */
gw_status gw_cut(gw_network *net, const gw_job *job, gw_positions *fences);

#endif
