/* Candy Crush: the cascade engine, with lines. */
#include "problem.txt.h"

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
    .written.about = {GW_PUZZLE_FACTS, .kind = GW_CASCADE, .numeric = true},
    .written.notation = {.spaced = true,
                         .zero_is_empty = true,
                         .advice_on_letters = N_("for letters, use blocks --match line"),
                         .function = GW_FUNCTION_NAME},
    .stock = {GW_RANGE_OF_VALUES},
    .defaults = {.match = GW_LINE},
    .options = GW_OPTION_MATCH | GW_OPTION_SIZE,
    .legend = &legend,
    .engine = &gw_cascade_engine,
    .solve = gw_solve_cascade_board,
    .put_answer = gw_put_final_array,
    .check = gw_check_numbers,
    .generate = gw_make_tiles,
};

static const gw_methods methods = {GW_CASCADE_METHODS};

static const gw_mistake mistakes[] = {
    {"no-drop", gw_cascade_wrongly, .flaw = GW_SHORT_DROP, .detail = 0},
    {"cleared-while-scanning", gw_cascade_wrongly, .flaw = GW_CLEARED_WHILE_SCANNING},
    {0},
};

const gw_definition GW_PROBLEM = {
    GW_PROBLEM_FILE,
    .puzzle = &puzzle,
    .methods = &methods,
    .mistakes = {gw_cascade_mistakes, gw_shape_mistakes, gw_match_size_mistakes, mistakes},
};
