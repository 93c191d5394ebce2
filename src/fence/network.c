#include "fence/network.h"

enum { TARGET = GW_CLOSED | GW_ENTRANCE };

static bool list_terminals(gw_network *net) {
    const uint8_t *flags = net->flags.at;
    net->wolves.count = net->doorsteps.count = 0;
    for (uint32_t i = 0, span = (uint32_t)gw_board_span(net->board); i < span; i++) {
        uint32_t cell = net->origin + i;
        unsigned around = 0;
        for (unsigned d = 0; d < 4; d++) around |= flags[cell + net->steps[d]];
        bool doorstep = (around & GW_ENTRANCE) && !(flags[cell] & GW_CLOSED);
        if (doorstep && !gw_push(net->env, net->doorsteps, cell)) return false;
        if (gw_role_of(gw_cell_at(net->board, i)) == GW_WOLF &&
            !gw_push(net->env, net->wolves, cell))
            return false;
    }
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
    if (!gw_reserve(env, net->flags, size) || !gw_zeroes(env, net->distance, size) ||
        !gw_reserve(env, net->nodes, size) || !gw_zeroes(env, net->loads, net->priced ? size : 0))
        return false;
    net->flags.count = size;
    memset(net->flags.at, job->rules->edge ? TARGET : GW_CLOSED, size);

    static const uint8_t by_role[] = {
        [GW_OPEN] = GW_FULL, [GW_BLOCKED] = GW_CLOSED, [GW_WOLF] = GW_CLOSED, [GW_SHEEP] = TARGET};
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

static unsigned direction_to(const gw_network *net, uint32_t from, uint32_t to) {
    uint32_t step = to - from;
    return (step == net->steps[1]) + 2U * (step == net->steps[2]) + 3U * (step == net->steps[3]);
}

static uint64_t inflow(const gw_network *net, uint32_t cell, unsigned from) {
    return net->priced ? net->loads.at[cell].from[from] : net->flags.at[cell] >> from & 1U;
}

/* The amount wraps around to subtract. */
static void add_inflow(gw_network *net, uint32_t cell, unsigned from, uint64_t amount) {
    uint64_t now = inflow(net, cell, from) + amount;
    if (net->priced) net->loads.at[cell].from[from] = now;
    net->flags.at[cell] =
        (uint8_t)((net->flags.at[cell] & ~(1U << from)) | (unsigned)(now != 0) << from);
}

static uint64_t capacity(const gw_network *net, uint32_t from, uint32_t to) {
    const gw_load *load = &net->loads.at[from / 2];
    bool leaves_exit = from % 2;
    if (from / 2 != to / 2)
        return leaves_exit ? UINT64_MAX : load->from[direction_to(net, from / 2, to / 2)];
    return leaves_exit ? load->from[0] + load->from[1] + load->from[2] + load->from[3] : load->room;
}

void gw_network_send(gw_network *net) {
    const uint32_t *path = net->nodes.at;
    uint64_t amount = net->priced ? UINT64_MAX : 1;
    for (size_t i = 1; net->priced && i < net->nodes.count; i++)
        amount = GW_MIN(amount, capacity(net, path[i - 1], path[i]));
    for (size_t i = 1; i < net->nodes.count; i++) {
        uint32_t from = path[i - 1] / 2, to = path[i] / 2;
        bool leaves_exit = path[i - 1] % 2;
        if (from == to) {
            bool full = net->priced ? !(net->loads.at[to].room += leaves_exit ? amount : 0 - amount)
                                    : !leaves_exit;
            net->flags.at[to] = (uint8_t)((net->flags.at[to] & ~GW_FULL) | (full ? GW_FULL : 0));
        } else if (leaves_exit) {
            add_inflow(net, to, direction_to(net, to, from), amount);
        } else {
            add_inflow(net, from, direction_to(net, from, to), 0 - amount);
        }
    }
    net->flow += amount;
}

/* Takes the least that flows along the trail, from its cell `first` on, off all of that part. */
static uint64_t drain(gw_network *net, size_t first) {
    const uint32_t *trail = net->nodes.at;
    uint64_t amount = UINT64_MAX;
    for (size_t i = first + 1; i < net->nodes.count; i++)
        amount = GW_MIN(amount, inflow(net, trail[i], direction_to(net, trail[i], trail[i - 1])));
    for (size_t i = first + 1; i < net->nodes.count; i++)
        add_inflow(net, trail[i], direction_to(net, trail[i], trail[i - 1]), 0 - amount);
    return amount;
}

/* Follows the flow from a wolf to a sheep, draining any loop on the way. False if none leaves it.
 * Here `distance` is where on the trail a cell may stand. */
static bool follow(gw_network *net, uint32_t cell) {
    uint32_t *trail = net->nodes.at, *place = net->distance.at;
    trail[0] = cell;
    net->nodes.count = 1;
    while ((net->flags.at[cell] & TARGET) != TARGET) {
        unsigned d = 0;
        while (d < 4 && !inflow(net, cell + net->steps[d], d ^ 2)) d++;
        if (d == 4) return false;
        cell += net->steps[d];
        bool loops = place[cell] < net->nodes.count && trail[place[cell]] == cell;
        trail[net->nodes.count++] = cell;
        if (loops) {
            drain(net, place[cell]);
            net->nodes.count = place[cell] + 1;
        }
        place[cell] = (uint32_t)net->nodes.count - 1;
    }
    return true;
}

bool gw_network_routes(gw_network *net, gw_paths *routes) {
    for (size_t w = 0; w < net->wolves.count; w++) {
        while (follow(net, net->wolves.at[w])) {
            for (size_t i = 0; i < net->nodes.count; i++) {
                gw_pos pos = gw_network_pos(net, net->nodes.at[i]);
                bool on_board = net->nodes.at[i] >= net->origin && gw_is_inside(net->board, pos);
                if (on_board && !gw_push(net->env, routes->cells, pos)) return false;
            }
            if (!gw_paths_close(net->env, routes, drain(net, 0))) return false;
        }
    }
    return true;
}
