/* Making boards. A board depends only on the rules and the recipe, on every platform and in every
 * later release. */
#ifndef GRIDWIT_GENERATE_H
#define GRIDWIT_GENERATE_H

#include "solve.h"

/* All zero is the default. */
typedef struct gw_recipe {
    uint64_t seed, index;
    int32_t rows, cols; /* 0: any within the judge's limits; 8 x 18 for shisen */
    int32_t copies;     /* shisen: of each label; 0 is 4 */
    bool solvable;      /* link, shisen and the fences */
    uint64_t reserved[8];
} gw_recipe;

/* GW_BAD_REQUEST, with the reason, for a recipe that cannot be met. The solver is the workspace. */
GW_API gw_status gw_generate(gw_solver *solver, const gw_rules *rules, const gw_recipe *recipe,
                             gw_board *board, gw_error *error);

#endif
