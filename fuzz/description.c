/* Any text as a description, as a sample to guess one from, and as a pasted input. */
#include "fuzz.h"

/* An input that a description makes is one that it reads. */
static void require_round_trip(gw_problem *problem) {
    gw_error error;
    text input = {0};
    if (gw_problem_generate(problem, 0, 0, &error) != GW_OK) return;
    REQUIRE(gw_problem_write_input(problem, (gw_sink){append, &input}) == GW_OK);
    append(&input, "", 1);
    bool is_blank = input.bytes[strspn(input.bytes, " \n")] == '\0';
    REQUIRE(is_blank || gw_problem_read(problem, input.bytes, input.size - 1, NULL, NULL) == GW_OK);
    free(input.bytes);
}

/* Each input of a pasted text reads back from its exact form, and a refusal has a place. */
static void try_as_inputs(gw_problem *problem, const char *bytes, size_t size) {
    gw_error error;
    gw_status status;
    size_t offset = 0;
    size_t last_offset = 0;
    gw_problem *twin = gw_problem_new(NULL);
    const gw_problem_info *about = gw_problem_about(problem);
    REQUIRE(gw_problem_describe(twin, about->description, strlen(about->description), NULL) ==
            GW_OK);
    while ((status = gw_problem_read(problem, bytes, size, &offset, &error)) == GW_OK) {
        REQUIRE(offset > last_offset && offset <= size);
        last_offset = offset;
        text input = {0};
        REQUIRE(gw_problem_write_input(problem, (gw_sink){append, &input}) == GW_OK);
        append(&input, "", 1);
        bool is_blank = input.bytes[strspn(input.bytes, " \n")] == '\0';
        status = gw_problem_read(twin, input.bytes, input.size - 1, &(size_t){0}, NULL);
        REQUIRE(is_blank || status == GW_OK);
        free(input.bytes);
    }
    gw_problem_free(twin);
    if (status == GW_END) return;
    REQUIRE(status == GW_BAD_INPUT && error.line > 0 && error.column > 0);
    require_printable(&error);
}

static void try_as_known_inputs(gw_problem *problem, uint8_t pick, const char *bytes, size_t size) {
    size_t count = 1;
    while (gw_problem_name_at(count)) count++;
    REQUIRE(gw_problem_load(problem, gw_problem_name_at(pick % count), NULL, NULL) == GW_OK);
    const gw_problem_info *about = gw_problem_about(problem);
    if (about->puzzle) return;
    try_as_inputs(problem, bytes, size);

    /* Chance seldom makes a legal input, so the text also surrounds the problem's samples. */
    text pasted = {0};
    append(&pasted, bytes, size / 2);
    append(&pasted, about->samples, strlen(about->samples));
    append(&pasted, bytes + size / 2, size - size / 2);
    try_as_inputs(problem, pasted.bytes, pasted.size);
    free(pasted.bytes);
}

/* What follows a zero byte is a text of inputs for the description. */
static void try_as_description(gw_problem *problem, const char *bytes, size_t size) {
    gw_error error;
    const char *zero = memchr(bytes, '\0', size);
    size_t length = zero ? (size_t)(zero - bytes) : size;
    gw_status status = gw_problem_describe(problem, bytes, length, &error);
    if (status == GW_OK) {
        require_round_trip(problem);
        if (zero) try_as_inputs(problem, zero + 1, size - length - 1);
        return;
    }
    REQUIRE(status == GW_BAD_INPUT && error.line > 0 && error.column > 0);
    require_printable(&error);
}

/* It reads its samples, and has a suite. */
static void try_as_guessed_problem(gw_problem *problem, const char *text) {
    gw_guess *guess;
    REQUIRE(gw_guess_start(NULL, &text, 1, NULL, &guess, NULL, NULL) == GW_OK);
    REQUIRE(gw_problem_take_guess(problem, guess, NULL, NULL) == GW_OK);
    const char *sample = gw_guess_sample(guess, 0).input;
    REQUIRE(gw_problem_read(problem, sample, strlen(sample), &(size_t){0}, NULL) == GW_OK);
    gw_guess_free(guess);
    gw_trial *trial;
    gw_trial_start(problem, &(gw_trial_options){.cases = 24}, &trial, NULL);
    gw_trial_free(trial);
}

/* A guess is a description. */
static void try_as_sample(gw_problem *problem, const char *sample) {
    gw_error error;
    text guess = {0};
    size_t faulty;
    gw_sink sink = {append, &guess};
    if (gw_guess_description(NULL, &sample, 1, NULL, sink, &faulty, &error) == GW_OK) {
        REQUIRE(gw_problem_describe(problem, guess.bytes, guess.size, NULL) == GW_OK);
        try_as_guessed_problem(problem, sample);
    } else {
        require_printable(&error);
    }
    free(guess.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    gw_problem *problem = gw_problem_new(NULL);
    try_as_description(problem, (const char *)data, size);
    text sample = {0};
    append(&sample, (const char *)data, size);
    append(&sample, "", 1);
    /* The other targets' seeds start with a byte that picks a puzzle. */
    if (size > 0) try_as_sample(problem, sample.bytes + 1);
    if (size > 0) try_as_known_inputs(problem, data[0], sample.bytes + 1, size - 1);
    free(sample.bytes);
    gw_problem_free(problem);
    return 0;
}
