/* Groups of houses on a map, and their sizes in order. */
#include "problem.txt.h"

#include "problem/parts/parts.h"

#include <stdio.h>
#include <stdlib.h>

static gw_cell paint(int64_t value) {
    return value ? 'H' : GW_EMPTY;
}

static gw_status find_estates(gw_task *task, gw_joining joining, gw_grid *map,
                              gw_regions *estates) {
    GW_TRY(gw_grid_named(task, "map", map));
    gw_replace_value(*map, '0', 0);
    GW_TRY(gw_open_regions(task, *map, estates));
    gw_find_regions(estates, *map, joining);
    return GW_OK;
}

static gw_status list_sizes(gw_task *task, const gw_regions *estates, gw_grid *sizes) {
    GW_TRY(gw_new_grid(task, 1, estates->count, sizes));
    for (int32_t number = 1; number <= estates->count; number++)
        sizes->cells[number - 1] = gw_region_size(estates, number);
    return GW_OK;
}

static int by_value(const void *left, const void *right) {
    int64_t a = *(const int64_t *)left;
    int64_t b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

static gw_status answer_with_sizes(gw_task *task, const int64_t *sizes, int32_t count) {
    gw_answer_with(task, count);
    for (int32_t i = 0; i < count; i++) gw_answer_with(task, sizes[i]);
    return GW_OK;
}

static gw_status solve(gw_task *task) {
    gw_grid map;
    gw_grid sizes;
    gw_regions estates;
    GW_TRY(find_estates(task, (gw_joining){.skips_zero = true}, &map, &estates));
    GW_TRY(list_sizes(task, &estates, &sizes));
    qsort(sizes.cells, gw_area(sizes), sizeof *sizes.cells, by_value);

    gw_note_regions(task, 0, &estates);
    gw_score(task, 0, estates.count);
    GW_TRY(gw_show_input(task, map, paint));
    GW_TRY(gw_show_regions(task, map, paint, &estates));
    GW_TRY(gw_sum_up(task, "end", estates.count));
    return answer_with_sizes(task, sizes.cells, estates.count);
}

static gw_status make_hard(gw_task *task, size_t nth, gw_input *input) {
    enum { FULL = 0, CHEQUERED, SNAKE, EMPTY };
    if (nth > EMPTY) return GW_END;
    int32_t side = gw_most(task, "N");
    GW_TRY(gw_start_input(task, input, side));
    gw_grid map = gw_grid_to_fill(task, input, "map");
    GW_EACH_CELL (pos, map) {
        bool has_house = nth == FULL || (nth == CHEQUERED && (pos.row + pos.col) % 2 == 0);
        GW_CELL(map, pos) = has_house ? '1' : '0';
    }
    if (nth == SNAKE) gw_draw_snake(map, '1', '0');
    return GW_OK;
}

typedef enum flaw { UNSORTED, SORTED_AS_TEXT, CORNERS_JOIN, LONE_HOUSES_LOST } flaw;

static int by_text(const void *left, const void *right) {
    char a[24];
    char b[24];
    (void)snprintf(a, sizeof a, "%d", (int)*(const int64_t *)left);
    (void)snprintf(b, sizeof b, "%d", (int)*(const int64_t *)right);
    return strcmp(a, b);
}

static gw_status answer_wrongly(gw_task *task, const gw_mistake *mistake, int variant) {
    gw_grid map;
    gw_grid sizes;
    gw_regions estates;
    gw_joining joining = {.skips_zero = true, .joins_corners = mistake->flaw == CORNERS_JOIN};
    GW_TRY(find_estates(task, joining, &map, &estates));
    GW_TRY(list_sizes(task, &estates, &sizes));
    if (mistake->flaw != UNSORTED)
        qsort(sizes.cells, gw_area(sizes), sizeof *sizes.cells,
              mistake->flaw == SORTED_AS_TEXT ? by_text : by_value);
    /* A lone house is left out, or else gets the size 0. */
    int32_t lost = 0;
    if (mistake->flaw == LONE_HOUSES_LOST && variant == 0) lost = (int32_t)gw_count_value(sizes, 1);
    if (mistake->flaw == LONE_HOUSES_LOST && variant == 1) gw_replace_value(sizes, 1, 0);
    return answer_with_sizes(task, sizes.cells + lost, estates.count - lost);
}

static const gw_mistake mistakes[] = {
    {"unsorted", answer_wrongly, .flaw = UNSORTED},
    {"sorted-as-text", answer_wrongly, .flaw = SORTED_AS_TEXT},
    {"corners-join", answer_wrongly, .flaw = CORNERS_JOIN},
    {"lone-houses-lost", answer_wrongly, .flaw = LONE_HOUSES_LOST, .extra_variants = 1},
    {0},
};

static const gw_symbol symbols[] = {{.labels = "H", .colour = &gw_palette[GW_GROUND], .face = "🏠"},
                                    {.labels = ".", .role = GW_ROLE_EMPTY}};
static const gw_legend legend = GW_LEGEND(symbols);
static const gw_methods methods = {.solve = solve, .make_hard = make_hard};

const gw_definition GW_PROBLEM = {
    GW_PROBLEM_FILE,
    .legend = &legend,
    .methods = &methods,
    .mistakes = {mistakes},
};
