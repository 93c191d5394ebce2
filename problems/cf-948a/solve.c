/* Protect Sheep: the problem called fence, with other words for yes and no. */
#include "problem.txt.h"

#include "engines/fence/fence.h"
#include "engines/puzzles/answers.h"
#include "engines/puzzles/check.h"
#include "engines/puzzles/make.h"
#include "problem/families/fields.h"

static const gw_entry puzzle = {
    .written.about = {GW_PUZZLE_FACTS, .kind = GW_FENCE},
    .written.notation = {.symbols = "SW.#D", .fold_case = true},
    .options = GW_OPTION_MINIMUM | GW_OPTION_CERTIFICATE,
    .legend = &gw_pasture_legend,
    .yes = "Yes",
    .no = "No",
    .engine = &gw_fence_engine,
    .solve = gw_solve_fence,
    .put_answer = gw_put_field,
    .check = gw_check_field,
    .generate = gw_make_pasture,
};

const gw_definition GW_PROBLEM = {
    GW_PROBLEM_FILE,
    .puzzle = &puzzle,
    .methods = &gw_pasture_methods,
    .mistakes = {gw_pasture_mistakes},
};
