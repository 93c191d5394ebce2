/* The tests of a package, each with its answer and none of them twice. */
#include "verbs/package/package.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_TESTS = 100, MOST_SUITE_CASES = 100000, MOST_SAMPLE_BYTES = 2000 };

typedef struct writer {
    package *package;
    series inputs;
    oracle_runner oracle_runner;
    uint64_t *hashes; /* of the inputs so far */
    size_t saved, skipped;
    int digits; /* of a test's number, since judges sort the names as text */
} writer;

void end_in_one_newline(buffer *text) {
    buffer_trim_end(text);
    buffer_put(text, "\n");
}

/* Each of these fills in the answer, and returns an exit code. */

static int answer_by_engine(writer *writer, test_case *test) {
    const gw_rules *rules = &writer->package->command->rules;
    const gw_answer *answer;
    gw_error error;
    gw_status status = gw_parse_board(rules->puzzle, test->input.bytes, test->input.size,
                                      writer->inputs.board, &error);
    if (status == GW_OK)
        status = gw_solve(writer->inputs.solver, rules, writer->inputs.board, &answer, &error);
    if (status != GW_OK) return report_error(NULL, status, &error);
    if (answer->outcome == GW_UNKNOWN)
        return complain(EXIT_UNKNOWN, "board %" PRIu64 " was not decided; raise --effort",
                        writer->inputs.recipe.index - 1);
    gw_write_answer(writer->inputs.solver, buffer_sink(&test->expected));
    return EXIT_OK;
}

/* For a problem of the user's own, it stays empty if the reference fails. */
static int answer_by_description(writer *writer, test_case *test) {
    gw_problem *problem = writer->package->harness.problem.handle;
    gw_error error;
    gw_status status = gw_problem_read(problem, test->input.bytes, test->input.size, NULL, &error);
    if (status == GW_OK) gw_problem_write_arguments(problem, buffer_sink(&test->arguments));
    if (status == GW_OK && writer->package->about->name)
        status = gw_problem_write_answer(problem, buffer_sink(&test->expected), &error);
    if (status != GW_OK) return report_error(NULL, status, &error);
    if (writer->package->about->name) return EXIT_OK;
    if (ask_reference(&writer->oracle_runner, test->input.bytes) != GW_ACCEPTED) return EXIT_OK;
    const buffer *answer = &writer->oracle_runner.reference.output;
    if (!gw_problem_allows_answer(problem, buffer_text(answer), answer->size)) return EXIT_OK;
    buffer_put(&test->expected, buffer_text(answer));
    end_in_one_newline(&test->expected);
    return EXIT_OK;
}

static bool is_repeated(const writer *writer, uint64_t hash) {
    for (size_t i = 0; i < writer->saved; i++)
        if (writer->hashes[i] == hash) return true;
    return false;
}

static void write_test(writer *writer, const char *folder, const test_case *test) {
    char name[64];
    (void)snprintf(name, sizeof name, "%0*zu.in", writer->digits, writer->saved + 1);
    save_text(writer->package, folder, name, test->input.bytes);
    (void)snprintf(name, sizeof name, "%0*zu.ans", writer->digits, writer->saved + 1);
    save_text(writer->package, folder, name, test->expected.bytes);
    writer->hashes = need(realloc(writer->hashes, (writer->saved + 1) * sizeof *writer->hashes));
    writer->hashes[writer->saved++] = hash_text(test->input.bytes);
}

/* As in `stress`, a reference keeps an input out by failing on it. */
static void skip_test(writer *writer, const test_case *test) {
    enum { MOST_IN_A_ROW = 10 };
    const runner *reference = &writer->oracle_runner.reference;
    writer->skipped++;
    if (writer->saved == 0 && writer->skipped >= MOST_IN_A_ROW)
        writer->package->code =
            report_failed_reference(writer->oracle_runner.oracle, reference->verdict,
                                    buffer_text(&reference->log), test->input.bytes);
}

static void add_test(writer *writer, const char *folder, const char *input) {
    package *package = writer->package;
    if (package->code != EXIT_OK) return;
    test_case test = {0};
    buffer_put(&test.input, input);
    end_in_one_newline(&test.input); /* a blank line only separates a board from the next */
    if (!is_repeated(writer, hash_text(test.input.bytes))) {
        package->code = package->about->description ? answer_by_description(writer, &test)
                                                    : answer_by_engine(writer, &test);
        if (package->code == EXIT_OK && test.expected.size == 0) {
            skip_test(writer, &test);
        } else if (package->code == EXIT_OK) {
            write_test(writer, folder, &test);
            try_wrong_solutions(package, &test);
        }
    }
    buffer_free(&test.input);
    buffer_free(&test.arguments);
    buffer_free(&test.expected);
}

/* A suite starts with the problem's samples, which do not count. */
static int open_inputs(writer *writer, size_t sample_count) {
    const command *command = writer->package->command;
    named_problem *problem = &writer->package->harness.problem;
    if (asks_for_random_inputs(command) || !problem->about->description)
        return open_random_series(&writer->inputs, command, problem, USUAL_TESTS);
    if (command->values[OPT_SUITE])
        return open_suite(&writer->inputs, command, problem, USUAL_TESTS);
    uint64_t count = USUAL_TESTS;
    int code = number_option(command, OPT_COUNT, 1, MOST_SUITE_CASES, &count);
    if (code == EXIT_OK) code = open_suite(&writer->inputs, command, problem, count + sample_count);
    writer->inputs.left = UINT64_MAX;
    return code;
}

/* If no sample is within the limits, the first test that is short enough becomes one. */
static void add_series(writer *writer, bool needs_sample) {
    package *package = writer->package;
    buffer input = {0};
    while (package->code == EXIT_OK) {
        gw_error error;
        buffer_clear(&input);
        gw_status status = next_in_series(&writer->inputs, &input, &error);
        if (status == GW_END) break;
        if (status != GW_OK)
            package->code = report_problem_error(&package->harness.problem, status, &error);
        bool is_sample = needs_sample && writer->saved == 0 && input.size <= MOST_SAMPLE_BYTES;
        add_test(writer, is_sample ? "data/sample" : "data/secret", buffer_text(&input));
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

void save_tests(package *package) {
    writer writer = {.package = package};
    text_list samples = {0};
    choose_samples(package, &samples);
    open_oracle_runner(&writer.oracle_runner, &package->harness.oracle);
    package->code = open_inputs(&writer, samples.count);
    if (package->harness.oracle.has_reference) writer.inputs.reference = &writer.oracle_runner;
    if (package->code == EXIT_OK) writer.digits = digits_for(package->command);
    for (size_t i = 0; i < samples.count; i++) add_test(&writer, "data/sample", samples.at[i]);
    size_t sample_count = writer.saved;
    add_series(&writer, sample_count == 0);
    for (size_t i = 0; i < package->wrong_count; i++) {
        const char *input = input_to_defeat(&package->wrong[i]);
        if (input) add_test(&writer, "data/secret", input);
    }
    if (package->code == EXIT_OK && (writer.saved <= sample_count || writer.saved < 2))
        package->code =
            complain(EXIT_USAGE, "there is no test besides the samples; ask for more tests");
    if (package->code == EXIT_OK && writer.skipped > 0)
        complain(EXIT_OK, "note: inputs left out, since the reference crashed or was too slow: %zu",
                 writer.skipped);
    close_series(&writer.inputs);
    close_oracle_runner(&writer.oracle_runner);
    free(writer.hashes);
    free_texts(&samples);
}
