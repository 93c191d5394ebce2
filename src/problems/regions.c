/* The regions of a picture: how many there are, and the largest. */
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
    .written.about = {.name = "regions",
                      .alias = "programmers-1829",
                      .summary = "Count the regions of one colour, and measure the largest",
                      .kind = GW_REGIONS,
                      .numeric = true,
                      .smallest = {1, 1},
                      .largest = {100, 100},
                      .samples = "6 4\n1 1 1 0\n1 2 2 0\n1 0 0 1\n0 0 0 1\n0 0 0 3\n0 0 0 3\n"},
    .written.notation = {.spaced = true, .zero_is_empty = true, .any_label_count = true},
    .limits = {.most_value = INT32_MAX},
    .legend = &legend,
    .engine = &gw_regions_engine,
    .solve = gw_solve_regions,
    .put_answer = gw_put_regions,
    .check = gw_check_numbers,
    .generate = gw_make_tiles,
};

static const gw_mistake mistakes[] = {
    {gw_regions_wrongly, GW_DIAGONALS,
     .sentence = "Cells that touch only diagonally are taken as joined."},
    {gw_regions_wrongly, GW_COLOUR_IGNORED,
     .sentence = "The colour is ignored, so touching regions of different colours become one."},
    {gw_regions_wrongly, GW_EMPTIES_MATCH, .sentence = "Uncoloured cells are counted as regions."},
    {gw_regions_wrongly, GW_COLOURS_COUNTED,
     .sentence = "All cells of a colour are counted as one region, even where they do not touch."},
    {gw_regions_wrongly, GW_VALUES_CUT, .extra_variants = 3,
     .sentence = "Colours are kept in too small a type, so different values look alike."},
    GW_SKIPPED_EDGES(gw_regions_wrongly, GW_EDGE_SKIPPED),
    {0},
};

const gw_definition gw_problem_regions = {
    .about =
        {.title = {"Colouring book", "카카오프렌즈 컬러링북"},
         .summary.korean = "같은 색으로 이어진 영역의 개수와 가장 큰 영역의 넓이를 구합니다.",
         .rules = {"Numbers are colours, and 0 is no colour. A region is a largest set of cells "
                   "of one colour that touch side by side. Give the number of regions and the "
                   "size of the largest.",
                   "수는 색이고 0은 칠하지 않은 칸입니다. 상하좌우로 이어진 같은 색 칸들이 한 "
                   "영역입니다. 영역의 개수와 가장 큰 영역의 넓이를 구합니다."},
         .output = {"Print the two numbers as a JSON array.", "두 수를 JSON 배열로 출력합니다."},
         .judge = "programmers",
         .link = "https://school.programmers.co.kr/learn/courses/30/lessons/1829",
         .description = "function solution(m, n, picture) returns int[]\n"
                        "m in 1..100, n in 1..100\n"
                        "picture: m x n of 0..2147483647\n"},
    .puzzle = &puzzle,
    .methods = &gw_regions_methods,
    .mistakes = {mistakes},
};
