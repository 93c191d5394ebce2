/* Any text as the one sample of a problem with no description. Its validator and its solution go by
 * a hash of the input, so changing and shrinking it take every turn. */
#include "fuzz.h"

enum { CASES = 24, LONGEST_LEGAL = 2000 };

static unsigned hash_of(const char *input) {
    unsigned hash = 0;
    for (; *input; input++) hash = (hash * 31 + (unsigned char)*input) % 1009;
    return hash;
}

static gw_status validate(void *context, const char *input, size_t size, gw_error *error) {
    (void)context;
    (void)error;
    REQUIRE(strlen(input) == size);
    return size <= LONGEST_LEGAL && hash_of(input) % 3 != 0 ? GW_OK : GW_BAD_INPUT;
}

static bool fails_on(const char *input) {
    return hash_of(input) % 16 == 1;
}

static void run_trial(gw_trial *trial) {
    for (const gw_case *next; gw_trial_next(trial, &next, NULL) == GW_OK;) {
        REQUIRE(validate(NULL, next->input, strlen(next->input), NULL) == GW_OK);
        gw_run run = {.id = next->id, .is_checked = true};
        if (fails_on(next->input)) run.verdict = GW_WRONG_ANSWER;
        REQUIRE(gw_trial_report(trial, &run, NULL) == GW_OK);
    }
    const gw_result *result = gw_trial_result(trial);
    REQUIRE(result && (result->verdict == GW_ACCEPTED || fails_on(result->input)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char file[] = "gridwit problem 1\n";
    text sample = {0};
    append(&sample, (const char *)data, size);
    sample.bytes[size] = '\0';
    const gw_answered_sample fixed[] = {{sample.bytes, NULL}, {0}};
    gw_problem *problem = gw_problem_new(NULL);
    REQUIRE(gw_problem_describe(problem, file, strlen(file), NULL) == GW_OK);
    gw_supply supply = {.fixed = fixed, .validate = validate};
    REQUIRE(gw_problem_supply(problem, &supply, NULL) == GW_OK);

    gw_trial *trial;
    gw_status status = gw_trial_start(problem, &(gw_trial_options){.cases = CASES}, &trial, NULL);
    REQUIRE(status == GW_OK || status == GW_BAD_INPUT);
    if (status == GW_OK) run_trial(trial);
    gw_trial_free(trial);
    gw_problem_free(problem);
    free(sample.bytes);
    return 0;
}
