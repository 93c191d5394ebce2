/* Tilt a board until the red marble drops and the blue one does not: a search over both places. */
#include "problem.txt.h"

#include "problem/parts/parts.h"

enum { WALL = '#', HOLE = 'O', MOST_TILTS = 10, MOST_CELLS = 1600 };

typedef struct marble {
    gw_pos pos;
    int32_t rolled;
    bool has_dropped;
} marble;

typedef struct pair {
    marble red, blue;
} pair;

/* As if it were alone. The rim is wall, so it stops. */
static marble roll(gw_grid board, gw_pos from, int side) {
    marble marble = {.pos = from};
    while (!marble.has_dropped && GW_CELL(board, gw_beside(marble.pos, side)) != WALL) {
        marble.pos = gw_beside(marble.pos, side);
        marble.rolled++;
        marble.has_dropped = GW_CELL(board, marble.pos) == HOLE;
    }
    return marble;
}

/* If both end on one cell, the one that came from further away was behind. */
static void keep_apart(pair *pair, int side) {
    if (pair->red.has_dropped || !gw_same_pos(pair->red.pos, pair->blue.pos)) return;
    marble *behind = pair->red.rolled > pair->blue.rolled ? &pair->red : &pair->blue;
    behind->pos = gw_beside(behind->pos, (side + 2) % GW_SIDES);
}

/* A state is red's cell, and blue's as the extra. */
static gw_state state_of(gw_grid board, gw_pos red, gw_pos blue) {
    return (gw_state){red, (int32_t)gw_cell_index(board, blue)};
}

static pair roll_both(gw_grid board, gw_state at, int side) {
    return (pair){roll(board, at.pos, side),
                  roll(board, gw_cell_pos(board, (size_t)at.extra), side)};
}

static gw_status start_walk(gw_task *task, gw_grid board, gw_walk *walk) {
    if (gw_area(board) > MOST_CELLS) return gw_refuse_input(task, "too-large", MOST_CELLS);
    GW_TRY(gw_open_walk(task, board, (int32_t)gw_area(board), walk));
    gw_reach(walk, state_of(board, gw_find_value(board, 'R'), gw_find_value(board, 'B')), 0);
    return GW_OK;
}

/* The fewest tilts, however many, or GW_UNREACHED. The winning state is the last in the queue. */
static int32_t count_tilts(gw_grid board, gw_walk *walk) {
    for (gw_state at; gw_leave(walk, &at);) {
        for (int side = 0; side < GW_SIDES; side++) {
            pair pair = roll_both(board, at, side);
            if (pair.blue.has_dropped) continue;
            keep_apart(&pair, side);
            gw_reach(walk, state_of(board, pair.red.pos, pair.blue.pos), walk->distance + 1);
            if (pair.red.has_dropped) return walk->distance + 1;
        }
    }
    return GW_UNREACHED;
}

static gw_cell paint_without_marbles(int64_t value) {
    return value == 'R' || value == 'B' ? GW_EMPTY : (gw_cell)value;
}

static int side_of_tilt(gw_grid board, gw_state from, gw_state to) {
    bool red_moves = !gw_same_pos(from.pos, to.pos);
    gw_pos before = red_moves ? from.pos : gw_cell_pos(board, (size_t)from.extra);
    gw_pos after = red_moves ? to.pos : gw_cell_pos(board, (size_t)to.extra);
    if (before.row != after.row) return after.row < before.row ? GW_NORTH : GW_SOUTH;
    return after.col < before.col ? GW_WEST : GW_EAST;
}

/* The tilts that lead to a place in the queue, the first first. */
static gw_status show_tilts(gw_task *task, gw_grid board, const gw_walk *walk, size_t place) {
    static const char *const tilts[] = {"tilt-up", "tilt-right", "tilt-down", "tilt-left"};
    static const char *const drops[] = {"drop-up", "drop-right", "drop-down", "drop-left"};
    if (place == 0) return GW_OK;
    size_t parent = walk->parents[place] - 1;
    gw_state state = walk->queue[place];
    GW_TRY(show_tilts(task, board, walk, parent));
    int side = side_of_tilt(board, walk->queue[parent], state);
    const char *caption = GW_CELL(board, state.pos) == HOLE ? drops[side] : tilts[side];
    GW_TRY(gw_show(task, board, paint_without_marbles, caption, gw_distance_of(walk, state)));
    gw_paint_cell(task, gw_cell_pos(board, (size_t)state.extra), 'B');
    gw_paint_cell(task, state.pos, 'R');
    gw_mark_cell(task, state.pos, GW_CHOSEN);
    return GW_OK;
}

