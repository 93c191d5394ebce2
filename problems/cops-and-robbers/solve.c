/* Cops and Robbers: a minimum fence with prices, against the edge of the board. */
#include "problem.txt.h"

#include "engines/fence/fence.h"
#include "engines/puzzles/answers.h"
#include "engines/puzzles/check.h"
#include "engines/puzzles/make.h"
#include "problem/families/fields.h"

#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"

static const gw_symbol symbols[] = {{SMALL_LETTERS, GW_ROLE_PRICED, &gw_palette[GW_GROUND], NULL},
                                    {"B", GW_ROLE_SINGLE, &gw_palette[GW_DANGER], NULL},
                                    {"D", GW_ROLE_ANSWER, &gw_palette[GW_TIMBER], NULL},
                                    {".", GW_ROLE_EMPTY, NULL, NULL}};
static const gw_legend legend = GW_LEGEND(symbols);

static const gw_entry puzzle = {
    .written.about = {GW_PUZZLE_FACTS, .kind = GW_FENCE},
    .written.notation = {.header = GW_COLS_ROWS_PRICES,
                         .symbols = "B." SMALL_LETTERS,
                         .singles = "B"},
    .stock = {GW_RANGE_OF_VALUES},
    .defaults = {.minimum = true, .edge = true},
    .options = GW_OPTION_CERTIFICATE,
    .legend = &legend,
    .engine = &gw_fence_engine,
    .solve = gw_solve_fence,
    .put_answer = gw_put_cost,
    .check = gw_check_numbers,
    .generate = gw_make_heist,
};

/* The largest answer: only the rim can be blocked, at the highest price. */
static gw_status make_hard(gw_task *task, size_t nth, gw_input *input) {
    if (nth > 0) return GW_END;
    gw_grid map;
    GW_TRY(gw_make_filled(task, puzzle.written.about.largest, 'a', input, &map));
    for (int32_t row = 1; row < map.rows - 1; row++)
        for (int32_t col = 1; col < map.cols - 1; col++) GW_AT(map, row, col) = GW_EMPTY;
    GW_AT(map, map.rows / 2, map.cols / 2) = 'B';
    gw_part prices = gw_part_at(task->format, input, input->parts.count - 1);
    prices.values[0] = puzzle.stock.most_value;
    return GW_OK;
}

static const gw_methods methods = {.solve = gw_solve_cut,
                                   .check = gw_check_puzzle,
                                   .make = gw_make_puzzle,
                                   .make_hard = make_hard};

static const gw_mistake mistakes[] = {
    {"only-neighbours", gw_cut_wrongly, .flaw = GW_ONLY_NEIGHBOURS},
    {"prices-ignored", gw_cut_wrongly, .flaw = GW_PRICES_IGNORED},
    {0},
};

const gw_definition GW_PROBLEM = {
    GW_PROBLEM_FILE,
    .puzzle = &puzzle,
    .methods = &methods,
    .mistakes = {mistakes},
};
