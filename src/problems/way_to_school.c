/* The fewest walls between two cells: a minimum fence with one wolf and one sheep. */
#include "engines/fence/fence.h"
#include "engines/puzzles/answers.h"
#include "engines/puzzles/check.h"
#include "engines/puzzles/make.h"
#include "problem/families/fields.h"

static const gw_symbol symbols[] = {{"#", GW_ROLE_WALL, NULL, NULL},
                                    {"K", GW_ROLE_SINGLE, &gw_palette[GW_DANGER], NULL},
                                    {"H", GW_ROLE_SINGLE, &gw_palette[GW_SAFETY], NULL},
                                    {"D", GW_ROLE_ANSWER, &gw_palette[GW_TIMBER], NULL},
                                    {".", GW_ROLE_EMPTY, NULL, NULL}};
static const gw_legend legend = GW_LEGEND(symbols);

static const gw_entry puzzle = {
    .written.about = {.name = "boj-1420",
                      .summary = "The fewest walls that part K from H",
                      .kind = GW_FENCE,
                      .smallest = {1, 1},
                      .largest = {100, 100},
                      .samples = "3 3\nK.#\n...\n#.H\n1 2\nKH\n"},
    .written.notation = {.symbols = "KH.#", .singles = "KH", .fold_case = true},
    .limits = {.cells = "KH.#"},
    .defaults = {.minimum = true},
    .options = GW_OPTION_CERTIFICATE,
    .legend = &legend,
    .engine = &gw_fence_engine,
    .solve = gw_solve_fence,
    .put_answer = gw_put_cost,
    .check = gw_check_numbers,
    .generate = gw_make_town,
};

typedef enum town { CORNER_TO_CORNER, FOUR_PATHS, ONE_CORRIDOR, TOWN_COUNT } town;

/* The widest searches, the most of them, and the longest path. */
static gw_status make_hard(gw_task *task, size_t nth, gw_input *input) {
    if (nth >= TOWN_COUNT) return GW_END;
    gw_grid map;
    GW_TRY(gw_make_filled(task, puzzle.written.about.largest, GW_EMPTY, input, &map));
    for (int32_t row = 1; nth == ONE_CORRIDOR && row < map.rows; row += 2) {
        for (int32_t col = 0; col < map.cols; col++) GW_AT(map, row, col) = GW_WALL;
        int32_t gap = row % 4 == 1 ? map.cols - 1 : 0;
        GW_AT(map, row, gap) = GW_EMPTY;
    }
    int32_t margin = nth == FOUR_PATHS ? 2 : 0;
    GW_AT(map, margin, margin) = 'K';
    GW_AT(map, map.rows - 1 - margin, map.cols - 1 - margin) = 'H';
    return GW_OK;
}

static const gw_methods methods = {.solve = gw_solve_cut,
                                   .check = gw_check_puzzle,
                                   .make = gw_make_puzzle,
                                   .make_hard = make_hard};

static const gw_mistake mistakes[] = {
    {gw_cut_wrongly, GW_EDGE_CUT,
     .sentence = "This is an edge cut: it separates neighbouring cells, where a wall takes a whole "
                 "cell. Split each cell in two."},
    {gw_cut_wrongly, GW_ONLY_NEIGHBOURS,
     .sentence = "Only the cells next to the start or the goal are blocked; a narrower place may "
                 "lie further off."},
    {gw_cut_wrongly, GW_NO_REVERSE_EDGES, .extra_variants = GW_DIRECTION_ORDERS - 1,
     .sentence = "Flow is never pushed back along a reverse edge, so an early path can block two "
                 "later ones."},
    {0},
};

const gw_definition gw_problem_way_to_school = {
    .about =
        {.title = {"Block the way to school", "학교 가지마!"},
         .summary.korean = "K에서 H로 갈 수 없게 만드는 데 필요한 벽의 최소 개수를 구합니다.",
         .rules = {"One can walk up, down, left and right, but not onto a wall (#). Give the "
                   "fewest empty cells that must become walls so that no walk leads from K to "
                   "H, or -1 if no walls can do it.",
                   "상하좌우로 걸을 수 있지만 벽(#)으로는 갈 수 없습니다. K에서 H로 갈 수 "
                   "없게 하려면 빈 칸을 최소 몇 개 벽으로 바꿔야 하는지 구하고, 막을 수 없으면 "
                   "-1을 출력합니다."},
         .judge = "baekjoon",
         .link = "https://www.acmicpc.net/problem/1420",
         .seconds = 2,
         .mebibytes = 160,
         .description = "N in 1..100, M in 1..100\n"
                        "town: N x M of \".#KH\"\n"
                        "  with exactly 1 of \"K\"\n"
                        "  with exactly 1 of \"H\"\n"},
    .puzzle = &puzzle,
    .methods = &methods,
    .mistakes = {mistakes},
};
