/* A problem package in the legacy Kattis format, which DOMjudge also reads. */
#ifndef CLI_VERBS_PACKAGE_PACKAGE_H
#define CLI_VERBS_PACKAGE_PACKAGE_H

#include "judge/stress.h"
#include "system/text_list.h"
#include "text/embedded.h"
#include "verbs/series.h"

/* `gridwit gen --package`. */
int write_package(const command *command);

/* The rest is for the files of this folder. */

typedef struct wrong_solution {
    stress trial;
    worker worker;
    bool is_open;       /* its worker */
    gw_verdict verdict; /* on the first test that it fails, as a judge would give it */
} wrong_solution;

typedef struct package {
    const command *command;
    harness harness;
    const gw_problem_info *about;
    buffer root; /* where it is built */
    int code;    /* once it is not EXIT_OK, nothing more is written */

    wrong_solution wrong[MOST_REPEATS];
    size_t wrong_count;
} package;

/* folder.c. A path is relative to the package, and its folders are made. */
void save_text(package *package, const char *folder, const char *name, const char *text);
void save_script(package *package, const char *folder, const char *name, const char *text);

/* folder.c: the one time limit of all languages. It is --time-limit, or else what the problem's
 * judge gives the language of the accepted submission. */
double package_seconds(const package *package);

/* tests.c: the samples and the secret tests. */
void save_tests(package *package);

/* tests.c: as a file of a test must end. */
void end_in_one_newline(buffer *text);

/* samples.c. They are legal inputs, and show each rule that has been changed. */
void choose_samples(package *package, text_list *samples);

/* wrong.c. Each solution is judged first, and then meets the tests in their order. */
void judge_wrong_solutions(package *package);
void try_wrong_solutions(package *package, const test_case *test);
/* A small input that fails a solution which has passed every test so far; or NULL. */
const char *input_to_defeat(const wrong_solution *wrong);
/* False if some solution has passed them all. */
bool save_wrong_solutions(package *package);
void free_wrong_solutions(package *package);

/* statement.c. The first is false for a rule that is as usual, or only steers the solver. */
bool changes_problem(const gw_rules *rules, const char *name);
void save_statements(package *package, const char *untitled);

/* validators.c. The second is a program of shipped/, with the problem and the library. */
void save_validators(package *package);
void save_library_program(package *package, const char *folder, const char *main_file);

/* library.c: the sources, which end in one with no name, and all that they need of the library. */
void save_with_library(package *package, const char *folder, const embedded_file *sources);

/* submissions.c. The first returns whether the submission holds the library. */
bool save_accepted_submission(package *package);
void save_submission(package *package, const char *verdict_folder, const char *stem,
                     const program *source);

#endif
