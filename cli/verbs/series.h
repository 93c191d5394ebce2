/* The inputs that `gen` prints or packages, one after another. */
#ifndef CLI_VERBS_SERIES_H
#define CLI_VERBS_SERIES_H

#include "judge/oracle.h"

typedef struct series {
    const command *command;
    named_problem *problem;
    gw_recipe recipe; /* its index is that of the next input */
    uint64_t left;

    gw_trial *suite; /* with --suite */
    uint64_t suite_index;
    oracle_runner
        *reference;    /* whose answers help to choose the suite, or NULL; set it once open */
    gw_solver *solver; /* for a puzzle, whose boards are its engine's own */
    gw_board *board;
} series;

/* Whether the options ask for random boards in particular. */
bool asks_for_random_inputs(const command *command);

/* Each reads the options. The series must be closed, whatever they return. --count and --cases
 * take the place of the usual numbers. */
int open_random_series(series *series, const command *command, named_problem *problem,
                       uint64_t usual_count);
int open_suite(series *series, const command *command, named_problem *problem,
               uint64_t usual_cases);
void close_series(series *series);

/* Adds the next input to the text; GW_END after the last. A puzzle's is also series->board. */
gw_status next_in_series(series *series, buffer *text, gw_error *error);

#endif
