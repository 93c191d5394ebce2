#include "puzzles/table.h"

#include "cascade/cascade.h"
#include "fence/fence.h"
#include "link/link.h"
#include "link/shisen/shisen.h"
#include "puzzles/answers.h"
#include "puzzles/make.h"

#include <string.h>

#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"
#define PASTURES "6 6\n..S...\n..S.W.\n.S....\n..W...\n...W..\n......\n1 2\nSW\n"

static const gw_row rows[] = {
    {
        .written.about =
            {.name = "link",
             .alias = "programmers-1836",
             .summary = "Remove pairs joined by a path of few turns, in the first possible order",
             .kind = GW_LINK,
             .smallest = {1, 1},
             .largest = {100, 100},
             .samples =
                 "3 3\nDBA\nC*A\nCDB\n2 4\nNRYN\nARYA\n4 4\n.ZI.\nM.**\nMZU.\n.IU.\n2 2\nAB\nBA\n"},
        .limits = {.cells = ".*" CAPITALS},
        .defaults = {.turns = 1},
        .options = "turns outside method",
        .solve = gw_solve_link,
        .put_answer = gw_put_order,
        .check = gw_check_line,
        .generate = gw_make_pairs,
    },
    {
        .written.about =
            {.name = "shisen",
             .summary =
                 "Shisen-Sho: remove every pair, where a label has many copies and a move can lose",
             .kind = GW_SHISEN,
             .samples = "3 4\n1 1 2 3\n3 2 1 2\n2 3 3 1\n"},
        .written.notation = {.spaced = true},
        .defaults = {.turns = 2, .outside = true, .effort = 100000000},
        .options = "turns outside gravity effort",
        .solve = gw_solve_shisen,
        .put_answer = gw_put_move_list,
        .check = gw_check_move_list,
        .generate = gw_deal_shisen,
    },
    {
        .written.about =
            {.name = "blocks",
             .alias = "programmers-17679",
             .summary = "Squares of like tiles clear and the rest drop; count the tiles cleared",
             .kind = GW_CASCADE,
             .smallest = {2, 2},
             .largest = {30, 30},
             .samples = "4 5\nCCBDE\nAAADE\nAAABF\nCCBBF\n6 "
                        "6\nTTTANT\nRRFACC\nRRRFCC\nTRRRAA\nTTMMMF\nTMMTTJ\n"},
        .limits = {.cells = CAPITALS},
        .defaults = {.match = GW_SQUARE},
        .options = "match size",
        .solve = gw_solve_cascade,
        .put_answer = gw_put_cleared,
        .check = gw_check_numbers,
        .generate = gw_make_tiles,
    },
    {
        .written.about = {.name = "puyo",
                          .alias = "boj-11559",
                          .summary = "Groups of four clear and the rest drop; count the rounds",
                          .kind = GW_CASCADE,
                          .smallest = {12, 6},
                          .largest = {12, 6},
                          .samples = "......\n......\n......\n......\n......\n......\n......\n....."
                                     ".\n.Y....\n.YG...\nRRYG..\nRRYGG.\n"},
        .written.notation = {.header = GW_NO_HEADER},
        .limits = {.cells = ".RGBPY", .settled = true},
        .defaults = {.match = GW_GROUP},
        .options = "match size",
        .solve = gw_solve_cascade,
        .put_answer = gw_put_rounds,
        .check = gw_check_numbers,
        .generate = gw_make_tiles,
    },
    {
        .written.about =
            {.name = "mooyo",
             .alias = "usaco-mooyo",
             .summary = "Groups of K clear and the rest drop; give the final board",
             .kind = GW_CASCADE,
             .smallest = {1, 10},
             .largest = {100, 10},
             .samples =
                 "6 3\n0000000000\n0000000300\n0054000300\n1054502230\n2211122220\n1111111223\n"},
        .written.notation = {.header = GW_ROWS_K, .zero_is_empty = true},
        .limits = {.cells = ".123456789", .settled = true},
        .defaults = {.match = GW_GROUP},
        .options = "match size",
        .solve = gw_solve_cascade_board,
        .put_answer = gw_put_final_rows,
        .check = gw_check_digits,
        .generate = gw_make_tiles,
    },
    {
        .written.about = {.name = "candy",
                          .alias = "leetcode-723",
                          .summary = "Lines of three clear and the rest drop; give the final board",
                          .kind = GW_CASCADE,
                          .numeric = true,
                          .smallest = {3, 3},
                          .largest = {50, 50},
                          .samples =
                              "5 5\n1 3 5 5 2\n3 4 3 3 1\n3 2 4 5 2\n2 4 4 5 5\n1 4 4 1 1\n"},
        .written.notation = {.spaced = true, .zero_is_empty = true},
        .limits = {.least_value = 1, .most_value = 2000},
        .defaults = {.match = GW_LINE},
        .options = "match size",
        .solve = gw_solve_cascade_board,
        .put_answer = gw_put_final_array,
        .check = gw_check_numbers,
        .generate = gw_make_tiles,
    },
    {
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
        .options = "",
        .solve = gw_solve_regions,
        .put_answer = gw_put_regions,
        .check = gw_check_numbers,
        .generate = gw_make_tiles,
    },
    {
        .written.about = {.name = "fence",
                          .alias = "boj-16956",
                          .summary = "Put up fences so that no wolf can reach a sheep",
                          .kind = GW_FENCE,
                          .smallest = {1, 1},
                          .largest = {500, 500},
                          .samples = PASTURES},
        .written.notation = {.symbols = "SW.#D", .fold_case = true},
        .limits = {.cells = "SW."},
        .options = "minimum certificate",
        .solve = gw_solve_fence,
        .put_answer = gw_put_one_or_zero,
        .check = gw_check_one_or_zero,
        .generate = gw_make_pasture,
    },
    {
        .written.about = {.name = "cf-948a",
                          .summary = "The same as fence, answered with Yes or No",
                          .kind = GW_FENCE,
                          .smallest = {1, 1},
                          .largest = {500, 500},
                          .samples = PASTURES},
        .written.notation = {.symbols = "SW.#D", .fold_case = true},
        .limits = {.cells = "SW."},
        .options = "minimum certificate",
        .solve = gw_solve_fence,
        .put_answer = gw_put_yes_or_no,
        .check = gw_check_yes_or_no,
        .generate = gw_make_pasture,
    },
    {
        .written.about = {.name = "boj-1420",
                          .summary = "The fewest walls that part K from H",
                          .kind = GW_FENCE,
                          .smallest = {1, 1},
                          .largest = {100, 100},
                          .samples = "3 3\nK.#\n...\n#.H\n1 2\nKH\n"},
        .written.notation = {.symbols = "KH.#", .singles = "KH", .fold_case = true},
        .limits = {.cells = "KH.#"},
        .defaults = {.minimum = true},
        .options = "certificate",
        .solve = gw_solve_fence,
        .put_answer = gw_put_cost,
        .check = gw_check_numbers,
        .generate = gw_make_town,
    },
    {
        .written.about = {.name = "cops-and-robbers",
                          .alias = "boj-16407",
                          .summary =
                              "The least price of barricades that keep B from leaving the board",
                          .kind = GW_FENCE,
                          .smallest = {1, 1},
                          .largest = {30, 30},
                          .samples = "4 3 3\n.abc\nabBc\n.abc\n1 7 5\n5 5 "
                                     "1\naaaaa\na...a\na.B.a\na...a\naaaaa\n1\n2 2 1\naB\naa\n1\n"},
        .written.notation = {.header = GW_COLS_ROWS_PRICES,
                             .symbols = "B." SMALL_LETTERS,
                             .singles = "B"},
        .limits = {.cells = "B." SMALL_LETTERS, .least_value = 1, .most_value = 100000},
        .defaults = {.minimum = true, .edge = true},
        .options = "certificate",
        .solve = gw_solve_fence,
        .put_answer = gw_put_cost,
        .check = gw_check_numbers,
        .generate = gw_make_heist,
    },
};

const gw_puzzle *gw_puzzle_at(size_t index) {
    return index < GW_COUNT(rows) ? &rows[index].written.about : NULL;
}

const gw_puzzle *gw_puzzle_find(const char *name) {
    const gw_puzzle *puzzle;
    for (size_t i = 0; (puzzle = gw_puzzle_at(i)); i++)
        if (!strcmp(name, puzzle->name) || (puzzle->alias && !strcmp(name, puzzle->alias))) break;
    return puzzle;
}

gw_rules gw_default_rules(const gw_puzzle *puzzle) {
    gw_rules rules = puzzle ? gw_row_of(puzzle)->defaults : (gw_rules){0};
    rules.puzzle = puzzle;
    return rules;
}
