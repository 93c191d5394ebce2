/* Pushing with prices: whole paths, found depth first and always towards the nearest label. The
 * paths of a phase share their marks; unlike Dinic's they may be of any length, so few phases are
 * needed. */
#include "core/bits.h"
#include "fence/network.h"

#define NO_NODE UINT32_MAX

/* A node is twice its cell, plus one for the exit. */
static uint8_t mark_of(uint32_t node) {
    return node % 2 ? GW_EXIT : GW_ENTRANCE;
}

/* Ties go round with the phase, or every path would crowd to the same side. */
static uint32_t after_exit(const gw_network *net, uint32_t cell, unsigned phase) {
    uint32_t best = NO_NODE, least = GW_FAR;
    for (unsigned way = 0; way < 5; way++) {
        uint32_t next = way < 4 ? cell + net->steps[(way + phase) % 4] : cell;
        bool open =
            (net->flags.at[next] & GW_ENTRANCE) && (way < 4 || (net->flags.at[cell] & GW_FLOWS_IN));
        if (!open || net->distance.at[next] >= least) continue;
        least = net->distance.at[next];
        best = 2 * next;
    }
    return best;
}

static uint32_t after_entrance(const gw_network *net, uint32_t cell) {
    const uint8_t *flags = net->flags.at;
    if ((flags[cell] & (GW_FULL | GW_EXIT)) == GW_EXIT) return 2 * cell + 1;
    for (unsigned from = flags[cell] & GW_FLOWS_IN; from; from &= from - 1) {
        uint32_t previous = cell + net->steps[gw_lowest(from)];
        if ((flags[previous] & (GW_EXIT | GW_CLOSED)) == GW_EXIT) return 2 * previous + 1;
    }
    return NO_NODE;
}

/* Leaves a path to a sheep in `nodes`, or nothing. */
static bool find_path(gw_network *net, uint32_t wolf, unsigned phase) {
    gw_u32s *path = &net->nodes;
    path->at[0] = 2 * wolf + 1;
    for (path->count = 1; path->count;) {
        uint32_t node = path->at[path->count - 1];
        uint32_t next = node % 2 ? after_exit(net, node / 2, phase) : after_entrance(net, node / 2);
        if (next == NO_NODE) {
            path->count--;
            continue;
        }
        if (!gw_push(net->env, *path, next)) return false;
        if (net->flags.at[next / 2] & GW_CLOSED) break;
        net->flags.at[next / 2] &= (uint8_t)~mark_of(next);
    }
    return true;
}

static uint64_t capacity(const gw_network *net, uint32_t from, uint32_t to) {
    const gw_load *load = &net->loads.at[from / 2];
    bool leaves_exit = from % 2;
    if (from / 2 != to / 2)
        return leaves_exit ? UINT64_MAX : load->from[gw_direction_to(net, from / 2, to / 2)];
    return leaves_exit ? load->from[0] + load->from[1] + load->from[2] + load->from[3] : load->room;
}

static void send(gw_network *net) {
    const uint32_t *path = net->nodes.at;
    uint64_t amount = UINT64_MAX;
    for (size_t i = 1; i < net->nodes.count; i++)
        amount = GW_MIN(amount, capacity(net, path[i - 1], path[i]));
    for (size_t i = 1; i < net->nodes.count; i++) {
        uint32_t from = path[i - 1] / 2, to = path[i] / 2;
        bool leaves_exit = path[i - 1] % 2;
        if (from == to) {
            uint64_t room = net->loads.at[to].room += leaves_exit ? amount : 0 - amount;
            net->flags.at[to] = (uint8_t)((net->flags.at[to] & ~GW_FULL) | (room ? 0 : GW_FULL));
        } else if (leaves_exit) {
            gw_add_inflow(net, to, gw_direction_to(net, to, from), amount);
        } else {
            gw_add_inflow(net, from, gw_direction_to(net, from, to), 0 - amount);
        }
        net->flags.at[to] |= mark_of(path[i]); /* most of the path has room for another */
    }
    net->flow += amount;
}

bool gw_push_amounts(gw_network *net, unsigned phase) {
    for (size_t w = 0; w < net->wolves.count; w++) {
        for (;; send(net)) {
            if (!find_path(net, net->wolves.at[w], phase)) return false;
            if (!net->nodes.count) break;
        }
    }
    return true;
}
