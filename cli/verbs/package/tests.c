/* The tests of a package, each with its answer and none of them twice. */
#include "verbs/package/package.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_TESTS = 100, MOST_SUITE_CASES = 100000, MOST_SAMPLE_BYTES = 2000 };

typedef struct writer {
    package *package;
    series inputs;
    juror juror;
    uint64_t *hashes; /* of the inputs so far */
    size_t saved, skipped;
    int digits; /* of a test's number, since judges sort the names as text */
} writer;

/* Each of these fills in the answer, and returns an exit code. */

static int answer_by_engine(writer *w, test_case *test) {
    const gw_rules *rules = &w->package->command->rules;
    const gw_answer *answer;
    gw_error error;
    gw_status status =
        gw_parse_board(rules->puzzle, test->input.bytes, test->input.size, w->inputs.board, &error);
    if (status == GW_OK)
        status = gw_solve(w->inputs.solver, rules, w->inputs.board, &answer, &error);
    if (status != GW_OK) return report_error(NULL, status, &error);
    if (answer->outcome == GW_UNKNOWN)
        return complain(EXIT_UNKNOWN, "board %" PRIu64 " was not decided; raise --effort",
                        w->inputs.recipe.index - 1);
    gw_write_answer(w->inputs.solver, buffer_sink(&test->expected));
    return EXIT_OK;
}

/* For a problem of the user's own, it stays empty if the reference fails. */
static int answer_by_description(writer *w, test_case *test) {
    gw_problem *problem = w->package->court.problem.handle;
    gw_error error;
    gw_status status = gw_problem_read(problem, test->input.bytes, test->input.size, NULL, &error);
    if (status == GW_OK) gw_problem_write_arguments(problem, buffer_sink(&test->arguments));
    if (status == GW_OK && w->package->about->name)
        status = gw_problem_write_answer(problem, buffer_sink(&test->expected), &error);
    if (status != GW_OK) return report_error(NULL, status, &error);
    if (w->package->about->name || ask_reference(&w->juror, test->input.bytes) != GW_ACCEPTED)
        return EXIT_OK;
    buffer_put(&test->expected, buffer_text(&w->juror.reference.output));
    buffer_trim_end(&test->expected);
    buffer_put(&test->expected, "\n");
    return EXIT_OK;
}

static bool is_repeated(const writer *w, uint64_t hash) {
    for (size_t i = 0; i < w->saved; i++)
        if (w->hashes[i] == hash) return true;
    return false;
}

static void write_test(writer *w, const char *folder, const test_case *test) {
    char name[64];
    (void)snprintf(name, sizeof name, "%0*zu.in", w->digits, w->saved + 1);
    save_text(w->package, folder, name, test->input.bytes);
    (void)snprintf(name, sizeof name, "%0*zu.ans", w->digits, w->saved + 1);
    save_text(w->package, folder, name, test->expected.bytes);
    w->hashes = need(realloc(w->hashes, (w->saved + 1) * sizeof *w->hashes));
    w->hashes[w->saved++] = hash_text(test->input.bytes);
}

/* As in `stress`, a reference keeps an input out by failing on it. */
static void skip_test(writer *w, const test_case *test) {
    enum { MOST_IN_A_ROW = 10 };
    const runner *reference = &w->juror.reference;
    w->skipped++;
    if (w->saved == 0 && w->skipped >= MOST_IN_A_ROW)
        w->package->code = report_failed_reference(w->juror.jury, reference->verdict,
                                                   buffer_text(&reference->log), test->input.bytes);
}

static void add_test(writer *w, const char *folder, const char *input) {
    package *p = w->package;
    if (p->code != EXIT_OK) return;
    test_case test = {0};
    buffer_put(&test.input, input);
    buffer_trim_end(&test.input); /* a blank line after a board only separates it from the next */
    buffer_put(&test.input, "\n");
    if (!is_repeated(w, hash_text(test.input.bytes))) {
        p->code =
            p->about->description ? answer_by_description(w, &test) : answer_by_engine(w, &test);
        if (p->code == EXIT_OK && test.expected.size == 0) {
            skip_test(w, &test);
        } else if (p->code == EXIT_OK) {
            write_test(w, folder, &test);
            try_wrong_solutions(p, &test);
        }
    }
    buffer_free(&test.input);
    buffer_free(&test.arguments);
    buffer_free(&test.expected);
}

/* A suite starts with the problem's samples, which do not count. */
static int open_inputs(writer *w, size_t sample_count) {
    const command *command = w->package->command;
    named_problem *problem = &w->package->court.problem;
    if (asks_for_random_inputs(command) || !problem->about->description)
        return open_random_series(&w->inputs, command, problem, USUAL_TESTS);
    if (command->values[OPT_SUITE]) return open_suite(&w->inputs, command, problem, USUAL_TESTS);
    uint64_t count = USUAL_TESTS;
    int code = number_option(command, OPT_COUNT, 1, MOST_SUITE_CASES, &count);
    if (code == EXIT_OK) code = open_suite(&w->inputs, command, problem, count + sample_count);
    w->inputs.left = UINT64_MAX;
    return code;
}

/* If no sample is within the limits, the first test that is short enough becomes one. */
static void add_series(writer *w, bool needs_sample) {
    package *p = w->package;
    buffer input = {0};
    while (p->code == EXIT_OK) {
        gw_error error;
        buffer_clear(&input);
        gw_status status = next_in_series(&w->inputs, &input, &error);
        if (status == GW_END) break;
        if (status != GW_OK) p->code = report_problem_error(p->command, status, &error);
        bool is_sample = needs_sample && w->saved == 0 && input.size <= MOST_SAMPLE_BYTES;
        add_test(w, is_sample ? "data/sample" : "data/secret", buffer_text(&input));
    }
    buffer_free(&input);
}

/* The options have been checked. */
static int digits_for(const command *command) {
    enum { MOST_ADDED = 3 * MOST_REPEATS }; /* samples, and inputs against wrong solutions */
    uint64_t count = USUAL_TESTS;
    number_option(command, OPT_COUNT, 0, INT64_MAX, &count);
    number_option(command, OPT_CASES, 0, INT64_MAX, &count);
    return snprintf(NULL, 0, "%" PRIu64, count + MOST_ADDED + USUAL_TESTS);
}

void save_tests(package *p) {
    writer w = {.package = p};
    text_list samples = {0};
    choose_samples(p, &samples);
    seat_juror(&w.juror, &p->court.jury);
    p->code = open_inputs(&w, samples.count);
    if (p->code == EXIT_OK) w.digits = digits_for(p->command);
    for (size_t i = 0; i < samples.count; i++) add_test(&w, "data/sample", samples.at[i]);
    size_t sample_count = w.saved;
    add_series(&w, sample_count == 0);
    for (size_t i = 0; i < p->wrong_count; i++) {
        const char *input = input_to_defeat(&p->wrong[i]);
        if (input) add_test(&w, "data/secret", input);
    }
    if (p->code == EXIT_OK && (w.saved <= sample_count || w.saved < 2))
        p->code = complain(EXIT_USAGE, "there is no test besides the samples; ask for more tests");
    if (p->code == EXIT_OK && w.skipped > 0)
        complain(EXIT_OK, "note: inputs left out, since the reference crashed or was too slow: %zu",
                 w.skipped);
    close_series(&w.inputs);
    dismiss_juror(&w.juror);
    free(w.hashes);
    free_texts(&samples);
}