static gw_status show(gw_task *task, gw_grid board, const gw_walk *walk, int32_t tilts) {
    GW_TRY(gw_show_input(task, board, gw_paint_symbol));
    if (tilts > MOST_TILTS) return gw_show(task, board, gw_paint_symbol, "too-many", tilts);
    if (tilts != GW_UNREACHED) {
        GW_TRY(show_tilts(task, board, walk, walk->tail - 1));
        return gw_sum_up(task, "end", tilts);
    }
    GW_TRY(gw_show(task, board, gw_paint_symbol, "impossible"));
    for (size_t i = 0; i < walk->tail; i++) gw_mark_cell(task, walk->queue[i].pos, GW_CHOSEN);
    return GW_OK;
}

enum { TILTS };

static gw_status solve(gw_task *task) {
    gw_grid board = gw_view_named(task, "board");
    gw_walk walk;
    GW_TRY(start_walk(task, board, &walk));
    int32_t tilts = count_tilts(board, &walk);

    gw_note(task, TILTS, GW_MIN(tilts, MOST_TILTS + 2), gw_size_class((int64_t)walk.tail));
    gw_score(task, 0, GW_MAX(tilts, 0));
    if (task->recording) GW_TRY(show(task, board, &walk, tilts));
    return gw_answer_with(task, tilts <= MOST_TILTS ? tilts : -1);
}

static gw_status make(gw_task *task, gw_random *random, gw_scale scale, gw_input *input) {
    int32_t rows = gw_pick_named(task, random, scale, "N");
    int32_t cols = gw_pick_size(random, scale, 5, gw_most(task, "M"));
    bool is_turned = gw_chance(random, 50);
    GW_TRY(gw_start_input(task, input, is_turned ? cols : rows, is_turned ? rows : cols));
    gw_grid board = gw_grid_to_fill(task, input, "board");
    gw_fill_grid(board, '.');
    gw_speckle(board, random, WALL, gw_below(random, 35));
    return GW_OK; /* the rim, the hole and the marbles come with the mending */
}

typedef enum flaw {
    BLUE_MAY_FOLLOW,
    ONE_CELL_FOR_BOTH,
    ELEVEN_TILTS,
    NINE_TILTS,
    RED_ALONE_MARKED
} flaw;

static int32_t count_wrongly(gw_grid board, gw_walk *walk, flaw flaw, int order) {
    for (gw_state at; gw_leave(walk, &at);) {
        for (int nth = 0; nth < GW_SIDES; nth++) {
            int side = gw_side_in_order(order, nth);
            pair pair = roll_both(board, at, side);
            if (pair.red.has_dropped && (flaw == BLUE_MAY_FOLLOW || !pair.blue.has_dropped))
                return walk->distance + 1;
            if (pair.blue.has_dropped) continue;
            if (flaw != ONE_CELL_FOR_BOTH) keep_apart(&pair, side);
            if (flaw == RED_ALONE_MARKED && gw_distance_to(walk, pair.red.pos) != GW_UNREACHED)
                continue;
            gw_reach(walk, state_of(board, pair.red.pos, pair.blue.pos), walk->distance + 1);
        }
    }
    return GW_UNREACHED;
}

static gw_status answer_wrongly(gw_task *task, const gw_mistake *mistake, int variant) {
    gw_grid board = gw_view_named(task, "board");
    gw_walk walk;
    GW_TRY(start_walk(task, board, &walk));
    int32_t tilts = count_wrongly(board, &walk, (flaw)mistake->flaw, variant);
    int32_t most = MOST_TILTS;
    if (mistake->flaw == ELEVEN_TILTS) most++;
    if (mistake->flaw == NINE_TILTS) most--;
    return gw_answer_with(task, tilts <= most ? tilts : -1);
}

static const gw_mistake mistakes[] = {
    {"blue-may-follow", answer_wrongly, .flaw = BLUE_MAY_FOLLOW},
    {"one-cell-for-both", answer_wrongly, .flaw = ONE_CELL_FOR_BOTH},
    {"eleven-tilts", answer_wrongly, .flaw = ELEVEN_TILTS},
    {"nine-tilts", answer_wrongly, .flaw = NINE_TILTS},
    {"red-alone-marked", answer_wrongly, .flaw = RED_ALONE_MARKED,
     .extra_variants = GW_USUAL_ORDERS - 1},
    {0},
};

static const gw_symbol symbols[] = {
    {.labels = ".", .role = GW_ROLE_EMPTY},
    {.labels = "#", .role = GW_ROLE_WALL},
    {.labels = "O", .role = GW_ROLE_SINGLE, .colour = &gw_palette[GW_YELLOW]},
    {.labels = "R", .role = GW_ROLE_SINGLE, .colour = &gw_palette[GW_DANGER]},
    {.labels = "B", .role = GW_ROLE_SINGLE, .colour = &gw_palette[GW_BLUE]}};
static const gw_legend legend = GW_LEGEND(symbols);
static const gw_methods methods = {.solve = solve, .make = make};

const gw_definition GW_PROBLEM = {
    GW_PROBLEM_FILE,
    .legend = &legend,
    .methods = &methods,
    .mistakes = {mistakes},
};
