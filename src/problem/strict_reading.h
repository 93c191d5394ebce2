/* Inputs as a judge gives them. A package's validator ships this, and none of pasted/. */
#ifndef GW_PROBLEM_STRICT_READING_H
#define GW_PROBLEM_STRICT_READING_H

#include "problem/problem.h"

/* gw_problem_read() with a NULL offset. */
gw_status gw_read_strictly(gw_problem *problem, const char *text, size_t size, gw_error *error);

/* Checks and selects the input that was read last. A broken guarantee is blamed on `start`. */
gw_status gw_check_read_input(gw_problem *problem, const gw_input *input, const char *start,
                              gw_strictness strictness, gw_error *error);

#endif
