/* The fewest walls between two cells: a minimum fence with one wolf and one sheep. */
#include "problem.txt.h"

#include "engines/fence/fence.h"
#include "engines/puzzles/answers.h"
#include "engines/puzzles/check.h"
#include "engines/puzzles/make.h"
#include "problem/families/fields.h"

static const gw_symbol symbols[] = {{"#", GW_ROLE_WALL, NULL, NULL},
                                    {"K", GW_ROLE_SINGLE, &gw_palette[GW_DANGER], NULL},
                                    {"H", GW_ROLE_SINGLE, &gw_palette[GW_SAFETY], NULL},
                                    {"D", GW_ROLE_ANSWER, &gw_palette[GW_TIMBER], NULL},
                                    {".", GW_ROLE_EMPTY, NULL, NULL}};
static const gw_legend legend = GW_LEGEND(symbols);

static const gw_entry puzzle = {
    .written.about = {GW_PUZZLE_FACTS, .kind = GW_FENCE},
    .written.notation = {.symbols = "KH.#", .singles = "KH", .fold_case = true},
    .defaults = {.minimum = true},
    .options = GW_OPTION_CERTIFICATE,
    .legend = &legend,
    .engine = &gw_fence_engine,
    .solve = gw_solve_fence,
    .put_answer = gw_put_cost,
    .check = gw_check_numbers,
    .generate = gw_make_town,
};

typedef enum town { CORNER_TO_CORNER, FOUR_PATHS, ONE_CORRIDOR, TOWN_COUNT } town;

/* The widest searches, the most of them, and the longest path. */
static gw_status make_hard(gw_task *task, size_t nth, gw_input *input) {
    if (nth >= TOWN_COUNT) return GW_END;
    gw_grid map;
    GW_TRY(gw_make_filled(task, puzzle.written.about.largest, GW_EMPTY, input, &map));
    for (int32_t row = 1; nth == ONE_CORRIDOR && row < map.rows; row += 2) {
        for (int32_t col = 0; col < map.cols; col++) GW_AT(map, row, col) = GW_WALL;
        int32_t gap = row % 4 == 1 ? map.cols - 1 : 0;
        GW_AT(map, row, gap) = GW_EMPTY;
    }
    int32_t margin = nth == FOUR_PATHS ? 2 : 0;
    GW_AT(map, margin, margin) = 'K';
    GW_AT(map, map.rows - 1 - margin, map.cols - 1 - margin) = 'H';
    return GW_OK;
}

static const gw_methods methods = {.solve = gw_solve_cut,
                                   .check = gw_check_puzzle,
                                   .make = gw_make_puzzle,
                                   .make_hard = make_hard};

static const gw_mistake mistakes[] = {
    {"edge-cut", gw_cut_wrongly, .flaw = GW_EDGE_CUT},
    {"only-neighbours", gw_cut_wrongly, .flaw = GW_ONLY_NEIGHBOURS},
    {"no-reverse-edges", gw_cut_wrongly, .flaw = GW_NO_REVERSE_EDGES,
     .extra_variants = GW_DIRECTION_ORDERS - 1},
    {0},
};

const gw_definition GW_PROBLEM = {
    GW_PROBLEM_FILE,
    .puzzle = &puzzle,
    .methods = &methods,
    .mistakes = {mistakes},
};
