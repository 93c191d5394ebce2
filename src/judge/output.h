/* Judging what a solution printed or returned, as the problem's judge would. */
#ifndef GW_JUDGE_OUTPUT_H
#define GW_JUDGE_OUTPUT_H

#include "problem/problem.h"

/* On the selected input. GW_WRONG, with the reason, unless it is right. A function's result is left
 * in `output` as a program would have printed it. */
gw_status gw_judge_as_submitted(gw_problem *problem, bool calls_function, gw_slice expected,
                                gw_slice *output, gw_error *reason);

#endif
