/* Boards for the fence puzzles. */
#include "engines/puzzles/entry.h"
#include "engines/puzzles/make.h"

static uint32_t any_density(gw_random *random) {
    static const uint32_t per_thousand[] = {0, 5, 50, 100, 100, 200, 200, 350, 500, 1000};
    return per_thousand[gw_below(random, GW_COUNT(per_thousand))];
}

static void clear_beside(gw_maker *maker, gw_pos pos, gw_cell unwanted) {
    for (unsigned direction = 0; direction < 4; direction++)
        if (gw_maker_get(maker, gw_step(pos, direction)) == unwanted)
            gw_maker_set(maker, gw_step(pos, direction), GW_EMPTY);
}

gw_status gw_make_pasture(const gw_job *job, const gw_recipe *recipe, gw_board *board) {
    gw_maker maker;
    GW_TRY(gw_start_making(&maker, job, recipe, board, 1, 1));
    gw_sprinkle(&maker, 'W', any_density(&maker.random));
    gw_sprinkle(&maker, 'S', any_density(&maker.random));
    for (gw_pos pos = {0, 0}; pos.row < maker.rows; pos.row++)
        for (pos.col = 0; pos.col < maker.cols; pos.col++)
            if (gw_maker_get(&maker, pos) == 'S') clear_beside(&maker, pos, 'W');
    if (recipe->solvable || gw_chance(&maker.random, 70)) return GW_OK;
    /* Just one wolf touches just one sheep. */
    gw_pos sheep = gw_any_cell(&maker);
    gw_pos wolf = gw_step(sheep, gw_below(&maker.random, 4));
    clear_beside(&maker, sheep, 'W');
    clear_beside(&maker, wolf, 'S');
    gw_maker_set(&maker, sheep, 'S');
    gw_maker_set(&maker, wolf, 'W');
    return GW_OK;
}

/* With few gaps in it, the narrowest place is far from both ends. */
static void draw_diagonal_wall(gw_maker *maker) {
    gw_pos on = gw_any_cell(maker);
    for (int32_t i = -maker->rows; i < maker->rows; i++)
        if (gw_chance(&maker->random, 85))
            gw_maker_set(maker, (gw_pos){on.row + i, on.col + i}, '#');
}

gw_status gw_make_town(const gw_job *job, const gw_recipe *recipe, gw_board *board) {
    gw_maker maker;
    int32_t least_cells = recipe->solvable ? 3 : 2;
    GW_TRY(gw_start_making(&maker, job, recipe, board, 1, least_cells));
    gw_random *random = &maker.random;
    gw_sprinkle(&maker, '#', gw_below(random, 400));
    if (gw_chance(random, 40)) draw_diagonal_wall(&maker);

    bool must_touch = maker.rows * maker.cols < 3;
    bool may_touch = !recipe->solvable && (must_touch || gw_chance(random, 30));
    gw_pos school;
    gw_pos home;
    do {
        school = gw_any_cell(&maker);
        home = gw_any_cell(&maker);
    } while (gw_same_pos(home, school) || (gw_are_neighbours(home, school) && !may_touch));
    gw_maker_set(&maker, home, 'K');
    gw_maker_set(&maker, school, 'H');
    return GW_OK;
}

static uint32_t any_price(gw_random *random, uint32_t style, uint32_t dearest) {
    switch (style) {
    case 0: return dearest;
    case 1: return 1 + gw_below(random, dearest);
    default: return 1 + gw_below(random, 9);
    }
}

static bool is_on_rim(const gw_maker *maker, gw_pos pos) {
    return pos.row == 0 || pos.col == 0 || pos.row == maker->rows - 1 || pos.col == maker->cols - 1;
}

gw_status gw_make_heist(const gw_job *job, const gw_recipe *recipe, gw_board *board) {
    gw_maker maker;
    int32_t least_side = recipe->solvable ? 3 : 1;
    GW_TRY(gw_start_making(&maker, job, recipe, board, least_side, 1));
    gw_random *random = &maker.random;

    uint32_t letters = 1 + gw_below(random, 4);
    uint32_t style = gw_below(random, 4);
    if (gw_chance(random, 20)) letters = GW_MAX_EXTRAS;
    uint32_t dearest = gw_entry_of(job->rules->puzzle)->stock.most_value;
    uint32_t prices[GW_MAX_EXTRAS];
    for (uint32_t i = 0; i < letters; i++) prices[i] = any_price(random, style, dearest);

    uint32_t open_percent = gw_below(random, 60);
    bool is_enclosed = recipe->solvable || gw_chance(random, 60);
    for (gw_pos pos = {0, 0}; pos.row < maker.rows; pos.row++) {
        for (pos.col = 0; pos.col < maker.cols; pos.col++) {
            bool may_be_open = !is_enclosed || !is_on_rim(&maker, pos);
            if (may_be_open && gw_chance(random, open_percent)) continue;
            gw_maker_set(&maker, pos, 'a' + gw_below(random, letters));
        }
    }

    gw_pos bank = gw_any_cell(&maker);
    bool has_inside = GW_MIN(maker.rows, maker.cols) >= 3;
    if (has_inside && (recipe->solvable || gw_chance(random, 90))) {
        bank.row = gw_between(random, 1, maker.rows - 2);
        bank.col = gw_between(random, 1, maker.cols - 2);
    }
    gw_maker_set(&maker, bank, 'B');
    return gw_board_set_extras(board, prices, letters);
}
