/* Ripeness spreads through a box of tomatoes: a search from many cells at once. */
#include "problem/parts/parts.h"

enum { NO_TOMATO = -1, UNRIPE = 0, RIPE = 1, NEVER = -1 };

static gw_cell paint(int64_t value) {
    if (value == NO_TOMATO) return GW_WALL;
    return value == RIPE ? 'R' : GW_EMPTY;
}

static gw_status start_from_ripe(gw_task *task, gw_grid box, gw_walk *walk) {
    GW_TRY(gw_open_walk(task, box, 1, walk));
    GW_EACH_CELL (pos, box)
        if (GW_CELL(box, pos) == RIPE) gw_reach(walk, (gw_state){pos, 0}, 0);
    return GW_OK;
}

/* The last tomato to leave the queue is the last to ripen. */
static int32_t count_days(gw_grid box, gw_walk *walk) {
    size_t ripe = walk->tail;
    gw_spread_over(walk, box, UNRIPE);
    bool all_ripen = (int64_t)(walk->tail - ripe) == gw_count_value(box, UNRIPE);
    return all_ripen ? walk->distance : NEVER;
}

static gw_status show(gw_task *task, gw_grid box, const gw_walk *walk, int32_t days) {
    GW_TRY(gw_show(task, box, paint, "The box"));
    GW_TRY(gw_show_waves(task, box, paint, walk, walk->distance, "Day"));
    if (days == 0)
        return gw_show(task, box, paint, "No tomato is left to ripen, so the answer is 0");
    if (days != NEVER)
        return gw_sum_up(task, "Every tomato is ripe after %d day%s", (int)days,
                         gw_plural((uint64_t)days));
    GW_TRY(gw_show(task, box, paint, "Some tomatoes never ripen, so the answer is -1"));
    GW_EACH_CELL (pos, box)
        if (GW_CELL(box, pos) == UNRIPE && gw_distance_to(walk, pos) == GW_UNREACHED)
            gw_mark_cell(task, pos, GW_AT_FAULT);
    return GW_OK;
}

enum { SOURCES, LAST, STRANDED };

static gw_status solve(gw_task *task) {
    gw_grid box = gw_view_named(task, "box");
    gw_walk walk;
    GW_TRY(start_from_ripe(task, box, &walk));
    size_t ripe = walk.tail;
    int32_t days = count_days(box, &walk);

    gw_note(task, SOURCES, gw_size_class((int64_t)ripe), gw_size_class(days + 1));
    if (days > 0) gw_note_place(task, LAST, box, walk.queue[walk.tail - 1].pos);
    if (task->features && (int64_t)(walk.tail - ripe) + 1 == gw_count_value(box, UNRIPE))
        GW_EACH_CELL (pos, box)
            if (GW_CELL(box, pos) == UNRIPE && gw_distance_to(&walk, pos) == GW_UNREACHED)
                gw_note_place(task, STRANDED, box, pos);
    gw_score(task, 0, GW_MAX(days, 0));
    if (task->recording) GW_TRY(show(task, box, &walk, days));
    return gw_answer_with(task, days);
}

/* A long queue defeats a list that is shifted, and many days defeat a scan of the box for each. */
static gw_status make_hard(gw_task *task, size_t nth, gw_input *input) {
    enum { SIDE = 1000, LONG_QUEUE = 0, SNAKE };
    if (nth > SNAKE) return GW_END;
    GW_TRY(gw_start_input(task, input, SIDE, SIDE));
    gw_grid box = gw_grid_to_fill(task, input, "box");
    gw_random random = gw_random_stream(0, nth);
    if (nth == LONG_QUEUE) gw_speckle(box, &random, RIPE, 60);
    if (nth == SNAKE) gw_draw_snake(box, UNRIPE, NO_TOMATO);
    GW_AT(box, 0, 0) = RIPE;
    return GW_OK;
}

