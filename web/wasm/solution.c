/* What the page's judge asks about a solution. These verbs are not part of the package's API. */
#include "call.h"

#include "judge/file_names.h"
#include "judge/running.h"
#include "judge/source/blame.h"
#include "judge/source/functions.h"
#include "judge/source/loops.h"
#include "judge/source/trace.h"

#include <string.h>

gw_runtime take_runtime(call *c) {
    return strcmp(take_text(c), "python") == 0 ? GW_PYTHON : GW_JAVASCRIPT;
}

gw_syntax syntax_of(gw_runtime runtime) {
    return runtime == GW_PYTHON ? GW_PYTHON_SYNTAX : GW_BRACE_SYNTAX;
}

const char *tick_of(gw_runtime runtime) {
    return runtime == GW_PYTHON ? "gridwit_tick" : NULL;
}

/* NULL if there is no memory. */
static gw_code *take_code(call *c, gw_runtime runtime) {
    return gw_code_new(NULL, syntax_of(runtime), gw_slice_of(take_text(c)));
}

static void put_texts(json *out, const char *key, const char *const *texts) {
    json_open_array(out, key);
    for (; *texts; texts++) json_string(out, NULL, *texts);
    json_close_array(out);
}

gw_status list_file_names(call *c) {
    json_open_object(c->out, "extensions");
    put_texts(c->out, "c", (const char *[]){GW_C_EXTENSIONS, NULL});
    put_texts(c->out, "cpp", (const char *[]){GW_CPP_EXTENSIONS, NULL});
    put_texts(c->out, "java", (const char *[]){GW_JAVA_EXTENSIONS, NULL});
    put_texts(c->out, "javascript", (const char *[]){GW_JAVASCRIPT_EXTENSIONS, NULL});
    put_texts(c->out, "python", (const char *[]){GW_PYTHON_EXTENSIONS, NULL});
    json_close_object(c->out);
    put_texts(c->out, "localInputs", (const char *[]){GW_LOCAL_INPUT_NAMES, NULL});
    return GW_OK;
}

static void put_milliseconds(json *out, const char *key, double seconds) {
    json_number(out, key, (int64_t)(1000 * seconds));
}

static void put_loop_probe(json *out, gw_loop_probe probe) {
    json_number(out, "longTicks", probe.long_ticks);
    json_number(out, "shortTicks", probe.short_ticks);
    json_number(out, "lastTicks", probe.last_ticks);
}

gw_status give_terms(call *c) {
    TRY(take_problem(c));
    const gw_problem_info *about = gw_problem_about(c->problem);
    gw_runtime runtime = take_runtime(c);
    put_milliseconds(c->out, "milliseconds", gw_seconds_allowed(about, runtime));
    put_milliseconds(c->out, "briefMilliseconds", GW_BRIEF_SECONDS);
    put_milliseconds(c->out, "hangingMilliseconds", GW_HANGING_SECONDS);
    json_number(c->out, "mebibytes", (int64_t)gw_mebibytes_allowed(about, runtime));
    json_number(c->out, "outputBytes", GW_MOST_OUTPUT_BYTES);
    put_loop_probe(c->out, gw_loop_probe_for(runtime));
    put_known(c->out, "fileStem", about->file_stem);
    if (about->function) put_signature(c->out, about->function);

    gw_code *code = take_code(c, runtime);
    GW_NEED(code);
    json_bool(c->out, "isFunction", about->function && gw_is_function(code, about->function));
    gw_code_free(code);
    return GW_OK;
}

gw_status name_function(call *c) {
    gw_code *code = take_code(c, take_runtime(c));
    GW_NEED(code);
    const gw_code_token *name = gw_guess_function(code);
    gw_sink sink = json_open_string(c->out, "result");
    if (name && gw_may_be_arguments(take_text(c), gw_reads_stdin(code)))
        sink.write(sink.context, name->text.at, gw_length(name->text));
    json_close_string(c->out);
    gw_code_free(code);
    return GW_OK;
}

