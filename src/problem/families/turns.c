#include "problem/families/turns.h"

#include <assert.h>

/* So that a cost fits in 32 bits. */
enum { MOST_CELLS = 1 << 22 };

/* Turning back never pays, so of a direction only its axis matters. */
enum { UPRIGHT, LEVEL, AXES };

#define NO_STATE UINT32_MAX

typedef struct offer {
    gw_state state; /* its extra is the axis */
    uint32_t cost;
} offer;

typedef struct queue {
    offer *offers;
    size_t head, tail;
} queue;

/* Dijkstra's algorithm makes its offers in the order of their costs, apart from the price that is
 * added. So a plain queue for each of the two prices stays sorted, and no heap is needed. */
typedef struct search {
    gw_trip trip;
    uint32_t *costs, *parents; /* by index_of() */
    queue steps, turns;
} search;

static inline uint32_t index_of(const gw_trip *trip, gw_state state) {
    return (uint32_t)gw_cell_index(trip->map, state.pos) * AXES + (uint32_t)state.extra;
}

static inline bool can_enter(const gw_trip *trip, gw_pos pos, int direction) {
    if (trip->goes_only_right_and_down && direction != GW_EAST && direction != GW_SOUTH)
        return false;
    return gw_has_cell(trip->map, pos) && GW_CELL(trip->map, pos) != trip->wall;
}

/* A queue's offers never get cheaper, so it has at most one for each state. */
static inline void make_offer(search *search, queue *to, offer next, uint32_t parent) {
    assert(to->offers);
    uint32_t index = index_of(&search->trip, next.state);
    if (next.cost >= search->costs[index]) return;
    search->costs[index] = next.cost;
    search->parents[index] = parent;
    to->offers[to->tail++] = next;
}

static inline bool is_empty(const queue *queue) {
    return queue->head == queue->tail;
}

static inline uint32_t first_cost(const queue *queue) {
    return queue->offers[queue->head].cost;
}

static inline bool take_cheapest(search *search, offer *cheapest) {
    queue *steps = &search->steps;
    queue *turns = &search->turns;
    if (!is_empty(steps) && (is_empty(turns) || first_cost(steps) <= first_cost(turns)))
        *cheapest = steps->offers[steps->head++];
    else if (!is_empty(turns))
        *cheapest = turns->offers[turns->head++];
    else
        return false;
    return true;
}

static inline void go_on_from(search *search, offer at) {
    uint32_t index = index_of(&search->trip, at.state);
    GW_EACH_SIDE (side) {
        gw_pos next = gw_beside(at.state.pos, side);
        if (side % AXES != at.state.extra || !can_enter(&search->trip, next, side)) continue;
        make_offer(search, &search->steps,
                   (offer){{next, at.state.extra}, at.cost + search->trip.step_price}, index);
    }
    gw_state turned = {at.state.pos, at.state.extra == LEVEL ? UPRIGHT : LEVEL};
    make_offer(search, &search->turns, (offer){turned, at.cost + search->trip.turn_price}, index);
}

static gw_status trace_back(gw_task *task, const gw_trip *trip, const uint32_t *parents,
                            uint32_t goal, gw_route *route) {
    for (uint32_t index = goal; index != NO_STATE; index = parents[index]) {
        bool is_turn = parents[index] / AXES == index / AXES;
        if (is_turn)
            route->turns++;
        else
            GW_NEED(gw_push(&task->scratch, route->cells, gw_cell_pos(trip->map, index / AXES)));
    }
    return GW_OK;
}

gw_status gw_find_cheapest(gw_task *task, const gw_trip *trip, gw_route *route) {
    if (gw_area(trip->map) > MOST_CELLS) return gw_refuse_input(task, "too-large", MOST_CELLS);
    size_t states = gw_area(trip->map) * AXES;
    GW_ARRAY(offer) offers = {0};
    GW_NEED(gw_reserve(&task->scratch, offers, 2 * states));
    search search = {*trip,
                     GW_NEW(task, uint32_t, states),
                     GW_NEW(task, uint32_t, states),
                     {offers.at, 0, 0},
                     {offers.at + states, 0, 0}};
    GW_NEED(search.costs && search.parents);
    memset(search.costs, 0xFF, states * sizeof *search.costs);
    *route = (gw_route){.cost = -1};

    for (int32_t axis = 0; axis < AXES; axis++)
        make_offer(&search, &search.steps, (offer){{trip->from, axis}, 0}, NO_STATE);
    for (offer at; take_cheapest(&search, &at);) {
        if (!gw_same_pos(at.state.pos, trip->to)) {
            go_on_from(&search, at);
            continue;
        }
        route->cost = at.cost;
        return trace_back(task, trip, search.parents, index_of(trip, at.state), route);
    }
    return GW_OK;
}

static bool is_corner(const gw_route *route, size_t i) {
    if (i == 0 || i + 1 == route->cells.count) return false;
    gw_pos before = route->cells.at[i - 1];
    gw_pos after = route->cells.at[i + 1];
    return before.row != after.row && before.col != after.col;
}

gw_status gw_show_route(gw_task *task, const gw_trip *trip, const gw_route *route,
                        gw_painter painter, gw_cell corner) {
    GW_TRY(gw_show_input(task, trip->map, painter));
    int64_t turns = 0;
    size_t start = route->cells.count - 1;
    for (size_t end = start; task->recording && end-- > 0;) {
        if (end > 0 && !is_corner(route, end)) continue;
        int64_t steps = (int64_t)(start - end);
        GW_TRY(gw_show(task, trip->map, painter, "run", steps, turns));
        for (size_t i = end; i <= start; i++) {
            gw_pos pos = route->cells.at[i];
            size_t neighbour = i == start ? i - 1 : i + 1;
            bool is_level = route->cells.at[neighbour].row == pos.row;
            if (i > end && is_corner(route, i))
                gw_paint_cell(task, pos, corner);
            else if (painter(GW_CELL(trip->map, pos)) == GW_EMPTY)
                gw_paint_cell(task, pos, is_level ? '-' : '|');
        }
        gw_mark_cell(task, route->cells.at[end], GW_CHOSEN);
        turns++;
    }
    return GW_OK;
}

enum { ROUTE, CORNER, END_STEP };

void gw_note_route(gw_task *task, const gw_trip *trip, const gw_route *route) {
    if (!task->features) return;
    const gw_pos *cells = route->cells.at;
    size_t last = route->cells.count - 1;
    int64_t detour = (int64_t)last - gw_manhattan(trip->from, trip->to);
    gw_note(task, ROUTE, gw_size_class(route->turns), gw_size_class(detour));
    gw_note(task, END_STEP, cells[0].row - cells[1].row, cells[0].col - cells[1].col,
            cells[last].row - cells[last - 1].row, cells[last].col - cells[last - 1].col);
    for (size_t i = 0; i < last; i++)
        if (is_corner(route, i)) gw_note_place(task, CORNER, trip->map, cells[i]);
    gw_score(task, 0, route->turns);
    gw_score(task, 1, detour);
}
