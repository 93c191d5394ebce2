/* The boards that a solution is given: the samples, then small ones that grow, then large ones. */
#ifndef CLI_STRESS_CASES_H
#define CLI_STRESS_CASES_H

#include "report.h"

enum { DEFAULT_CASES = 600 };

typedef struct cases {
    const gw_rules *rules;
    uint64_t seed, count;
} cases;

uint64_t first_large_case(const cases *cases);
void make_case(const cases *cases, uint64_t index, gw_solver *solver, gw_board *board);

#endif
