/* Names a solution's mistake. Every known mistake of the problem is a suspect, until it answers
 * some input differently from the solution. One that is left is named only if the two have given
 * the same wrong answer: a hang or a crash has too many other causes to prove a wrong rule. */
#ifndef GW_JUDGE_DIAGNOSIS_H
#define GW_JUDGE_DIAGNOSIS_H

#include "problem/problem.h"

typedef struct gw_suspect {
    const gw_mistake *mistake;
    int variant;
    bool has_erred_alike; /* it has given a wrong answer that the solution gave too */
} gw_suspect;

typedef struct gw_diagnosis {
    GW_ARRAY(gw_suspect) suspects;
    gw_chars answer, right_answer;
} gw_diagnosis;

/* A hash of what a run came to. Whitespace and the case of letters do not count. */
uint64_t gw_fingerprint(gw_verdict verdict, gw_slice output);

gw_status gw_suspect_all(gw_diagnosis *diagnosis, gw_problem *problem);

/* Clears the suspects that would not have left the fingerprint of a run on the selected input. */
gw_status gw_clear_suspects(gw_diagnosis *diagnosis, gw_problem *problem, gw_verdict verdict,
                            uint64_t fingerprint);

/* NULL if no suspect is left, or none with evidence against it. */
const gw_mistake *gw_named_mistake(const gw_diagnosis *diagnosis);

/* Whether the selected input would tell some suspects apart. */
gw_status gw_compare_suspects(gw_diagnosis *diagnosis, gw_problem *problem, bool *disagree);

#endif
