/* Runs a solution and the oracle on one case after another. It serves one thread. */
#ifndef CLI_JUDGE_WORKER_H
#define CLI_JUDGE_WORKER_H

#include "judge/harness.h"

typedef struct worker {
    harness *harness;
    runner solution;
    oracle_runner oracle_runner;
    bool has_first_case; /* which a program also runs alone, whatever its verdict */
    buffer expected;     /* of the last case */
    gw_error reason;     /* why judge_case() found it wrong; or with an empty message */
} worker;

void open_worker(worker *worker, harness *harness, program *solution);
void close_worker(worker *worker);

/* Fills the report for a trial. False if the checker has failed, so that there can be none. */
bool run_case(worker *worker, const gw_case *next, gw_run *run);

/* These run and judge a case apart from any trial. GW_NO_VERDICT if the oracle has failed. */
gw_verdict run_and_judge(worker *worker, const gw_case *next);
gw_verdict judge_case(worker *worker, const test_case *test, gw_purpose purpose);

/* Says how the oracle failed, and returns the exit code. */
int report_failed_oracle(const worker *worker, const char *input);

#endif
