#include "fence/network.h"

static bool a_wolf_gets_through(const gw_network *net) {
    for (size_t w = 0; w < net->wolves.count; w++)
        for (unsigned d = 0; d < 4; d++)
            if (net->flags.at[net->wolves.at[w] + net->steps[d]] & GW_ENTRANCE) return true;
    return false;
}

static bool a_unit_gets_through(const gw_network *net) {
    for (size_t i = 0; i < net->units.count; i++)
        if (net->flags.at[net->units.at[i]] & GW_EXIT) return true;
    return false;
}

static gw_status maximise_flow(gw_network *net) {
    gw_network_open(net);
    GW_NEED(net->priced || gw_release_units(net));
    for (unsigned phase = 0;; phase++) {
        gw_label_network(net);
        if (!(net->priced ? a_wolf_gets_through(net) : a_unit_gets_through(net))) return GW_OK;
        if (!gw_report(net->env, GW_CUTTING, net->flow)) return GW_CANCELLED;
        if (net->priced)
            GW_NEED(gw_push_amounts(net, phase));
        else
            gw_push_units(net);
    }
}

gw_status gw_cut(gw_network *net, const gw_job *job, gw_positions *fences) {
    GW_NEED(gw_network_load(net, job));
    if (net->priced) gw_label_network(net);
    if (a_wolf_gets_through(net)) { /* even with every fence up */
        job->answer->outcome = GW_IMPOSSIBLE;
        return GW_OK;
    }
    GW_TRY(maximise_flow(net));
    /* The nodes that can still reach a sheep are the same for every maximum flow. */
    for (uint32_t cell = 0; cell < net->flags.count; cell++)
        if ((net->flags.at[cell] & (GW_EXIT | GW_ENTRANCE | GW_CLOSED)) == GW_EXIT)
            GW_NEED(gw_push(net->env, *fences, gw_network_pos(net, cell)));
    job->answer->cost = net->flow;
    return GW_OK;
}
