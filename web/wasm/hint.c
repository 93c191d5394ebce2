/* The page's search for a hint. These verbs are not part of the package's API. */
#include "call.h"

#include "judge/running.h"
#include "judge/source/blame.h"

#include <string.h>

/* Nothing is built here, so a batch only saves calls. */
enum { BATCH_SIZE = 10 };

/* It lasts from call to call, until another one starts. */
static gw_hint *hint;

gw_status start_hint(call *call) {
    GW_TRY(take_problem(call));
    gw_trial_options trial = take_trial_options(call);

    gw_result failure = {0};
    GW_TRY(take_verdict(call, &failure.verdict));
    failure.is_large = take_number(call);
    failure.input = take_text(call);
    failure.arguments = take_optional_text(call);
    failure.expected = take_text(call);

    gw_runtime runtime = take_runtime(call);
    gw_hint_options options = {.syntax = syntax_of(runtime),
                               .source = take_text(call),
                               .batch_size = BATCH_SIZE,
                               .tick = tick_of(runtime),
                               .usual_ticks = (uint64_t)gw_usual_ticks(runtime)};
    gw_hint_free(hint);
    return gw_hint_start(call->problem, &trial, &failure, &options, &hint, &call->error);
}

static void put_case(json *out, const gw_hint_case *test) {
    json_open_object(out, NULL);
    json_string(out, "input", test->input);
    put_known(out, "arguments", test->arguments);
    put_known(out, "expected", test->expected);
    json_number(out, "mostTicks", (int64_t)test->most_ticks);
    json_close_object(out);
}

static void put_task(json *out, const gw_hint_task *task) {
    static const char *const purposes[] = {[GW_ASKING_REFERENCE] = "asking-reference",
                                           [GW_SCREENING] = "screening",
                                           [GW_JUDGING] = "judging"};
    json_open_object(out, "task");
    json_number(out, "id", (int64_t)task->id);
    json_string(out, "purpose", purposes[task->purpose]);
    json_open_array(out, "variants");
    for (size_t i = 0; i < task->variant_count; i++) json_string(out, NULL, task->variants[i]);
    json_close_array(out);
    json_open_array(out, "cases");
    for (size_t i = 0; i < task->case_count; i++) put_case(out, &task->cases[i]);
    json_close_array(out);
    json_number(out, "editsTried", (int64_t)task->edits_tried);
    json_number(out, "editCount", (int64_t)task->edit_count);
    json_close_object(out);
}

static void put_finding(json *out, const gw_hint_finding *finding) {
    json_open_object(out, "hint");
    json_number(out, "editsTried", (int64_t)finding->edits_tried);
    json_open_array(out, "cure");
    for (size_t i = 0; i < finding->cure_size; i++) {
        json_open_object(out, NULL);
        json_number(out, "line", (int64_t)finding->cure[i].line);
        json_string(out, "from", finding->cure[i].from);
        json_string(out, "to", finding->cure[i].to);
        json_close_object(out);
    }
    json_close_array(out);
    json_close_object(out);
}

gw_status next_hint_task(call *call) {
    const gw_hint_task *task;
    gw_status status = gw_hint_next(hint, &task, &call->error);
    if (task) put_task(call->out, task);
    if (gw_hint_result(hint)) put_finding(call->out, gw_hint_result(hint));
    return status == GW_END ? GW_OK : status;
}

gw_status report_hint_task(call *call) {
    bool passed[BATCH_SIZE];
    gw_hint_outcome outcome = {.id = (uint64_t)take_number(call), .passed = passed};
    outcome.ran_out_of_ticks = strstr(take_text(call), GW_LOOP_MARK) != NULL;
    bool has_answer = take_number(call);
    const char *answer = take_text(call);
    if (has_answer) outcome.answer = answer;
    for (size_t i = 0; i < BATCH_SIZE; i++) passed[i] = take_number(call);
    return gw_hint_report(hint, &outcome, &call->error);
}
