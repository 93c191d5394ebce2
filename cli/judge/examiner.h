/* Runs a solution and the jury on one case after another. It serves one thread. */
#ifndef CLI_JUDGE_EXAMINER_H
#define CLI_JUDGE_EXAMINER_H

#include "judge/court.h"

typedef struct examiner {
    court *court;
    runner solution;
    juror juror;
    bool has_first_case; /* which a program also runs alone, whatever its verdict */
    buffer expected;     /* of the last case */
    gw_error reason;     /* why examine() found it wrong; or with an empty message */
} examiner;

void open_examiner(examiner *examiner, court *court, program *solution);
void close_examiner(examiner *examiner);

/* Fills the report for a trial. False if the checker has failed, so that there can be none. */
bool run_case(examiner *examiner, const gw_case *next, gw_run *run);

/* Runs and judges a case apart from any trial. GW_NO_VERDICT if the jury has failed. */
gw_verdict examine(examiner *examiner, const test_case *test, gw_purpose purpose);

/* Says how the jury failed, and returns the exit code. */
int report_failed_jury(const examiner *examiner, const char *input);

#endif
