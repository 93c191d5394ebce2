/* Push-relabel for unit prices. A unit of flow waits at an exit and steps to the nearest entrance
 * on offer. If other flow went in there, that is turned back to the exit that it came from and
 * waits in its place. So a step moves one unit and needs no path. All units take a step in turn,
 * which lets the processor overlap their cache misses. */
#include "core/bits.h"
#include "engines/fence/network.h"

bool gw_release_units(gw_network *net) {
    net->active.count = 0;
    for (size_t w = 0; w < net->wolves.count; w++) {
        for (unsigned d = 0; d < 4; d++) {
            uint32_t cell = net->wolves.at[w] + net->steps[d];
            if (net->flags.at[cell] & (GW_CLOSED | GW_FULL)) continue;
            net->flags.at[cell] = (uint8_t)(GW_FULL | 1U << gw_opposite(d));
            if (!gw_push(net->env, net->active, cell)) return false;
        }
    }
    return true;
}

enum { BACK = 4 }; /* the fifth way on from an exit: to its own entrance */

/* Offers compare as numbers: by distance, then by preference. The way is in the low four bits. */
static inline uint64_t pack_offer(uint32_t distance, unsigned preference, unsigned way) {
    return (uint64_t)distance << 8 | preference << 4 | way;
}

static inline uint32_t distance_of(uint64_t offer) {
    return (uint32_t)(offer >> 8);
}

/* Moves each of the units one step. Returns how many still wait; they come first. */
static size_t sweep(gw_network *net, uint32_t *units, size_t count, unsigned turn) {
    const uint32_t steps[] = {net->steps[0], net->steps[1], net->steps[2], net->steps[3], 0};
    /* The flags of a cell that was entered by each way: full, with flow from the opposite side. */
    static const uint8_t entered[] = {GW_FULL | 4, GW_FULL | 8, GW_FULL | 1, GW_FULL | 2, 0};
    uint8_t *flags = net->flags.at;
    uint32_t *distance = net->distance.at;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t from = units[i];
        uint64_t best = pack_offer(distance[from], BACK, BACK);
        uint64_t second = UINT64_MAX;
        for (unsigned d = 0; d < 4; d++) {
            /* Ties go round, or every unit would crowd to the same side. */
            uint64_t offer = pack_offer(distance[from + steps[d]], (d + turn) % 4, d);
            uint64_t worse = GW_MAX(best, offer);
            best = GW_MIN(best, offer);
            second = GW_MIN(second, worse);
        }
        unsigned way = best % 16;
        uint32_t to = from + steps[way];
        if (distance_of(best) == GW_FAR) continue;
        if (distance_of(best) == 0) {
            flags[to] |= entered[way] & GW_FLOWS_IN;
            net->flow++;
            continue;
        }
        /* The unit now waits where the flow that it turns back came from, or else at this cell. */
        unsigned source = gw_lowest(flags[to] | 1U << BACK);
        units[kept++] = to + steps[source];
        flags[to] = entered[way];
        /* From that entrance, the only way on is now the second best from here. */
        distance[to] = GW_MIN(distance_of(second) + 1, GW_FAR);
    }
    return kept;
}

void gw_push_units(gw_network *net) {
    /* A group takes several steps at once, while its cells are in the cache. */
    enum { GROUP = 256, STEPS_AT_ONCE = 32 };
    gw_u32s *units = &net->active;
    /* Distances go stale as units move. Labelling anew pays once the steps have cost as much. */
    size_t patience = net->flags.count / 6;
    size_t steps = 0;
    for (unsigned turn = 0; units->count > 0 && steps <= patience; turn += STEPS_AT_ONCE) {
        size_t kept = 0;
        for (size_t start = 0; start < units->count; start += GROUP) {
            size_t count = GW_MIN(units->count - start, GROUP);
            memmove(units->at + kept, units->at + start, count * sizeof *units->at);
            for (unsigned step = 0; step < STEPS_AT_ONCE && count > 0; step++) {
                steps += count + 1;
                count = sweep(net, units->at + kept, count, turn + step);
            }
            kept += count;
        }
        units->count = kept;
    }
}
