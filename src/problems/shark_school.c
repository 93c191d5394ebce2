/* Remove the largest group of blocks, let the rest fall, turn the board, and again. */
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
    GW_TRY(gw_show(task, g.blocks, paint, "The board"));
    int64_t rounds = 0;
    for (group best; (best = choose_group(&g)).size >= 2; rounds++) {
        measure_group(&g, best.anchor);
        gw_note(task, GROUP, gw_size_class(best.size), GW_MIN(best.rainbows, 3), GW_MIN(rounds, 2));
        gw_note_place(task, ANCHOR, g.blocks, best.anchor);
        GW_TRY(gw_show(task, g.blocks, paint, "A group of %d blocks scores %d points",
                       (int)best.size, (int)(best.size * best.size)));
        for (size_t i = 0; task->recording && i < g.walk.tail; i++)
            gw_mark_cell(task, g.walk.queue[i].pos, GW_CHOSEN);

        remove_group(&g);
        gw_apply_gravity(g.blocks, EMPTY, BLACK);
        GW_TRY(gw_show(task, g.blocks, paint, "The blocks fall"));
        gw_turn_square(g.blocks);
        gw_apply_gravity(g.blocks, EMPTY, BLACK);
        GW_TRY(gw_show(task, g.blocks, paint, "Turned left and fallen, with %d points so far",
                       (int)g.score));
    }
    GW_TRY(gw_sum_up(task, "No group is left, and the game ends with %d points", (int)g.score));
    gw_score(task, 0, rounds);
    return gw_answer_with(task, g.score);
}

static double effort(const gw_task *task) {
    double cells = (double)gw_area(gw_view_named(task, "blocks"));
    return cells * cells;
}

static gw_status make_hard(gw_task *task, size_t nth, gw_input *input) {
    enum { SIDE = 20, COLOURS = 5, ONE_GROUP = 0, MANY_ROUNDS, WITH_BLACK };
    if (nth > WITH_BLACK) return GW_END;
    GW_TRY(gw_start_input(task, input, SIDE, COLOURS));
    gw_grid blocks = gw_grid_to_fill(task, input, "blocks");
    gw_random random = gw_random_stream(0, nth);
    int32_t least = nth == WITH_BLACK ? BLACK : 1;
    int32_t most = nth == ONE_GROUP ? 1 : COLOURS;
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
    {answer_wrongly, RAINBOWS_STAY_MARKED,
     .sentence = "Rainbow blocks stay marked as visited, but they can serve several groups."},
    {answer_wrongly, SMALLER_ANCHOR,
     .sentence = "The last tie goes to the smaller row and column, not the larger."},
    {answer_wrongly, CLOCKWISE, .sentence = "The board is turned clockwise, not anticlockwise."},
    {answer_wrongly, BLACK_FALLS,
     .sentence = "Black blocks fall, but they must stay even in the air."},
    {0},
};

static const gw_symbol symbols[] = {{.labels = "12345"},
                                    {.labels = "R", .colour = &gw_palette[GW_GROUND], .face = "🌈"},
                                    {.labels = "#", .role = GW_ROLE_WALL},
                                    {.labels = ".", .role = GW_ROLE_EMPTY}};
static const gw_legend legend = GW_LEGEND(symbols);
static const gw_meaning key[] = {
    {GW_ANY_NUMBER, {"A block of that colour", "그 색의 일반 블록"}},
    {"R", {"Rainbow block", "무지개 블록"}},
    {"#", {"Black block", "검은색 블록"}},
    {0},
};
static const gw_methods methods = {.solve = solve, .effort = effort, .make_hard = make_hard};

const gw_definition gw_problem_shark_school = {
    .about =
        {GW_BAEKJOON(21609), .title = {"Shark school", "상어 중학교"},
         .summary = {"Remove the largest group, drop, turn, and score",
                     "가장 큰 블록 그룹을 없애고 판을 돌리며 점수를 구합니다."},
         .rules =
             {"In N rows of N blocks, -1 is black, 0 is rainbow, and 1 to M are colours. A group "
              "is two or more joined blocks: at least one of a single colour, and any rainbow "
              "ones. Take the largest group; ties go to more rainbow blocks, then to the one whose "
              "first coloured block comes later in reading order. Remove it and score its size "
              "squared. Let all but the black blocks fall, turn the board a quarter anticlockwise, "
              "and let them fall again. Print the score once no group is left.",
              "N행 N열에서 -1은 검은 블록, 0은 무지개 블록, 1부터 M은 색 블록입니다. 그룹은 이어진 "
              "두 개 이상의 블록으로, 한 가지 색의 블록이 하나 이상 있고 무지개 블록은 얼마든지 "
              "들어갑니다. 가장 큰 그룹을 고르되, 같으면 무지개가 많은 쪽, 그래도 같으면 맨 앞 색 "
              "블록의 행과 열이 큰 쪽을 고릅니다. 그 그룹을 없애고 크기의 제곱만큼 점수를 "
              "얻습니다. 검은 블록만 빼고 떨어뜨린 뒤 판을 반시계 방향으로 90도 돌리고 다시 "
              "떨어뜨립니다. 그룹이 없어질 때까지 얻은 점수를 출력합니다."},
         .seconds = 1, .has_no_extra_time = true, .mebibytes = 1024,
         .description = "N in 1..20, M in 1..5\n"
                        "blocks: N x N of -1..M\n",
         .samples = "4 3\n1 2 2 3\n1 0 -1 3\n2 1 3 0\n-1 2 2 1\n", .legend = &legend, .key = key},
    .methods = &methods,
    .mistakes = {mistakes},
};
