/* The problems with fixed rules, against their plain programs. Both sides read the text
 * and write the answer, in this process. */
#include "planted/planted.h"

#include <math.h>

enum { LARGE_INPUTS = 24, HEATS = 7 };

static bool discard(void *context, const char *bytes, size_t size) {
    (void)context;
    (void)bytes;
    (void)size;
    return true;
}

static double time_ours(gw_problem *problem, const char *input) {
    double start = now();
    if (gw_problem_read(problem, input, strlen(input), &(size_t){0}, NULL)) abort();
    if (gw_problem_write_answer(problem, (gw_sink){discard, NULL}, NULL)) abort();
    return now() - start;
}

static double time_peer(program peer, gw_problem *problem, const char *input) {
    double start = now();
    const char *output = run_program(peer, input);
    double seconds = now() - start;
    if (gw_problem_check_output(problem, output, strlen(output), NULL, NULL)) abort();
    return seconds;
}

static program build_peer(const char *name) {
    const problem_folder *folder = read_folder(name);
    char flags[sizeof folder->variants->flags + LINE_SIZE];
    snprintf(flags, sizeof flags, "%s -O2 -fno-sanitize=all", folder->variants->flags);
    program peer = build_program(folder->plain, &(edit){0}, flags);
    if (!peer) abort();
    return peer;
}

static double time_suite(gw_problem *problem) {
    gw_trial *trial;
    double start = now();
    if (gw_trial_start(problem, &(gw_trial_options){0}, &trial, NULL)) abort();
    double seconds = now() - start;
    gw_trial_free(trial);
    return seconds;
}

/* Each side is timed on the input that is slowest for it. The large ones end the suite. */
static void race_problem(const char *name) {
    gw_problem *problem = must(gw_problem_new(NULL));
    if (gw_problem_load(problem, name, NULL, NULL)) abort();
    program peer = build_peer(name);
    double building = time_suite(problem);
    tests suite = suite_tests(problem, 0);
    double slowest_ours = 0;
    double slowest_peer = 0;
    for (size_t i = suite.count - LARGE_INPUTS; i < suite.count; i++) {
        double ours = INFINITY;
        double theirs = INFINITY;
        for (int heat = 0; heat < HEATS; heat++) {
            ours = fmin(ours, time_ours(problem, suite.at[i].input));
            theirs = fmin(theirs, time_peer(peer, problem, suite.at[i].input));
        }
        slowest_ours = fmax(slowest_ours, ours);
        slowest_peer = fmax(slowest_peer, theirs);
    }
    printf("| %s | %.3f | %.3f | %.1fx | %.2f |\n", name, slowest_peer * 1e3, slowest_ours * 1e3,
           slowest_peer / slowest_ours, building);
    free_tests(suite);
    gw_problem_free(problem);
}

void bench_problems(void) {
    heading("The slowest input at the judge's limits",
            "problem | ordinary C, ms | gridwit, ms | ratio | building the suite, s");
    for (size_t i = 0; gw_problem_name_at(i); i++)
        if (!gw_puzzle_find(gw_problem_name_at(i))) race_problem(gw_problem_name_at(i));
}
