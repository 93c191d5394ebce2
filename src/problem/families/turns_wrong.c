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
    int64_t
        best_facing[GW_SIDES]; /* only to spare the work of arrivals that would change nothing */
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

static bool is_let_through(const search *s, record *cell, int64_t cost) {
    if (cost < cell->best) return true;
    int64_t excess = cost - cell->best;
    if (s->leniency == GW_ONLY_CHEAPER) return false;
    if (s->leniency == GW_SMALL_MARGIN) return excess <= s->margin;
    if (excess == 0) return true;
    if (s->leniency == GW_TIES_TOO || excess >= s->trip->turn_price) return false;
    bool has_spare = !cell->has_spent_spare;
    cell->has_spent_spare = true;
    return has_spare;
}

static bool admit(search *s, arrival next) {
    record *cell = &s->records[gw_cell_index(s->trip->map, next.pos)];
    if (!is_let_through(s, cell, next.cost)) return false;
    if (next.cost == cell->best_facing[next.direction]) return false;
    cell->best = GW_MIN(cell->best, next.cost);
    cell->best_facing[next.direction] = GW_MIN(cell->best_facing[next.direction], next.cost);
    return true;
}

/* A recursive search looks at a cell's cost when it gets there, and the others before they wait. */
static gw_status offer(search *s, arrival next) {
    if (s->frontier != RECURSION && !admit(s, next)) return GW_OK;
    gw_heap_entry entry = {(uint64_t)next.cost, s->arrivals.count};
    GW_NEED(gw_push(&s->task->scratch, s->arrivals, next));
    if (s->frontier == HEAP) GW_NEED(gw_heap_push(&s->task->scratch, &s->heap, entry));
    return GW_OK;
}

static bool take(search *s, arrival *at) {
    if (s->frontier == QUEUE && s->head < s->arrivals.count) {
        *at = s->arrivals.at[s->head++];
        return true;
    }
    if (s->frontier == HEAP && s->heap.count > 0) {
        *at = s->arrivals.at[gw_heap_pop(&s->heap).item];
        return true;
    }
    while (s->frontier == RECURSION && s->arrivals.count > 0) {
        *at = s->arrivals.at[--s->arrivals.count];
        if (admit(s, *at)) return true;
    }
    return false;
}

static gw_status go_on_from(search *s, arrival at) {
    const gw_trip *trip = s->trip;
    for (int nth = 0; nth < GW_SIDES; nth++) {
        int turn = s->frontier == RECURSION ? GW_SIDES - 1 - nth : nth; /* a stack reverses them */
        int direction = gw_side_in_order(s->order, turn);
        arrival next = {gw_beside(at.pos, direction), direction, at.cost + trip->step_price};
        if (at.direction != NO_DIRECTION && at.direction != direction)
            next.cost += trip->turn_price;
        if (gw_has_cell(trip->map, next.pos) && GW_CELL(trip->map, next.pos) != trip->wall)
            GW_TRY(offer(s, next));
    }
    return GW_OK;
}

/* Lowers `cheapest` to the cost of the route that it finds. */
static gw_status search_facing(search *s, int direction, int64_t *cheapest) {
    static const record unreached = {
        INT64_MAX, {INT64_MAX, INT64_MAX, INT64_MAX, INT64_MAX}, false};
    const gw_trip *trip = s->trip;
    for (size_t cell = 0; cell < gw_area(trip->map); cell++) s->records[cell] = unreached;
    s->records[gw_cell_index(trip->map, trip->from)].best = 0;
    GW_TRY(go_on_from(s, (arrival){trip->from, direction, 0}));
    for (arrival at; take(s, &at);) GW_TRY(go_on_from(s, at));
    *cheapest = GW_MIN(*cheapest, s->records[gw_cell_index(trip->map, trip->to)].best);
    return GW_OK;
}

gw_status gw_answer_with_one_cost(gw_task *task, const gw_trip *trip, const gw_mistake *mistake,
                                  int variant) {
    bool runs_twice = variant >= GW_ONE_COST_VARIANTS;
    search s = {.task = task,
                .trip = trip,
                .leniency = (gw_leniency)mistake->detail,
                .frontier = (frontier)(variant / GW_USUAL_ORDERS % FRONTIERS),
                .order = variant % GW_USUAL_ORDERS,
                .records = GW_NEW(task, record, gw_area(trip->map))};
    GW_NEED(s.records);

    /* The widest that is still wrong. An arrival can be dearer by a turn less one step, but only if
     * it set out along the other axis; otherwise by a turn less two. */
    s.margin = trip->turn_price - (int64_t)trip->step_price * (runs_twice ? 3 : 2);

    int64_t cheapest = INT64_MAX;
    GW_TRY(search_facing(&s, runs_twice ? GW_EAST : NO_DIRECTION, &cheapest));
    if (runs_twice) GW_TRY(search_facing(&s, GW_SOUTH, &cheapest));
    return gw_answer_with(task, cheapest);
}
