#include "puzzles/table.h"

#include "cascade/cascade.h"
#include "fence/fence.h"
#include "link/link.h"
#include "link/shisen/shisen.h"
#include "puzzles/answers.h"

#include <string.h>

static const gw_row rows[] = {
    {
        .written.about = {"link", "programmers-1836",
                          "Remove pairs joined by a path of few turns, in the first possible order",
                          GW_LINK, false},
        .defaults = {.turns = 1},
        .options = "turns outside method ",
        .solve = gw_solve_link,
        .put_answer = gw_put_order,
    },
    {
        .written.about =
            {"shisen", NULL,
             "Shisen-Sho: remove every pair, where a label has many copies and a move can lose",
             GW_SHISEN, false},
        .written.notation = {.spaced = true},
        .defaults = {.turns = 2, .outside = true, .effort = 200000000},
        .options = "turns outside gravity effort ",
        .solve = gw_solve_shisen,
        .put_answer = gw_put_move_list,
        .generate = gw_deal_shisen,
    },
    {
        .written.about = {"blocks", "programmers-17679",
                          "Squares of like tiles clear and the rest drop; count the tiles cleared",
                          GW_CASCADE, false},
        .defaults = {.match = GW_SQUARE},
        .options = "match size ",
        .solve = gw_solve_cascade,
        .put_answer = gw_put_cleared,
    },
    {
        .written.about = {"puyo", "boj-11559",
                          "Groups of four clear and the rest drop; count the rounds", GW_CASCADE,
                          false},
        .written.notation = {.header = GW_NO_HEADER},
        .defaults = {.match = GW_GROUP},
        .options = "match size ",
        .solve = gw_solve_cascade,
        .put_answer = gw_put_rounds,
    },
    {
        .written.about = {"mooyo", "usaco-mooyo",
                          "Groups of K clear and the rest drop; give the final board", GW_CASCADE,
                          false},
        .written.notation = {.header = GW_ROWS_K, .zero_is_empty = true},
        .defaults = {.match = GW_GROUP},
        .options = "match size ",
        .solve = gw_solve_cascade_board,
        .put_answer = gw_put_final_rows,
    },
    {
        .written.about = {"candy", "leetcode-723",
                          "Lines of three clear and the rest drop; give the final board",
                          GW_CASCADE, true},
        .written.notation = {.spaced = true, .zero_is_empty = true},
        .defaults = {.match = GW_LINE},
        .options = "match size ",
        .solve = gw_solve_cascade_board,
        .put_answer = gw_put_final_array,
    },
    {
        .written.about = {"regions", "programmers-1829",
                          "Count the regions of one colour, and measure the largest", GW_REGIONS,
                          true},
        .written.notation = {.spaced = true, .zero_is_empty = true, .any_label_count = true},
        .options = "",
        .solve = gw_solve_regions,
        .put_answer = gw_put_regions,
    },
    {
        .written.about = {"fence", "boj-16956", "Put up fences so that no wolf can reach a sheep",
                          GW_FENCE, false},
        .written.notation = {.symbols = "SW.#D", .fold_case = true},
        .options = "minimum certificate ",
        .solve = gw_solve_fence,
        .put_answer = gw_put_one_or_zero,
    },
    {
        .written.about = {"cf-948a", NULL, "The same as fence, answered with Yes or No", GW_FENCE,
                          false},
        .written.notation = {.symbols = "SW.#D", .fold_case = true},
        .options = "minimum certificate ",
        .solve = gw_solve_fence,
        .put_answer = gw_put_yes_or_no,
    },
    {
        .written.about = {"boj-1420", NULL, "The fewest walls that part K from H", GW_FENCE, false},
        .written.notation = {.symbols = "KH.#", .singles = "KH", .fold_case = true},
        .defaults = {.minimum = true},
        .options = "certificate ",
        .solve = gw_solve_fence,
        .put_answer = gw_put_cost,
    },
    {
        .written.about = {"cops-and-robbers", "boj-16407",
                          "The least price of barricades that keep B from leaving the board",
                          GW_FENCE, false},
        .written.notation = {.header = GW_COLS_ROWS_PRICES,
                             .symbols = "B.abcdefghijklmnopqrstuvwxyz",
                             .singles = "B"},
        .defaults = {.minimum = true, .edge = true},
        .options = "certificate ",
        .solve = gw_solve_fence,
        .put_answer = gw_put_cost,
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
