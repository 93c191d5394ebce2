/* The cheapest road across a field, when every corner costs extra. */
#include "problem/families/turns.h"

enum { OPEN = 0, WALL = 1, STEP_PRICE = 100, CORNER_PRICE = 500 };

static gw_trip trip_of(const gw_task *task) {
    gw_grid board = gw_view_named(task, "board");
    return (gw_trip){.map = board,
                     .wall = WALL,
                     .to = gw_last_cell(board),
                     .step_price = STEP_PRICE,
                     .turn_price = CORNER_PRICE};
}

static gw_cell paint(int64_t value) {
    return value == WALL ? GW_WALL : GW_EMPTY;
}

static gw_status solve(gw_task *task) {
    gw_trip trip = trip_of(task);
    gw_route route;
    GW_TRY(gw_find_cheapest(task, &trip, &route));
    gw_note_route(task, &trip, &route);
    GW_TRY(gw_show_route(task, &trip, &route, paint, '+'));
    GW_TRY(gw_sum_up(task, "The cheapest road costs %d in all", (int)route.cost));
    return gw_answer_with(task, route.cost);
}

static gw_status make(gw_task *task, gw_random *random, gw_scale scale, gw_input *input) {
    GW_TRY(gw_start_input(task, input, gw_pick_size(random, scale, 3, 25)));
    gw_grid board = gw_grid_to_fill(task, input, "board");
    if (gw_chance(random, 30))
        gw_draw_winding(board, random, OPEN, WALL);
    else
        gw_speckle(board, random, WALL, 10 + gw_below(random, 25));
    return GW_OK;
}

static gw_status make_hard(gw_task *task, size_t nth, gw_input *input) {
    enum { SIDE = 25, OPEN_FIELD = 0, SNAKE };
    if (nth > SNAKE) return GW_END;
    GW_TRY(gw_start_input(task, input, SIDE));
    if (nth == SNAKE) gw_draw_snake(gw_grid_to_fill(task, input, "board"), OPEN, WALL);
    return GW_OK;
}

/* On these the cheapest road crosses another at a cell where it is both the dearer and the later,
 * and other dear roads use up any spare visit there. Random boards seldom have even the first of
 * that. These were annealed until, between them, they defeated a queue, a heap, a stack and
 * recursion in every order of the sides, with up to three spare visits. */
static const char *const crossings[] = {
    "......##### .####.#.... .####.#.##. .####...##. ......#.##. ........##. .#.#.#####. "
    ".#.#....##. .....##.... ########... ##########.",
    "..######## ........## ###.###.## ###..##.## ####.##.## ##.......# ##..#.##.# ##.##....# "
    "##.####.## ##........",
    ".......... .########. ....#####. #.#....... #.####.#.# #.####...# ..#####.## .######.## "
    ".........# #######...",
    "...######## ...######## #..######## ....####### .#.....#### ....##.#### .#####...## "
    ".#######.## .#######.## .........## ########...",
    "...###### .#.....## .#####.## .#####.## .#####.## .#....... .#.##.##. ...##.##. ......##.",
    ".......... #.##.##.#. #..#....#. ##...#.##. ##.##..... ##.....### #####.#### #####..### "
    "######.### ######....",
    "...#...#### .#...#..... .#.#...#.#. .#...###.#. .....###.#. ########... #########.. "
    "#########.. #########.# #########.# #########..",
};

/* Each is also transposed, which suits other orders of the sides. */
static gw_status make_rare(gw_task *task, size_t nth, gw_input *input) {
    gw_sketch sketch = {crossings[nth / 2], .is_transposed = nth % 2 == 1};
    GW_TRY(gw_start_input(task, input, gw_sketch_size(sketch).row));
    gw_draw_sketch(gw_grid_to_fill(task, input, "board"), sketch, OPEN, WALL);
    return GW_OK;
}

typedef enum flaw {
    NO_DIRECTION,
    FIRST_STEP_CHARGED,
    CORNER_REPLACES_STEP,
    ONLY_RIGHT_AND_DOWN
} flaw;

