/* Wrong rules of link. */
#include "problem/families/pairs.h"

typedef enum flaw {
    ROW_FIRST_ONLY,
    COLUMN_FIRST_ONLY,
    CORNER_UNCHECKED,
    MORE_TURNS, /* by the mistake's detail, which may be negative */
    OUTSIDE_CONFUSED,
    WALLS_IGNORED,
    WHOLE_PASS,
    ALL_AT_ONCE,
    ONE_PASS,
    NEVER_IMPOSSIBLE
} flaw;

typedef struct game {
    flaw flaw;
    int64_t turns;
    bool outside;
    gw_grid grid;
    gw_pair pairs[GW_CAPITALS];
    gw_grid runs;  /* for each cell and a margin: how many straight runs reach it, or 0 */
    gw_grid queue; /* of cells of `runs` */
} game;

static bool is_open(const game *g, gw_pos pos) {
    if (!gw_has_cell(g->grid, pos)) return g->outside;
    int64_t cell = GW_AT(g->grid, pos.row, pos.col);
    return cell == GW_EMPTY || (cell == '*' && g->flaw == WALLS_IGNORED);
}

static bool has_clear_l(const game *g, const gw_pair *pair, bool row_first) {
    gw_pos corner = gw_corner_of(pair, row_first);
    const gw_pos stops[] = {corner, pair->ends[1]};
    gw_pos at = pair->ends[0];
    for (size_t leg = 0; leg < GW_COUNT(stops); leg++) {
        while (!gw_same_pos(at, stops[leg])) {
            at = gw_toward(at, stops[leg]);
            bool is_excused = g->flaw == CORNER_UNCHECKED && gw_same_pos(at, corner);
            if (!is_excused && !is_open(g, at) && !gw_same_pos(at, pair->ends[1])) return false;
        }
    }
    return true;
}

/* Breadth first, a straight run at a time. Positions in `runs` are one more than on the board. */
static bool has_any_path(const game *g, const gw_pair *pair) {
    size_t length = 0;
    gw_pos start = {pair->ends[0].row + 1, pair->ends[0].col + 1};
    memset(g->runs.cells, 0, gw_area(g->runs) * sizeof *g->runs.cells);
    g->queue.cells[length++] = (int64_t)gw_cell_index(g->runs, start);
    for (size_t head = 0; head < length; head++) {
        size_t from = (size_t)g->queue.cells[head];
        if (g->runs.cells[from] > g->turns) break;
        for (int side = 0; side < 4; side++) {
            gw_pos at = gw_neighbour(gw_cell_pos(g->runs, from), side);
            for (; gw_has_cell(g->runs, at); at = gw_neighbour(at, side)) {
                gw_pos on_board = {at.row - 1, at.col - 1};
                if (gw_same_pos(on_board, pair->ends[1])) return true;
                if (!is_open(g, on_board)) break;
                if (GW_AT(g->runs, at.row, at.col) > 0) continue;
                GW_AT(g->runs, at.row, at.col) = g->runs.cells[from] + 1;
                g->queue.cells[length++] = (int64_t)gw_cell_index(g->runs, at);
            }
        }
    }
    return false;
}

static bool can_go(const game *g, int letter) {
    const gw_pair *pair = &g->pairs[letter];
    if (!pair->is_present) return false;
    if (g->turns != 1) return has_any_path(g, pair);
    if (g->flaw != COLUMN_FIRST_ONLY && has_clear_l(g, pair, true)) return true;
    return g->flaw != ROW_FIRST_ONLY && has_clear_l(g, pair, false);
}

