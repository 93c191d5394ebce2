/* Whether a key, turned and shifted, fills the holes of a lock: try every placement. */
#include "problem.txt.h"

#include "problem/parts/parts.h"

enum { HOLE = 0, BUMP = 1, QUARTERS = 4 };

typedef struct attempt {
    gw_grid key, lock;
    int64_t holes; /* of the lock */
    int turns;
    gw_pos corner; /* where the key's top left cell lies, which may be off the lock */
} attempt;

static gw_status load(gw_task *task, attempt *a) {
    *a = (attempt){.lock = gw_view_named(task, "lock")};
    a->holes = gw_count_value(a->lock, HOLE);
    return gw_grid_named(task, "key", &a->key);
}

static gw_pos on_lock(const attempt *a, gw_pos on_key) {
    return (gw_pos){a->corner.row + on_key.row, a->corner.col + on_key.col};
}

typedef bool (*tester)(const attempt *a);

/* Under the key, every cell must be its opposite; and no hole may lie elsewhere. */
static bool fits(const attempt *a) {
    gw_pos first = {GW_MAX(-a->corner.row, 0), GW_MAX(-a->corner.col, 0)};
    gw_pos end = {GW_MIN(a->key.rows, a->lock.rows - a->corner.row),
                  GW_MIN(a->key.cols, a->lock.cols - a->corner.col)};
    int64_t filled = 0;
    for (gw_pos pos = first; pos.row < end.row; pos.row++) {
        for (pos.col = first.col; pos.col < end.col; pos.col++) {
            if (GW_CELL(a->key, pos) == GW_CELL(a->lock, on_lock(a, pos))) return false;
            if (GW_CELL(a->key, pos) == BUMP) filled++;
        }
    }
    return filled == a->holes;
}

/* Leaves the attempt at the first placement that passes. The key may stick out by
 * `overhang` cells. */
static bool find_placement(attempt *a, int quarters, int32_t overhang, tester passes) {
    int32_t last = a->lock.rows - a->key.rows + overhang;
    for (a->turns = 0; a->turns < quarters; a->turns++) {
        for (a->corner.row = -overhang; a->corner.row <= last; a->corner.row++)
            for (a->corner.col = -overhang; a->corner.col <= last; a->corner.col++)
                if (passes(a)) return true;
        gw_turn_square(a->key);
    }
    return false;
}

static gw_status answer_with_truth(gw_task *task, bool opens) {
    gw_put(task->answer, opens ? "true\n" : "false\n");
    return GW_OK;
}

static gw_cell paint(int64_t value) {
    return value == BUMP ? GW_WALL : GW_EMPTY;
}

/* The lock, with the key on it or else beside it. */
static gw_status show(gw_task *task, const attempt *a, gw_pos corner, const char *caption) {
    int32_t margin = a->key.rows;
    gw_grid table;
    GW_TRY(gw_new_grid(task, a->lock.rows + 2 * margin - 2, a->lock.cols + 2 * margin, &table));
    GW_TRY(gw_show(task, table, paint, caption));
    GW_EACH_CELL (pos, a->lock)
        gw_paint_cell(task, (gw_pos){pos.row + margin - 1, pos.col + margin + 1},
                      GW_CELL(a->lock, pos) == BUMP ? GW_WALL : 'o');
    GW_EACH_CELL (pos, a->key) {
        gw_pos place = {pos.row + corner.row + margin - 1, pos.col + corner.col + margin + 1};
        gw_mark_cell(task, place, GW_CHOSEN);
        if (GW_CELL(a->key, pos) == BUMP) gw_paint_cell(task, place, 'K');
    }
    return GW_OK;
}

enum { PLACEMENT, OVERHANG };

static gw_status solve(gw_task *task) {
    static const char *const captions[] = {"fits", "fits-turned-left", "fits-upside-down",
                                           "fits-turned-right"};
    attempt a;
    GW_TRY(load(task, &a));
    gw_pos beside = {0, -a.key.cols - 1};
    if (task->recording) GW_TRY(show(task, &a, beside, NULL));
    bool opens = find_placement(&a, QUARTERS, a.key.rows - 1, fits);
    if (task->recording && opens) GW_TRY(show(task, &a, a.corner, captions[a.turns]));
    if (task->recording && !opens) GW_TRY(show(task, &a, beside, "no-fit"));
    if (opens) {
        int32_t places = a.lock.rows + a.key.rows - 1;
        gw_note(task, PLACEMENT, a.turns, gw_line_class(a.corner.row + a.key.rows - 1, places),
                gw_line_class(a.corner.col + a.key.cols - 1, places));
        gw_note(task, OVERHANG, a.corner.row < 0, a.corner.col < 0, gw_size_class(a.holes));
    }
    return answer_with_truth(task, opens);
}

