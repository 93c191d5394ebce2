/* Trials whose solution is a function of the test. */
#ifndef TESTS_TRIALS_H
#define TESTS_TRIALS_H

#include "support.h"

/* A problem and its options, as in "blocks size=3". Free it. */
gw_problem *load_problem(const char *words);
gw_problem *describe_problem(const char *description);

/* Fills in what happens on a case. Its texts must last until the next call. */
typedef void (*solution)(void *context, const gw_case *next, gw_run *run);

/* Returns the finished trial. Free it. */
gw_trial *run_trial(const gw_problem *problem, gw_trial_options options, solution run,
                    void *context);

void set_output(gw_run *run, const char *output);

/* The right answer to an input, which lasts until the next call. */
const char *answer_to(gw_problem *problem, const char *input);

/* A sink whose context is a hash. */
#define EMPTY_HASH 2166136261U
bool add_to_hash(void *context, const char *bytes, size_t size);

/* Of the first inputs of a seed. It frees the problem. */
uint32_t hash_of_inputs(gw_problem *problem);

/* The default suite must expose each variant of each mistake that can be made under the problem's
 * rules. Those mistakes are marked, by their index. */
void expose_mistakes(gw_problem *problem, uint64_t seed, bool *is_exposed, size_t capacity);

#endif
