/* Shisen-Sho: pairs with many copies of a label, so that a move can lose. */
#include "problem.txt.h"

#include "engines/link/shisen/shisen.h"
#include "engines/puzzles/check.h"
#include "problem/definition.h"

static const gw_symbol symbols[] = {{.labels = "123456"},
                                    {.labels = "#", .role = GW_ROLE_WALL},
                                    {.labels = ".", .role = GW_ROLE_EMPTY}};
static const gw_legend legend = GW_LEGEND(symbols);

static const gw_entry puzzle = {
    .written.about = {GW_PUZZLE_FACTS, .kind = GW_SHISEN},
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

const gw_definition GW_PROBLEM = {
    GW_PROBLEM_FILE,
    .puzzle = &puzzle,
    .methods = &gw_no_methods,
};
