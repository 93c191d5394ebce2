/* Wrong rules of the cheapest cut. A cost of -1 means that there is no cut. */
#include "problem/families/fields.h"

#include "core/board/board.h"
#include "engines/fence/terrain.h"
#include "problem/parts/parts.h"

static gw_status cheapest_cut(gw_task *task, const uint32_t *prices, int64_t *cost) {
    gw_rules rules = task->rules;
    rules.certificate = false;
    rules.prices = prices;
    const gw_answer *answer;
    GW_TRY(gw_solve(task->solver, &rules, task->spare_board, &answer, NULL));
    *cost = answer->outcome == GW_SOLVED ? (int64_t)answer->cost : -1;
    return GW_OK;
}

/* On a board with a new cell between every two, where only the new ones can be walled up. */
static gw_status cut_edges(gw_task *task, gw_grid field, int64_t *cost) {
    gw_grid spread;
    GW_TRY(gw_new_grid(task, 2 * field.rows - 1, 2 * field.cols - 1, &spread));
    uint32_t *prices = gw_alloc(&task->scratch, gw_area(spread) * sizeof *prices);
    GW_NEED(prices);
    for (size_t cell = 0; cell < gw_area(spread); cell++) {
        gw_pos pos = gw_cell_pos(spread, cell);
        int32_t odd_axes = pos.row % 2 + pos.col % 2;
        spread.cells[cell] = odd_axes == 1 ? GW_EMPTY : GW_WALL;
        if (odd_axes == 0) spread.cells[cell] = GW_AT(field, pos.row / 2, pos.col / 2);
        prices[cell] = odd_axes == 0 ? GW_NO_PRICE : 1;
    }
    GW_TRY(gw_load_spare_board(task, spread));
    return cheapest_cut(task, prices, cost);
}

static int64_t cost_of_closing_in(const gw_task *task, gw_grid field, gw_pos pos) {
    int64_t cost = 0;
    for (int side = 0; side < GW_SIDES; side++) {
        gw_pos near = gw_beside(pos, side);
        if (!gw_has_cell(field, near) || GW_CELL(field, near) == GW_WALL) continue;
        uint32_t price = gw_price_of(&task->rules, task->board, near);
        if (price == GW_NO_PRICE) return -1;
        cost += price;
    }
    return cost;
}

/* The cheaper of closing in the start and closing in the goal. */
static int64_t close_in_an_end(const gw_task *task, gw_grid field) {
    int64_t least = -1;
    for (size_t cell = 0; cell < gw_area(field); cell++) {
        gw_role role = gw_role_of((gw_cell)field.cells[cell]);
        if (role != GW_WOLF && role != GW_SHEEP) continue;
        int64_t cost = cost_of_closing_in(task, field, gw_cell_pos(field, cell));
        if (least < 0 || cost < least) least = cost;
    }
    return least;
}

/* The nth of the orders of the four sides. */
static void order_sides(int nth, int sides[GW_SIDES]) {
    for (int i = 0; i < GW_SIDES; i++) sides[i] = i;
    for (int i = 0; i < GW_SIDES - 1; i++) {
        int pick = i + nth % (GW_SIDES - i);
        int side = sides[pick];
        sides[pick] = sides[i];
        sides[i] = side;
        nth /= GW_SIDES - i;
    }
}

/* Finds a shortest path from the wolf to the sheep, and walls it up for good. */
static bool take_shortest_path(gw_grid field, const int sides[GW_SIDES], int64_t *parent,
                               int64_t *queue) {
    size_t length = 0;
    for (size_t cell = 0; cell < gw_area(field); cell++) {
        parent[cell] = -1;
        if (gw_role_of((gw_cell)field.cells[cell]) == GW_WOLF) queue[length++] = (int64_t)cell;
    }
    for (size_t head = 0; head < length; head++) {
        int64_t from = queue[head];
        for (int i = 0; i < GW_SIDES; i++) {
            gw_pos near = gw_beside(gw_cell_pos(field, (size_t)from), sides[i]);
            if (!gw_has_cell(field, near)) continue;
            size_t cell = gw_cell_index(field, near);
            if (gw_role_of((gw_cell)field.cells[cell]) == GW_SHEEP) {
                for (; parent[from] >= 0; from = parent[from]) field.cells[from] = GW_WALL;
                return true;
            }
            if (field.cells[cell] != GW_EMPTY || parent[cell] >= 0) continue;
            parent[cell] = from;
            queue[length++] = (int64_t)cell;
        }
    }
    return false;
}

static gw_status count_greedy_paths(gw_task *task, gw_grid field, int order, int64_t *count) {
    gw_grid parent;
    gw_grid queue;
    int sides[GW_SIDES];
    order_sides(order, sides);
    GW_TRY(gw_new_grid(task, field.rows, field.cols, &parent));
    GW_TRY(gw_new_grid(task, field.rows, field.cols, &queue));
    *count = 0;
    while (take_shortest_path(field, sides, parent.cells, queue.cells)) *count += 1;
    return GW_OK;
}

gw_status gw_cut_wrongly(gw_task *task, const gw_mistake *mistake, int variant) {
    gw_grid field;
    int64_t cost;
    GW_TRY(gw_copy_board(task, &field));
    GW_TRY(gw_board_copy(task->spare_board, task->board));
    for (size_t i = 0; mistake->flaw == GW_PRICES_IGNORED && i < GW_MAX_EXTRAS; i++)
        task->spare_board->extras[i] = 1;
    GW_TRY(cheapest_cut(task, NULL, &cost));

    /* Programs test apart for the boards that have no cut. */
    if (cost >= 0 && mistake->flaw == GW_EDGE_CUT) GW_TRY(cut_edges(task, field, &cost));
    if (cost >= 0 && mistake->flaw == GW_ONLY_NEIGHBOURS) cost = close_in_an_end(task, field);
    if (cost >= 0 && mistake->flaw == GW_NO_REVERSE_EDGES)
        GW_TRY(count_greedy_paths(task, field, variant, &cost));
    return gw_answer_with(task, cost);
}
