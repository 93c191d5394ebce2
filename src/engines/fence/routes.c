/* Routes are traced backwards from the sheep, since some flow may have left a wolf and
 * got nowhere. */
#include "core/bits.h"
#include "engines/fence/network.h"

#include <assert.h>

/* Takes the least that flows along the trail, from its cell `first` on, off all of that part. */
static uint64_t drain(gw_network *net, size_t first) {
    const uint32_t *trail = net->nodes.at;
    uint64_t amount = UINT64_MAX;
    for (size_t i = first; i + 1 < net->nodes.count; i++) {
        uint64_t inflow = gw_inflow(net, trail[i], gw_direction_to(net, trail[i], trail[i + 1]));
        amount = GW_MIN(amount, inflow);
    }
    assert(amount > 0);
    for (size_t i = first; i + 1 < net->nodes.count; i++)
        gw_add_inflow(net, trail[i], gw_direction_to(net, trail[i], trail[i + 1]), 0 - amount);
    return amount;
}

/* Only with prices can a trail come back to a cell. */
static void drain_loop(gw_network *net, uint32_t cell) {
    size_t *place = &net->loads.at[cell].place;
    if (*place + 1 < net->nodes.count && net->nodes.at[*place] == cell) {
        drain(net, *place);
        net->nodes.count = *place + 1;
    }
    *place = net->nodes.count - 1;
}

static bool trace_route(gw_network *net, uint32_t cell, gw_paths *routes) {
    net->nodes.at[0] = cell;
    net->nodes.count = 1;
    do {
        cell += net->steps[gw_lowest(net->flags.at[cell] & GW_FLOWS_IN)];
        net->nodes.at[net->nodes.count++] = cell;
        if (net->priced) drain_loop(net, cell);
    } while (!(net->flags.at[cell] & GW_CLOSED));
    for (size_t left = net->nodes.count; left > 0; left--) {
        uint32_t node = net->nodes.at[left - 1];
        gw_pos pos = gw_network_pos(net, node);
        bool on_board = node >= net->origin && gw_is_inside(net->board, pos);
        if (on_board && !gw_push(net->env, routes->cells, pos)) return false;
    }
    return gw_paths_close(net->env, routes, drain(net, 0));
}

bool gw_network_routes(gw_network *net, gw_paths *routes) {
    for (uint32_t cell = 0; cell < net->flags.count; cell++)
        while ((net->flags.at[cell] & GW_CLOSED) && (net->flags.at[cell] & GW_FLOWS_IN))
            if (!trace_route(net, cell, routes)) return false;
    return true;
}