gw_status add_ticks(call *c) {
    gw_code *code = take_code(c, GW_PYTHON);
    GW_NEED(code);
    gw_status status = gw_count_loops(code, tick_of(GW_PYTHON), json_open_string(c->out, "result"));
    json_close_string(c->out);
    gw_code_free(code);
    return status;
}

gw_status name_endless_loop(call *c) {
    json_number(c->out, "result", gw_line_of_endless_loop(take_text(c)));
    return GW_OK;
}

gw_status name_failing_line(call *c) {
    const char *file = take_runtime(c) == GW_PYTHON ? "solution.py" : "solution.js";
    const char *source = take_text(c);
    json_number(c->out, "result", gw_line_of_error(take_text(c), file, source));
    return GW_OK;
}

gw_status tell_flood(call *c) {
    size_t written = (size_t)take_number(c);
    double seconds = (double)take_number(c) / 1000;
    json_bool(c->out, "result", gw_is_flooding(written, seconds));
    return GW_OK;
}

/* A problem of one's own needs no input for it, so that one may be any text. */
gw_status judge_output(call *c) {
    TRY(take_problem(c));
    gw_run run = {.expected = take_text(c)};
    run.expected_size = strlen(run.expected);
    run.output = take_text(c);
    run.output_size = strlen(run.output);
    bool calls_function = take_number(c);
    if (gw_problem_about(c->problem)->name) TRY(take_input(c));
    return put_acceptance(c, gw_problem_judge(c->problem, &run, calls_function, &c->error));
}

gw_status compare_outputs(call *c) {
    TRY(take_problem(c));
    const char *expected = take_text(c);
    const char *output = take_text(c);
    return put_acceptance(c, gw_problem_compare(c->problem, expected, strlen(expected), output,
                                                strlen(output), &c->error));
}

gw_status give_traced_size(call *c) {
    TRY(take_problem(c));
    TRY(take_input(c));
    gw_pos size;
    TRY(gw_size_to_trace(NULL, c->problem, &size));
    json_cell(c->out, "result", size);
    return GW_OK;
}

static void put_grid(json *out, const gw_trace_step *step, size_t grid) {
    const gw_snapshot *after = step->after[grid];
    int cells = after->rows * after->cols;
    json_open_object(out, NULL);
    json_string(out, "name", after->name);
    json_number(out, "cols", after->cols);
    json_open_array(out, "cells");
    for (int cell = 0; cell < cells; cell++) json_string(out, NULL, after->cells[cell]);
    json_close_array(out);
    json_open_array(out, "changed");
    for (int cell = 0; cell < cells; cell++)
        if (gw_step_changes(step, grid, cell)) json_number(out, NULL, cell);
    json_close_array(out);
    json_close_object(out);
}

static void put_step(json *out, const gw_trace_step *step) {
    json_open_object(out, "step");
    json_open_array(out, "lines");
    for (size_t i = 0; i < step->line_count; i++) json_number(out, NULL, step->lines[i]);
    json_close_array(out);
    json_open_array(out, "grids");
    for (size_t grid = 0; grid < step->grid_count; grid++) put_grid(out, step, grid);
    json_close_array(out);
    json_close_object(out);
}

static void put_trace(json *out, const gw_grid_trace *trace) {
    json_bool(out, "isCut", trace->is_cut);
    json_open_array(out, "pages");
    for (size_t i = 0; i < trace->pages.count; i++) {
        gw_trace_page page = trace->pages.at[i];
        json_open_object(out, NULL);
        if (page.step != GW_UNPAIRED) put_step(out, &trace->steps.at[page.step]);
        if (page.frame != GW_UNPAIRED) json_number(out, "frame", page.frame);
        json_close_object(out);
    }
    json_close_array(out);
}

gw_status pair_trace(call *c) {
    TRY(take_problem(c));
    TRY(take_input(c));
    gw_code *code = take_code(c, GW_PYTHON);
    GW_NEED(code);
    gw_problem_start_story(c->problem, c->story, NULL); /* a user's own problem has none */
    gw_grid_trace *trace = gw_grid_trace_new(code, take_text(c), c->story);
    gw_code_free(code);
    GW_NEED(trace);
    put_trace(c->out, trace);
    gw_grid_trace_free(trace);
    return GW_OK;
}
