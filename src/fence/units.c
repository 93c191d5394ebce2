/* Push-relabel for unit prices. A unit of flow waits at an exit and steps to the nearest entrance
 * on offer. If other flow went in there, that is turned back to the exit that it came from and
 * waits in its place. So a step moves one unit and needs no path. All units take a step in turn,
 * which lets the processor overlap their cache misses. */
#include "core/bits.h"
#include "fence/network.h"

bool gw_release_units(gw_network *net) {
    net->units.count = 0;
    for (size_t w = 0; w < net->wolves.count; w++) {
        for (unsigned d = 0; d < 4; d++) {
            uint32_t cell = net->wolves.at[w] + net->steps[d];
            if (net->flags.at[cell] & (GW_CLOSED | GW_FULL)) continue;
            net->flags.at[cell] = (uint8_t)(GW_FULL | 1U << (d ^ 2));
            if (!gw_push(net->env, net->units, cell)) return false;
        }
    }
    return true;
}

enum { BACK = 4 }; /* the fifth way on from an exit: to its own entrance */

/* Moves every unit one step. Those that arrive, or have nowhere to go, leave the list. */
static void sweep(gw_network *net, unsigned turn) {
    const uint32_t steps[] = {net->steps[0], net->steps[1], net->steps[2], net->steps[3], 0};
    static const uint8_t entered[] = {GW_FULL | 4, GW_FULL | 8, GW_FULL | 1, GW_FULL | 2, 0};
    uint8_t *flags = net->flags.at;
    uint32_t *distance = net->distance.at, *units = net->units.at;
    size_t kept = 0;
    for (size_t i = 0, count = net->units.count; i < count; i++) {
        uint32_t from = units[i];
        uint64_t best = (uint64_t)distance[from] << 8 | 0xF0 | BACK, second = UINT64_MAX;
        for (unsigned d = 0; d < 4; d++) {
            uint64_t offer = (uint64_t)distance[from + steps[d]] << 8 | (d + turn) % 4 << 4 | d;
            uint64_t worse = GW_MAX(best, offer);
            best = GW_MIN(best, offer);
            second = GW_MIN(second, worse);
        }
        uint32_t way = best % 16, to = from + steps[way], nearest = (uint32_t)(best >> 8);
        if (nearest == GW_FAR) continue;
        if (nearest == 0) {
            flags[to] |= entered[way] & GW_FLOWS_IN;
            net->flow++;
            continue;
        }
        units[kept++] = to + steps[gw_lowest(flags[to] | 1U << BACK)];
        flags[to] = entered[way];
        /* From that entrance, the only way on is now the second best from here. */
        distance[to] = (uint32_t)GW_MIN((second >> 8) + 1, GW_FAR);
    }
    net->units.count = kept;
}

void gw_push_units(gw_network *net) {
    /* Distances go stale as units move. Labelling anew pays once the steps have cost as much. */
    size_t steps = 0, patience = net->flags.count / 4;
    for (unsigned turn = 0; net->units.count && steps <= patience; turn++) {
        sweep(net, turn);
        steps += net->units.count + 1;
    }
}
