#include "judge/oracle.h"

#include "judge/languages/build.h"

#include <string.h>

#define CHECKER_SECONDS 10

/* testlib's exit codes. The others say that the checker or the reference's answer is at fault. */
enum { TESTLIB_WRONG = 1, TESTLIB_MALFORMED = 2, TESTLIB_DIRT = 4, TESTLIB_EARLY_END = 8 };

enum { MOST_SHOWN_INPUT = 2000 };

program_choices choices_in(const command *command) {
    return (program_choices){.python = command->values[OPT_PYTHON],
                             .goes_without_sandbox = command->values[OPT_NO_SANDBOX] != NULL};
}

static int open_problem_of(const program *reference, named_problem *problem,
                           const command *command) {
    buffer name = {0};
    const gw_code_token *function = gw_guess_function(reference->code);
    if (function) buffer_add(&name, function->text.at, gw_length(function->text));
    reference_form form = {name.bytes, gw_reads_stdin(reference->code)};
    int code = open_problem(problem, command, &form);
    buffer_free(&name);
    return code;
}

int open_oracle(oracle *oracle, named_problem *problem, const command *command) {
    const char *reference = command->values[OPT_REFERENCE];
    const char *checker = command->values[OPT_CHECKER];
    *oracle = (struct oracle){.has_reference = reference != NULL, .has_checker = checker != NULL};
    *problem = (named_problem){0};
    program_choices choices = choices_in(command);
    int code =
        reference ? load_program(&oracle->reference, REFERENCE, reference, choices) : EXIT_OK;
    if (code == EXIT_OK && checker)
        code = load_program(&oracle->checker, CHECKER, checker, choices);
    if (code != EXIT_OK) return code;
    code = reference ? open_problem_of(&oracle->reference, problem, command)
                     : open_problem(problem, command, NULL);
    if (code != EXIT_OK) return code;
    oracle->problem = problem->handle;
    if (reference) fit_to_problem(&oracle->reference, problem->about);
    if (checker) fit_to_problem(&oracle->checker, problem->about);
    return EXIT_OK;
}

static void print_log(const program *program, gw_verdict verdict, const char *log) {
    buffer tidy = {0};
    buffer_put(&tidy, log);
    tidy_log(program, verdict, &tidy);
    print_excerpt(buffer_text(&tidy), SIZE_MAX);
    buffer_free(&tidy);
}

static int build_member(program *program) {
    int code = build_and_try(program);
    if (code == EXIT_REJECTED) code = confirm_compile_error(program);
    if (code != EXIT_REJECTED) return code;
    complain(EXIT_USAGE, "%s does not compile:", program->path);
    print_log(program, GW_NO_VERDICT, buffer_text(&program->log));
    return EXIT_USAGE;
}

static bool agrees_with_sample(oracle_runner *oracle_runner, gw_answered_sample sample) {
    const oracle *oracle = oracle_runner->oracle;
    const buffer *output = &oracle_runner->reference.output;
    if (!oracle->has_checker)
        return gw_problem_compare(oracle->problem, sample.answer, strlen(sample.answer),
                                  buffer_text(output), output->size, NULL) == GW_OK;
    buffer answer = {0};
    buffer_put(&answer, sample.answer);
    gw_verdict verdict = ask_checker(oracle_runner, sample.input, output, &answer);
    buffer_free(&answer);
    return verdict != GW_WRONG_ANSWER;
}

/* A sample that the reference cannot answer is skipped, as any such input is. */
static int try_sample(oracle_runner *oracle_runner, gw_answered_sample sample) {
    if (ask_reference(oracle_runner, sample.input) != GW_ACCEPTED) return EXIT_OK;
    if (agrees_with_sample(oracle_runner, sample)) return EXIT_OK;
    complain(EXIT_USAGE, "the reference %s does not give the stated answer to this sample:",
             oracle_runner->oracle->reference.path);
    print_excerpt(sample.input, MOST_SHOWN_INPUT);
    complain(EXIT_USAGE, "the problem's file says:");
    print_excerpt(sample.answer, MOST_SHOWN_INPUT);
    complain(EXIT_USAGE, "the reference says:");
    print_excerpt(buffer_text(&oracle_runner->reference.output), MOST_SHOWN_INPUT);
    return EXIT_USAGE;
}

/* A function's arguments may be written on several lines. */
static buffer in_judge_form(gw_problem *problem, const char *sample) {
    buffer input = {0};
    if (gw_problem_read(problem, sample, strlen(sample), &(size_t){0}, NULL) == GW_OK)
        gw_problem_write_input(problem, buffer_sink(&input));
    else
        buffer_put(&input, sample); /* it lies outside a changed limit */
    return input;
}

