/* Sticks knock minerals out of a cave, and a cluster that has lost its hold falls as one shape. */
#include "problem.txt.h"

#include "problem/parts/parts.h"

enum { AIR = '.', MINERAL = 'x' };

typedef struct cave {
    gw_grid grid, heights;
    gw_walk walk;
    gw_positions loose; /* the cluster that is about to fall */
} cave;

static gw_status load_cave(gw_task *task, cave *cave) {
    *cave = (struct cave){.heights = gw_view_named(task, "heights")};
    GW_TRY(gw_grid_named(task, "cave", &cave->grid));
    GW_NEED(gw_reserve(&task->scratch, cave->loose, gw_area(cave->grid)));
    return gw_open_walk(task, cave->grid, 1, &cave->walk);
}

/* Removes the first mineral of a row. GW_NO_CELL for a miss. */
static gw_pos throw_stick(const cave *cave, int32_t row, bool is_from_left) {
    for (int32_t i = 0; i < cave->grid.cols; i++) {
        int32_t col = is_from_left ? i : cave->grid.cols - 1 - i;
        gw_pos pos = {row, col};
        if (GW_CELL(cave->grid, pos) != MINERAL) continue;
        GW_CELL(cave->grid, pos) = AIR;
        return pos;
    }
    return GW_NO_CELL;
}

/* Lists the minerals that a flood from the floor does not reach. */
static void find_loose(cave *cave) {
    gw_restart_walk(&cave->walk);
    for (gw_pos pos = {cave->grid.rows - 1, 0}; pos.col < cave->grid.cols; pos.col++)
        if (GW_CELL(cave->grid, pos) == MINERAL) gw_reach(&cave->walk, (gw_state){pos, 0}, 0);
    gw_spread_over(&cave->walk, cave->grid, MINERAL);
    cave->loose.count = 0;
    GW_EACH_CELL (pos, cave->grid)
        if (GW_CELL(cave->grid, pos) == MINERAL &&
            gw_distance_of(&cave->walk, (gw_state){pos, 0}) == GW_UNREACHED)
            cave->loose.at[cave->loose.count++] = pos;
}

static void put_loose(const cave *cave, int32_t fall, int64_t value) {
    for (size_t i = 0; i < cave->loose.count; i++)
        GW_AT(cave->grid, cave->loose.at[i].row + fall, cave->loose.at[i].col) = value;
}

/* The cells of air under a cell, or `most` if there are more. */
static int32_t air_below(const cave *cave, gw_pos pos, int32_t most) {
    int32_t air = 0;
    while (air < most && gw_holds(cave->grid, (gw_pos){pos.row + air + 1, pos.col}, AIR)) air++;
    return air;
}

/* With the cluster lifted out, so that its own cells do not stop it. The lowest cells come first,
 * since they usually settle the fall, and the others then have little to count. */
static int32_t measure_fall(const cave *cave) {
    int32_t fall = cave->grid.rows;
    for (size_t i = cave->loose.count; i-- > 0;) {
        int32_t air = air_below(cave, cave->loose.at[i], fall);
        fall = GW_MIN(fall, air);
    }
    return fall;
}

/* The judge's two promises, about a cluster that is still in place. */
static bool is_one_cluster(cave *cave) {
    gw_restart_walk(&cave->walk);
    gw_reach(&cave->walk, (gw_state){cave->loose.at[0], 0}, 0);
    gw_spread_over(&cave->walk, cave->grid, MINERAL);
    return cave->walk.tail == cave->loose.count;
}

/* Just after is_one_cluster(), and with the cluster lifted out. */
static bool lands_by_lowest_cell(const cave *cave, int32_t fall) {
    int32_t too_far = fall + 1; /* a cell with this much air under it does not land */
    for (int32_t col = 0; col < cave->grid.cols; col++) {
        gw_pos lowest = {cave->grid.rows - 1, col};
        while (lowest.row >= 0 && gw_distance_to(&cave->walk, lowest) == GW_UNREACHED) lowest.row--;
        if (lowest.row >= 0 && air_below(cave, lowest, too_far) == fall) return true;
    }
    return false;
}

