/* The shortest walk through a maze that may have none. */
#include "problem/families/mazes.h"

static const gw_mistake mistakes[] = {
    {gw_walk_wrongly, GW_GOAL_UNTOUCHED, .extra_variants = 1,
     .sentence =
         "When the goal cannot be reached, its untouched value is returned in place of -1."},
    {gw_walk_wrongly, GW_SQUARE_ASSUMED,
     .sentence = "The map is taken to be square, but its rows and columns may differ."},
    {0},
};

const gw_definition gw_problem_game_map = {
    .about = {GW_PROGRAMMERS(1844), .title = {"Game map", "게임 맵 최단거리"},
              .summary = {"The shortest walk through a maze, or -1",
                          "맵을 지나는 가장 짧은 길을 구하고, 길이 없으면 -1을 답합니다."},
              .rules = {"In the map, 1 is open and 0 is a wall. Walk by side steps from the top "
                        "left to the bottom right. Return the fewest cells on such a walk, both "
                        "ends included, or -1 if there is none.",
                        "맵에서 1은 길이고 0은 벽입니다. 왼쪽 위에서 출발해 상하좌우로 움직여 "
                        "오른쪽 아래까지 갑니다. 출발 칸과 도착 칸을 포함해 최소 몇 칸을 지나는지 "
                        "반환하고, 갈 수 없으면 -1을 반환합니다."},
              .description = "function solution(maps) returns int\n"
                             "n in 1..100, m in 1..100\n"
                             "maps: n x m of 0..1\n"
                             "  with 1 at top left, bottom right\n"
                             "  with at least 2 of 1\n",
              .samples = "[[1,0,1,1,1],[1,0,1,0,1],[1,1,1,0,1]]\n", .legend = &gw_maze_legend,
              .key = gw_maze_key},
    .methods = &gw_maze_methods,
    .mistakes = {gw_maze_mistakes, mistakes},
};
