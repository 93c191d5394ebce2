#include "judge/harness.h"

#include "judge/languages/build.h"
#include "text/files.h"

#include <stdlib.h>

/* This machine is not the judge's, so a solution is stopped only this far past the
 * judge's limit. */
#define MOST_MARGIN_SECONDS 2.0

#define NO_REFERENCE_IN_FOLDER                                                                     \
    N_("%s has no reference.* or correct* in C, C++, Python, Java or JavaScript; "                 \
       "give a solution that you trust with --reference")

enum { MOST_THREADS = 32, DEFAULT_MOST_THREADS = 8, DEFAULT_CASES = 600 };

static int read_time_limit(harness *harness) {
    const char *text = harness->command->values[OPT_TIME_LIMIT];
    if (!text) return EXIT_OK;
    char *end;
    harness->seconds = strtod(text, &end);
    if (*end == '\0' && harness->seconds > 0 && harness->seconds < 1e6) return EXIT_OK;
    return complain(EXIT_USAGE, "--time-limit must be a number of seconds above 0, not '%s'", text);
}

static int read_options(harness *harness) {
    const command *command = harness->command;
    uint64_t threads = core_count() < DEFAULT_MOST_THREADS ? core_count() : DEFAULT_MOST_THREADS;
    if (read_time_limit(harness) ||
        number_option(command, OPT_SEED, 0, UINT64_MAX, &harness->seed) ||
        number_option(command, OPT_CASES, 1, INT32_MAX, &harness->cases) ||
        number_option(command, OPT_MEMORY_LIMIT, 8, SIZE_MAX >> 22, &harness->mebibytes) ||
        number_option(command, OPT_THREADS, 1, INT32_MAX, &threads))
        return EXIT_USAGE;
    harness->threads = threads < MOST_THREADS ? (size_t)threads : MOST_THREADS;

    /* A brute force is seldom faster than the solution, so it gets at least as much. */
    limits *reference = &harness->oracle.reference.limits;
    if (harness->seconds > 0) reference->seconds = harness->seconds;
    if (reference->memory < harness->mebibytes * MIB)
        reference->memory = (size_t)harness->mebibytes * MIB;
    return EXIT_OK;
}

int ask_for_reference(const command *command) {
    const char *problem = command->values[OPT_PROBLEM];
    if (problem && is_folder(problem)) return complain(EXIT_USAGE, NO_REFERENCE_IN_FOLDER, problem);
    return complain(EXIT_USAGE,
                    "a problem of your own needs --reference, a solution that you trust");
}

bool lacks_reference(const harness *harness) {
    return !harness->command->problem_name && !harness->oracle.has_reference;
}

static bool has_samples(const harness *harness) {
    const named_problem *problem = &harness->problem;
    return problem->guess || problem->about->answered_samples || harness->oracle.supply.fixed;
}

int prepare_harness(harness *harness, const command *command) {
    *harness = (struct harness){.command = command, .choices = choices_in(command)};
    pthread_mutex_init(&harness->problem_lock, NULL);
    int code = open_oracle(&harness->oracle, &harness->problem, command);
    if (code != EXIT_OK) return code;
    if (lacks_reference(harness) && !has_samples(harness)) return ask_for_reference(command);
    return read_options(harness);
}

int require_description(const harness *harness) {
    if (harness->problem.about->description || !harness->command->problem_name) return EXIT_OK;
    return complain(EXIT_USAGE, "%s has no judge to imitate; use gen and check",
                    harness->problem.about->name);
}

static int read_kept_cases(harness *harness) {
    const char *path = harness->command->values[OPT_KEEP];
    if (!path || !path_exists(path)) return EXIT_OK;
    return read_cases(harness, path, true, &harness->kept);
}

int open_harness(harness *harness, const command *command) {
    int code = prepare_harness(harness, command);
    if (code == EXIT_OK) code = require_description(harness);
    if (code == EXIT_OK) code = open_temporary_folder();
    if (code == EXIT_OK) code = read_kept_cases(harness);
    return code;
}

void free_harness(harness *harness) {
    free_oracle(&harness->oracle);
    free_cases(&harness->kept);
    close_problem(&harness->problem);
}

void close_harness(harness *harness) {
    free_harness(harness);
    close_temporary_folder();
}

bool lacks_sandbox(const harness *harness) {
    return !harness->choices.goes_without_sandbox && system_confinement() == CONFINES_NOTHING;
}

int load_solution(const harness *harness, const char *path, program *solution,
                  double *stated_seconds) {
    int code = EXIT_OK;
    if (path)
        code = load_program(solution, SOLUTION, path, harness->choices);
    else
        load_shell_command(solution, harness->command->values[OPT_RUN]);
    if (code == EXIT_OK) code = choose_toolchain(solution);
    if (code != EXIT_OK) return code;
    fit_to_problem(solution, harness->problem.about);
    const char *folder = harness->command->values[OPT_PROBLEM];
    if (lacks_reference(harness) && folder && is_folder(folder))
        add_note(solution, NO_REFERENCE_IN_FOLDER, folder);
    limits *limits = &solution->limits;
    double margin = limits->seconds < MOST_MARGIN_SECONDS ? limits->seconds : MOST_MARGIN_SECONDS;
    *stated_seconds = harness->seconds > 0 ? harness->seconds : limits->seconds;
    limits->seconds = harness->seconds > 0 ? harness->seconds : limits->seconds + margin;
    if (harness->mebibytes > 0) limits->memory = (size_t)harness->mebibytes * MIB;
    return EXIT_OK;
}

gw_trial_options trial_options_for(const harness *harness, const program *solution, buffer *first) {
    for (size_t i = 0; i < harness->kept.count; i++)
        buffer_printf(first, "%s%s", harness->kept.at[i].input.bytes,
                      gap_between_inputs(&harness->problem));
    gw_trial_options options = {.seed = harness->seed,
                                .cases = harness->cases,
                                .calls_function = solution->function != NULL,
                                .first_inputs = first->bytes,
                                .lacks_reference = lacks_reference(harness)};
    /* The large inputs take the last places, and must not push out a kept one. */
    uint64_t cases = harness->cases > 0 ? harness->cases : DEFAULT_CASES;
    if (cases < 2 * harness->kept.count) options.cases = 2 * harness->kept.count;
    return options;
}

int start_trial(const harness *harness, const program *solution, bool keeps_to_samples,
                gw_trial **trial) {
    buffer first = {0};
    gw_trial_options options = trial_options_for(harness, solution, &first);
    options.keeps_to_samples = keeps_to_samples;
    gw_error error;
    gw_status status = gw_trial_start(harness->problem.handle, &options, trial, &error);
    buffer_free(&first);
    if (status == GW_OK) return EXIT_OK;
    return report_problem_error(&harness->problem, status, &error);
}
