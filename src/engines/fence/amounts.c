/* Push-relabel with prices. Excess flow waits at exits. A push takes it through the nearest
 * entrance on offer and on to an exit: that cell's own if it has room, or else the exit of a cell
 * whose flow into the entrance is turned back. So no flow ever waits at an entrance.
 *
 * The wolves, and the cells without a price that they can walk to, act as one source. */
#include "core/bits.h"
#include "engines/fence/network.h"

#include <assert.h>

enum { OWN = 4 }; /* the fifth way on from a node: to the other node of its cell */

/* More than any flow, for the arcs inside the source. */
#define PLENTY (UINT64_MAX / 2)

static bool add_excess(gw_network *net, uint32_t cell, uint64_t amount) {
    gw_load *load = &net->loads.at[cell];
    bool was_idle = load->excess == 0;
    load->excess += amount;
    return !was_idle || gw_push(net->env, net->active, cell);
}

static void set_room(gw_network *net, uint32_t cell, uint64_t room) {
    net->loads.at[cell].room = room;
    net->flags.at[cell] &= (uint8_t)~GW_FULL;
    if (room == 0) net->flags.at[cell] |= GW_FULL;
}

bool gw_release_amounts(gw_network *net) {
    gw_u32s *source = &net->nodes;
    net->active.count = 0;
    if (!gw_copy_array(net->env, *source, net->wolves)) return false;
    for (size_t i = 0; i < source->count; i++) {
        for (unsigned direction = 0; direction < 4; direction++) {
            uint32_t cell = source->at[i] + net->steps[direction];
            if (net->flags.at[cell] & (GW_CLOSED | GW_FULL)) continue;
            uint64_t price = net->loads.at[cell].room;
            bool joins_source = price == GW_UNLIMITED;
            set_room(net, cell, 0);
            gw_add_inflow(net, cell, gw_opposite(direction), joins_source ? PLENTY : price);
            if (joins_source)
                source->at[source->count++] = cell;
            else if (!add_excess(net, cell, price))
                return false;
        }
    }
    return true;
}

typedef struct way {
    unsigned direction; /* or OWN */
    uint32_t cell, distance;
} way;

static way nearest_entrance(const gw_network *net, uint32_t cell, unsigned turn) {
    const uint32_t *distance = net->distance.at;
    way best = {OWN, cell, GW_FAR};
    for (unsigned i = 0; i < 4; i++) {
        unsigned direction = (i + turn) % 4;
        uint32_t next = cell + net->steps[direction];
        if (distance[next] < best.distance) best = (way){direction, next, distance[next]};
    }
    bool carries_flow = (net->flags.at[cell] & GW_FLOWS_IN) != 0;
    if (carries_flow && distance[cell] < best.distance) best = (way){OWN, cell, distance[cell]};
    return best;
}

static way nearest_exit(const gw_network *net, uint32_t cell) {
    const uint32_t *distance = net->exit_distance.at;
    uint8_t flags = net->flags.at[cell];
    uint32_t own_distance = flags & GW_FULL ? GW_FAR : distance[cell];
    way best = {OWN, cell, own_distance};
    for (unsigned sources = flags & GW_FLOWS_IN; sources; sources &= sources - 1) {
        unsigned direction = gw_lowest(sources);
        uint32_t previous = cell + net->steps[direction];
        if (distance[previous] < best.distance)
            best = (way){direction, previous, distance[previous]};
    }
    return best;
}

/* Moves as much as fits from an exit, through an entrance, to another exit. */
static bool push(gw_network *net, uint32_t cell, way entrance, way exit) {
    gw_load *waiting = &net->loads.at[cell];
    const gw_load *passed = &net->loads.at[entrance.cell];
    uint64_t capacity = exit.direction == OWN ? passed->room : passed->from[exit.direction];
    uint64_t amount = GW_MIN(waiting->excess, capacity);
    assert(amount > 0 && exit.cell != cell);

    if (entrance.direction == OWN)
        set_room(net, cell, waiting->room + amount);
    else
        gw_add_inflow(net, entrance.cell, gw_opposite(entrance.direction), amount);
    if (exit.direction == OWN)
        set_room(net, entrance.cell, passed->room - amount);
    else
        gw_add_inflow(net, entrance.cell, exit.direction, 0 - amount);
    waiting->excess -= amount;
    return add_excess(net, exit.cell, amount);
}

/* Empties an exit, unless it turns out to reach no sheep. Adds its steps to `*work`. */
static bool discharge(gw_network *net, uint32_t cell, unsigned turn, size_t *work) {
    enum { MOST_STEPS = 8 }; /* then the others have their turn */
    gw_load *load = &net->loads.at[cell];
    for (unsigned steps = 0; load->excess > 0; steps++) {
        if (steps == MOST_STEPS) return gw_push(net->env, net->active, cell);
        *work += 1;
        way entrance = nearest_entrance(net, cell, turn);
        net->exit_distance.at[cell] = GW_MIN(entrance.distance + 1, GW_FAR);
        if (entrance.distance == GW_FAR) break;
        if (entrance.distance == 0) {
            gw_add_inflow(net, entrance.cell, gw_opposite(entrance.direction), load->excess);
            net->flow += load->excess;
            load->excess = 0;
            break;
        }
        way exit = nearest_exit(net, entrance.cell);
        if (exit.distance > entrance.distance)
            net->distance.at[entrance.cell] = exit.distance;
        else if (!push(net, cell, entrance, exit))
            return false;
    }
    return true;
}

bool gw_push_amounts(gw_network *net) {
    /* Distances go stale as flow moves. Labelling anew pays once the steps have cost as much. */
    size_t patience = net->flags.count / 2;
    size_t work = 0;
    gw_u32s *active = &net->active;
    for (unsigned turn = 0; active->count > 0 && work <= patience; turn++) {
        size_t count = active->count;
        for (size_t i = 0; i < count; i++)
            if (!discharge(net, active->at[i], turn, &work)) return false;
        active->count -= count;
        memmove(active->at, active->at + count, active->count * sizeof *active->at);
    }
    return true;
}
