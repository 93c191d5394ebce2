/* Works through a file of boards on several threads, with the output in input order. */
#ifndef CLI_VERBS_BATCH_H
#define CLI_VERBS_BATCH_H

#include "command/input.h"

/* Writes what is to be said of one board. GW_UNDECIDED lets the batch go on, to end in exit 3. */
typedef gw_status (*board_task)(const void *context, gw_solver *solver, const gw_board *board,
                                gw_sink sink, gw_error *error);

int run_batch(input *in, size_t threads, board_task task, const void *context);

#endif
