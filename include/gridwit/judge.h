/* Judging inputs and outputs as the puzzle's online judge would. */
#ifndef GRIDWIT_JUDGE_H
#define GRIDWIT_JUDGE_H

#include "solve.h"

/* GW_BAD_INPUT, with the reason, unless the judge could give this board. */
GW_API gw_status gw_check_limits(const gw_puzzle *puzzle, const gw_board *board, gw_error *error);

/* The same for a text, which must also be exactly one board in exact judge form. */
GW_API gw_status gw_check_input(const gw_puzzle *puzzle, const char *text, size_t size,
                                gw_board *board, gw_error *error);

/* Judges the answer that starts at `*offset` in an output, and moves the offset past it; with NULL,
 * the output must be that one answer. Every right answer gives GW_OK, and others GW_WRONG or
 * GW_MALFORMED. GW_UNDECIDED is a claim of IMPOSSIBLE that the solver could not settle. */
GW_API gw_status gw_check_output(gw_solver *solver, const gw_rules *rules, const gw_board *board,
                                 const char *output, size_t size, size_t *offset, gw_error *error);

#endif
