/* Sticks knock minerals out of a cave, and a cluster that has lost its hold falls as one shape. */
#include "problem/parts/parts.h"

enum { AIR = '.', MINERAL = 'x' };

typedef struct cave {
    gw_grid grid, heights;
    gw_walk walk;
    gw_positions loose; /* the cluster that is about to fall */
} cave;

static gw_status load_cave(gw_task *task, cave *c) {
    *c = (cave){.heights = gw_view_named(task, "heights")};
    GW_TRY(gw_grid_named(task, "cave", &c->grid));
    GW_NEED(gw_reserve(&task->scratch, c->loose, gw_area(c->grid)));
    return gw_open_walk(task, c->grid, 1, &c->walk);
}

/* Removes the first mineral of a row. GW_NO_CELL for a miss. */
static gw_pos throw_stick(const cave *c, int32_t row, bool is_from_left) {
    for (int32_t i = 0; i < c->grid.cols; i++) {
        int32_t col = is_from_left ? i : c->grid.cols - 1 - i;
        gw_pos pos = {row, col};
        if (GW_CELL(c->grid, pos) != MINERAL) continue;
        GW_CELL(c->grid, pos) = AIR;
        return pos;
    }
    return GW_NO_CELL;
}

/* Lists the minerals that a flood from the floor does not reach. */
static void find_loose(cave *c) {
    gw_restart_walk(&c->walk);
    for (gw_pos pos = {c->grid.rows - 1, 0}; pos.col < c->grid.cols; pos.col++)
        if (GW_CELL(c->grid, pos) == MINERAL) gw_reach(&c->walk, (gw_state){pos, 0}, 0);
    gw_spread_over(&c->walk, c->grid, MINERAL);
    c->loose.count = 0;
    GW_EACH_CELL (pos, c->grid)
        if (GW_CELL(c->grid, pos) == MINERAL &&
            gw_distance_of(&c->walk, (gw_state){pos, 0}) == GW_UNREACHED)
            c->loose.at[c->loose.count++] = pos;
}

static void put_loose(const cave *c, int32_t fall, int64_t value) {
    for (size_t i = 0; i < c->loose.count; i++)
        GW_AT(c->grid, c->loose.at[i].row + fall, c->loose.at[i].col) = value;
}

/* The cells of air under a cell, or `most` if there are more. */
static int32_t air_below(const cave *c, gw_pos pos, int32_t most) {
    int32_t air = 0;
    while (air < most && gw_holds(c->grid, (gw_pos){pos.row + air + 1, pos.col}, AIR)) air++;
    return air;
}

/* With the cluster lifted out, so that its own cells do not stop it. The lowest cells come first,
 * since they usually settle the fall, and the others then have little to count. */
static int32_t measure_fall(const cave *c) {
    int32_t fall = c->grid.rows;
    for (size_t i = c->loose.count; i-- > 0;) {
        int32_t air = air_below(c, c->loose.at[i], fall);
        fall = GW_MIN(fall, air);
    }
    return fall;
}

/* The judge's two promises, about a cluster that is still in place. */
static bool is_one_cluster(cave *c) {
    gw_restart_walk(&c->walk);
    gw_reach(&c->walk, (gw_state){c->loose.at[0], 0}, 0);
    gw_spread_over(&c->walk, c->grid, MINERAL);
    return c->walk.tail == c->loose.count;
}

/* Just after is_one_cluster(), and with the cluster lifted out. */
static bool lands_by_lowest_cell(const cave *c, int32_t fall) {
    int32_t too_far = fall + 1; /* a cell with this much air under it does not land */
    for (int32_t col = 0; col < c->grid.cols; col++) {
        gw_pos lowest = {c->grid.rows - 1, col};
        while (lowest.row >= 0 && gw_distance_to(&c->walk, lowest) == GW_UNREACHED) lowest.row--;
        if (lowest.row >= 0 && air_below(c, lowest, too_far) == fall) return true;
    }
    return false;
}

enum { FALL, HIT };

