/* The cheapest fence is a minimum cut, and that is found from a maximum flow. Once no more flow
 * gets through, the full cells that lie just before the part which can still reach a sheep form a
 * fence. It costs exactly the flow, and no fence can cost less, since every unit must cross it. */
#include "engines/fence/network.h"

#include <assert.h>

static bool a_wolf_gets_through(const gw_network *net) {
    for (size_t w = 0; w < net->wolves.count; w++)
        for (unsigned d = 0; d < 4; d++)
            if (net->flags.at[net->wolves.at[w] + net->steps[d]] & GW_ENTRANCE) return true;
    return false;
}

/* Whether the cell's exit leads to an entrance that can reach a sheep. */
static bool exit_gets_through(const gw_network *net, uint32_t cell) {
    const uint32_t *distance = net->distance.at;
    uint32_t nearest = distance[cell];
    for (unsigned d = 0; d < 4; d++) nearest = GW_MIN(nearest, distance[cell + net->steps[d]]);
    return nearest != GW_FAR;
}

static bool flow_gets_through(const gw_network *net) {
    for (size_t i = 0; i < net->active.count; i++)
        if (exit_gets_through(net, net->active.at[i])) return true;
    return false;
}

static void label(gw_network *net) {
    if (net->priced)
        gw_label_priced(net);
    else
        gw_label_units(net);
}

static gw_status maximise_flow(gw_network *net) {
    gw_network_open(net);
    GW_NEED(net->priced ? gw_release_amounts(net) : gw_release_units(net));
    for (;;) {
        label(net);
        if (!flow_gets_through(net)) return GW_OK;
        if (!gw_report(net->env, GW_CUTTING, net->flow)) return GW_CANCELLED;
        if (net->priced)
            GW_NEED(gw_push_amounts(net));
        else
            gw_push_units(net);
    }
}

gw_status gw_cut(gw_network *net, const gw_job *job, gw_positions *fences) {
    GW_NEED(gw_network_load(net, job));
    if (net->priced) gw_label_priced(net);
    if (a_wolf_gets_through(net)) { /* even with every fence up */
        job->answer->outcome = GW_IMPOSSIBLE;
        return GW_OK;
    }
    GW_TRY(maximise_flow(net));
    /* The nodes that can still reach a sheep are the same for every maximum flow. */
    for (uint32_t cell = 0; cell < net->flags.count; cell++) {
        bool is_cut_off =
            (net->distance.at[cell] == GW_FAR) & ((net->flags.at[cell] & GW_FULL) != 0);
        if (is_cut_off && exit_gets_through(net, cell))
            GW_NEED(gw_push(net->env, *fences, gw_network_pos(net, cell)));
    }
    assert(net->priced || fences->count == net->flow);
    job->answer->cost = net->flow;
    return GW_OK;
}
