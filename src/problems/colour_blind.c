/* The regions of a picture, as two people see it. */
#include "problem/parts/parts.h"

static gw_status count_regions(gw_task *task, gw_grid picture, gw_joining joining,
                               gw_regions *regions) {
    GW_TRY(gw_open_regions(task, picture, regions));
    gw_find_regions(regions, picture, joining);
    return GW_OK;
}

static gw_status answer_with_both(gw_task *task, int32_t by_three, int32_t by_two) {
    gw_putf(task->answer, "%d %d\n", (int)by_three, (int)by_two);
    return GW_OK;
}

static gw_status solve(gw_task *task) {
    gw_grid picture;
    gw_regions by_three;
    gw_regions by_two;
    GW_TRY(gw_grid_named(task, "picture", &picture));
    GW_TRY(count_regions(task, picture, (gw_joining){0}, &by_three));
    GW_TRY(gw_show(task, picture, gw_paint_symbol, "The picture"));
    GW_TRY(gw_show(task, by_three.numbers, gw_paint_number, "Three colours make %d region%s",
                   (int)by_three.count, gw_plural((uint64_t)by_three.count)));

    gw_replace_value(picture, 'G', 'R');
    GW_TRY(count_regions(task, picture, (gw_joining){0}, &by_two));
    GW_TRY(gw_show(task, picture, gw_paint_symbol, "Green looks like red"));
    GW_TRY(gw_show(task, by_two.numbers, gw_paint_number,
                   "Three colours make %d region%s, and two colours make %d region%s",
                   (int)by_three.count, gw_plural((uint64_t)by_three.count), (int)by_two.count,
                   gw_plural((uint64_t)by_two.count)));

    gw_note_regions(task, 0, &by_three);
    gw_note_regions(task, 2, &by_two);
    gw_score(task, 0, by_three.count - by_two.count);
    return answer_with_both(task, by_three.count, by_two.count);
}

/* One colour makes a recursion 10,000 deep. */
static gw_status make_hard(gw_task *task, size_t nth, gw_input *input) {
    enum { SIDE = 100, ONE_COLOUR = 0, CHEQUERED, SNAKE };
    if (nth > SNAKE) return GW_END;
    GW_TRY(gw_start_input(task, input, SIDE));
    gw_grid picture = gw_grid_to_fill(task, input, "picture");
    GW_EACH_CELL (pos, picture)
        GW_CELL(picture, pos) = nth == CHEQUERED && (pos.row + pos.col) % 2 ? 'G' : 'R';
    if (nth == SNAKE) gw_draw_snake(picture, 'G', 'B');
    return GW_OK;
}

typedef enum flaw { RECOLOURED_EARLY, ONE_WAY, CORNERS_JOIN } flaw;

/* A flood that steps from `from` to the other of red and green, but never back. */
static gw_status count_one_way(gw_task *task, int64_t from, int32_t *count) {
    gw_grid picture = gw_view_named(task, "picture");
    gw_walk walk;
    GW_TRY(gw_open_walk(task, picture, 1, &walk));
    *count = 0;
    GW_EACH_CELL (first, picture) {
        if (gw_distance_to(&walk, first) == GW_UNREACHED) (*count)++;
        gw_reach(&walk, (gw_state){first, 0}, 0);
        for (gw_state at; gw_leave(&walk, &at);) {
            int64_t colour = GW_CELL(picture, at.pos);
            for (int side = 0; side < GW_SIDES; side++) {
                gw_pos next = gw_beside(at.pos, side);
                bool is_alike = gw_holds(picture, next, colour) ||
                                (colour == from && gw_holds(picture, next, 'R' + 'G' - from));
                if (is_alike) gw_reach(&walk, (gw_state){next, 0}, 0);
            }
        }
    }
    return GW_OK;
}

static gw_status answer_wrongly(gw_task *task, const gw_mistake *mistake, int variant) {
    gw_grid picture;
    gw_regions by_three;
    gw_regions by_two;
    gw_joining joining = {.joins_corners = mistake->flaw == CORNERS_JOIN};
    GW_TRY(gw_grid_named(task, "picture", &picture));
    if (mistake->flaw == RECOLOURED_EARLY) gw_replace_value(picture, 'G', 'R');
    GW_TRY(count_regions(task, picture, joining, &by_three));
    gw_replace_value(picture, 'G', 'R');
    GW_TRY(count_regions(task, picture, joining, &by_two));
    if (mistake->flaw == ONE_WAY)
        GW_TRY(count_one_way(task, variant == 0 ? 'R' : 'G', &by_two.count));
    return answer_with_both(task, by_three.count, by_two.count);
}

static const gw_mistake mistakes[] = {
    {answer_wrongly, RECOLOURED_EARLY,
     .sentence = "Green is turned to red before the first count is done."},
    {answer_wrongly, ONE_WAY, .extra_variants = 1,
     .sentence = "Red and green are alike in one direction only."},
    {answer_wrongly, CORNERS_JOIN, .sentence = "Cells that touch only at a corner are joined."},
    {0},
};

static const gw_symbol symbols[] = {{.labels = "R", .colour = &gw_palette[GW_RED]},
                                    {.labels = "G", .colour = &gw_palette[GW_GREEN]},
                                    {.labels = "B", .colour = &gw_palette[GW_BLUE]}};
static const gw_legend legend = GW_LEGEND(symbols);
static const gw_meaning key[] = {
    {"R", {"Red", "빨강"}},
    {"G", {"Green", "초록"}},
    {"B", {"Blue", "파랑"}},
    {GW_ANY_NUMBER, {"A cell of that region", "그 번호 구역의 칸"}},
    {0},
};
static const gw_methods methods = {.solve = solve, .make_hard = make_hard};

const gw_definition gw_problem_colour_blind = {
    .about =
        {GW_BAEKJOON(10026), .title = {"Colour blindness", "적록색약"},
         .summary = {"Count regions with red and green apart, and as one",
                     "빨강과 초록을 구별할 때와 구별하지 못할 때의 구역 수를 구합니다."},
         .rules =
             {"A picture has N rows of N letters R, G and B. Like cells that share a side are in "
              "one region. Print the number of regions, a space, and the number when R and G count "
              "as one colour.",
              "그림은 R, G, B로 된 N행 N열입니다. 상하좌우로 맞닿은 같은 색 칸은 한 구역입니다. "
              "구역의 수와, R과 G를 같은 색으로 볼 때의 구역의 수를 공백으로 구분해 출력합니다."},
         .output = {"Print one line with the two numbers, separated by a space.",
                    "두 수를 공백으로 구분해 한 줄에 출력합니다."},
         .seconds = 1, .mebibytes = 128,
         .description = "N in 1..100\n"
                        "picture: N x N of \"RGB\"\n",
         .samples = "4\nRRGB\nBGGB\nBBRR\nGBBR\n", .legend = &legend, .key = key},
    .methods = &methods,
    .mistakes = {mistakes},
};
