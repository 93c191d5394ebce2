/* Friends 4 Block: the cascade engine, with squares. */
#include "engines/cascade/cascade.h"
#include "engines/puzzles/answers.h"
#include "engines/puzzles/check.h"
#include "engines/puzzles/make.h"
#include "problem/families/tiles.h"

static const gw_symbol symbols[] = {{.labels = "ABCDEF"},
                                    {.labels = "*", .role = GW_ROLE_WALL},
                                    {.labels = ".", .role = GW_ROLE_EMPTY}};
static const gw_legend legend = GW_LEGEND(symbols);

static const gw_entry puzzle = {
    .written.about = {.name = "blocks",
                      .alias = "programmers-17679",
                      .summary =
                          "Squares of like tiles clear and the rest drop; count the tiles cleared",
                      .kind = GW_CASCADE,
                      .smallest = {2, 2},
                      .largest = {30, 30},
                      .samples = "4 5\nCCBDE\nAAADE\nAAABF\nCCBBF\n"
                                 "6 6\nTTTANT\nRRFACC\nRRRFCC\nTRRRAA\nTTMMMF\nTMMTTJ\n"},
    .limits = {.cells = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
    .defaults = {.match = GW_SQUARE},
    .options = GW_OPTION_MATCH | GW_OPTION_SIZE,
    .legend = &legend,
    .engine = &gw_cascade_engine,
    .solve = gw_solve_cascade,
    .put_answer = gw_put_cleared,
    .check = gw_check_numbers,
    .generate = gw_make_tiles,
};

static const gw_mistake mistakes[] = {
    {gw_cascade_wrongly, GW_OVERLAPS_TWICE,
     .sentence = "Tiles where squares overlap are counted twice."},
    {gw_cascade_wrongly, GW_CLEARED_WHILE_SCANNING,
     .sentence = "Matches are cleared one at a time during the scan, so those that overlap them "
                 "are missed."},
    {gw_cascade_wrongly, GW_MARKER_IS_A_TILE, .extra_variants = 2 * 26 - 1,
     .sentence = "The marker for an empty cell is a capital letter, which is also a legal tile, so "
                 "those tiles never match."},
    {0},
};

const gw_definition gw_problem_blocks = {
    .about = {.title = {"Four blocks", "프렌즈4블록"},
              .summary.korean = "정사각형으로 모인 같은 블록이 지워지고 나머지는 떨어집니다. "
                                "지워진 블록의 수를 구합니다.",
              .rules = {"Every 2 x 2 square of like tiles clears, all at once, and the tiles above "
                        "drop. That repeats until no square is left. Give the number of tiles "
                        "cleared.",
                        "같은 블록이 2 x 2로 모인 곳이 한꺼번에 지워지고, 위의 블록이 떨어집니다. "
                        "더 지울 곳이 없을 때까지 반복한 뒤 지워진 블록의 수를 구합니다."},
              .judge = "programmers",
              .link = "https://school.programmers.co.kr/learn/courses/30/lessons/17679",
              .description = "function solution(m, n, board) returns int\n"
                             "m in 2..30, n in 2..30\n"
                             "board: m x n of \"A\"..\"Z\"\n"},
    .puzzle = &puzzle,
    .methods = &gw_blocks_methods,
    .mistakes = {gw_cascade_mistakes, gw_shape_mistakes, mistakes},
};
