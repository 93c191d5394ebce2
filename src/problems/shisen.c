/* No judge sets this puzzle, so it has no description and cannot be put on trial. */
#include "engines/link/shisen/shisen.h"
#include "engines/puzzles/check.h"
#include "problem/definition.h"

static const gw_symbol symbols[] = {{.labels = "123456"},
                                    {.labels = "#", .role = GW_ROLE_WALL},
                                    {.labels = ".", .role = GW_ROLE_EMPTY}};
static const gw_legend legend = GW_LEGEND(symbols);

static const gw_entry puzzle = {
    .written.about =
        {.name = "shisen",
         .summary =
             "Shisen-Sho: remove every pair, where a label has many copies and a move can lose",
         .kind = GW_SHISEN,
         .samples = "3 4\n1 1 2 3\n3 2 1 2\n2 3 3 1\n"},
    .written.notation = {.spaced = true},
    .defaults = {.turns = 2, .outside = true, .effort = 100000000},
    .options = GW_OPTION_TURNS | GW_OPTION_OUTSIDE | GW_OPTION_GRAVITY | GW_OPTION_EFFORT,
    .legend = &legend,
    .engine = &gw_shisen_engine,
    .solve = gw_solve_shisen,
    .put_answer = gw_put_move_list,
    .check = gw_check_move_list,
    .generate = gw_deal_shisen,
};

const gw_definition gw_problem_shisen = {
    .about =
        {.title = {"Shisen-Sho", "사천성"},
         .summary.korean =
             "같은 타일이 여러 장이라 잘못 고르면 막힙니다. 모두 없앨 수 있는지 판정합니다.",
         .rules = {"Two like tiles leave if a path over empty cells, or around the board, joins "
                   "them with at most two turns. Give moves that clear the board, or IMPOSSIBLE.",
                   "같은 타일 두 개는 빈 칸이나 보드 바깥을 지나면서 두 번 이하로 꺾이는 "
                   "경로로 이어지면 없앨 수 있습니다. 모두 없애는 방법을 구하고, 없으면 "
                   "IMPOSSIBLE이라고 답합니다."},
         .output = {"Print IMPOSSIBLE, or else SOLVABLE and a line for each move: the row and the "
                    "column of one tile and then of the other, counted from 0. Any moves that "
                    "clear the board are accepted.",
                    "불가능하면 IMPOSSIBLE을 출력합니다. 가능하면 SOLVABLE을 출력하고, 없애는 "
                    "순서대로 두 타일의 행과 열(0부터 셉니다)을 한 줄에 출력합니다. 방법이 여러 "
                    "가지이면 아무것이나 출력해도 됩니다."}},
    .puzzle = &puzzle,
};
