#include "judge/oracle.h"

#include "judge/languages/build.h"
#include "judge/languages/language.h"
#include "judge/own/programs.h"
#include "problem/entries.h"

#include <stdlib.h>
#include <string.h>

#define CHECKER_SECONDS 10

/* testlib's exit codes. The others say that the checker or the reference's answer is at fault. */
enum { TESTLIB_WRONG = 1, TESTLIB_MALFORMED = 2, TESTLIB_DIRT = 4, TESTLIB_EARLY_END = 8 };

program_choices choices_in(const command *command) {
    return (program_choices){.python = command->values[OPT_PYTHON],
                             .goes_without_sandbox = command->values[OPT_NO_SANDBOX] != NULL};
}

static int open_problem_of(const oracle *oracle, named_problem *problem, const command *command) {
    own_problem own = {.path = oracle->files.problem.bytes, .terms = oracle->files.terms.bytes};
    buffer name = {0};
    if (oracle->has_reference) {
        const gw_code_token *function = gw_guess_function(oracle->reference.code);
        if (function) buffer_add(&name, function->text.at, gw_length(function->text));
        own.has_reference = true;
        own.function = name.bytes;
        own.reads_stdin = gw_reads_stdin(oracle->reference.code);
    }
    int code = open_problem(problem, command, &own);
    buffer_free(&name);
    return code;
}

/* A testcase.ac folder may say that its reference needs an older C++, or PyPy's speed. */
static void apply_tag(program *reference, const char *tag) {
    if (strcmp(tag, "cpp14") == 0) reference->pinned_standard = "-std=gnu++14";
    bool wants_pypy = strcmp(tag, PYPY_COMMAND) == 0 && is_installed(PYPY_COMMAND);
    if (wants_pypy && !reference->choices.python) reference->choices.python = PYPY_COMMAND;
}

static int load_programs(oracle *oracle, const command *command) {
    const own_files *files = &oracle->files;
    program_choices choices = choices_in(command);
    bool makes_inputs = command->verb->options & TAKES(OPT_SEED);
    oracle->has_reference = files->reference.size > 0;
    oracle->has_checker = files->checker.size > 0;
    int code = load_supply(&oracle->supply, files, choices, makes_inputs);
    if (code == EXIT_OK && oracle->has_reference)
        code = load_program(&oracle->reference, REFERENCE, files->reference.bytes, choices);
    apply_tag(&oracle->reference, buffer_text(&files->reference_tag));
    if (code == EXIT_OK && oracle->has_checker)
        code = load_program(&oracle->checker, CHECKER, files->checker.bytes, choices);
    return code;
}

int open_oracle(oracle *oracle, named_problem *problem, const command *command) {
    *oracle = (struct oracle){0};
    *problem = (named_problem){0};
    int code = number_option(command, OPT_SEED, 0, UINT64_MAX, &oracle->seed);
    if (code == EXIT_OK) code = find_own_files(&oracle->files, command);
    if (code == EXIT_OK) code = load_programs(oracle, command);
    if (code == EXIT_OK) code = open_problem_of(oracle, problem, command);
    if (code != EXIT_OK) return code;
    oracle->named = problem;
    oracle->problem = problem->handle;
    if (oracle->has_reference) fit_to_problem(&oracle->reference, problem->about);
    if (oracle->has_checker) fit_to_problem(&oracle->checker, problem->about);
    fit_supply(&oracle->supply, problem->about);
    return EXIT_OK;
}