static gw_status drop_loose(gw_task *task, cave *c, int32_t number) {
    if (!is_one_cluster(c))
        return gw_fail(task->error, GW_BAD_INPUT,
                       "two clusters fall after throw %d, which the judge rules out", (int)number);
    put_loose(c, 0, AIR);
    int32_t fall = measure_fall(c);
    if (!lands_by_lowest_cell(c, fall))
        return gw_fail(task->error, GW_BAD_INPUT,
                       "after throw %d, a cluster lands by a cell that is not the lowest of its "
                       "column, which the judge rules out",
                       (int)number);
    put_loose(c, fall, MINERAL);

    gw_note(task, FALL, gw_size_class(fall), gw_size_class((int64_t)c->loose.count), number % 2);
    GW_TRY(gw_show(task, c->grid, gw_paint_symbol, "A cluster falls by %d row%s", (int)fall,
                   gw_plural((uint64_t)fall)));
    for (size_t i = 0; i < c->loose.count; i++)
        gw_mark_cell(task, (gw_pos){c->loose.at[i].row + fall, c->loose.at[i].col}, GW_FALLEN);
    return GW_OK;
}

static gw_status play(gw_task *task, cave *c) {
    GW_TRY(load_cave(task, c));
    GW_TRY(gw_show(task, c->grid, gw_paint_symbol, "The cave"));
    int64_t fallen = 0;
    for (int32_t i = 0; i < c->heights.cols; i++) {
        bool is_from_left = i % 2 == 0;
        gw_pos hit = throw_stick(c, c->grid.rows - (int32_t)c->heights.cells[i], is_from_left);
        bool misses = !gw_has_cell(c->grid, hit);
        GW_TRY(gw_show(task, c->grid, gw_paint_symbol, "From the %s at height %d%s",
                       is_from_left ? "left" : "right", (int)c->heights.cells[i],
                       misses ? ": a miss" : ""));
        if (misses) continue;
        gw_mark_cell(task, hit, GW_AT_FAULT);
        gw_note_place(task, HIT + is_from_left, c->grid, hit);
        find_loose(c);
        if (c->loose.count > 0) GW_TRY(drop_loose(task, c, i + 1));
        fallen += (int64_t)c->loose.count;
    }
    gw_score(task, 0, fallen);
    return gw_show(task, c->grid, gw_paint_symbol, "The answer is the cave after %d throw%s",
                   (int)c->heights.cols, gw_plural((uint64_t)c->heights.cols));
}

static gw_status answer_with_cave(gw_task *task, gw_grid grid) {
    GW_EACH_CELL (pos, grid) {
        gw_put_char(task->answer, (char)GW_CELL(grid, pos));
        if (pos.col == grid.cols - 1) gw_put_char(task->answer, '\n');
    }
    return GW_OK;
}

static gw_status solve(gw_task *task) {
    cave c;
    GW_TRY(play(task, &c));
    return answer_with_cave(task, c.grid);
}

static gw_status check_guarantees(gw_task *task) {
    return play(task, &(cave){0});
}

static double effort(const gw_task *task) {
    return 4 * (double)gw_number_named(task, "N") * (double)gw_area(gw_view_named(task, "cave"));
}

/* A body on a thin stem, with steps beside it that an overhang can land on. */
static gw_status make(gw_task *task, gw_random *random, gw_scale scale, gw_input *input) {
    int32_t rows = gw_pick_size(random, scale, 3, 100);
    int32_t cols = gw_pick_size(random, scale, 2, 100);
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
    enum { SIDE = 100, THROWS = 100 };
    if (nth > 1) return GW_END;
    GW_TRY(gw_start_input(task, input, SIDE, SIDE, THROWS));
    gw_grid grid = gw_grid_to_fill(task, input, "cave");
    gw_grid heights = gw_grid_to_fill(task, input, "heights");
    GW_EACH_CELL (pos, grid)
        GW_CELL(grid, pos) = nth == 0 || pos.row < SIDE / 2 || pos.col == SIDE / 2 ? MINERAL : AIR;
    for (int32_t i = 0; i < THROWS; i++) heights.cells[i] = nth == 0 ? SIDE - i : 1;
    return GW_OK;
}

typedef enum flaw { HEIGHT_FROM_TOP, ALWAYS_FROM_LEFT, LOWEST_ROW_ONLY, ONE_CELL_ONLY } flaw;

static int32_t fall_of_lowest_row(const cave *c) {
    int32_t fall = c->grid.rows;
    for (size_t i = 0; i < c->loose.count; i++) {
        bool is_lowest = c->loose.at[i].row == c->loose.at[c->loose.count - 1].row;
        if (!is_lowest) continue;
        int32_t air = air_below(c, c->loose.at[i], fall);
        fall = GW_MIN(fall, air);
    }
    return fall;
}