static gw_status check_guarantees(gw_task *task) {
    gw_grid key = gw_view_named(task, "key");
    int32_t last = key.rows - 1;
    int64_t corners =
        GW_AT(key, 0, 0) + GW_AT(key, 0, last) + GW_AT(key, last, 0) + GW_AT(key, last, last);
    if (corners < QUARTERS || gw_count_value(gw_view_named(task, "lock"), HOLE) > 0) return GW_OK;
    return gw_refuse_input(task, "undecided");
}

/* A usual solution checks the whole lock for each placement. */
static double effort(const gw_task *task) {
    double side = (double)gw_number_named(task, "N");
    double places = side + (double)gw_number_named(task, "M");
    return places * places * side * side;
}

/* A lock that is cut to fit the key, and sometimes spoiled in one cell. */
static gw_status cut_lock(gw_task *task, gw_random *random, int32_t key_side, int32_t lock_side,
                          bool is_spoiled, gw_input *input) {
    GW_TRY(gw_start_input(task, input, key_side, lock_side));
    attempt a = {.key = gw_grid_to_fill(task, input, "key"),
                 .lock = gw_grid_to_fill(task, input, "lock")};
    a.corner.row = gw_between(random, 1 - key_side, lock_side - 1);
    a.corner.col = gw_between(random, 1 - key_side, lock_side - 1);
    gw_speckle(a.key, random, BUMP, 20 + gw_below(random, 60));
    gw_fill_grid(a.lock, BUMP);
    GW_EACH_CELL (pos, a.key)
        if (gw_has_cell(a.lock, on_lock(&a, pos)))
            GW_CELL(a.lock, on_lock(&a, pos)) = BUMP - GW_CELL(a.key, pos);
    for (uint32_t turns = gw_below(random, QUARTERS); turns > 0; turns--) gw_turn_square(a.key);
    if (is_spoiled) a.lock.cells[gw_below(random, gw_area(a.lock))] ^= BUMP;
    return GW_OK;
}

static gw_status make(gw_task *task, gw_random *random, gw_scale scale, gw_input *input) {
    int32_t lock_side = gw_pick_named(task, random, scale, "N");
    int32_t key_side = gw_between(random, gw_least(task, "M"), lock_side);
    return cut_lock(task, random, key_side, lock_side, gw_chance(random, 40), input);
}

static gw_status make_hard(gw_task *task, size_t nth, gw_input *input) {
    int32_t side = gw_most(task, "N");
    gw_random random = gw_random_stream(0, nth);
    return nth < 2 ? cut_lock(task, &random, side, side, nth == 1, input) : GW_END;
}

typedef enum flaw { KEPT_INSIDE, BUMPS_MAY_CLASH, NO_TURNS, NEEDS_A_HOLE } flaw;

static bool fills_holes(const attempt *a) {
    int64_t filled = 0;
    GW_EACH_CELL (pos, a->key)
        if (GW_CELL(a->key, pos) == BUMP && gw_holds(a->lock, on_lock(a, pos), HOLE)) filled++;
    return filled == a->holes;
}

static gw_status answer_wrongly(gw_task *task, const gw_mistake *mistake, int variant) {
    (void)variant;
    attempt a;
    GW_TRY(load(task, &a));
    if (mistake->flaw == NEEDS_A_HOLE && a.holes == 0) return answer_with_truth(task, false);
    int quarters = mistake->flaw == NO_TURNS ? 1 : QUARTERS;
    int32_t overhang = mistake->flaw == KEPT_INSIDE ? 0 : a.key.rows - 1;
    bool (*test)(const attempt *) = mistake->flaw == BUMPS_MAY_CLASH ? fills_holes : fits;
    bool opens = find_placement(&a, quarters, overhang, test);
    return answer_with_truth(task, opens);
}

static const gw_mistake mistakes[] = {
    {"kept-inside", answer_wrongly, .flaw = KEPT_INSIDE},
    {"bumps-may-clash", answer_wrongly, .flaw = BUMPS_MAY_CLASH},
    {"no-turns", answer_wrongly, .flaw = NO_TURNS},
    {"needs-a-hole", answer_wrongly, .flaw = NEEDS_A_HOLE},
    {0},
};

static const gw_symbol symbols[] = {{.labels = "#", .role = GW_ROLE_WALL},
                                    {.labels = "o", .colour = &gw_palette[GW_GROUND]},
                                    {.labels = "K", .colour = &gw_palette[GW_TIMBER]},
                                    {.labels = ".", .role = GW_ROLE_EMPTY}};
static const gw_legend legend = GW_LEGEND(symbols);
static const gw_methods methods = {.solve = solve,
                                   .check_guarantees = check_guarantees,
                                   .effort = effort,
                                   .make = make,
                                   .make_hard = make_hard};

const gw_definition GW_PROBLEM = {
    GW_PROBLEM_FILE,
    .legend = &legend,
    .methods = &methods,
    .mistakes = {mistakes},
};
