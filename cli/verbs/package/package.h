/* A problem package in the legacy Kattis format, which DOMjudge also reads. */
#ifndef CLI_VERBS_PACKAGE_PACKAGE_H
#define CLI_VERBS_PACKAGE_PACKAGE_H

#include "judge/stress.h"
#include "text/text_list.h"
#include "verbs/series.h"

/* `gridwit gen --package`. */
int write_package(const command *command);

/* The rest is for the files of this folder. */

typedef struct wrong_solution {
    stress trial;
    examiner examiner;
    bool is_open;       /* its examiner */
    gw_verdict verdict; /* on the first test that it fails, as a judge would give it */
} wrong_solution;

typedef struct package {
    const command *command;
    court court;
    const gw_problem_info *about;
    buffer root; /* where it is built */
    int code;    /* once it is not EXIT_OK, nothing more is written */

    wrong_solution wrong[MOST_REPEATS];
    size_t wrong_count;
} package;

/* folder.c. A path is relative to the package, and its folders are made. */
void save_text(package *p, const char *folder, const char *name, const char *text);
void save_script(package *p, const char *folder, const char *name, const char *text);

/* folder.c: the one time limit of all languages. It is --time-limit, or else what the problem's
 * judge gives the language of the accepted submission. */
double package_seconds(const package *p);

/* tests.c: the samples and the secret tests. */
void save_tests(package *p);

/* samples.c. They are legal inputs, and show each rule that has been changed. */
void choose_samples(package *p, text_list *samples);

/* wrong.c. Each solution is judged first, and then meets the tests in their order. */
void judge_wrong_solutions(package *p);
void try_wrong_solutions(package *p, const test_case *test);
/* A small input that fails a solution which has passed every test so far; or NULL. */
const char *input_to_defeat(const wrong_solution *wrong);
/* False if some solution has passed them all. */
bool save_wrong_solutions(package *p);
void free_wrong_solutions(package *p);

/* statement.c. The first is false for a rule that is as usual, or only steers the solver. */
bool changes_problem(const gw_rules *rules, const char *name);
void save_statements(package *p, const char *untitled);

/* validators.c. The second is a program of shipped/, with the library that it needs. */
void save_validators(package *p);
void save_library_program(package *p, const char *folder, const char *main_file);

/* submissions.c. The first returns whether the submission holds the library. */
bool save_accepted_submission(package *p);
void save_submission(package *p, const char *verdict_folder, const char *stem,
                     const program *source);

#endif