/* Goes through the letters once, and adds those that it removes to the order. */
static void play_pass(game *g, char *order) {
    bool was_free[GW_CAPITALS];
    for (int letter = 0; letter < GW_CAPITALS; letter++)
        was_free[letter] = g->flaw != ALL_AT_ONCE || can_go(g, letter);
    for (int letter = 0; letter < GW_CAPITALS; letter++) {
        if (!was_free[letter] || !can_go(g, letter)) continue;
        gw_remove_pair(g->grid, &g->pairs[letter]);
        order[strlen(order)] = (char)('A' + letter);
        if (g->flaw != WHOLE_PASS && g->flaw != ALL_AT_ONCE && g->flaw != ONE_PASS) return;
    }
}

static bool can_be_made(const game *g, const gw_rules *rules) {
    switch (g->flaw) {
    case ROW_FIRST_ONLY:
    case COLUMN_FIRST_ONLY:
    case CORNER_UNCHECKED: return rules->turns == 1;
    case OUTSIDE_CONFUSED: return rules->turns >= 2 && g->outside != rules->outside;
    default: return g->turns >= 0;
    }
}

static gw_status answer(gw_task *task, const gw_mistake *mistake, int variant) {
    (void)variant;
    game g = {
        .flaw = (flaw)mistake->flaw, .turns = task->rules.turns, .outside = task->rules.outside};
    if (g.flaw == MORE_TURNS) g.turns += mistake->detail;
    if (g.flaw == OUTSIDE_CONFUSED) g.outside = mistake->detail;
    if (!can_be_made(&g, &task->rules)) return GW_END;
    GW_TRY(gw_copy_board(task, &g.grid));
    GW_TRY(gw_new_grid(task, g.grid.rows + 2, g.grid.cols + 2, &g.runs));
    GW_TRY(gw_new_grid(task, g.runs.rows, g.runs.cols, &g.queue));
    gw_find_pairs(g.grid, g.pairs);

    char order[GW_CAPITALS + 1] = "";
    size_t removed;
    do {
        removed = strlen(order);
        play_pass(&g, order);
    } while (strlen(order) > removed && g.flaw != ONE_PASS);

    bool is_stuck = false;
    for (int letter = 0; letter < GW_CAPITALS; letter++) is_stuck |= g.pairs[letter].is_present;
    gw_put(task->answer, is_stuck && g.flaw != NEVER_IMPOSSIBLE ? "IMPOSSIBLE" : order);
    gw_put_char(task->answer, '\n');
    return GW_OK;
}

const gw_mistake gw_link_mistakes[] = {
    {answer, ROW_FIRST_ONLY,
     .sentence = "Only one of the two L-shaped paths is tried: the one along the upper tile's row "
                 "first."},
    {answer, COLUMN_FIRST_ONLY,
     .sentence = "Only one of the two L-shaped paths is tried: the one down the upper tile's "
                 "column first."},
    {answer, CORNER_UNCHECKED,
     .sentence = "The corner of the path is not checked, so a path may turn on a tile or a wall."},
    {answer, WHOLE_PASS,
     .sentence = "A whole pass over the labels ends before the smallest is tried again; start over "
                 "after each removal."},
    {answer, ALL_AT_ONCE,
     .sentence = "Every pair that can go is removed in one pass, before a smaller label that one "
                 "of them frees."},
    {answer, ONE_PASS,
     .sentence = "The labels are tried in one pass only, and then the answer is IMPOSSIBLE; a pair "
                 "that is blocked now may be freed by a later removal."},
    {answer, MORE_TURNS, 1, .sentence = "Paths may make one turn more than the rules allow."},
    {answer, MORE_TURNS, -1,
     .sentence =
         "Paths with as many turns as the rules allow are never tried, only straighter ones."},
    {answer, OUTSIDE_CONFUSED, true, .sentence = "Paths run around the board, which they may not."},
    {answer, OUTSIDE_CONFUSED, false, .sentence = "Paths around the board are never tried."},
    {answer, WALLS_IGNORED, .sentence = "Paths run through walls."},
    {answer, NEVER_IMPOSSIBLE,
     .sentence = "The labels removed so far are returned when the board is stuck, instead of "
                 "IMPOSSIBLE."},
    {0},
};
