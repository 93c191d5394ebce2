/* What makes a cascade worth trying: each tile and each edge takes part, tiles fall far, and rounds
 * follow from rounds. Long chains are built backwards, by wedging a new match into the
 * first one. */
#include "problem/families/tiles.h"

#include "engines/cascade/cascade.h"

enum { ROUNDS, ROUND_SIZE, LABEL, PLACE, LINE, FALL, FALL_PLACE, EMPTIED, NEAR_SIZE };
enum { LATE_ROUND = 2, MOST_NOTED_LINES = 12, MOST_NOTED_LABELS = 28 };

static gw_status start_cascade(gw_task *task) {
    if (!task->cascade) task->cascade = gw_cascade_new(&task->scratch.setup);
    GW_NEED(task->cascade);
    task->free_cascade = gw_cascade_free;
    return gw_cascade_start(task->cascade, &task->rules, task->board, NULL);
}

static void note_cleared(gw_task *task, gw_grid before, const gw_round *round, int64_t stage) {
    gw_note(task, ROUND_SIZE, stage, gw_size_class((int64_t)round->cleared_count));
    for (size_t i = 0; i < round->cleared_count; i++) {
        gw_pos pos = round->cleared[i];
        int64_t label = GW_CELL(before, pos);
        int32_t number = gw_number_of((gw_cell)label);
        if (number > MOST_NOTED_LABELS) label = -gw_size_class(number);
        gw_note(task, LABEL, GW_MIN(stage, 1), label);
        gw_note(task, PLACE, stage, gw_line_class(pos.row, before.rows),
                gw_line_class(pos.col, before.cols));
        if (pos.row < MOST_NOTED_LINES) gw_note(task, LINE, 0, pos.row);
        if (pos.col < MOST_NOTED_LINES) gw_note(task, LINE, 1, pos.col);
    }
}

/* A fall matters most if the tile goes on to match. `fallen` holds the distance at its landing. */
static void note_falls(gw_task *task, gw_grid fallen, const gw_round *round) {
    for (size_t i = 0; i < round->cleared_count; i++) {
        gw_pos pos = round->cleared[i];
        int64_t distance = GW_CELL(fallen, pos);
        if (distance == 0) continue;
        gw_note(task, FALL, gw_size_class(distance));
        gw_note(task, FALL_PLACE, gw_line_class(pos.row - distance, fallen.rows),
                gw_line_class(pos.row, fallen.rows), gw_line_class(pos.col, fallen.cols));
    }
    gw_fill_grid(fallen, 0);
    for (size_t i = 0; i < round->fall_count; i++) {
        gw_move fall = round->falls[i];
        GW_CELL(fallen, fall.to) = fall.to.row - fall.from.row;
    }
}

static void apply_round(gw_grid grid, const gw_round *round) {
    for (size_t i = 0; i < round->cleared_count; i++) GW_CELL(grid, round->cleared[i]) = GW_EMPTY;
    for (size_t i = 0; i < round->fall_count; i++) {
        gw_move fall = round->falls[i];
        GW_CELL(grid, fall.to) = GW_CELL(grid, fall.from);
        GW_CELL(grid, fall.from) = GW_EMPTY;
    }
}

static gw_status note_features(gw_task *task, const gw_answer *answer) {
    gw_grid grid;
    gw_grid fallen;
    GW_TRY(gw_copy_board(task, &grid));
    GW_TRY(gw_new_grid(task, grid.rows, grid.cols, &fallen));
    int64_t rounds = (int64_t)answer->round_count;
    int64_t cleared = (int64_t)answer->cleared;
    int64_t tiles = (int64_t)gw_area(grid) - gw_count_value(grid, GW_EMPTY);
    size_t size;
    GW_TRY(gw_match_size(&task->rules, task->board, &size, NULL));
    gw_note(task, ROUNDS, rounds);
    gw_note(task, EMPTIED, cleared == tiles, GW_MIN(rounds, LATE_ROUND));
    gw_note(task, NEAR_SIZE, gw_size_class((int64_t)size), GW_MIN(rounds, LATE_ROUND));

    /* Of two chains of one length, the one that takes up fewer cells has more room to grow. */
    int64_t room = 2 * (int64_t)gw_area(grid);
    gw_score(task, 0, (rounds + 1) * (INT64_C(1) << 32) + room - tiles - cleared);

    GW_TRY(start_cascade(task));
    for (int64_t number = 0; number < rounds; number++) {
        const gw_round *round;
        GW_TRY(gw_cascade_step(task->cascade, &round));
        note_cleared(task, grid, round, GW_MIN(number, LATE_ROUND));
        note_falls(task, fallen, round);
        apply_round(grid, round);
    }
    return GW_OK;
}

