/* Puyo Puyo: the cascade engine, with groups of four. */
#include "engines/cascade/cascade.h"
#include "engines/puzzles/answers.h"
#include "engines/puzzles/check.h"
#include "engines/puzzles/make.h"
#include "problem/families/tiles.h"

static const gw_symbol symbols[] = {{.labels = "R", .colour = &gw_palette[GW_RED]},
                                    {.labels = "G", .colour = &gw_palette[GW_GREEN]},
                                    {.labels = "B", .colour = &gw_palette[GW_BLUE]},
                                    {.labels = "P", .colour = &gw_palette[GW_PURPLE]},
                                    {.labels = "Y", .colour = &gw_palette[GW_YELLOW]},
                                    {.labels = ".", .role = GW_ROLE_EMPTY}};
static const gw_legend legend = GW_LEGEND(symbols);

static const gw_entry puzzle = {
    .written.about = {.name = "puyo",
                      .alias = "boj-11559",
                      .summary = "Groups of four clear and the rest drop; count the rounds",
                      .kind = GW_CASCADE,
                      .smallest = {12, 6},
                      .largest = {12, 6},
                      .samples = "......\n......\n......\n......\n......\n......\n"
                                 "......\n......\n.Y....\n.YG...\nRRYG..\nRRYGG.\n"},
    .written.notation = {.header = GW_NO_HEADER},
    .limits = {.cells = ".RGBPY", .settled = true},
    .defaults = {.match = GW_GROUP},
    .options = GW_OPTION_MATCH | GW_OPTION_SIZE,
    .legend = &legend,
    .engine = &gw_cascade_engine,
    .solve = gw_solve_cascade,
    .put_answer = gw_put_rounds,
    .check = gw_check_numbers,
    .generate = gw_make_tiles,
};

static const gw_mistake mistakes[] = {
    {gw_cascade_wrongly, GW_GROUPS_COUNTED,
     .sentence = "Groups are counted, not rounds; groups that pop together are one round."},
    {gw_cascade_wrongly, GW_LAST_ROUND_COUNTED,
     .sentence = "The last round, in which nothing pops, is counted too."},
    {0},
};

const gw_definition gw_problem_puyo = {
    .about =
        {.title = {"Puyo Puyo", "뿌요뿌요"},
         .summary.korean =
             "같은 색이 네 개 이상 이어지면 터지고 나머지는 떨어집니다. 연쇄 횟수를 구합니다.",
         .rules = {"Every group of four or more like tiles that touch side by side clears, all "
                   "at once, and the tiles above drop. That is one round. Give the number of "
                   "rounds.",
                   "상하좌우로 네 개 이상 이어진 같은 색 뿌요가 한꺼번에 터지고, 위의 뿌요가 "
                   "떨어집니다. 이것이 한 번의 연쇄입니다. 연쇄가 몇 번 일어나는지 구합니다."},
         .judge = "baekjoon",
         .link = "https://www.acmicpc.net/problem/11559",
         .seconds = 1,
         .mebibytes = 256,
         .description = "field: 12 x 6 of \".RGBPY\"\n"
                        "  with \".\" on top\n"},
    .puzzle = &puzzle,
    .methods = &gw_puyo_methods,
    .mistakes = {mistakes, gw_cascade_mistakes, gw_match_size_mistakes},
};
