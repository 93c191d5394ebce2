/* Breadth first from the sheep, against the arcs that have room. The queue holds exits.  */
#include "core/bits.h"
#include "fence/network.h"

typedef struct labelling {
    uint8_t *flags;
    uint32_t *distance;
    uint32_t *tail;
    uint32_t stride;
    uint32_t onward_step[16]; /* by onward(): to the lowest such neighbour, or 0 for none */
} labelling;

static inline void reach_exit(labelling *l, uint32_t cell) {
    uint8_t flags = l->flags[cell];
    *l->tail = cell;
    l->tail += !(flags & (GW_EXIT | GW_CLOSED));
    l->flags[cell] = flags | GW_EXIT;
}

static inline void reach_entrance(labelling *l, uint32_t cell, uint32_t distance) {
    l->flags[cell] |= GW_ENTRANCE;
    l->distance[cell] = distance;
    reach_exit(l, cell - l->stride);
    reach_exit(l, cell - 1);
    reach_exit(l, cell + 1);
    reach_exit(l, cell + l->stride);
}

/* The neighbours that flow goes on to from here; it can be sent back from each. */
static inline unsigned onward(const labelling *l, uint32_t cell) {
    return (l->flags[cell + l->stride] & 1U) | (l->flags[cell - 1] & 2U) |
           (l->flags[cell - l->stride] & 4U) | (l->flags[cell + 1] & 8U);
}

static inline void leave_priced(labelling *l, uint32_t cell, uint32_t distance) {
    if (!(l->flags[cell] & (GW_FULL | GW_ENTRANCE))) reach_entrance(l, cell, distance);
    for (unsigned rest = onward(l, cell); rest; rest &= rest - 1) {
        uint32_t next = cell + l->onward_step[rest];
        if (l->flags[next] & GW_ENTRANCE) continue;
        reach_entrance(l, next, distance);
        reach_exit(l, next);
    }
}

/* With unit prices at most one entrance leads to an exit: its own, or the one that its flow goes on
 * to. Which cells carry flow cannot be predicted, so neither loop has a branch. */
static inline void leave_units(labelling *l, uint32_t *cells, size_t count, uint32_t distance) {
    size_t entrances = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t cell = cells[i], next = cell + l->onward_step[onward(l, cell)];
        unsigned barred = GW_ENTRANCE | (next == cell ? GW_FULL : 0);
        cells[entrances] = next;
        entrances += !(l->flags[next] & barred);
    }
    for (size_t i = 0; i < entrances; i++) {
        reach_exit(l, cells[i]);
        reach_entrance(l, cells[i], distance);
    }
}

void gw_label_network(gw_network *net) {
    uint32_t *queue = net->nodes.at;
    labelling l = {net->flags.at, net->distance.at, queue, net->steps[2], {0}};
    for (unsigned i = 1; i < 16; i++) l.onward_step[i] = 0 - net->steps[gw_lowest(i)];
    for (size_t cell = 0, size = net->flags.count; cell < size; cell++)
        l.flags[cell] &=
            l.flags[cell] & GW_CLOSED ? (uint8_t)~GW_EXIT : (uint8_t) ~(GW_EXIT | GW_ENTRANCE);
    for (size_t cell = 0, size = net->flags.count; cell < size; cell++)
        l.distance[cell] = l.flags[cell] & GW_ENTRANCE ? 0 : GW_FAR;
    for (size_t i = 0; i < net->doorsteps.count; i++) reach_exit(&l, net->doorsteps.at[i]);
    for (uint32_t distance = 1; l.tail > queue; distance++) {
        size_t count = (size_t)(l.tail - queue);
        if (net->priced)
            for (size_t i = 0; i < count; i++) leave_priced(&l, queue[i], distance);
        else
            leave_units(&l, queue, count, distance);
        l.tail -= count;
        memmove(queue, queue + count, (size_t)(l.tail - queue) * sizeof *queue);
    }
}