typedef enum flaw { ONE_SOURCE, DAYS_FROM_ONE, GAP_IS_UNRIPE, ROWS_FIRST } flaw;

static gw_status answer_wrongly(gw_task *task, const gw_mistake *mistake, int variant) {
    gw_grid box = gw_view_named(task, "box");
    if (mistake->flaw == ROWS_FIRST) box = (gw_grid){box.cols, box.rows, box.cells};
    gw_walk walk;
    GW_TRY(start_from_ripe(task, box, &walk));
    if (mistake->flaw == ONE_SOURCE && walk.tail > 0) {
        size_t first_or_last = variant == 0 ? 0 : walk.tail - 1;
        gw_state only = walk.queue[first_or_last];
        gw_restart_walk(&walk);
        gw_reach(&walk, only, 0);
    }
    int32_t days = count_days(box, &walk);
    if (mistake->flaw == DAYS_FROM_ONE && days != NEVER) days++;
    if (mistake->flaw == GAP_IS_UNRIPE && gw_count_value(box, NO_TOMATO) > 0) days = NEVER;
    return gw_answer_with(task, days);
}

static const gw_mistake mistakes[] = {
    {answer_wrongly, ONE_SOURCE, .extra_variants = 1,
     .sentence = "The search starts from one ripe tomato; all must be in the queue at the start."},
    {answer_wrongly, DAYS_FROM_ONE,
     .sentence = "The days are counted from 1, and that 1 is not taken off again."},
    {answer_wrongly, GAP_IS_UNRIPE,
     .sentence = "A cell with no tomato is taken for one that never ripened."},
    {answer_wrongly, ROWS_FIRST, .sentence = "M is read as the rows, but the columns come first."},
    {0},
};

static const gw_symbol symbols[] = {{.labels = "R", .colour = &gw_palette[GW_DANGER], .face = "🍅"},
                                    {.labels = ".", .role = GW_ROLE_EMPTY},
                                    {.labels = "#", .role = GW_ROLE_WALL}};
static const gw_legend legend = GW_LEGEND(symbols);
static const gw_meaning key[] = {
    {"R", {"Ripe at the start", "처음부터 익은 토마토"}},
    {".", {"Unripe", "덜 익은 토마토"}},
    {"#", {"No tomato", "토마토가 없는 칸"}},
    {GW_ANY_NUMBER, {"Ripe since that day", "그날 익은 토마토"}},
    {0},
};
static const gw_methods methods = {.solve = solve, .make_hard = make_hard};

const gw_definition gw_problem_tomatoes = {
    .about =
        {GW_BAEKJOON(7576), .title = {"Tomatoes", "토마토"},
         .summary = {"The days until ripeness has spread through a box",
                     "상자의 토마토가 모두 익는 데 걸리는 날을 구합니다."},
         .rules =
             {"The first line has the columns M, then the rows N. In the box, 1 is a ripe tomato, "
              "0 an unripe one, and -1 none. Each day, every unripe tomato beside a ripe one "
              "ripens. Print the days until none is unripe, or -1 if some never ripens.",
              "첫 줄에 열의 수 M과 행의 수 N이 차례로 옵니다. 1은 익은 토마토, 0은 덜 익은 토마토, "
              "-1은 빈 칸입니다. 하루가 지날 때마다 익은 토마토의 상하좌우에 있는 토마토가 "
              "익습니다. 모두 익을 때까지 걸리는 날을 출력하고, 끝내 익지 않는 토마토가 있으면 "
              "-1을 출력합니다."},
         .seconds = 1, .mebibytes = 256,
         .description = "M in 2..1000, N in 2..1000\n"
                        "box: N x M of -1..1\n"
                        "  with at least 1 of 0..1\n",
         .samples = "5 3\n1 0 -1 0 0\n0 0 -1 0 0\n0 0 0 0 1\n", .legend = &legend, .key = key},
    .methods = &methods,
    .mistakes = {mistakes},
};
