/* A maximum flow by phases. Each labels every node with its distance to a sheep, and then sends
 * paths from the wolves, depth first and always towards the nearest label. The paths of a phase
 * share their marks, so it costs one pass however many it finds; unlike Dinic's, they may be of any
 * length, so few phases are needed. */
#include "core/bits.h"
#include "fence/network.h"

typedef struct labelling {
    uint8_t *flags;
    uint32_t *distance, *tail;
    uint32_t stride;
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

/* Breadth first from the sheep, against the arcs that have room. The queue holds exits. */
static void label(gw_network *net) {
    labelling l = {net->flags.at, net->distance.at, net->nodes.at, net->steps[2]};
    for (size_t cell = 0, size = net->flags.count; cell < size; cell++)
        l.flags[cell] &=
            l.flags[cell] & GW_CLOSED ? (uint8_t)~GW_EXIT : (uint8_t) ~(GW_EXIT | GW_ENTRANCE);
    for (size_t i = 0; i < net->doorsteps.count; i++) reach_exit(&l, net->doorsteps.at[i]);
    const uint32_t *head = net->nodes.at;
    for (uint32_t distance = 1; head < l.tail; distance++) {
        for (const uint32_t *level_end = l.tail; head < level_end; head++) {
            uint32_t cell = *head;
            uint8_t flags = l.flags[cell];
            if (!(flags & (GW_FULL | GW_ENTRANCE))) reach_entrance(&l, cell, distance);
            if (!(flags & GW_FLOWS_IN)) continue;
            /* What flows on to a neighbour can be sent back. */
            unsigned onward = (l.flags[cell + l.stride] & 1U) | (l.flags[cell - 1] & 2U) |
                              (l.flags[cell - l.stride] & 4U) | (l.flags[cell + 1] & 8U);
            for (; onward; onward &= onward - 1) {
                uint32_t next = cell - net->steps[gw_lowest(onward)];
                if (l.flags[next] & GW_ENTRANCE) continue;
                reach_entrance(&l, next, distance);
                reach_exit(&l, next);
            }
        }
    }
}

#define NO_NODE UINT32_MAX

/* Orders entrances by distance, then by `rank`; one that is not on offer comes last. No branch,
 * since which neighbour is nearest cannot be predicted. */
static inline uint64_t offer(const gw_network *net, uint32_t cell, unsigned rank, bool allowed) {
    uint64_t on_offer = allowed & !!(net->flags.at[cell] & GW_ENTRANCE);
    return ((uint64_t)net->distance.at[cell] << 34 | (uint64_t)rank << 31 | cell) | (on_offer - 1);
}

/* Ties go round with the phase, or every path would crowd to the same side. */
static inline uint32_t after_exit(const gw_network *net, uint32_t cell, unsigned phase) {
    uint64_t best = offer(net, cell, 0, net->flags.at[cell] & GW_FLOWS_IN);
    for (unsigned d = 0; d < 4; d++) {
        uint64_t other = offer(net, cell + net->steps[d], 4 | (d + phase) % 4, true);
        best = GW_MIN(best, other);
    }
    return best == UINT64_MAX ? NO_NODE : gw_entrance(best & INT32_MAX);
}

static uint32_t after_entrance(const gw_network *net, uint32_t cell) {
    const uint8_t *flags = net->flags.at;
    if ((flags[cell] & (GW_FULL | GW_EXIT)) == GW_EXIT) return gw_exit(cell);
    for (unsigned from = flags[cell] & GW_FLOWS_IN; from; from &= from - 1) {
        uint32_t previous = cell + net->steps[gw_lowest(from)];
        if ((flags[previous] & (GW_EXIT | GW_CLOSED)) == GW_EXIT) return gw_exit(previous);
    }
    return NO_NODE;
}

/* Leaves a path to a sheep in `nodes`, or nothing. */
static bool find_path(gw_network *net, uint32_t wolf, unsigned phase) {
    gw_u32s *path = &net->nodes;
    path->at[0] = gw_exit(wolf);
    for (path->count = 1; path->count;) {
        uint32_t node = path->at[path->count - 1];
        uint32_t next = node % 2 ? after_exit(net, node / 2, phase) : after_entrance(net, node / 2);
        if (next == NO_NODE) {
            path->count--;
            continue;
        }
        if (!gw_push(net->env, *path, next)) return false;
        if (net->flags.at[next / 2] & GW_CLOSED) break;
        net->flags.at[next / 2] &= (uint8_t) ~(next % 2 ? GW_EXIT : GW_ENTRANCE);
    }
    return true;
}

static gw_status push_paths(gw_network *net, unsigned phase) {
    for (size_t w = 0; w < net->wolves.count; w++) {
        for (;;) {
            GW_NEED(
                find_path(net, net->wolves.at[phase % 2 ? net->wolves.count - 1 - w : w], phase));
            if (!net->nodes.count) break;
            gw_network_send(net);
            /* With prices, most of a path still has room for the next. */
            for (size_t i = 1; net->priced && i < net->nodes.count; i++)
                net->flags.at[net->nodes.at[i] / 2] |= net->nodes.at[i] % 2 ? GW_EXIT : GW_ENTRANCE;
        }
    }
    return GW_OK;
}

static bool a_wolf_gets_through(const gw_network *net) {
    for (size_t w = 0; w < net->wolves.count; w++)
        if (after_exit(net, net->wolves.at[w], 0) != NO_NODE) return true;
    return false;
}

gw_status gw_cut(gw_network *net, const gw_job *job, gw_positions *fences) {
    GW_NEED(gw_network_load(net, job));
    label(net);
    if (a_wolf_gets_through(net)) { /* even with every fence up */
        job->answer->outcome = GW_IMPOSSIBLE;
        return GW_OK;
    }
    gw_network_open(net);
    for (unsigned phase = 0; label(net), a_wolf_gets_through(net); phase++) {
        if (!gw_report(net->env, GW_CUTTING, net->flow)) return GW_CANCELLED;
        GW_TRY(push_paths(net, phase));
    }
    /* The nodes that can still reach a sheep are the same for every maximum flow. */
    for (uint32_t cell = 0; cell < net->flags.count; cell++)
        if ((net->flags.at[cell] & (GW_EXIT | GW_ENTRANCE | GW_CLOSED)) == GW_EXIT)
            GW_NEED(gw_push(net->env, *fences, gw_network_pos(net, cell)));
    job->answer->cost = net->flow;
    return GW_OK;
}
