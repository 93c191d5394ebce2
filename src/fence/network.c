#include "fence/network.h"

/* Without a branch for each cell: the lists grow by a stretch of the board at a time. */
static bool list_terminals(gw_network *net) {
    enum { STRETCH = 4096 };
    const uint8_t *flags = net->flags.at, *cells = net->board->cells;
    uint32_t span = (uint32_t)gw_board_span(net->board), stride = net->origin;
    size_t wolves = 0, doorsteps = 0;
    for (uint32_t start = 0; start < span; start += STRETCH) {
        if (!gw_reserve(net->env, net->wolves, wolves + STRETCH) ||
            !gw_reserve(net->env, net->doorsteps, doorsteps + STRETCH))
            return false;
        for (uint32_t i = start, end = GW_MIN(span, start + STRETCH); i < end; i++) {
            uint32_t cell = stride + i;
            unsigned around =
                flags[cell - stride] | flags[cell - 1] | flags[cell + 1] | flags[cell + stride];
            net->doorsteps.at[doorsteps] = net->wolves.at[wolves] = cell;
            doorsteps += ((around & GW_ENTRANCE) | (flags[cell] & GW_CLOSED)) == GW_ENTRANCE;
            wolves += gw_role_of(cells[i]) == GW_WOLF;
        }
    }
    net->wolves.count = wolves;
    net->doorsteps.count = doorsteps;
    return true;
}

bool gw_network_load(gw_network *net, const gw_job *job) {
    const gw_board *board = net->board = job->board;
    gw_env *env = net->env = job->env;
    uint32_t stride = net->origin = (uint32_t)board->stride;
    size_t size = gw_board_span(board) + 2 * (size_t)stride;
    memcpy(net->steps, (uint32_t[]){0U - stride, 1, stride, 0U - 1}, sizeof net->steps);
    net->priced = gw_has_prices(job->rules);
    net->flow = 0;
    if (!gw_reserve(env, net->flags, size) || !gw_reserve(env, net->distance, size) ||
        !gw_reserve(env, net->nodes, size + 1) ||
        !gw_zeroes(env, net->loads, net->priced ? size : 0))
        return false;
    net->flags.count = size;
    memset(net->flags.at, job->rules->edge ? GW_SHEEP_FLAGS : GW_CLOSED, size);

    static const uint8_t by_role[] = {[GW_OPEN] = GW_FULL,
                                      [GW_BLOCKED] = GW_CLOSED,
                                      [GW_WOLF] = GW_CLOSED,
                                      [GW_SHEEP] = GW_SHEEP_FLAGS};
    for (gw_pos pos = {0, 0}; pos.row < board->rows; pos.row++) {
        for (pos.col = 0; pos.col < board->cols; pos.col++) {
            size_t cell = net->origin + gw_index_of(board, pos);
            uint8_t flags = by_role[gw_role_of(gw_cell_on(board, pos))];
            if (net->priced && flags == GW_FULL) {
                uint32_t price = gw_price_of(job->rules, board, pos);
                net->loads.at[cell].room = price == GW_NO_PRICE ? UINT64_MAX : price;
                if (price == GW_NO_PRICE) flags = 0;
            }
            net->flags.at[cell] = flags;
        }
    }
    return list_terminals(net);
}

void gw_network_open(gw_network *net) {
    uint8_t *flags = net->flags.at;
    for (size_t cell = 0, size = net->flags.count; cell < size; cell++)
        if (!net->priced || net->loads.at[cell].room) flags[cell] &= (uint8_t)~GW_FULL;
}

void gw_add_inflow(gw_network *net, uint32_t cell, unsigned from, uint64_t amount) {
    uint64_t now = gw_inflow(net, cell, from) + amount;
    if (net->priced) net->loads.at[cell].from[from] = now;
    net->flags.at[cell] =
        (uint8_t)((net->flags.at[cell] & ~(1U << from)) | (unsigned)(now != 0) << from);
}
