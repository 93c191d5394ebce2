/* Measures on how many seeds the default suite catches each near miss. */
#include "planted.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SEEDS = 20 };

/* The suites of one variant, which its near misses share. */
typedef struct suites {
    const variant *variant;
    gw_problem *problem;
    tests of_seed[SEEDS];
} suites;

static void close_suites(suites *all) {
    for (size_t seed = 0; seed < SEEDS; seed++) free_tests(all->of_seed[seed]);
    gw_problem_free(all->problem);
}

static void open_suites(suites *all, const variant *variant) {
    all->variant = variant;
    all->problem = load_variant(variant, &(gw_rules){0});
    for (size_t seed = 0; seed < SEEDS; seed++)
        all->of_seed[seed] = suite_tests(all->problem, seed);
}

static program build(const problem_folder *folder, const patch *miss) {
    char source[MOST_SOURCE];
    apply_patch(folder, miss, source);
    program run = build_program(source, &(edit){0}, miss->variant->flags);
    if (!run) abort();
    return run;
}

/* In a process of its own, which a crash ends. */
static bool is_caught(gw_problem *problem, program run, tests list) {
    pid_t child = fork();
    if (child < 0) abort();
    if (child == 0) _exit(passes(problem, run, list) ? EXIT_SUCCESS : EXIT_FAILURE);
    int status;
    waitpid(child, &status, 0);
    return status != 0;
}

typedef struct tally {
    int runs, caught;
} tally;

static void measure(const problem_folder *folder, tally *total) {
    suites all = {0};
    for (size_t i = 0; i < folder->patch_count; i++) {
        const patch *miss = &folder->patches[i];
        if (!miss->is_near_miss) continue;
        if (all.variant != miss->variant) {
            close_suites(&all);
            open_suites(&all, miss->variant);
        }
        program run = build(folder, miss);
        int caught = 0;
        for (size_t seed = 0; seed < SEEDS; seed++)
            caught += is_caught(all.problem, run, all.of_seed[seed]);
        print_variant(miss->variant);
        printf(" %s | %d | %d |\n", miss->name, SEEDS, caught);
        total->runs += SEEDS;
        total->caught += caught;
    }
    close_suites(&all);
}

void bench_near_misses(void) {
    heading("Near misses", "problem | fault | seeds | caught on");
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    tally total = {0};
    for (size_t i = 0; gw_problem_name_at(i); i++) {
        const problem_folder *folder = read_folder(gw_problem_name_at(i));
        if (folder && is_wanted(gw_problem_name_at(i))) measure(folder, &total);
    }
    printf("| all | | %d | %d |\n", total.runs, total.caught);
}
