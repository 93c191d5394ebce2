/* A problem of one's own whose description is the inner circle of a guess. */
#ifndef GW_PROBLEM_GUESSED_H
#define GW_PROBLEM_GUESSED_H

#include "input/like/guess.h"
#include "problem/problem.h"

/* Becomes the problem of a settled guess, which it copies. */
gw_status gw_load_guessed(gw_problem *problem, const gw_guess *guess, gw_error *error);

/* Gives it the description of that circle. Its inputs have the same layout in all of them. */
gw_status gw_enter_circle(gw_problem *problem, gw_circle circle);

/* A validator knows what the judge can give, and so leaves no doubt. */
static inline bool gw_may_doubt(const gw_problem *problem) {
    return problem->guess && !problem->supply.validate;
}

#endif
