/* Comparing an output with the right one: word by word, or as JSON. */
#ifndef GW_PROBLEM_COMPARE_H
#define GW_PROBLEM_COMPARE_H

#include "core/env.h"
#include "core/error.h"

#include <gridwit/problem.h>

/* With an offset, it compares from there and consumes only as much as is expected. */
gw_status gw_compare_outputs(bool as_json, gw_slice expected, gw_slice output, size_t *offset,
                             gw_error *error);

/* Checks the type of what a function returned, and gives it as a program would have printed it. */
gw_status gw_unwrap_result(const gw_signature *function, bool as_json, gw_slice *output,
                           gw_error *error);

#endif
