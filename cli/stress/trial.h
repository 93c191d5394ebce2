/* One solution on trial, and what came of it. */
#ifndef CLI_STRESS_TRIAL_H
#define CLI_STRESS_TRIAL_H

#include "command.h"
#include "stress/cases.h"
#include "stress/mistakes.h"
#include "stress/program.h"

typedef struct result {
    verdict verdict;
    buffer input, expected, got, log;
    gw_error reason; /* of a wrong answer */
} result;

typedef struct trial {
    const command *command;
    program program;
    cases cases;
    bool against_the_clock; /* no number of cases was asked for */
    gw_solver *solver;
    gw_board *board; /* in the end, the failing one */

    uint64_t tried;
    double slowest, deadline;
    result latest, failure;
    diagnosis evidence;
    const mistake *mistake;
    buffer notes; /* a line each */
} trial;

/* trial.c */
void hold_trial(trial *trial);

/* verdict.c */
void print_verdict(const trial *trial);
void print_verdict_json(const trial *trial);

#endif
