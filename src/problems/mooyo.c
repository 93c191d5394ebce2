/* Mooyo Mooyo: the cascade engine, with groups of the input's own size. */
#include "engines/cascade/cascade.h"
#include "engines/puzzles/answers.h"
#include "engines/puzzles/check.h"
#include "engines/puzzles/make.h"
#include "problem/families/tiles.h"

static const gw_symbol symbols[] = {{.labels = "123456"}, {.labels = ".", .role = GW_ROLE_EMPTY}};
static const gw_legend legend = GW_LEGEND(symbols);

static const gw_entry puzzle = {
    .written.about = {.name = "mooyo",
                      .alias = "usaco-mooyo",
                      .summary = "Groups of K clear and the rest drop; give the final board",
                      .kind = GW_CASCADE,
                      .smallest = {1, 10},
                      .largest = {100, 10},
                      .samples = "6 3\n0000000000\n0000000300\n0054000300\n"
                                 "1054502230\n2211122220\n1111111223\n"},
    .written.notation = {.header = GW_ROWS_K, .zero_is_empty = true},
    .limits = {.cells = ".123456789", .settled = true},
    .defaults = {.match = GW_GROUP},
    .options = GW_OPTION_MATCH | GW_OPTION_SIZE,
    .legend = &legend,
    .engine = &gw_cascade_engine,
    .solve = gw_solve_cascade_board,
    .put_answer = gw_put_final_rows,
    .check = gw_check_digits,
    .generate = gw_make_tiles,
};

static const gw_mistake mistakes[] = {
    {gw_cascade_wrongly, GW_SHORT_DROP, 0, .sentence = "Tiles do not drop after a clear."},
    {0},
};

const gw_definition gw_problem_mooyo = {
    .about =
        {.title = {"Mooyo Mooyo", "무요무요"},
         .summary.korean = "같은 색이 K개 이상 이어지면 사라지고 나머지는 떨어집니다. "
                           "마지막 보드를 구합니다.",
         .rules = {"Digits are colours, and 0 is empty. Every group of K or more like cells that "
                   "touch side by side clears, all at once, and the cells above drop. Give the "
                   "board once no such group is left.",
                   "숫자는 색이고 0은 빈 칸입니다. 상하좌우로 K개 이상 이어진 같은 색이 "
                   "한꺼번에 사라지고, 위의 칸이 떨어집니다. 더 사라질 것이 없을 때의 보드를 "
                   "구합니다."},
         .output = {"Print the final board in the form of the input, without its first line.",
                    "마지막 보드를 입력과 같은 형식으로 출력합니다. 크기를 적은 첫 줄은 출력하지 "
                    "않습니다."},
         .judge = "usaco",
         .link = "https://usaco.org/index.php?page=viewproblem2&cpid=860",
         .file_stem = "mooyomooyo",
         .description = "N in 1..100, K in 1..10*N\n"
                        "board: N x 10 of 0..9 packed\n"
                        "  with 0 on top\n"},
    .puzzle = &puzzle,
    .methods = &gw_cascade_methods,
    .mistakes = {gw_cascade_mistakes, gw_match_size_mistakes, mistakes},
};
