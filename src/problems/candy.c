/* Candy Crush: the cascade engine, with lines. */
#include "engines/cascade/cascade.h"
#include "engines/puzzles/answers.h"
#include "engines/puzzles/check.h"
#include "engines/puzzles/make.h"
#include "problem/families/tiles.h"

static const gw_symbol symbols[] = {{.labels = "123456"},
                                    {.labels = "#", .role = GW_ROLE_WALL},
                                    {.labels = ".", .role = GW_ROLE_EMPTY}};
static const gw_legend legend = GW_LEGEND(symbols);

static const gw_entry puzzle = {
    .written.about = {.name = "candy",
                      .alias = "leetcode-723",
                      .summary = "Lines of three clear and the rest drop; give the final board",
                      .kind = GW_CASCADE,
                      .numeric = true,
                      .smallest = {3, 3},
                      .largest = {50, 50},
                      .samples = "5 5\n1 3 5 5 2\n3 4 3 3 1\n3 2 4 5 2\n2 4 4 5 5\n1 4 4 1 1\n"},
    .written.notation = {.spaced = true,
                         .zero_is_empty = true,
                         .advice_on_letters = "for letters, use blocks --match line"},
    .limits = {.least_value = 1, .most_value = 2000},
    .defaults = {.match = GW_LINE},
    .options = GW_OPTION_MATCH | GW_OPTION_SIZE,
    .legend = &legend,
    .engine = &gw_cascade_engine,
    .solve = gw_solve_cascade_board,
    .put_answer = gw_put_final_array,
    .check = gw_check_numbers,
    .generate = gw_make_tiles,
};

static const gw_mistake mistakes[] = {
    {gw_cascade_wrongly, GW_SHORT_DROP, 0, .sentence = "Tiles do not drop after a clear."},
    {gw_cascade_wrongly, GW_CLEARED_WHILE_SCANNING,
     .sentence = "Matches are cleared one at a time during the scan, so those that overlap them "
                 "are missed."},
    {0},
};

const gw_definition gw_problem_candy = {
    .about =
        {.title = {"Candy Crush", "캔디 크러시"},
         .summary.korean = "같은 사탕이 한 줄에 세 개 이상 놓이면 터지고 나머지는 떨어집니다. "
                           "마지막 보드를 구합니다.",
         .rules = {"Every run of three or more like numbers in a row or a column clears, all at "
                   "once, and the numbers above drop. Give the board once no run is left, with "
                   "0 for an empty cell.",
                   "가로나 세로로 같은 수가 세 개 이상 이어진 곳이 한꺼번에 터지고, 위의 수가 "
                   "떨어집니다. 더 터질 곳이 없을 때의 보드를 구합니다. 빈 칸은 0입니다."},
         .output = {"Print the final board as a JSON array of its rows.",
                    "마지막 보드를 행들의 JSON 배열로 출력합니다."},
         .judge = "leetcode",
         .link = "https://leetcode.com/problems/candy-crush/",
         .description = "method candyCrush(board) returns int[][]\n"
                        "m in 3..50, n in 3..50\n"
                        "board: m x n of 1..2000\n"},
    .puzzle = &puzzle,
    .methods = &gw_cascade_methods,
    .mistakes = {gw_cascade_mistakes, gw_shape_mistakes, gw_match_size_mistakes, mistakes},
};
