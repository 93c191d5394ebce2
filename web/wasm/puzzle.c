/* The verbs that are about a board of a puzzle. */
#include "call.h"

#include <string.h>

enum { MOST_STORY_CELLS = 4000000 };

gw_status read_boards(call *call) {
    const char *text = take_text(call);
    gw_reader *reader = gw_reader_over(NULL, call->rules.puzzle, text, strlen(text));
    GW_NEED(reader);
    gw_status status;
    json_open_array(call->out, "boards");
    while ((status = gw_read(reader, call->board, &call->error)) == GW_OK)
        put_board(call->out, NULL, call->board);
    json_close_array(call->out);
    put_note(call->out, gw_reader_note_words(reader));
    gw_reader_free(reader);
    return status == GW_END ? GW_OK : status;
}

static gw_status put_board_text(call *call) {
    GW_TRY(gw_write_board(call->rules.puzzle, call->board, json_open_string(call->out, "result")));
    json_close_string(call->out);
    return GW_OK;
}

gw_status format_board(call *call) {
    int32_t rows = (int32_t)take_number(call);
    int32_t cols = (int32_t)take_number(call);
    (void)refuse(call, GW_BAD_INPUT, "the board's sizes, extras or labels are not valid");
    GW_TRY(gw_board_reset(call->board, rows, cols, NULL));
    for (int32_t i = 0; i < rows * cols; i++) {
        gw_cell cell;
        GW_TRY(gw_board_intern(call->board, take_text(call), &cell));
        GW_TRY(gw_board_set(call->board, i / cols, i % cols, cell));
    }
    uint32_t extras[GW_MAX_EXTRAS + 1];
    size_t count = 0;
    while (call->next < call->end && count <= GW_MAX_EXTRAS)
        extras[count++] = (uint32_t)take_number(call);
    GW_TRY(gw_board_set_extras(call->board, extras, count));
    return put_board_text(call);
}

gw_status generate_board(call *call) {
    gw_recipe recipe = {0};
    recipe.seed = (uint64_t)take_number(call);
    recipe.index = (uint64_t)take_number(call);
    recipe.rows = (int32_t)take_number(call);
    recipe.cols = (int32_t)take_number(call);
    recipe.copies = (int32_t)take_number(call);
    recipe.solvable = take_number(call);
    GW_TRY(gw_generate(call->solver, &call->rules, &recipe, call->board, &call->error));
    return put_board_text(call);
}

void put_details(json *out, const gw_answer *answer) {
    json_outcome(out, "status", answer->outcome);
    put_moves(out, answer->moves, answer->move_count);
    json_paths(out, "paths", answer->paths, answer->path_count);
    json_number(out, "cleared", (int64_t)answer->cleared);
    json_numbers(out, "rounds", answer->rounds, answer->round_count);
    if (answer->board) put_board(out, "board", answer->board);
    json_number(out, "regions", (int64_t)answer->region_count);
    json_number(out, "largest", (int64_t)answer->largest);
    json_cells(out, "fences", answer->fences, answer->fence_count);
    json_number(out, "cost", (int64_t)answer->cost);
}

gw_status solve_board(call *call) {
    const gw_answer *answer;
    call->rules.details = true;
    GW_TRY(take_board(call));
    GW_TRY(gw_solve(call->solver, &call->rules, call->board, &answer, &call->error));
    GW_TRY(gw_write_answer(call->solver, json_open_string(call->out, "text")));
    json_close_string(call->out);
    put_details(call->out, answer);
    return GW_OK;
}

gw_status put_acceptance(call *call, gw_status checked) {
    if (checked != GW_OK && checked != GW_WRONG && checked != GW_MALFORMED) return checked;
    json_bool(call->out, "accepted", checked == GW_OK);
    if (checked == GW_OK) return GW_OK;
    json_string(call->out, "reason", call->error.message);
    json_string(call->out, "koreanReason", gw_error_in_korean(&call->error));
    return GW_OK;
}

gw_status check_output(call *call) {
    GW_TRY(take_board(call));
    const char *output = take_text(call);
    gw_status checked = gw_check_output(call->solver, &call->rules, call->board, output,
                                        strlen(output), NULL, &call->error);
    return put_acceptance(call, checked);
}

