/* Checks fences and certificates by the rules alone; nothing here knows of flows. */
#include "core/board/notation.h"
#include "engines/fence/terrain.h"

#include <gridwit/verify.h>

#include <inttypes.h>
#include <stdio.h>

typedef struct checker {
    gw_env env;
    const gw_rules *rules;
    const gw_board *board;
    gw_error *error;
    gw_bytes marks;
    gw_u32s numbers;
} checker;

/* The marks from CAME_UP on give the direction in which a wolf came. */
enum { UNREACHED, CAME_UP, FENCED = CAME_UP + 4, WOLF_STARTS };

#define WRONG(c, pos, ...) (gw_describe((c)->error, GW_NO_PLACE, pos, __VA_ARGS__), GW_WRONG)

static gw_role role_at(const checker *checker, gw_pos pos) {
    if (!gw_is_inside(checker->board, pos)) return GW_BLOCKED;
    return gw_role_of(gw_cell_on(checker->board, pos));
}

/* The ends and the corners of the wolf's route, from the goal back. */
static gw_status list_corners(checker *checker, gw_pos goal) {
    checker->numbers.count = 0;
    uint8_t last_mark = UNREACHED;
    gw_pos pos = goal;
    for (;;) {
        size_t index = gw_index_of(checker->board, pos);
        uint8_t mark = checker->marks.at[index];
        if (mark != last_mark) GW_NEED(gw_push(&checker->env, checker->numbers, (uint32_t)index));
        if (mark == WOLF_STARTS) return GW_OK;
        last_mark = mark;
        pos = gw_step(pos, gw_opposite((unsigned)mark - CAME_UP));
    }
}

static void add_corner(char *route, size_t size, const char *separator, gw_pos pos) {
    size_t used = strlen(route);
    (void)snprintf(route + used, size - used, "%s[%d, %d]", separator, (int)pos.row, (int)pos.col);
}

/* Names the corners from the wolf on, as far as they fit, and then the goal. */
static gw_status blame_route(checker *checker, gw_pos goal) {
    enum { ROOM_FOR_THE_END = 80 };
    GW_TRY(list_corners(checker, goal));
    char route[400] = "";
    const char *separator = "";
    for (size_t left = checker->numbers.count; left > 1; left--) {
        if (strlen(route) > sizeof route - ROOM_FOR_THE_END) {
            separator = " -> ... -> ";
            break;
        }
        add_corner(route, sizeof route, separator,
                   gw_pos_of(checker->board, checker->numbers.at[left - 1]));
        separator = " -> ";
    }
    add_corner(route, sizeof route, separator, goal);
    if (role_at(checker, goal) == GW_SHEEP)
        return WRONG(checker, goal, "a wolf reaches a sheep by the route %s", route);
    return WRONG(checker, goal, "a wolf reaches the edge by the route %s", route);
}

/* Breadth first from all the wolves. */
static gw_status let_wolves_loose(checker *checker) {
    gw_u32s *queue = &checker->numbers;
    for (uint32_t i = 0; i < gw_board_span(checker->board); i++) {
        if (gw_role_of(gw_cell_at(checker->board, i)) != GW_WOLF) continue;
        checker->marks.at[i] = WOLF_STARTS;
        GW_NEED(gw_push(&checker->env, *queue, i));
    }
    for (size_t head = 0; head < queue->count; head++) {
        gw_pos pos = gw_pos_of(checker->board, queue->at[head]);
        if (gw_is_goal(checker->rules, checker->board, pos)) return blame_route(checker, pos);
        for (unsigned direction = 0; direction < 4; direction++) {
            gw_pos next = gw_step(pos, direction);
            if (role_at(checker, next) == GW_BLOCKED) continue;
            size_t index = gw_index_of(checker->board, next);
            if (checker->marks.at[index] != UNREACHED) continue;
            checker->marks.at[index] = (uint8_t)(CAME_UP + direction);
            GW_NEED(gw_push(&checker->env, *queue, (uint32_t)index));
        }
    }
    return GW_OK;
}