static gw_status answer_wrongly(gw_task *task, const gw_mistake *mistake, int variant) {
    gw_trip trip = trip_of(task);
    if (mistake->flaw == NO_DIRECTION)
        return gw_answer_with_one_cost(task, &trip, mistake, variant);
    if (mistake->flaw == CORNER_REPLACES_STEP) trip.turn_price -= STEP_PRICE;
    trip.goes_only_right_and_down = mistake->flaw == ONLY_RIGHT_AND_DOWN;
    gw_route route;
    GW_TRY(gw_find_cheapest(task, &trip, &route));
    if (mistake->flaw == FIRST_STEP_CHARGED) route.cost += CORNER_PRICE;
    return gw_answer_with(task, route.cost);
}

static const char one_cost[] =
    "A cell keeps one best cost, but a dearer arrival from another direction can be cheaper later.";
static const char too_few_dearer[] =
    "A cell keeps one best cost and lets some dearer arrivals through, but not all that can be "
    "cheaper later. Keep a cost for each direction.";

enum { FURTHER_VARIANTS = 2 * GW_ONE_COST_VARIANTS - 1 };

static const gw_mistake mistakes[] = {
    {answer_wrongly, NO_DIRECTION, GW_ONLY_CHEAPER, FURTHER_VARIANTS, one_cost},
    {answer_wrongly, NO_DIRECTION, GW_TIES_TOO, FURTHER_VARIANTS, one_cost},
    {answer_wrongly, NO_DIRECTION, GW_SPARE_VISIT, FURTHER_VARIANTS, too_few_dearer},
    {answer_wrongly, NO_DIRECTION, GW_SMALL_MARGIN, FURTHER_VARIANTS, too_few_dearer},
    {answer_wrongly, FIRST_STEP_CHARGED, .sentence = "The first step is charged as a corner."},
    {answer_wrongly, CORNER_REPLACES_STEP,
     .sentence = "A turning step costs 500, but it is 600: the corner and the step."},
    {answer_wrongly, ONLY_RIGHT_AND_DOWN,
     .sentence = "The road goes only right and down, but it may have to go up or left."},
    {0},
};

static const gw_symbol symbols[] = {
    {.labels = ".", .role = GW_ROLE_EMPTY},
    {.labels = "#", .role = GW_ROLE_WALL},
    {.labels = "+", .role = GW_ROLE_ANSWER, .colour = &gw_palette[GW_TIMBER]},
    {.labels = "-|", .role = GW_ROLE_ANSWER, .colour = &gw_palette[GW_YELLOW]}};
static const gw_legend legend = GW_LEGEND(symbols);
static const gw_meaning key[] = {
    {"#", {"Wall", "벽"}},
    {"-|", {"Straight road", "직선 도로"}},
    {"+", {"Corner", "코너"}},
    {0},
};
static const gw_methods methods = {.solve = solve,
                                   .make = make,
                                   .make_hard = make_hard,
                                   .make_rare = make_rare,
                                   .rare_count = 2 * GW_COUNT(crossings)};

const gw_definition gw_problem_race_track = {
    .about =
        {GW_PROGRAMMERS(67259), .title = {"Race track", "경주로 건설"},
         .summary = {"The cheapest road when corners cost extra",
                     "코너에 비용이 더 드는 경주로의 최소 건설 비용을 구합니다."},
         .rules = {"On a square board, 0 is empty and 1 is a wall. Build a road by side steps from "
                   "the top left to the bottom right, which is always possible. A step costs 100, "
                   "and a change of direction 500 more. Return the least cost.",
                   "정사각형 판에서 0은 빈 칸이고 1은 벽입니다. 왼쪽 위에서 오른쪽 아래까지 "
                   "상하좌우로 이어지는 도로를 놓으며, 놓는 방법은 항상 있습니다. 한 칸 나아갈 "
                   "때마다 100원이 들고, 방향을 바꾸면 500원이 더 듭니다. 최소 비용을 반환합니다."},
         .description = "function solution(board) returns int\n"
                        "N in 3..25\n"
                        "board: N x N of 0..1\n"
                        "  with corners joined over 0\n",
         .samples = "[[0,0,0,1],[1,1,0,0],[0,0,0,1],[0,1,0,0]]\n", .legend = &legend, .key = key},
    .methods = &methods,
    .mistakes = {mistakes},
};
