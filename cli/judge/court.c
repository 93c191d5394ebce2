#include "judge/court.h"

#include "judge/languages/build.h"
#include "text/files.h"

#include <stdlib.h>

/* This machine is not the judge's, so a solution is stopped only this far past the
 * judge's limit. */
#define MOST_MARGIN_SECONDS 2.0

enum { MOST_THREADS = 32, DEFAULT_MOST_THREADS = 8, DEFAULT_CASES = 600 };

static int read_time_limit(court *c) {
    const char *text = c->command->values[OPT_TIME_LIMIT];
    if (!text) return EXIT_OK;
    char *end;
    c->seconds = strtod(text, &end);
    if (*end == '\0' && c->seconds > 0 && c->seconds < 1e6) return EXIT_OK;
    return complain(EXIT_USAGE, "--time-limit must be a number of seconds above 0, not '%s'", text);
}

static int read_options(court *c) {
    const command *command = c->command;
    uint64_t threads = core_count() < DEFAULT_MOST_THREADS ? core_count() : DEFAULT_MOST_THREADS;
    if (read_time_limit(c) || number_option(command, OPT_SEED, 0, UINT64_MAX, &c->seed) ||
        number_option(command, OPT_CASES, 1, INT32_MAX, &c->cases) ||
        number_option(command, OPT_MEMORY_LIMIT, 8, SIZE_MAX >> 22, &c->mebibytes) ||
        number_option(command, OPT_THREADS, 1, INT32_MAX, &threads))
        return EXIT_USAGE;
    c->threads = threads < MOST_THREADS ? (size_t)threads : MOST_THREADS;

    /* A brute force is seldom faster than the solution, so it gets at least as much. */
    limits *reference = &c->jury.reference.limits;
    if (c->seconds > 0) reference->seconds = c->seconds;
    if (reference->memory < c->mebibytes * MIB) reference->memory = (size_t)c->mebibytes * MIB;
    return EXIT_OK;
}

int prepare_court(court *c, const command *command) {
    *c = (court){.command = command, .choices = choices_in(command)};
    pthread_mutex_init(&c->problem_lock, NULL);
    if (!command->problem_name && !command->values[OPT_REFERENCE])
        return complain(EXIT_USAGE,
                        "a problem of your own needs --reference, a solution that you trust");
    int code = open_jury(&c->jury, &c->problem, command);
    if (code != EXIT_OK) return code;
    return read_options(c);
}

int require_description(const court *c) {
    if (c->problem.about->description) return EXIT_OK;
    return complain(EXIT_USAGE, "%s has no judge to imitate; use gen and check",
                    c->problem.about->name);
}

int open_court(court *c, const command *command) {
    int code = prepare_court(c, command);
    if (code == EXIT_OK) code = require_description(c);
    const char *kept = command->values[OPT_KEEP];
    if (code == EXIT_OK && kept && path_exists(kept)) code = read_cases(c, kept, true, &c->kept);
    if (code != EXIT_OK) return code;
    return open_temporary_folder();
}

void close_court(court *c) {
    close_temporary_folder();
    free_cases(&c->kept);
    free_jury(&c->jury);
    close_problem(&c->problem);
}

int summon_jury(court *c) {
    if (c->is_jury_built) return EXIT_OK;
    int code = build_jury(&c->jury);
    c->is_jury_built = code == EXIT_OK;
    return code;
}

bool lacks_sandbox(const court *c) {
    return !c->choices.goes_without_sandbox && system_confinement() == CONFINES_NOTHING;
}

int load_solution(const court *c, const char *path, program *solution, double *stated_seconds) {
    int code = EXIT_OK;
    if (path)
        code = load_program(solution, SOLUTION, path, c->choices);
    else
        load_shell_command(solution, c->command->values[OPT_RUN]);
    if (code == EXIT_OK) code = choose_toolchain(solution);
    if (code != EXIT_OK) return code;
    fit_to_problem(solution, c->problem.about);
    limits *limits = &solution->limits;
    double margin = limits->seconds < MOST_MARGIN_SECONDS ? limits->seconds : MOST_MARGIN_SECONDS;
    *stated_seconds = c->seconds > 0 ? c->seconds : limits->seconds;
    limits->seconds = c->seconds > 0 ? c->seconds : limits->seconds + margin;
    if (c->mebibytes > 0) limits->memory = (size_t)c->mebibytes * MIB;
    return EXIT_OK;
}

int start_trial(const court *c, const program *solution, gw_trial **trial) {
    buffer first = {0};
    for (size_t i = 0; i < c->kept.count; i++)
        buffer_printf(&first, "%s\n", c->kept.at[i].input.bytes);
    buffer_put(&first, buffer_text(&c->problem.samples));
    gw_trial_options options = {.seed = c->seed,
                                .cases = c->cases,
                                .calls_function = solution->function != NULL,
                                .first_inputs = first.bytes};
    /* The large inputs take the last places, and must not push out a kept one. */
    uint64_t cases = c->cases > 0 ? c->cases : DEFAULT_CASES;
    if (cases < 2 * c->kept.count) options.cases = 2 * c->kept.count;
    gw_error error;
    gw_status status = gw_trial_start(c->problem.handle, &options, trial, &error);
    buffer_free(&first);
    if (status == GW_OK) return EXIT_OK;
    return report_problem_error(c->command, status, &error);
}