static gw_status check_fence(checker *checker, const gw_pos *fences, size_t count, uint64_t *cost) {
    GW_NEED(gw_zeroes(&checker->env, checker->marks, gw_board_span(checker->board)));
    *cost = 0;
    for (size_t i = 0; i < count; i++) {
        gw_pos pos = fences[i];
        if (role_at(checker, pos) != GW_OPEN ||
            gw_price_of(checker->rules, checker->board, pos) == GW_NO_PRICE)
            return WRONG(checker, pos, "no fence can stand on [%d, %d]", (int)pos.row,
                         (int)pos.col);
        uint8_t *mark = &checker->marks.at[gw_index_of(checker->board, pos)];
        if (*mark == FENCED)
            return WRONG(checker, pos, "[%d, %d] is fenced twice", (int)pos.row, (int)pos.col);
        *mark = FENCED;
        *cost += gw_price_of(checker->rules, checker->board, pos);
    }
    return let_wolves_loose(checker);
}

static gw_status check_route(checker *checker, gw_path route, size_t number) {
    gw_pos start = route.length > 0 ? route.cells[0] : GW_NO_CELL;
    if (role_at(checker, start) != GW_WOLF)
        return WRONG(checker, start, "route %zu does not start at a wolf", number);
    for (size_t i = 1; i < route.length; i++) {
        gw_pos pos = route.cells[i];
        if (role_at(checker, pos) == GW_BLOCKED || !gw_are_neighbours(pos, route.cells[i - 1]))
            return WRONG(checker, pos, "route %zu cannot step to [%d, %d]", number, (int)pos.row,
                         (int)pos.col);
        if (role_at(checker, pos) != GW_OPEN) continue;
        uint32_t price = gw_price_of(checker->rules, checker->board, pos);
        if (price == GW_NO_PRICE) continue;
        uint32_t *load = &checker->numbers.at[gw_index_of(checker->board, pos)];
        if (route.amount > price - *load)
            return WRONG(checker, pos, "the routes load [%d, %d] past its price of %" PRIu32,
                         (int)pos.row, (int)pos.col, price);
        *load += (uint32_t)route.amount;
    }
    gw_pos end = route.cells[route.length - 1];
    if (gw_is_goal(checker->rules, checker->board, end)) return GW_OK;
    return WRONG(checker, end, "route %zu stops short", number);
}

static gw_status check_routes(checker *checker, const gw_path *routes, size_t count,
                              uint64_t *total) {
    GW_NEED(gw_zeroes(&checker->env, checker->numbers, gw_board_span(checker->board)));
    *total = 0;
    for (size_t i = 0; i < count; i++) {
        GW_TRY(check_route(checker, routes[i], i + 1));
        *total += GW_MIN(routes[i].amount, UINT64_MAX - *total);
    }
    return GW_OK;
}

static gw_status open_checker(checker **checker, const gw_rules *rules, const gw_board *board,
                              gw_error *error) {
    *checker = NULL;
    GW_TRY(gw_require_own_puzzle(rules->puzzle, error));
    if (rules->puzzle->kind != GW_FENCE)
        return gw_fail(error, GW_BAD_REQUEST, "this puzzle has no fences");
    GW_TRY(gw_check_symbols(rules->puzzle, board, error));
    GW_TRY(gw_check_terrain(rules, board, error));
    *checker = gw_env_new(&board->env.setup, sizeof **checker);
    GW_NEED(*checker);
    **checker =
        (struct checker){.env = (*checker)->env, .rules = rules, .board = board, .error = error};
    return GW_OK;
}

gw_status gw_verify_fence(const gw_rules *rules, const gw_board *board, const gw_pos *fences,
                          size_t count, uint64_t *cost, gw_error *error) {
    checker *checker;
    gw_status status = open_checker(&checker, rules, board, error);
    uint64_t unwanted;
    if (status == GW_OK) status = check_fence(checker, fences, count, cost ? cost : &unwanted);
    gw_env_free(checker);
    return gw_finish(error, status);
}

gw_status gw_verify_certificate(const gw_rules *rules, const gw_board *board, const gw_path *routes,
                                size_t count, uint64_t *total, gw_error *error) {
    checker *checker;
    gw_status status = open_checker(&checker, rules, board, error);
    uint64_t unwanted;
    if (status == GW_OK) status = check_routes(checker, routes, count, total ? total : &unwanted);
    gw_env_free(checker);
    return gw_finish(error, status);
}