enum { FALL, HIT };

static gw_status drop_loose(gw_task *task, cave *cave, int32_t number) {
    if (!is_one_cluster(cave)) return gw_refuse_input(task, "two-clusters", number);
    put_loose(cave, 0, AIR);
    int32_t fall = measure_fall(cave);
    if (!lands_by_lowest_cell(cave, fall))
        return gw_refuse_input(task, "lands-on-overhang", number);
    put_loose(cave, fall, MINERAL);

    gw_note(task, FALL, gw_size_class(fall), gw_size_class((int64_t)cave->loose.count), number % 2);
    GW_TRY(gw_show(task, cave->grid, gw_paint_symbol, "fall", fall));
    for (size_t i = 0; i < cave->loose.count; i++)
        gw_mark_cell(task, (gw_pos){cave->loose.at[i].row + fall, cave->loose.at[i].col},
                     GW_FALLEN);
    return GW_OK;
}

static gw_status play(gw_task *task, cave *cave) {
    GW_TRY(load_cave(task, cave));
    GW_TRY(gw_show_input(task, cave->grid, gw_paint_symbol));
    int64_t fallen = 0;
    for (int32_t i = 0; i < cave->heights.cols; i++) {
        bool is_from_left = i % 2 == 0;
        gw_pos hit =
            throw_stick(cave, cave->grid.rows - (int32_t)cave->heights.cells[i], is_from_left);
        bool misses = !gw_has_cell(cave->grid, hit);
        const char *caption = is_from_left ? "hit-from-left" : "hit-from-right";
        if (misses) caption = is_from_left ? "miss-from-left" : "miss-from-right";
        GW_TRY(gw_show(task, cave->grid, gw_paint_symbol, caption, cave->heights.cells[i]));
        if (misses) continue;
        gw_mark_cell(task, hit, GW_AT_FAULT);
        gw_note_place(task, HIT + is_from_left, cave->grid, hit);
        find_loose(cave);
        if (cave->loose.count > 0) GW_TRY(drop_loose(task, cave, i + 1));
        fallen += (int64_t)cave->loose.count;
    }
    gw_score(task, 0, fallen);
    return gw_show(task, cave->grid, gw_paint_symbol, "end", cave->heights.cols);
}

static gw_status answer_with_cave(gw_task *task, gw_grid grid) {
    GW_EACH_CELL (pos, grid) {
        gw_put_char(task->answer, (char)GW_CELL(grid, pos));
        if (pos.col == grid.cols - 1) gw_put_char(task->answer, '\n');
    }
    return GW_OK;
}

static gw_status solve(gw_task *task) {
    cave cave;
    GW_TRY(play(task, &cave));
    return answer_with_cave(task, cave.grid);
}

static gw_status check_guarantees(gw_task *task) {
    return play(task, &(cave){0});
}

static double effort(const gw_task *task) {
    return 4 * (double)gw_number_named(task, "N") * (double)gw_area(gw_view_named(task, "cave"));
}

/* A body on a thin stem, with steps beside it that an overhang can land on. */
static gw_status make(gw_task *task, gw_random *random, gw_scale scale, gw_input *input) {
    int32_t rows = gw_pick_size(random, scale, 3, gw_most(task, "R"));
    int32_t cols = gw_pick_size(random, scale, 2, gw_most(task, "C"));
    GW_TRY(gw_start_input(task, input, rows, cols, gw_between(random, 1, 6)));
    gw_grid grid = gw_grid_to_fill(task, input, "cave");
    gw_grid heights = gw_grid_to_fill(task, input, "heights");
    int32_t neck = gw_between(random, 1, rows - 1);
    int32_t stem = gw_between(random, 0, cols - 1);
    gw_fill_grid(grid, AIR);
    gw_speckle((gw_grid){neck, cols, grid.cells}, random, MINERAL, 65);
    for (int32_t col = 0; col < cols; col++) {
        int32_t top = col == stem ? neck - 1 : gw_between(random, neck + 1, rows);
        for (int32_t row = top; row < rows; row++) GW_AT(grid, row, col) = MINERAL;
    }
    gw_fill_at_random(heights, random, 1, rows);
    heights.cells[gw_below(random, gw_area(heights))] = rows - neck;
    return GW_OK;
}

