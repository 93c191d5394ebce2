/* Remove the largest group of blocks, let the rest fall, turn the board, and again. */
#include "problem.txt.h"

#include "problem/parts/parts.h"

enum { EMPTY = -2, BLACK = -1, RAINBOW = 0 };

typedef struct group {
    int64_t size, rainbows;
    gw_pos anchor; /* its first coloured block */
} group;

typedef struct game {
    gw_grid blocks;
    gw_grid grouped; /* the coloured blocks whose group has been measured */
    gw_walk walk;
    int64_t score;
} game;

static gw_status start_game(gw_task *task, game *g) {
    g->score = 0;
    GW_TRY(gw_grid_named(task, "blocks", &g->blocks));
    GW_TRY(gw_clone_grid(task, g->blocks, &g->grouped));
    return gw_open_walk(task, g->blocks, 1, &g->walk);
}

/* Leaves the group's blocks in the walk's queue. A rainbow block is not marked, since it can serve
 * other groups too. */
static group measure_group(game *g, gw_pos anchor) {
    int64_t colour = GW_CELL(g->blocks, anchor);
    group found = {.anchor = anchor};
    gw_restart_walk(&g->walk);
    gw_reach(&g->walk, (gw_state){anchor, 0}, 0);
    for (gw_state at; gw_leave(&g->walk, &at); found.size++) {
        if (GW_CELL(g->blocks, at.pos) == RAINBOW)
            found.rainbows++;
        else
            GW_CELL(g->grouped, at.pos) = true;
        GW_EACH_SIDE (side) {
            gw_pos next = gw_beside(at.pos, side);
            if (gw_holds(g->blocks, next, colour) || gw_holds(g->blocks, next, RAINBOW))
                gw_reach(&g->walk, (gw_state){next, 0}, 0);
        }
    }
    return found;
}

static bool is_anchor(const game *g, gw_pos pos) {
    return GW_CELL(g->blocks, pos) > RAINBOW && !GW_CELL(g->grouped, pos);
}

static bool is_larger(group a, group b) {
    return a.size != b.size ? a.size > b.size : a.rainbows > b.rainbows;
}

/* Anchors come in reading order, so a later group wins a tie. */
static group choose_group(game *g) {
    group best = {0};
    gw_fill_grid(g->grouped, false);
    GW_EACH_CELL (pos, g->blocks) {
        if (!is_anchor(g, pos)) continue;
        group found = measure_group(g, pos);
        if (!is_larger(best, found)) best = found;
    }
    return best;
}

/* The one in the walk's queue. */
static void remove_group(game *g) {
    for (size_t i = 0; i < g->walk.tail; i++) GW_CELL(g->blocks, g->walk.queue[i].pos) = EMPTY;
    g->score += (int64_t)(g->walk.tail * g->walk.tail);
}

static gw_cell paint(int64_t value) {
    if (value == EMPTY) return GW_EMPTY;
    return value == RAINBOW ? 'R' : gw_paint_number(value);
}

enum { GROUP, ANCHOR };

static gw_status solve(gw_task *task) {
    game g;
    GW_TRY(start_game(task, &g));
    GW_TRY(gw_show_input(task, g.blocks, paint));
    int64_t rounds = 0;
    for (group best; (best = choose_group(&g)).size >= 2; rounds++) {
        measure_group(&g, best.anchor);
        gw_note(task, GROUP, gw_size_class(best.size), GW_MIN(best.rainbows, 3), GW_MIN(rounds, 2));
        gw_note_place(task, ANCHOR, g.blocks, best.anchor);
        GW_TRY(gw_show(task, g.blocks, paint, "group", best.size, best.size * best.size));
        for (size_t i = 0; task->recording && i < g.walk.tail; i++)
            gw_mark_cell(task, g.walk.queue[i].pos, GW_CHOSEN);

        remove_group(&g);
        gw_apply_gravity(g.blocks, EMPTY, BLACK);
        GW_TRY(gw_show(task, g.blocks, paint, "fall"));
        gw_turn_square(g.blocks);
        gw_apply_gravity(g.blocks, EMPTY, BLACK);
        GW_TRY(gw_show(task, g.blocks, paint, "turn", g.score));
    }
    GW_TRY(gw_sum_up(task, "end", g.score));
    gw_score(task, 0, rounds);
    return gw_answer_with(task, g.score);
}