static int try_samples(oracle *oracle) {
    const gw_answered_sample *sample = gw_problem_about(oracle->problem)->answered_samples;
    if (!sample) return EXIT_OK;
    oracle_runner oracle_runner;
    open_oracle_runner(&oracle_runner, oracle);
    int code = EXIT_OK;
    for (; code == EXIT_OK && sample->input; sample++) {
        buffer input = in_judge_form(oracle->problem, sample->input);
        code = try_sample(&oracle_runner, (gw_answered_sample){input.bytes, sample->answer});
        buffer_free(&input);
    }
    close_oracle_runner(&oracle_runner);
    return code;
}

int build_oracle(oracle *oracle) {
    if (oracle->is_built) return EXIT_OK;
    int code = oracle->has_reference ? build_member(&oracle->reference) : EXIT_OK;
    if (code == EXIT_OK && oracle->has_checker) code = build_member(&oracle->checker);
    if (code == EXIT_OK && oracle->has_reference) code = try_samples(oracle);
    oracle->is_built = code == EXIT_OK;
    return code;
}

void free_oracle(oracle *oracle) {
    free_program(&oracle->reference);
    free_program(&oracle->checker);
}

void open_oracle_runner(oracle_runner *oracle_runner, oracle *oracle) {
    *oracle_runner = (struct oracle_runner){.oracle = oracle};
    if (oracle->has_reference) open_runner(&oracle_runner->reference, &oracle->reference);
    if (oracle->has_checker) open_runner(&oracle_runner->checker, &oracle->checker);
}

void close_oracle_runner(oracle_runner *oracle_runner) {
    close_runner(&oracle_runner->reference);
    close_runner(&oracle_runner->checker);
}

/* A problem of one's own has one form, so its input is also its function's arguments. */
gw_verdict ask_reference(oracle_runner *oracle_runner, const char *input) {
    run_request request = {.input = input,
                           .arguments = input,
                           .seconds = oracle_runner->oracle->reference.limits.seconds};
    run_once(&oracle_runner->reference, request, AS_USUAL);
    return oracle_runner->reference.verdict;
}

gw_verdict ask_checker(oracle_runner *oracle_runner, const char *input, const buffer *output,
                       const buffer *answer) {
    static const char *const files[] = {"input.txt", "output.txt", "answer.txt", NULL};
    runner *checker = &oracle_runner->checker;
    const char *folder = checker->working_folder.bytes;
    put_text_file(folder, files[0], input);
    put_file(folder, files[1], output->bytes, output->size);
    put_file(folder, files[2], answer->bytes, answer->size);
    run_once(checker, (run_request){.input = "", .extra_words = files, .seconds = CHECKER_SECONDS},
             ALONE);
    if (checker->verdict == GW_ACCEPTED) return GW_ACCEPTED;
    /* An uncaught exception also ends with 1, and must not be held against the solution. */
    const char *log = buffer_text(&checker->log);
    bool has_crashed = strstr(log, "Traceback (most recent") || strstr(log, "\n    at ");
    if (checker->verdict != GW_RUNTIME_ERROR || has_crashed) return GW_NO_VERDICT;
    switch (checker->status) {
    case TESTLIB_WRONG:
    case TESTLIB_MALFORMED:
    case TESTLIB_DIRT:
    case TESTLIB_EARLY_END: return GW_WRONG_ANSWER;
    default: return GW_NO_VERDICT;
    }
}

int report_failed_reference(const oracle *oracle, gw_verdict verdict, const char *log,
                            const char *input) {
    const char *path = oracle->reference.path;
    if (verdict == GW_RUNTIME_ERROR)
        complain(EXIT_USAGE, "the reference %s crashes on this input:", path);
    else if (verdict == GW_TIME_LIMIT)
        complain(EXIT_USAGE, "the reference %s is too slow on this input:", path);
    else
        complain(EXIT_USAGE, "the reference %s passes a limit on this input:", path);
    print_excerpt(input, MOST_SHOWN_INPUT);
    print_log(&oracle->reference, verdict, log);
    return EXIT_USAGE;
}

int report_failed_checker(const oracle_runner *oracle_runner, const char *input) {
    complain(EXIT_USAGE,
             "the checker %s gave no verdict on this input:", oracle_runner->oracle->checker.path);
    print_excerpt(input, MOST_SHOWN_INPUT);
    print_log(&oracle_runner->oracle->checker, oracle_runner->checker.verdict,
              buffer_text(&oracle_runner->checker.log));
    return EXIT_USAGE;
}