/* A solid block, and a slab that loses the stem under it. */
static gw_status make_hard(gw_task *task, size_t nth, gw_input *input) {
    if (nth > 1) return GW_END;
    int32_t side = gw_most(task, "R");
    int32_t throws = gw_most(task, "N");
    GW_TRY(gw_start_input(task, input, side, side, throws));
    gw_grid grid = gw_grid_to_fill(task, input, "cave");
    gw_grid heights = gw_grid_to_fill(task, input, "heights");
    GW_EACH_CELL (pos, grid)
        GW_CELL(grid, pos) = nth == 0 || pos.row < side / 2 || pos.col == side / 2 ? MINERAL : AIR;
    for (int32_t i = 0; i < throws; i++) heights.cells[i] = nth == 0 ? side - i : 1;
    return GW_OK;
}

typedef enum flaw { HEIGHT_FROM_TOP, ALWAYS_FROM_LEFT, LOWEST_ROW_ONLY, ONE_CELL_ONLY } flaw;

static int32_t fall_of_lowest_row(const cave *cave) {
    int32_t fall = cave->grid.rows;
    for (size_t i = 0; i < cave->loose.count; i++) {
        bool is_lowest = cave->loose.at[i].row == cave->loose.at[cave->loose.count - 1].row;
        if (!is_lowest) continue;
        int32_t air = air_below(cave, cave->loose.at[i], fall);
        fall = GW_MIN(fall, air);
    }
    return fall;
}

static gw_status answer_wrongly(gw_task *task, const gw_mistake *mistake, int variant) {
    bool settles_after_a_miss = variant == 0;
    cave cave;
    GW_TRY(load_cave(task, &cave));
    for (int32_t i = 0; i < cave.heights.cols; i++) {
        int32_t height = (int32_t)cave.heights.cells[i];
        int32_t row = cave.grid.rows - height;
        if (mistake->flaw == HEIGHT_FROM_TOP) row = height - 1;
        bool is_from_left = i % 2 == 0 || mistake->flaw == ALWAYS_FROM_LEFT;
        gw_pos hit = throw_stick(&cave, row, is_from_left);
        if (!gw_has_cell(cave.grid, hit) && !settles_after_a_miss) continue;
        find_loose(&cave);
        put_loose(&cave, 0, AIR);
        int32_t fall =
            mistake->flaw == LOWEST_ROW_ONLY ? fall_of_lowest_row(&cave) : measure_fall(&cave);
        if (mistake->flaw == ONE_CELL_ONLY) fall = GW_MIN(fall, 1);
        put_loose(&cave, fall, MINERAL);
    }
    return answer_with_cave(task, cave.grid);
}

static const gw_mistake mistakes[] = {
    {"height-from-top", answer_wrongly, .flaw = HEIGHT_FROM_TOP},
    {"always-from-left", answer_wrongly, .flaw = ALWAYS_FROM_LEFT},
    {"lowest-row-only", answer_wrongly, .flaw = LOWEST_ROW_ONLY},
    {"one-cell-only", answer_wrongly, .flaw = ONE_CELL_ONLY, .extra_variants = 1},
    {0},
};

static const gw_symbol symbols[] = {{.labels = "x", .colour = &gw_palette[GW_PURPLE], .face = "💎"},
                                    {.labels = ".", .role = GW_ROLE_EMPTY}};
static const gw_legend legend = GW_LEGEND(symbols);
static const gw_methods methods = {.solve = solve,
                                   .check_guarantees = check_guarantees,
                                   .solve_checks_guarantees = true,
                                   .effort = effort,
                                   .make = make,
                                   .make_hard = make_hard};

const gw_definition GW_PROBLEM = {
    GW_PROBLEM_FILE,
    .legend = &legend,
    .methods = &methods,
    .mistakes = {mistakes},
};