gw_status gw_answer_cascade(gw_task *task) {
    const gw_answer *answer;
    GW_TRY(gw_answer_puzzle(task, &answer));
    if (!task->features) return GW_OK;
    return note_features(task, answer);
}

/* Puts tiles into a column so that the lowest is on that row. What was there moves up. */
static void wedge_into_column(gw_grid grid, gw_pos bottom, int32_t height, int64_t tile) {
    for (int32_t row = 0; gw_has_cell(grid, bottom) && row <= bottom.row; row++) {
        bool is_new = row + height > bottom.row;
        GW_AT(grid, row, bottom.col) = is_new ? tile : GW_AT(grid, row + height, bottom.col);
    }
}

/* A cell in or beside the first match, which a wedge there would split; or else any cell. */
static gw_status pick_wedge_place(gw_task *task, gw_random *random, gw_grid grid, gw_pos *place) {
    const gw_round *round;
    GW_TRY(start_cascade(task));
    gw_status status = gw_cascade_step(task->cascade, &round);
    if (status != GW_OK && status != GW_END) return status;
    *place = (gw_pos){grid.rows - 1, gw_between(random, 0, grid.cols - 1)};
    if (status == GW_OK && round->cleared_count > 0)
        *place = round->cleared[gw_below(random, round->cleared_count)];
    place->row += gw_between(random, 0, 2);
    place->row = GW_MIN(place->row, grid.rows - 1);
    return GW_OK;
}

gw_status gw_wedge_match(gw_task *task, gw_random *random, gw_input *input) {
    gw_choices choices;
    gw_grid grid = gw_grid_of(task, input, &choices);
    size_t match_size;
    gw_pos at;
    GW_TRY(gw_match_size(&task->rules, task->board, &match_size, NULL));
    GW_TRY(pick_wedge_place(task, random, grid, &at));
    if (match_size > gw_area(grid)) return GW_END;
    int32_t size = (int32_t)match_size;
    int64_t tile = gw_any_choice(&choices, random);

    gw_match match = task->rules.match;
    int32_t width = size;
    if (match == GW_LINE && gw_chance(random, 50)) width = 1;
    if (match == GW_GROUP) width = gw_between(random, 1, GW_MIN(size, 3));
    at.col -= gw_between(random, 0, width - 1);
    int32_t tiles_left = size;
    for (int32_t columns_left = width; columns_left > 0; columns_left--) {
        int32_t height = match == GW_SQUARE ? size : tiles_left - (columns_left - 1);
        if (match == GW_GROUP && columns_left > 1) height = gw_between(random, 1, height);
        wedge_into_column(grid, at, height, tile);
        tiles_left -= height;
        at.col++;
    }
    return GW_OK;
}

/* One colour all over: the largest match, and the deepest search for it. */
gw_status gw_make_one_colour(gw_task *task, size_t nth, gw_input *input) {
    if (nth > 0) return GW_END;
    gw_grid grid;
    gw_choices choices;
    GW_TRY(gw_make_filled(task, task->rules.puzzle->largest, 0, input, &grid));
    gw_grid_of(task, input, &choices);
    gw_fill_grid(grid, gw_choice_extent(&choices).high);
    return GW_OK;
}
