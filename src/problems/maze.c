/* The shortest walk through a maze that has one. */
#include "problem/families/mazes.h"

static const gw_mistake mistakes[] = {
    {gw_walk_wrongly, GW_FARTHEST_CELL,
     .sentence = "The largest distance of any cell is printed, not that of the goal."},
    {0},
};

const gw_definition gw_problem_maze = {
    .about = {GW_BAEKJOON(2178), .title = {"Maze", "미로 탐색"},
              .summary = {"The shortest walk through a maze",
                          "미로를 지나는 가장 짧은 길을 구합니다."},
              .rules = {"In N rows of M digits, 1 is open and 0 is a wall. Walk by side steps from "
                        "the top left to the bottom right, which is always possible. Print the "
                        "fewest cells on such a walk, both ends included.",
                        "N행 M열의 숫자 중 1은 길이고 0은 벽입니다. 왼쪽 위에서 출발해 상하좌우로 "
                        "움직여 오른쪽 아래까지 가며, 가는 길은 항상 있습니다. 출발 칸과 도착 칸을 "
                        "포함해 최소 몇 칸을 지나는지 출력합니다."},
              .seconds = 1, .mebibytes = 192,
              .description = "N in 2..100, M in 2..100\n"
                             "maze: N x M of \"01\"\n"
                             "  with corners joined over \"1\"\n",
              .samples = "4 5\n11101\n00111\n11101\n10001\n", .legend = &gw_maze_legend,
              .key = gw_maze_key},
    .methods = &gw_maze_methods,
    .mistakes = {gw_maze_mistakes, mistakes},
};