static gw_status answer_wrongly(gw_task *task, const gw_mistake *mistake, int variant) {
    bool settles_after_a_miss = variant == 0;
    cave c;
    GW_TRY(load_cave(task, &c));
    for (int32_t i = 0; i < c.heights.cols; i++) {
        int32_t height = (int32_t)c.heights.cells[i];
        int32_t row = c.grid.rows - height;
        if (mistake->flaw == HEIGHT_FROM_TOP) row = height - 1;
        bool is_from_left = i % 2 == 0 || mistake->flaw == ALWAYS_FROM_LEFT;
        gw_pos hit = throw_stick(&c, row, is_from_left);
        if (!gw_has_cell(c.grid, hit) && !settles_after_a_miss) continue;
        find_loose(&c);
        put_loose(&c, 0, AIR);
        int32_t fall = mistake->flaw == LOWEST_ROW_ONLY ? fall_of_lowest_row(&c) : measure_fall(&c);
        if (mistake->flaw == ONE_CELL_ONLY) fall = GW_MIN(fall, 1);
        put_loose(&c, fall, MINERAL);
    }
    return answer_with_cave(task, c.grid);
}

static const gw_mistake mistakes[] = {
    {answer_wrongly, HEIGHT_FROM_TOP,
     .sentence = "Heights are counted from the top, but height 1 is the bottom row."},
    {answer_wrongly, ALWAYS_FROM_LEFT,
     .sentence = "Every stick comes from the left, but the sides take turns."},
    {answer_wrongly, LOWEST_ROW_ONLY,
     .sentence = "Only the cluster's lowest row is tested for landing, so an overhang passes "
                 "through other minerals."},
    {answer_wrongly, ONE_CELL_ONLY, .extra_variants = 1,
     .sentence = "A cluster falls by one cell only, not until it lands."},
    {0},
};

static const gw_symbol symbols[] = {{.labels = "x", .colour = &gw_palette[GW_PURPLE], .face = "💎"},
                                    {.labels = ".", .role = GW_ROLE_EMPTY}};
static const gw_legend legend = GW_LEGEND(symbols);
static const gw_meaning key[] = {
    {"x", {"Mineral", "미네랄"}},
    {0},
};
static const gw_methods methods = {.solve = solve,
                                   .check_guarantees = check_guarantees,
                                   .solve_checks_guarantees = true,
                                   .effort = effort,
                                   .make = make,
                                   .make_hard = make_hard};

const gw_definition gw_problem_minerals = {
    .about =
        {GW_BAEKJOON(2933), .title = {"Minerals", "미네랄"},
         .summary = {"A cave after sticks have knocked clusters down",
                     "막대를 던져 미네랄을 떨어뜨린 뒤의 동굴을 구합니다."},
         .rules =
             {"A cave has R rows of C cells, and x is a mineral. N sticks are thrown at the given "
              "heights, where 1 is the bottom row: the first from the left, and then by turns. "
              "Each removes the first mineral that it meets. A cluster that no longer touches the "
              "bottom row then falls as a rigid shape until it lands. Two never fall at once, and "
              "one always lands by the lowest cell of a column. Print the final rows.",
              "동굴은 R행 C열이고 x는 미네랄입니다. 막대 N개를 주어진 높이(맨 아랫줄이 1)로 "
              "던지는데, 왼쪽에서 시작해 좌우 번갈아 던집니다. 막대는 처음 만난 미네랄 하나를 "
              "없앱니다. 바닥에 닿지 않게 된 덩어리는 모양 그대로 어딘가에 닿을 때까지 떨어집니다. "
              "두 덩어리가 동시에 떨어지는 일은 없고, 덩어리는 항상 어느 열의 맨 아래 칸으로 "
              "내려앉습니다. 마지막 동굴의 모습을 출력합니다."},
         .output = {"Print the rows of the cave after the last stick.",
                    "마지막 막대를 던진 뒤의 동굴을 입력과 같은 형식으로 출력합니다."},
         .seconds = 1, .mebibytes = 128,
         .description = "R in 1..100, C in 1..100\n"
                        "cave: R x C of \".x\"\n"
                        "  with \"x\" grounded\n"
                        "N in 1..100\n"
                        "heights: N of 1..R\n",
         .samples = "5 5\n.xxx.\n.x...\n.x...\n.x..x\n.x.xx\n2\n4 2\n", .legend = &legend,
         .key = key},
    .methods = &methods,
    .mistakes = {mistakes},
};
