/* The fewest mirrors that bring a beam from one cell to another: turns cost 1, and
 * steps nothing. */
#include "problem/families/turns.h"

enum { OPEN = '.', WALL = '*', END = 'C' };

static gw_status load_trip(gw_task *task, gw_trip *trip) {
    gw_grid map = gw_view_named(task, "map");
    gw_positions ends;
    GW_TRY(gw_list_value(task, map, END, &ends));
    *trip =
        (gw_trip){.map = map, .wall = WALL, .from = ends.at[0], .to = ends.at[1], .turn_price = 1};
    return GW_OK;
}

static gw_status solve(gw_task *task) {
    gw_trip trip;
    gw_route route;
    GW_TRY(load_trip(task, &trip));
    GW_TRY(gw_find_cheapest(task, &trip, &route));
    gw_note_route(task, &trip, &route);
    GW_TRY(gw_show_route(task, &trip, &route, gw_paint_symbol, 'M'));
    GW_TRY(gw_sum_up(task, "The beam needs %d mirror%s", (int)route.cost,
                     gw_plural((uint64_t)route.cost)));
    return gw_answer_with(task, route.cost);
}

static gw_status make(gw_task *task, gw_random *random, gw_scale scale, gw_input *input) {
    int32_t cols = gw_pick_size(random, scale, 2, 100);
    int32_t rows = gw_pick_size(random, scale, 2, 100);
    GW_TRY(gw_start_input(task, input, cols, rows));
    gw_grid map = gw_grid_to_fill(task, input, "map");
    gw_fill_grid(map, OPEN);
    gw_speckle(map, random, WALL, 10 + gw_below(random, 25));
    return GW_OK; /* the two ends come with the mending */
}

/* Scattered walls give many routes of equal cost, which defeats queueing each of them again. */
static gw_status make_hard(gw_task *task, size_t nth, gw_input *input) {
    enum { SIDE = 100, SNAKE = 0, SCATTERED, STAIRS };
    if (nth > STAIRS) return GW_END;
    GW_TRY(gw_start_input(task, input, SIDE, SIDE));
    gw_grid map = gw_grid_to_fill(task, input, "map");
    gw_random random = gw_random_stream(0, nth);
    GW_EACH_CELL (pos, map) {
        bool is_wall =
            nth == STAIRS && ((pos.row % 2 == 1 && pos.col % 2 == 1) ||
                              gw_manhattan((gw_pos){pos.row, 0}, (gw_pos){pos.col, 0}) > 3);
        GW_CELL(map, pos) = is_wall ? WALL : OPEN;
    }
    if (nth == SNAKE) gw_draw_snake(map, OPEN, WALL);
    if (nth == SCATTERED) gw_speckle(map, &random, WALL, 20);
    GW_AT(map, 0, 0) = END;
    GW_AT(map, SIDE - 2, SIDE - 2) = END;
    return GW_OK;
}

typedef enum flaw { NO_DIRECTION, FIRST_STEP_CHARGED, SHORTEST_FIRST } flaw;

static gw_status answer_wrongly(gw_task *task, const gw_mistake *mistake, int variant) {
    gw_trip trip;
    gw_route route;
    GW_TRY(load_trip(task, &trip));
    if (mistake->flaw == NO_DIRECTION)
        return gw_answer_with_one_cost(task, &trip, mistake, variant);
    if (mistake->flaw == SHORTEST_FIRST) trip.step_price = (uint32_t)gw_area(trip.map);
    GW_TRY(gw_find_cheapest(task, &trip, &route));
    if (mistake->flaw == FIRST_STEP_CHARGED) return gw_answer_with(task, route.turns + 1);
    return gw_answer_with(task, route.turns);
}

static const gw_mistake mistakes[] = {
    {answer_wrongly, NO_DIRECTION, GW_ONLY_CHEAPER, .extra_variants = GW_ONE_COST_VARIANTS - 1,
     .sentence = "A cell keeps one best cost, but it needs one for each direction of the beam."},
    {answer_wrongly, FIRST_STEP_CHARGED,
     .sentence = "The first direction costs a mirror, but it is free."},
    {answer_wrongly, SHORTEST_FIRST,
     .sentence = "Only the shortest routes are compared, but a longer one may need fewer mirrors."},
    {0},
};

static const gw_symbol symbols[] = {
    {.labels = ".", .role = GW_ROLE_EMPTY},
    {.labels = "*", .role = GW_ROLE_WALL},
    {.labels = "C", .colour = &gw_palette[GW_DANGER]},
    {.labels = "M", .role = GW_ROLE_ANSWER, .colour = &gw_palette[GW_BLUE]},
    {.labels = "-|", .role = GW_ROLE_ANSWER, .colour = &gw_palette[GW_YELLOW]}};
static const gw_legend legend = GW_LEGEND(symbols);
static const gw_meaning key[] = {
    {"C", {"An end of the beam", "레이저로 이을 칸"}},
    {"*", {"Wall", "벽"}},
    {"M", {"Mirror", "거울"}},
    {"-|", {"The beam", "레이저"}},
    {0},
};
static const gw_methods methods = {.solve = solve, .make = make, .make_hard = make_hard};

const gw_definition gw_problem_laser = {
    .about = {GW_BAEKJOON(6087), .title = {"Laser link", "레이저 통신"},
              .summary = {"The fewest mirrors that join two cells by a beam",
                          "두 칸을 레이저로 잇는 데 필요한 거울의 최소 개수를 구합니다."},
              .rules = {"The first line has the columns W, then the rows H. On the map, * is a "
                        "wall, and two cells are C. A beam leaves one C in any direction and runs "
                        "straight over empty cells; a mirror turns it by a right angle. Print the "
                        "fewest mirrors that bring it to the other C, which is always possible.",
                        "첫 줄에 열의 수 W와 행의 수 H가 차례로 옵니다. *는 벽이고 C는 두 칸 "
                        "있습니다. 레이저는 한쪽 C에서 원하는 방향으로 나가 빈 칸을 곧게 지나고, "
                        "거울을 만나면 90도 꺾입니다. 다른 C에 닿게 하는 데 필요한 거울의 최소 "
                        "개수를 출력하며, 잇는 방법은 항상 있습니다."},
              .seconds = 1, .mebibytes = 128,
              .description = "W in 1..100, H in 1..100\n"
                             "map: H x W of \".*C\"\n"
                             "  with exactly 2 of \"C\"\n"
                             "  with \"C\" joined over \".\"\n",
              .samples = "5 4\nC.*..\n..*.C\n..*.*\n....*\n", .legend = &legend, .key = key},
    .methods = &methods,
    .mistakes = {mistakes},
};
