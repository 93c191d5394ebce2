/* From a source file to a program that can be run. */
#ifndef CLI_JUDGE_LANGUAGES_BUILD_H
#define CLI_JUDGE_LANGUAGES_BUILD_H

#include "judge/languages/program.h"

/* Reads the source. The program must be freed, whatever this returns. */
int load_program(program *program, role role, const char *path, program_choices choices);
void load_shell_command(program *program, const char *command);

/* Another program of the same problem and language, with this source. It must be freed. */
void copy_program(program *copy, const program *original, const char *source);

bool is_source_file(const char *path);

/* EXIT_SYSTEM if there is none that works. The temporary folder must be open. */
int choose_toolchain(program *program);

/* Finds out whether it is the problem's function, and gives it the judge's limits: for PyPy
 * if it already has that toolchain. */
void fit_to_problem(program *program, const gw_problem_info *problem);

/* EXIT_REJECTED, with the log, if it does not compile. The temporary folder must be open. */
int build_program(program *program);

/* False if there can be none. */
bool has_optimised_build(program *program);

#endif
