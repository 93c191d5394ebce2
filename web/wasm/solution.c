/* What the page's judge asks about a solution. These verbs are not part of the package's API. */
#include "call.h"

#include "common/loops.h"
#include "common/pairing.h"
#include "judge/online.h"

#include <stdlib.h>
#include <string.h>

void out_of_memory(void) {
    __builtin_trap();
}

static gw_syntax take_syntax(call *c) {
    return strcmp(take_text(c), "python") == 0 ? GW_PYTHON_SYNTAX : GW_BRACE_SYNTAX;
}

gw_status give_terms(call *c) {
    TRY(take_problem(c));
    const gw_problem_info *about = gw_problem_about(c->problem);
    gw_syntax syntax = take_syntax(c);
    gw_runtime runtime = syntax == GW_PYTHON_SYNTAX ? GW_PYTHON : GW_JAVASCRIPT;
    json_number(c->out, "milliseconds", (int64_t)(1000 * gw_seconds_allowed(about, runtime)));
    json_number(c->out, "mebibytes", (int64_t)gw_mebibytes_allowed(about, runtime));
    put_known(c->out, "fileStem", about->file_stem);
    if (about->function) put_signature(c->out, about->function);

    const char *source = take_text(c);
    buffer code = blank_out(source, syntax);
    json_bool(c->out, "isFunction",
              about->function && is_function(source, code.bytes, about->function));
    buffer_free(&code);
    return GW_OK;
}

gw_status name_function(call *c) {
    gw_syntax syntax = take_syntax(c);
    const char *source = take_text(c);
    buffer code = blank_out(source, syntax);
    buffer name = {0};
    bool has_function = guess_function(source, code.bytes, take_text(c), &name);
    json_string(c->out, "result", has_function ? name.bytes : "");
    buffer_free(&name);
    buffer_free(&code);
    return GW_OK;
}

gw_status add_ticks(call *c) {
    buffer counted = count_loops(take_text(c), GW_PYTHON_SYNTAX, "gridwit_tick");
    json_string(c->out, "result", buffer_text(&counted));
    buffer_free(&counted);
    return GW_OK;
}

gw_status name_endless_loop(call *c) {
    json_number(c->out, "result", find_outermost_loop(take_text(c)));
    return GW_OK;
}

static bool put_edit(void *context, const gw_edit *edit) {
    json *out = context;
    json_open_object(out, NULL);
    json_number(out, "line", (int64_t)edit->line);
    json_string(out, "from", edit->from);
    json_string(out, "to", edit->to);
    json_close_object(out);
    return true;
}

gw_status list_edits(call *c) {
    gw_syntax syntax = take_syntax(c);
    const char *source = take_text(c);
    json_open_array(c->out, "result");
    gw_status status =
        gw_list_edits(NULL, syntax, source, strlen(source), (gw_edit_sink){put_edit, c->out});
    json_close_array(c->out);
    return status == GW_BAD_INPUT ? GW_OK : status; /* a source that is too large has none */
}

gw_status judge_output(call *c) {
    TRY(take_problem(c));
    TRY(take_input(c));
    gw_run run = {.expected = take_text(c)};
    run.expected_size = strlen(run.expected);
    run.output = take_text(c);
    run.output_size = strlen(run.output);
    bool calls_function = take_number(c);
    return put_acceptance(c, gw_problem_judge(c->problem, &run, calls_function, &c->error));
}

gw_status give_traced_size(call *c) {
    TRY(take_problem(c));
    TRY(take_input(c));
    gw_pos size = size_of_grid(c->problem);
    bool fits = size.row <= MOST_TRACED_SIDE && size.col <= MOST_TRACED_SIDE;
    json_cell(c->out, "result", fits ? size : (gw_pos){0, 0});
    return GW_OK;
}

static void put_grid(json *out, const step *s, size_t grid) {
    const snapshot *after = s->after[grid];
    int cells = after->rows * after->cols;
    json_open_object(out, NULL);
    json_string(out, "name", after->name);
    json_number(out, "cols", after->cols);
    json_open_array(out, "cells");
    for (int cell = 0; cell < cells; cell++) json_string(out, NULL, after->cells[cell]);
    json_close_array(out);
    json_open_array(out, "changed");
    for (int cell = 0; cell < cells; cell++)
        if (has_changed(s, grid, cell)) json_number(out, NULL, cell);
    json_close_array(out);
    json_close_object(out);
}

static void put_step(json *out, const step *s) {
    json_open_object(out, "step");
    json_open_array(out, "lines");
    for (size_t i = 0; i < s->line_count; i++) json_number(out, NULL, s->lines[i]);
    json_close_array(out);
    json_open_array(out, "grids");
    for (size_t grid = 0; grid < s->grid_count; grid++) put_grid(out, s, grid);
    json_close_array(out);
    json_close_object(out);
}

gw_status pair_trace(call *c) {
    TRY(take_problem(c));
    TRY(take_input(c));
    buffer code = blank_out(take_text(c), GW_PYTHON_SYNTAX);
    trace steps;
    parse_trace(&steps, take_text(c), code.bytes);
    pairing paired;
    gw_problem_start_story(c->problem, c->story, NULL); /* a user's own problem has none */
    pair_with_frames(&paired, &steps, c->story);

    json_bool(c->out, "isCut", steps.is_cut || steps.step_count > MOST_PAIRED);
    json_open_array(c->out, "pages");
    for (size_t i = 0; steps.step_count > 0 && i < paired.page_count; i++) {
        page next = paired.pages[i];
        json_open_object(c->out, NULL);
        if (next.step != UNPAIRED) put_step(c->out, &steps.steps[next.step]);
        if (next.frame != UNPAIRED) json_number(c->out, "frame", next.frame);
        json_close_object(c->out);
    }
    json_close_array(c->out);
    free_trace(&steps);
    buffer_free(&code);
    return GW_OK;
}