/* A problem of one's own has one form, so its input is also its function's arguments. */
static void run_reference(runner *reference, const char *input) {
    run_request request = {
        .input = input, .arguments = input, .seconds = reference->program->limits.seconds};
    run_once(reference, request, AS_USUAL);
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
    if (!gw_problem_allows_answer(oracle_runner->oracle->problem, sample.answer,
                                  strlen(sample.answer))) {
        complain(EXIT_USAGE,
                 "the answer to this sample breaks the description's 'with answer' line:");
        print_input(sample.input);
        return EXIT_USAGE;
    }
    if (ask_reference(oracle_runner, sample.input) != GW_ACCEPTED) return EXIT_OK;
    if (agrees_with_sample(oracle_runner, sample)) return EXIT_OK;
    complain(EXIT_USAGE, "the reference %s does not give the stated answer to this sample:",
             oracle_runner->oracle->reference.path);
    print_input(sample.input);
    complain(EXIT_USAGE, "the stated answer is:");
    print_input(sample.answer);
    complain(EXIT_USAGE, "the reference says:");
    print_input(buffer_text(&oracle_runner->reference.output));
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

static int try_samples(oracle *oracle, const gw_answered_sample *sample) {
    if (!sample) return EXIT_OK;
    oracle_runner oracle_runner;
    open_oracle_runner(&oracle_runner, oracle);
    int code = EXIT_OK;
    for (; code == EXIT_OK && sample->input; sample++) {
        if (!sample->answer) continue;
        buffer input = in_judge_form(oracle->problem, sample->input);
        code = try_sample(&oracle_runner, (gw_answered_sample){input.bytes, sample->answer});
        buffer_free(&input);
    }
    close_oracle_runner(&oracle_runner);
    return code;
}

static void answer_guess(oracle *oracle) {
    gw_guess *guess = oracle->named->guess;
    runner reference;
    open_runner(&reference, &oracle->reference);
    const char *input;
    gw_status status;
    while ((status = gw_guess_next(guess, &input, NULL)) == GW_OK) {
        run_reference(&reference, input);
        gw_run run = {.reference_verdict = reference.verdict,
                      .expected = buffer_text(&reference.output),
                      .expected_size = reference.output.size};
        gw_guess_report(guess, &run, NULL);
    }
    close_runner(&reference);
    if (status != GW_END) out_of_memory();
}

static const char *keep_fixed_text(supply *supply, const char *text) {
    add_text(&supply->fixed_texts, text);
    return supply->fixed_texts.at[supply->fixed_texts.count - 1];
}

/* A generator knows the inputs better than a guess, which would only refuse some of them. So with
 * one, the samples are just fixed inputs. */
static int finish_guess(oracle *oracle) {
    named_problem *problem = oracle->named;
    if (oracle->has_reference) answer_guess(oracle);
    if (problem->command->generators.count == 0) return settle_guess(problem);
    size_t count = 0;
    while (gw_guess_sample(problem->guess, count).input) count++;
    supply *supply = &oracle->supply;
    free(supply->fixed);
    supply->fixed = need(calloc(count + 1, sizeof *supply->fixed));
    for (size_t i = 0; i < count; i++) {
        gw_answered_sample sample = gw_guess_sample(problem->guess, i);
        supply->fixed[i].input = keep_fixed_text(supply, sample.input);
        if (sample.answer) supply->fixed[i].answer = keep_fixed_text(supply, sample.answer);
    }
    end_guess(problem);
    return EXIT_OK;
}

static int build_programs(oracle *oracle, bool wants_answers) {
    bool guess_waits = oracle->named->guess != NULL;
    supply *supply = &oracle->supply;
    program **programs = (program **)need(calloc(supply->count + 2, sizeof *programs));
    size_t count = 0;
    for (size_t i = 0; i < supply->count; i++) programs[count++] = &supply->all[i].program;
    if (wants_answers && oracle->has_checker) programs[count++] = &oracle->checker;
    if ((wants_answers || guess_waits) && oracle->has_reference)
        programs[count++] = &oracle->reference;
    int code = build_own_programs(programs, count);
    free((void *)programs);
    if (code == EXIT_OK && guess_waits) code = finish_guess(oracle);
    return code == EXIT_OK ? start_supply(supply, oracle->problem, oracle->seed) : code;
}

bool supply_runs_programs(const oracle *oracle) {
    return oracle->supply.count > 0 || oracle->named->guess;
}

int build_supply(oracle *oracle) {
    return build_programs(oracle, false);
}

int build_oracle(oracle *oracle) {
    if (oracle->is_built) return EXIT_OK;
    if (oracle->files.lacks_checker)
        return complain(EXIT_USAGE, "this problem has many right answers, and its folder has no "
                                    "checker; give one with --checker");
    int code = build_programs(oracle, true);
    if (code == EXIT_OK && oracle->has_reference)
        code = try_samples(oracle, gw_problem_about(oracle->problem)->answered_samples);
    if (code == EXIT_OK && oracle->has_reference) code = try_samples(oracle, oracle->supply.fixed);
    oracle->is_built = code == EXIT_OK;
    return code;
}

void free_oracle(oracle *oracle) {
    free_program(&oracle->reference);
    free_program(&oracle->checker);
    free_supply(&oracle->supply);
    free_own_files(&oracle->files);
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

gw_verdict ask_reference(oracle_runner *oracle_runner, const char *input) {
    run_reference(&oracle_runner->reference, input);
    return oracle_runner->reference.verdict;
}

/* testcase.ac's checkers count on no whitespace at the end of a line or of the output. */
static void put_output_file(const oracle *oracle, const char *folder, const char *name,
                            const buffer *output) {
    if (!oracle->files.trims_outputs) {
        put_file(folder, name, output->bytes, output->size);
        return;
    }
    buffer trimmed = {0};
    for (gw_slice rest = gw_sized(output->bytes, output->size); rest.at < rest.end;) {
        gw_slice line = gw_take_file_line(&rest);
        buffer_add(&trimmed, line.at, gw_length(line));
        buffer_put(&trimmed, "\n");
    }
    buffer_trim_end(&trimmed);
    put_file(folder, name, trimmed.bytes, trimmed.size);
    buffer_free(&trimmed);
}

gw_verdict ask_checker(oracle_runner *oracle_runner, const char *input, const buffer *output,
                       const buffer *answer) {
    static const char *const files[] = {"input.txt", "output.txt", "answer.txt", NULL};
    runner *checker = &oracle_runner->checker;
    const char *folder = checker->working_folder.bytes;
    put_text_file(folder, files[0], input);
    put_output_file(oracle_runner->oracle, folder, files[1], output);
    put_output_file(oracle_runner->oracle, folder, files[2], answer);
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
    print_input(input);
    print_log(&oracle->reference, verdict, log);
    return EXIT_USAGE;
}

int report_failed_checker(const oracle_runner *oracle_runner, const char *input) {
    complain(EXIT_USAGE,
             "the checker %s gave no verdict on this input:", oracle_runner->oracle->checker.path);
    print_input(input);
    print_log(&oracle_runner->oracle->checker, oracle_runner->checker.verdict,
              buffer_text(&oracle_runner->checker.log));
    return EXIT_USAGE;
}
