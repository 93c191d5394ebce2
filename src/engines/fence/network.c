/* Sets a network up from a board. */
#include "engines/fence/network.h"

/* Without a branch for each cell: the list grows by a stretch of the board at a time. */
static bool list_wolves(gw_network *net) {
    enum { STRETCH = 4096 };
    const uint8_t *cells = net->board->cells;
    uint32_t span = (uint32_t)gw_board_span(net->board);
    uint32_t origin = net->origin;
    size_t count = 0;
    for (uint32_t start = 0; start < span; start += STRETCH) {
        if (!gw_reserve(net->env, net->wolves, count + STRETCH)) return false;
        uint32_t *wolves = net->wolves.at;
        for (uint32_t i = start, end = GW_MIN(span, start + STRETCH); i < end; i++) {
            wolves[count] = origin + i;
            count += gw_role_of(cells[i]) == GW_WOLF;
        }
    }
    net->wolves.count = count;
    return true;
}

static void load_flags(gw_network *net) {
    static const uint8_t by_role[] = {[GW_OPEN] = GW_FULL,
                                      [GW_BLOCKED] = GW_CLOSED,
                                      [GW_WOLF] = GW_CLOSED,
                                      [GW_SHEEP] = GW_SHEEP_FLAGS};
    const gw_board *board = net->board;
    for (size_t start = 0, span = gw_board_span(board); start < span; start += board->stride) {
        const uint8_t *cells = (const uint8_t *)board->cells + start;
        uint8_t *flags = net->flags.at + net->origin + start;
        for (size_t col = 0, cols = (size_t)board->cols; col < cols; col++)
            flags[col] = by_role[gw_role_of(cells[col])];
    }
}

static void load_prices(gw_network *net, const gw_rules *rules) {
    const gw_board *board = net->board;
    for (gw_pos pos = {0, 0}; pos.row < board->rows; pos.row++) {
        for (pos.col = 0; pos.col < board->cols; pos.col++) {
            size_t cell = net->origin + gw_index_of(board, pos);
            if (net->flags.at[cell] != GW_FULL) continue;
            uint32_t price = gw_price_of(rules, board, pos);
            net->loads.at[cell].room = price == GW_NO_PRICE ? GW_UNLIMITED : price;
            if (price == GW_NO_PRICE) net->flags.at[cell] = 0;
        }
    }
}

static bool reserve_cells(gw_network *net, size_t size, size_t flag_bytes) {
    gw_env *env = net->env;
    if (!gw_reserve(env, net->flags, flag_bytes)) return false;
    if (!gw_reserve(env, net->distance, size) || !gw_reserve(env, net->nodes, size + 1))
        return false;
    if (!net->priced) return true;
    return gw_reserve(env, net->exit_distance, size) && gw_zeroes(env, net->loads, size);
}

bool gw_network_load(gw_network *net, const gw_job *job) {
    uint32_t stride = (uint32_t)job->board->stride;
    const uint32_t steps[] = {0U - stride, 1, stride, 0U - 1};
    net->board = job->board;
    net->env = job->env;
    net->origin = stride;
    memcpy(net->steps, steps, sizeof steps);
    net->priced = gw_has_prices(job->rules);
    net->flow = 0;

    size_t size = gw_board_span(job->board) + 2 * (size_t)stride; /* with a row above and below */
    size_t flag_bytes = size + sizeof(uint64_t); /* they are read eight at a time */
    if (!reserve_cells(net, size, flag_bytes)) return false;
    net->flags.count = size;
    /* If wolves must not leave the board, all around it is sheep. */
    memset(net->flags.at, job->rules->edge ? GW_SHEEP_FLAGS : GW_CLOSED, flag_bytes);
    load_flags(net);
    if (!list_wolves(net)) return false;
    if (!net->priced) return gw_reserve_tiles(net);
    load_prices(net, job->rules);
    return gw_list_beside_sheep(net);
}

void gw_network_open(gw_network *net) {
    uint8_t *flags = net->flags.at;
    size_t size = net->flags.count;
    if (net->priced) {
        for (size_t cell = 0; cell < size; cell++)
            if (net->loads.at[cell].room > 0) flags[cell] &= (uint8_t)~GW_FULL;
    } else {
        for (size_t cell = 0; cell < size; cell++) flags[cell] &= (uint8_t)~GW_FULL;
    }
}
