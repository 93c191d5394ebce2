/* Pair linking with one turn, where the answer is the first order of removal. */
#include "engines/link/link.h"
#include "engines/puzzles/check.h"
#include "engines/puzzles/make.h"
#include "problem/families/pairs.h"

static const gw_symbol symbols[] = {{.labels = "ABCDEF"},
                                    {.labels = "*", .role = GW_ROLE_WALL},
                                    {.labels = ".", .role = GW_ROLE_EMPTY}};
static const gw_legend legend = GW_LEGEND(symbols);

static const gw_entry puzzle = {
    .written.about = {.name = "link",
                      .alias = "programmers-1836",
                      .summary =
                          "Remove pairs joined by a path of few turns, in the first possible order",
                      .kind = GW_LINK,
                      .smallest = {1, 1},
                      .largest = {100, 100},
                      .samples = "3 3\nDBA\nC*A\nCDB\n"
                                 "2 4\nNRYN\nARYA\n"
                                 "4 4\n.ZI.\nM.**\nMZU.\n.IU.\n"
                                 "2 2\nAB\nBA\n"},
    .limits = {.cells = ".*ABCDEFGHIJKLMNOPQRSTUVWXYZ", .needs_tile = true},
    .defaults = {.turns = 1},
    .options = GW_OPTION_TURNS | GW_OPTION_OUTSIDE | GW_OPTION_METHOD,
    .legend = &legend,
    .engine = &gw_link_engine,
    .solve = gw_solve_link,
    .put_answer = gw_put_order,
    .check = gw_check_line,
    .generate = gw_make_pairs,
};

const gw_definition gw_problem_link = {
    .about =
        {.title = {"Link the pairs", "리틀 프렌즈 사천성"},
         .summary.korean = "적게 꺾이는 경로로 짝을 이어 없앱니다. "
                           "가능한 순서 중 사전순으로 가장 앞선 것을 구합니다.",
         .rules =
             {"Each letter is on the board twice. A pair leaves if a path over empty cells "
              "joins it with at most one turn; * is a wall. Give the alphabetically first order "
              "that clears the board, or IMPOSSIBLE.",
              "글자마다 타일이 두 개씩 있습니다. 빈 칸만 지나면서 한 번 이하로 꺾이는 경로로 "
              "이어지는 짝은 없앨 수 있고, *는 벽입니다. 모든 타일을 없애는 순서 중 사전순으로 "
              "가장 앞선 것을 구하고, 그런 순서가 없으면 IMPOSSIBLE이라고 답합니다."},
         .output = {"Print the letters in the order in which their pairs leave, as one word, or "
                    "IMPOSSIBLE.",
                    "짝을 없애는 순서대로 글자를 이어서 출력합니다. 모두 없앨 수 없으면 "
                    "IMPOSSIBLE을 출력합니다."},
         .judge = "programmers",
         .link = "https://school.programmers.co.kr/learn/courses/30/lessons/1836",
         .description = "function solution(m, n, board) returns string\n"
                        "m in 1..100, n in 1..100\n"
                        "board: m x n of \".*\", \"A\"..\"Z\"\n"
                        "  with at least 2 of \"A\"..\"Z\"\n"
                        "  with pairs of \"A\"..\"Z\"\n"},
    .puzzle = &puzzle,
    .methods = &gw_link_methods,
    .mistakes = {gw_link_mistakes},
};
