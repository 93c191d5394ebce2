/* The cheapest route as it is sought with one best cost for each cell, in the many ways that
 * programs do it. They lose different arrivals, so a map that defeats one often passes the next. */
#include "core/heap.h"
#include "problem/families/turns.h"

typedef enum frontier { QUEUE, HEAP, RECURSION, FRONTIERS } frontier;

enum { NO_DIRECTION = GW_SIDES };

typedef struct arrival {
    gw_pos pos;
    int direction;
    int64_t cost;
} arrival;

typedef struct record {
    int64_t best;
    /* Only to spare the work of arrivals that would change nothing. */
    int64_t best_facing[GW_SIDES];
    bool has_spent_spare;
} record;

typedef struct search {
    gw_task *task;
    const gw_trip *trip;
    gw_leniency leniency;
    int64_t margin;
    frontier frontier;
    int order;

    record *records; /* one for each cell */
    GW_ARRAY(arrival) arrivals;
    size_t head;  /* of the queue */
    gw_heap heap; /* of indices of arrivals */
} search;

static bool is_let_through(const search *search, record *cell, int64_t cost) {
    if (cost < cell->best) return true;
    int64_t excess = cost - cell->best;
    if (search->leniency == GW_ONLY_CHEAPER) return false;
    if (search->leniency == GW_SMALL_MARGIN) return excess <= search->margin;
    if (excess == 0) return true;
    if (search->leniency == GW_TIES_TOO || excess >= search->trip->turn_price) return false;
    bool has_spare = !cell->has_spent_spare;
    cell->has_spent_spare = true;
    return has_spare;
}

static bool admit(search *search, arrival next) {
    record *cell = &search->records[gw_cell_index(search->trip->map, next.pos)];
    if (!is_let_through(search, cell, next.cost)) return false;
    if (next.cost == cell->best_facing[next.direction]) return false;
    cell->best = GW_MIN(cell->best, next.cost);
    cell->best_facing[next.direction] = GW_MIN(cell->best_facing[next.direction], next.cost);
    return true;
}

/* A recursive search looks at a cell's cost when it gets there, and the others before they wait. */
static gw_status offer(search *search, arrival next) {
    if (search->frontier != RECURSION && !admit(search, next)) return GW_OK;
    gw_heap_entry entry = {(uint64_t)next.cost, search->arrivals.count};
    GW_NEED(gw_push(&search->task->scratch, search->arrivals, next));
    if (search->frontier == HEAP)
        GW_NEED(gw_heap_push(&search->task->scratch, &search->heap, entry));
    return GW_OK;
}

static bool take(search *search, arrival *at) {
    if (search->frontier == QUEUE && search->head < search->arrivals.count) {
        *at = search->arrivals.at[search->head++];
        return true;
    }
    if (search->frontier == HEAP && search->heap.count > 0) {
        *at = search->arrivals.at[gw_heap_pop(&search->heap).item];
        return true;
    }
    while (search->frontier == RECURSION && search->arrivals.count > 0) {
        *at = search->arrivals.at[--search->arrivals.count];
        if (admit(search, *at)) return true;
    }
    return false;
}

static gw_status go_on_from(search *search, arrival at) {
    const gw_trip *trip = search->trip;
    for (int nth = 0; nth < GW_SIDES; nth++) {
        bool is_reversed = search->frontier == RECURSION; /* as a stack will reverse them again */
        int turn = is_reversed ? GW_SIDES - 1 - nth : nth;
        int direction = gw_side_in_order(search->order, turn);
        arrival next = {gw_beside(at.pos, direction), direction, at.cost + trip->step_price};
        if (at.direction != NO_DIRECTION && at.direction != direction)
            next.cost += trip->turn_price;
        if (gw_has_cell(trip->map, next.pos) && GW_CELL(trip->map, next.pos) != trip->wall)
            GW_TRY(offer(search, next));
    }
    return GW_OK;
}

/* Lowers `cheapest` to the cost of the route that it finds. */
static gw_status search_facing(search *search, int direction, int64_t *cheapest) {
    static const record unreached = {
        INT64_MAX, {INT64_MAX, INT64_MAX, INT64_MAX, INT64_MAX}, false};
    const gw_trip *trip = search->trip;
    for (size_t cell = 0; cell < gw_area(trip->map); cell++) search->records[cell] = unreached;
    search->records[gw_cell_index(trip->map, trip->from)].best = 0;
    GW_TRY(go_on_from(search, (arrival){trip->from, direction, 0}));
    for (arrival at; take(search, &at);) GW_TRY(go_on_from(search, at));
    *cheapest = GW_MIN(*cheapest, search->records[gw_cell_index(trip->map, trip->to)].best);
    return GW_OK;
}

gw_status gw_answer_with_one_cost(gw_task *task, const gw_trip *trip, const gw_mistake *mistake,
                                  int variant) {
    bool runs_twice = variant >= GW_ONE_COST_VARIANTS;
    search search = {.task = task,
                     .trip = trip,
                     .leniency = (gw_leniency)mistake->detail,
                     .frontier = (frontier)(variant / GW_USUAL_ORDERS % FRONTIERS),
                     .order = variant % GW_USUAL_ORDERS,
                     .records = GW_NEW(task, record, gw_area(trip->map))};
    GW_NEED(search.records);

    /* The widest that is still wrong. An arrival can be dearer by a turn less one step, but only if
     * it set out along the other axis; otherwise by a turn less two. */
    search.margin = trip->turn_price - (int64_t)trip->step_price * (runs_twice ? 3 : 2);

    int64_t cheapest = INT64_MAX;
    GW_TRY(search_facing(&search, runs_twice ? GW_EAST : NO_DIRECTION, &cheapest));
    if (runs_twice) GW_TRY(search_facing(&search, GW_SOUTH, &cheapest));
    return gw_answer_with(task, cheapest);
}
