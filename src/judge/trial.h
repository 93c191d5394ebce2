/* A trial is a state machine, whose states are the purposes of its cases:
 *
 *     TESTING --a case fails--> SHRINKING --> CONFIRMING --> DIAGNOSING --> over
 *        |  ^                                     |
 *        |  +--a brief timeout was no real one----+
 *        +--all pass--> REPEATING, for a function --> over
 *
 * While testing, many cases may be out. Their reports are taken up in the order of the suite, so
 * the result does not depend on which came back first. Later states have one case out at a time. */
#ifndef GW_JUDGE_TRIAL_H
#define GW_JUDGE_TRIAL_H

#include "judge/attempt.h"
#include "judge/diagnosis.h"
#include "judge/shrink.h"
#include "judge/suite.h"

enum { GW_MOST_CASES_OUT = 32 };

typedef struct gw_testing {
    gw_attempt window[GW_MOST_CASES_OUT]; /* case i is at i modulo the size */
    uint64_t handed_out, taken_up;        /* counts of cases */
    bool is_hurried;                      /* small cases are brief */
    gw_u64s fingerprints;                 /* of the cases that passed */

    /* What is known of the reference: inputs from `ceiling` values on are too slow for it. */
    size_t largest_answered, ceiling;
    int reference_timeouts, large_timeouts;
} gw_testing;

struct gw_trial {
    gw_problem problem; /* first, since it begins with the env */
    bool calls_function;
    gw_suite suite;
    gw_purpose state;
    bool is_over;
    gw_status fault; /* once a call has failed, so do all later ones */

    gw_testing testing;
    gw_shrinker shrinker;
    gw_diagnosis diagnosis;
    gw_attempt current; /* of the later states */
    gw_attempt failure; /* the one that the result is about */
    uint64_t step;      /* of diagnosing or repeating */
    int timeouts;       /* likewise */

    uint64_t last_id;
    gw_case lent;
    gw_input earlier;
    gw_chars input_text, arguments_text, earlier_text;
    gw_result result;
};

/* testing.c. The first gives GW_END if no case can be handed out now. */
gw_status gw_next_test(gw_trial *trial, gw_attempt **attempt);
gw_attempt *gw_find_test(gw_trial *trial, uint64_t id);

/* testing.c: takes up the reports that are next in order. A failing one becomes trial->failure, and
 * stays the next to be taken up, so that testing can start again from it. */
gw_status gw_take_up_tests(gw_trial *trial, bool *has_failed);
void gw_resume_testing(gw_trial *trial);

/* result.c: ends the trial. */
gw_status gw_conclude(gw_trial *trial, gw_verdict verdict);

#endif
