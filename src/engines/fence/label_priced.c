/* The labelling with prices: breadth first from the sheep, against the arcs that have room. The
 * queue holds exits. An entrance is as far from a sheep as the nearest exit that it leads to. */
#include "core/bits.h"
#include "engines/fence/network.h"

typedef struct labelling {
    uint8_t *flags;
    uint32_t *distance;
    uint32_t *tail;
    uint32_t stride;
} labelling;

static inline void reach_exit(labelling *labelling, uint32_t cell) {
    uint8_t flags = labelling->flags[cell];
    *labelling->tail = cell;
    labelling->tail += !(flags & (GW_EXIT | GW_CLOSED));
    labelling->flags[cell] = flags | GW_EXIT;
}

static inline void reach_exits_around(labelling *labelling, uint32_t cell) {
    reach_exit(labelling, cell - labelling->stride);
    reach_exit(labelling, cell - 1);
    reach_exit(labelling, cell + 1);
    reach_exit(labelling, cell + labelling->stride);
}

static inline void reach_entrance(labelling *labelling, uint32_t cell, uint32_t distance) {
    labelling->flags[cell] |= GW_ENTRANCE;
    labelling->distance[cell] = distance;
    reach_exits_around(labelling, cell);
}

/* The neighbours that flow goes on to from here, each as the direction that it comes from. */
static inline unsigned onward(const labelling *labelling, uint32_t cell) {
    return (labelling->flags[cell + labelling->stride] & 1U) | (labelling->flags[cell - 1] & 2U) |
           (labelling->flags[cell - labelling->stride] & 4U) | (labelling->flags[cell + 1] & 8U);
}

static inline void leave_exit(labelling *labelling, const gw_network *net, uint32_t cell,
                              uint32_t distance) {
    net->exit_distance.at[cell] = distance;
    if (!(labelling->flags[cell] & (GW_FULL | GW_ENTRANCE)))
        reach_entrance(labelling, cell, distance);
    for (unsigned rest = onward(labelling, cell); rest; rest &= rest - 1) {
        uint32_t next = cell - net->steps[gw_lowest(rest)];
        if (labelling->flags[next] & GW_ENTRANCE) continue;
        reach_entrance(labelling, next, distance);
        reach_exit(labelling, next);
    }
}

static void clear_labels(gw_network *net) {
    uint8_t *restrict flags = net->flags.at;
    uint32_t *restrict distance = net->distance.at;
    uint32_t *restrict exit_distance = net->exit_distance.at;
    for (size_t cell = 0, size = net->flags.count; cell < size; cell++) {
        bool is_sheep = (flags[cell] & GW_SHEEP_FLAGS) == GW_SHEEP_FLAGS;
        flags[cell] &= (uint8_t)(is_sheep ? ~GW_EXIT : ~(GW_EXIT | GW_ENTRANCE));
        distance[cell] = is_sheep ? 0 : GW_FAR;
        exit_distance[cell] = GW_FAR;
    }
}

bool gw_list_beside_sheep(gw_network *net) {
    const uint8_t *flags = net->flags.at;
    uint32_t stride = net->origin;
    net->beside_sheep.count = 0;
    for (uint32_t cell = stride; cell + stride < net->flags.count; cell++) {
        unsigned around =
            flags[cell - stride] | flags[cell - 1] | flags[cell + 1] | flags[cell + stride];
        bool is_beside = (around & GW_ENTRANCE) && !(flags[cell] & GW_CLOSED);
        if (is_beside && !gw_push(net->env, net->beside_sheep, cell)) return false;
    }
    return true;
}

void gw_label_priced(gw_network *net) {
    uint32_t *queue = net->nodes.at;
    labelling labelling = {net->flags.at, net->distance.at, queue, net->origin};
    clear_labels(net);
    for (size_t i = 0; i < net->beside_sheep.count; i++)
        reach_exit(&labelling, net->beside_sheep.at[i]);
    for (uint32_t distance = 1; labelling.tail > queue; distance++) {
        size_t count = (size_t)(labelling.tail - queue);
        for (size_t i = 0; i < count; i++) leave_exit(&labelling, net, queue[i], distance);
        labelling.tail -= count;
        memmove(queue, queue + count, (size_t)(labelling.tail - queue) * sizeof *queue);
    }
}
