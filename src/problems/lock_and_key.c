/* Whether a key, turned and shifted, fills the holes of a lock: try every placement. */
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
    GW_TRY(gw_show(task, table, paint, "%s", caption));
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
    static const char *const captions[] = {
        "The key fits with no turn", "The key fits after a turn left", "The key fits upside down",
        "The key fits after a turn right"};
    attempt a;
    GW_TRY(load(task, &a));
    gw_pos beside = {0, -a.key.cols - 1};
    if (task->recording) GW_TRY(show(task, &a, beside, "The key and the lock"));
    bool opens = find_placement(&a, QUARTERS, a.key.rows - 1, fits);
    if (task->recording && opens) GW_TRY(show(task, &a, a.corner, captions[a.turns]));
    if (task->recording && !opens)
        GW_TRY(show(task, &a, beside, "The key does not fit in any place or turn"));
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
    return gw_fail(task->error, GW_BAD_INPUT,
                   "the statement does not decide a lock with no hole and a key with bumps at all "
                   "four corners");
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
    int32_t lock_side = gw_pick_size(random, scale, 3, 20);
    int32_t key_side = gw_between(random, 3, lock_side);
    return cut_lock(task, random, key_side, lock_side, gw_chance(random, 40), input);
}

static gw_status make_hard(gw_task *task, size_t nth, gw_input *input) {
    enum { SIDE = 20 };
    gw_random random = gw_random_stream(0, nth);
    return nth < 2 ? cut_lock(task, &random, SIDE, SIDE, nth == 1, input) : GW_END;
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
    {answer_wrongly, KEPT_INSIDE,
     .sentence = "The key is kept wholly inside the lock, but it may stick out."},
    {answer_wrongly, BUMPS_MAY_CLASH,
     .sentence =
         "Only the holes are checked, but a bump of the key must not meet a bump of the lock."},
    {answer_wrongly, NO_TURNS, .sentence = "The key is never turned."},
    {answer_wrongly, NEEDS_A_HOLE,
     .sentence = "A lock with no hole is said not to open, but it has nothing to fill."},
    {0},
};

static const gw_symbol symbols[] = {{.labels = "#", .role = GW_ROLE_WALL},
                                    {.labels = "o", .colour = &gw_palette[GW_GROUND]},
                                    {.labels = "K", .colour = &gw_palette[GW_TIMBER]},
                                    {.labels = ".", .role = GW_ROLE_EMPTY}};
static const gw_legend legend = GW_LEGEND(symbols);
static const gw_meaning meanings[] = {
    {"K", {"A bump of the key", "열쇠의 돌기"}},
    {"#", {"A bump of the lock", "자물쇠의 돌기"}},
    {"o", {"A hole of the lock", "자물쇠의 홈"}},
    {0},
};
static const gw_methods methods = {.solve = solve,
                                   .check_guarantees = check_guarantees,
                                   .effort = effort,
                                   .make = make,
                                   .make_hard = make_hard};

const gw_definition gw_problem_lock_and_key = {
    .about =
        {GW_PROGRAMMERS(60059), .title = {"Lock and key", "자물쇠와 열쇠"},
         .summary = {"Whether a turned and shifted key opens a lock",
                     "열쇠를 돌리고 옮겨서 자물쇠를 열 수 있는지 구합니다."},
         .rules = {"In a square key and a square lock, 0 is a hole and 1 is a bump. The key may be "
                   "turned by quarters and shifted, also past the edge of the lock. The lock opens "
                   "if each of its holes gets a bump of the key, and none of its bumps does. "
                   "Return whether it can be opened.",
                   "정사각형인 열쇠와 자물쇠에서 0은 홈이고 1은 돌기입니다. 열쇠는 90도씩 돌리거나 "
                   "옮길 수 있고, 자물쇠 밖으로 삐져나가도 됩니다. 자물쇠의 모든 홈이 열쇠의 "
                   "돌기로 채워지고 돌기끼리는 만나지 않으면 열립니다. 열 수 있는지를 반환합니다."},
         .output = {"Print true or false.", "true 또는 false를 출력합니다."},
         .description = "function solution(key, lock) returns bool\n"
                        "M in 3..20, N in M..20\n"
                        "key: M x M of 0..1\n"
                        "lock: N x N of 0..1\n",
         .samples = "[[1,1,0],[0,1,0],[0,0,1]], [[1,1,1,1],[1,1,1,1],[1,1,0,0],[1,1,0,1]]\n",
         .legend = &legend, .key = meanings},
    .methods = &methods,
    .mistakes = {mistakes},
};