static size_t area_of(const gw_board *board) {
    return (size_t)gw_board_rows(board) * (size_t)gw_board_cols(board);
}

static gw_status count_story_cells(call *call, const gw_board *board, size_t *total) {
    *total += area_of(board);
    if (*total <= MOST_STORY_CELLS) return GW_OK;
    return refuse(call, GW_BAD_REQUEST, "the steps hold more than the limit of 4,000,000 cells");
}

static gw_status put_rounds(call *call, gw_cascade *cascade) {
    GW_TRY(gw_cascade_start(cascade, &call->rules, call->board, &call->error));
    size_t total = 0;
    const gw_round *round;
    gw_status status;
    json_open_array(call->out, "result");
    while ((status = gw_cascade_step(cascade, &round)) == GW_OK) {
        GW_TRY(count_story_cells(call, round->board, &total));
        json_open_object(call->out, NULL);
        json_cells(call->out, "cleared", round->cleared, round->cleared_count);
        json_open_array(call->out, "falls");
        for (size_t i = 0; i < round->fall_count; i++) put_move(call->out, NULL, round->falls[i]);
        json_close_array(call->out);
        put_board(call->out, "board", round->board);
        json_close_object(call->out);
    }
    json_close_array(call->out);
    return status == GW_END ? GW_OK : status;
}

gw_status step_cascade(call *call) {
    GW_TRY(take_board(call));
    gw_cascade *cascade = gw_cascade_new(NULL);
    gw_status status = cascade ? put_rounds(call, cascade) : GW_NO_MEMORY;
    gw_cascade_free(cascade);
    return status;
}

static void put_frame(call *call, const gw_frame *frame) {
    static const char signs[] = {[GW_UNMARKED] = ' ',
                                 [GW_CHOSEN] = 'c',
                                 [GW_FALLEN] = 'v',
                                 [GW_AT_FAULT] = '!',
                                 [GW_REACHED] = '~'};
    static const char *const scenes[] = {"start", "move",   "stuck", "blocked", "gave-up",
                                         "match", "clear",  "drop",  "done",    "regions",
                                         "reach", "breach", "fence", "proof",   "step"};
    size_t cells = area_of(frame->board);
    json_open_object(call->out, NULL);
    json_string(call->out, "scene", scenes[frame->scene]);
    json_number(call->out, "step", (int64_t)frame->step);
    json_number(call->out, "amount", (int64_t)frame->amount);
    json_string(call->out, "label", frame->label);
    json_string(call->out, "caption", frame->captions.english);
    json_string(call->out, "koreanCaption", frame->captions.korean);
    put_board(call->out, "board", frame->board);
    gw_sink marks = json_open_string(call->out, "marks");
    for (size_t i = 0; i < cells; i++) marks.write(marks.context, &signs[frame->marks[i]], 1);
    json_close_string(call->out);
    json_numbers(call->out, "regions", frame->regions, frame->regions ? cells : 0);
    json_paths(call->out, "paths", frame->paths, frame->path_count);
    json_close_object(call->out);
}

gw_status put_story(call *call) {
    size_t total = 0;
    const gw_frame *frame;
    gw_status status;
    json_open_array(call->out, "result");
    while ((status = gw_story_next(call->story, &frame)) == GW_OK) {
        GW_TRY(count_story_cells(call, frame->board, &total));
        put_frame(call, frame);
    }
    json_close_array(call->out);
    return status == GW_END ? GW_OK : status;
}

gw_status tell_story(call *call) {
    GW_TRY(take_board(call));
    GW_TRY(gw_story_start(call->story, &call->rules, call->board, &call->error));
    return put_story(call);
}

gw_status put_svg(call *call) {
    bool animate = take_number(call);
    gw_story_use_korean(call->story, take_number(call));
    GW_TRY(gw_write_svg(call->story, animate, json_open_string(call->out, "result"), &call->error));
    json_close_string(call->out);
    return GW_OK;
}

gw_status draw_svg(call *call) {
    GW_TRY(take_board(call));
    GW_TRY(gw_story_start(call->story, &call->rules, call->board, &call->error));
    return put_svg(call);
}