static double effort(const gw_task *task) {
    double cells = (double)gw_area(gw_view_named(task, "blocks"));
    return cells * cells;
}

static gw_status make_hard(gw_task *task, size_t nth, gw_input *input) {
    enum { ONE_GROUP = 0, MANY_ROUNDS, WITH_BLACK };
    if (nth > WITH_BLACK) return GW_END;
    int32_t side = gw_most(task, "N");
    int32_t colours = gw_most(task, "M");
    GW_TRY(gw_start_input(task, input, side, colours));
    gw_grid blocks = gw_grid_to_fill(task, input, "blocks");
    gw_random random = gw_random_stream(0, nth);
    int32_t least = nth == WITH_BLACK ? BLACK : 1;
    int32_t most = nth == ONE_GROUP ? 1 : colours;
    gw_fill_at_random(blocks, &random, least, most);
    return GW_OK;
}

typedef enum flaw { RAINBOWS_STAY_MARKED, SMALLER_ANCHOR, CLOCKWISE, BLACK_FALLS } flaw;

/* A rainbow block that has served one group is hidden from the later ones, on a copy of
 * the board. */
static gw_status choose_wrongly(gw_task *task, game *g, flaw flaw, gw_positions *chosen) {
    gw_grid board = g->blocks;
    GW_TRY(gw_clone_grid(task, board, &g->blocks));
    group best = {0};
    chosen->count = 0;
    gw_fill_grid(g->grouped, false);
    GW_EACH_CELL (pos, board) {
        if (!is_anchor(g, pos)) continue;
        group found = measure_group(g, pos);
        bool wins = flaw == SMALLER_ANCHOR ? is_larger(found, best) : !is_larger(best, found);
        if (wins) {
            best = found;
            chosen->count = 0;
        }
        for (size_t i = 0; i < g->walk.tail; i++) {
            if (wins) GW_NEED(gw_push(&task->scratch, *chosen, g->walk.queue[i].pos));
            if (flaw == RAINBOWS_STAY_MARKED) GW_CELL(g->blocks, g->walk.queue[i].pos) = BLACK;
        }
    }
    g->blocks = board;
    return GW_OK;
}

static gw_status answer_wrongly(gw_task *task, const gw_mistake *mistake, int variant) {
    (void)variant;
    game g;
    gw_positions chosen = {0};
    int64_t fixed = mistake->flaw == BLACK_FALLS ? EMPTY : BLACK;
    GW_TRY(start_game(task, &g));
    for (;;) {
        GW_TRY(choose_wrongly(task, &g, (flaw)mistake->flaw, &chosen));
        if (chosen.count < 2) return gw_answer_with(task, g.score);
        for (size_t i = 0; i < chosen.count; i++) GW_CELL(g.blocks, chosen.at[i]) = EMPTY;
        g.score += (int64_t)(chosen.count * chosen.count);
        gw_apply_gravity(g.blocks, EMPTY, fixed);
        int left_turns = mistake->flaw == CLOCKWISE ? 3 : 1;
        for (int turns = left_turns; turns > 0; turns--) gw_turn_square(g.blocks);
        gw_apply_gravity(g.blocks, EMPTY, fixed);
    }
}

static const gw_mistake mistakes[] = {
    {"rainbows-stay-marked", answer_wrongly, .flaw = RAINBOWS_STAY_MARKED},
    {"smaller-anchor", answer_wrongly, .flaw = SMALLER_ANCHOR},
    {"clockwise", answer_wrongly, .flaw = CLOCKWISE},
    {"black-falls", answer_wrongly, .flaw = BLACK_FALLS},
    {0},
};

static const gw_symbol symbols[] = {{.labels = "12345"},
                                    {.labels = "R", .colour = &gw_palette[GW_GROUND], .face = "🌈"},
                                    {.labels = "#", .role = GW_ROLE_WALL},
                                    {.labels = ".", .role = GW_ROLE_EMPTY}};
static const gw_legend legend = GW_LEGEND(symbols);
static const gw_methods methods = {.solve = solve, .effort = effort, .make_hard = make_hard};

const gw_definition GW_PROBLEM = {
    GW_PROBLEM_FILE,
    .legend = &legend,
    .methods = &methods,
    .mistakes = {mistakes},
};
