/* The files of a runner's folder, for its own sources. See language.h for what they hold. */
#ifndef CLI_JUDGE_LANGUAGES_CASE_FILES_H
#define CLI_JUDGE_LANGUAGES_CASE_FILES_H

#include "judge/languages/runner.h"

/* The target of the link that a judge with an output file offers. */
#define JUDGES_OUTPUT_FILE "output"

/* case_files.c */
void make_runner_folders(runner *runner);
void put_case_files(runner *runner, run_request request);
void tidy_working_folder(runner *runner);

/* outcome.c: sets the runner's verdict, output and log from the files that a case has left. */
void read_outcome(runner *runner, wait_result result);

#endif
