/* A guess outlives a call, so its address crosses as a handle. The class OpenGuess keeps it. */
#include "call.h"

#include <stdlib.h>
#include <string.h>

typedef struct kept_guess {
    gw_guess *guess;
    gw_problem *problem;
    bool is_taken; /* by the problem, as the guess stands now */
} kept_guess;

typedef struct sample_texts {
    const char *function;
    const char **texts; /* NULL if there is no memory */
    size_t count;
} sample_texts;

static sample_texts take_sample_texts(call *call) {
    sample_texts samples = {0};
    samples.function = take_optional_text(call);
    samples.count = (size_t)take_number(call);
    samples.texts = (const char **)calloc(samples.count + 1, sizeof *samples.texts);
    for (size_t i = 0; samples.texts && i < samples.count; i++) samples.texts[i] = take_text(call);
    return samples;
}

gw_status guess_description(call *call) {
    sample_texts samples = take_sample_texts(call);
    GW_NEED(samples.texts);
    gw_sink sink = json_open_string(call->out, "result");
    gw_status status = gw_guess_description(NULL, samples.texts, samples.count, samples.function,
                                            sink, NULL, &call->error);
    json_close_string(call->out);
    free((void *)samples.texts);
    return status;
}

static void free_guess(kept_guess *kept) {
    gw_guess_free(kept->guess);
    gw_problem_free(kept->problem);
    free(kept);
}

static gw_status open_guess(call *call, kept_guess *kept) {
    kept->problem = gw_problem_new(NULL);
    GW_NEED(kept->problem);
    sample_texts samples = take_sample_texts(call);
    GW_NEED(samples.texts);
    gw_status status = gw_guess_start(NULL, samples.texts, samples.count, samples.function,
                                      &kept->guess, NULL, &call->error);
    free((void *)samples.texts);
    return status;
}

gw_status start_guess(call *call) {
    kept_guess *kept = calloc(1, sizeof *kept);
    GW_NEED(kept);
    gw_status status = open_guess(call, kept);
    if (status == GW_OK)
        put_handle(call->out, kept);
    else
        free_guess(kept);
    return status;
}

gw_status next_question(call *call) {
    kept_guess *kept = take_handle(call);
    const char *input;
    kept->is_taken = false;
    gw_status status = gw_guess_next(kept->guess, &input, &call->error);
    put_known(call->out, "found", input);
    return status == GW_END ? GW_OK : status;
}

gw_status report_answer(call *call) {
    kept_guess *kept = take_handle(call);
    gw_run run = {0};
    GW_TRY(take_reference_run(call, &run));
    kept->is_taken = false;
    return gw_guess_report(kept->guess, &run, &call->error);
}

gw_status list_samples(call *call) {
    const kept_guess *kept = take_handle(call);
    json_open_array(call->out, "found");
    for (size_t i = 0; gw_guess_sample(kept->guess, i).input; i++) {
        gw_answered_sample sample = gw_guess_sample(kept->guess, i);
        json_open_object(call->out, NULL);
        json_string(call->out, "input", sample.input);
        put_known(call->out, "answer", sample.answer);
        json_close_object(call->out);
    }
    json_close_array(call->out);
    return GW_OK;
}

gw_status take_guessed_problem(call *call) {
    kept_guess *kept = take_handle(call);
    if (!kept->is_taken)
        GW_TRY(gw_problem_take_guess(kept->problem, kept->guess, NULL, &call->error));
    kept->is_taken = true;
    call->problem = kept->problem;
    return GW_OK;
}

gw_status describe_guess(call *call) {
    GW_TRY(take_guessed_problem(call));
    json_string(call->out, "found", gw_problem_about(call->problem)->description);
    return GW_OK;
}

gw_status close_guess(call *call) {
    free_guess(take_handle(call));
    return GW_OK;
}
