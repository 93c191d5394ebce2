/* A trial outlives a call, so its address crosses as a handle. The class OpenTrial keeps it. */
#include "call.h"

#include <string.h>

gw_trial_options take_trial_options(call *c) {
    gw_trial_options options = {0};
    options.seed = (uint64_t)take_number(c);
    options.cases = (uint64_t)take_number(c);
    options.calls_function = take_number(c);
    options.first_inputs = take_optional_text(c);
    options.lacks_reference = take_number(c);
    options.keeps_to_samples = take_number(c);
    return options;
}

gw_status start_trial(call *c) {
    TRY(take_problem(c));
    gw_trial_options options = take_trial_options(c);
    gw_trial *trial;
    TRY(gw_trial_start(c->problem, &options, &trial, &c->error));
    put_handle(c->out, trial);
    return GW_OK;
}

gw_status next_case(call *c) {
    static const char *const purposes[] = {[GW_TESTING] = "testing",
                                           [GW_SHRINKING] = "shrinking",
                                           [GW_CONFIRMING] = "confirming",
                                           [GW_DIAGNOSING] = "diagnosing",
                                           [GW_REPEATING] = "repeating"};
    const gw_case *next;
    gw_status status = gw_trial_next(take_handle(c), &next, &c->error);
    if (status != GW_OK) return status == GW_END ? GW_OK : status;
    json_open_object(c->out, "found");
    json_number(c->out, "id", (int64_t)next->id);
    json_string(c->out, "purpose", purposes[next->purpose]);
    json_string(c->out, "input", next->input);
    put_known(c->out, "arguments", next->arguments);
    put_known(c->out, "earlierArguments", next->earlier_arguments);
    put_known(c->out, "expected", next->expected);
    json_bool(c->out, "isBrief", next->is_brief);
    json_close_object(c->out);
    return GW_OK;
}

gw_status take_verdict(call *c, gw_verdict *verdict) {
    const char *name = take_text(c);
    for (*verdict = GW_ACCEPTED; *verdict < GW_NO_VERDICT; ++*verdict)
        if (strcmp(name, json_verdict_name(*verdict)) == 0) return GW_OK;
    return refuse(c, GW_BAD_REQUEST, "a run cannot have that verdict");
}

gw_status take_reference_run(call *c, gw_run *run) {
    TRY(take_verdict(c, &run->reference_verdict));
    run->expected = take_text(c);
    run->expected_size = strlen(run->expected);
    return GW_OK;
}

gw_status report_run(call *c) {
    gw_trial *trial = take_handle(c);
    gw_run run = {0};
    run.id = (uint64_t)take_number(c);
    TRY(take_verdict(c, &run.verdict));
    run.output = take_text(c);
    run.output_size = strlen(run.output);
    run.report = take_optional_text(c);
    TRY(take_reference_run(c, &run));
    run.is_checked = take_number(c);
    return gw_trial_report(trial, &run, &c->error);
}

static void put_keys_of_guess(json *out, const gw_result *result) {
    if (result->doubt) json_string(out, "failure", json_verdict_name(result->verdict));
    put_known(out, "doubt", result->doubt);
    put_known(out, "koreanDoubt", result->korean_doubt);
    json_bool(out, "isDoubtOfRange", result->is_doubt_of_range);
    put_known(out, "smallerInput", result->smaller_input);
    put_known(out, "coverage", result->coverage);
    json_bool(out, "hasOneAnswer", result->has_one_answer);
}

gw_status give_result(call *c) {
    const gw_result *result = gw_trial_result(take_handle(c));
    if (!result) return GW_OK;
    json_open_object(c->out, "found");
    json_string(c->out, "verdict", json_result_name(result));
    json_number(c->out, "cases", (int64_t)result->cases);
    json_number(c->out, "skipped", (int64_t)result->skipped);
    json_number(c->out, "refused", (int64_t)result->refused);
    json_bool(c->out, "failsIfCalledTwice", result->fails_if_called_twice);
    put_known(c->out, "input", result->input);
    put_known(c->out, "arguments", result->arguments);
    put_known(c->out, "expected", result->expected);
    put_known(c->out, "output", result->output);
    put_known(c->out, "report", result->report);
    put_known(c->out, "reason", result->reason);
    put_known(c->out, "koreanReason", result->korean_reason);
    put_known(c->out, "diagnosis", result->diagnosis);
    put_known(c->out, "koreanDiagnosis", result->korean_diagnosis);
    json_bool(c->out, "isLarge", result->is_large);
    json_bool(c->out, "mayBeSmaller", result->may_be_smaller);
    put_keys_of_guess(c->out, result);
    json_close_object(c->out);
    return GW_OK;
}

gw_status close_trial(call *c) {
    gw_trial_free(take_handle(c));
    return GW_OK;
}
