/* The programs that belong to a problem: its reference, checker, validator and generators. A fault
 * of theirs is wrong usage, and never counts against a solution. */
#ifndef CLI_JUDGE_OWN_PROGRAMS_H
#define CLI_JUDGE_OWN_PROGRAMS_H

#include "judge/languages/runner.h"

/* Builds those that are not built yet, several at once. The temporary folder must be open. */
int build_own_programs(program *const *programs, size_t count);

/* These are for stderr. */
void print_input(const char *input);
void print_log(const program *program, gw_verdict verdict, const char *log);

#endif
