/* A problem of your own, guessed from its samples.
 *
 * The samples may fit several layouts, and their last lines may be answers. A reference can tell,
 * so if you have one, run it on the few inputs that the guess asks about:
 *
 *     gw_guess_start(NULL, samples, count, NULL, &guess, &faulty, &error);
 *     while (gw_guess_next(guess, &input, &error) == GW_OK) {
 *         gw_run run = run_the_reference(input);
 *         gw_guess_report(guess, &run, &error);
 *     }
 *     gw_problem_take_guess(problem, guess, &faulty, &error);
 *     gw_guess_free(guess);
 *
 * On GW_BAD_INPUT, `*faulty` is the index of the text that the error is about. It may be NULL. */
#ifndef GRIDWIT_GUESS_H
#define GRIDWIT_GUESS_H

#include "trial.h"

typedef struct gw_guess gw_guess;

/* Copies the texts. Each has one sample or several, bare or with the titles, code fences and
 * answers of a judge's page. They are a function's arguments if `function` names one, and otherwise
 * their own form tells. */
GW_API gw_status gw_guess_start(const gw_setup *setup, const char *const *texts, size_t count,
                                const char *function, gw_guess **guess, size_t *faulty,
                                gw_error *error);
GW_API void gw_guess_free(gw_guess *guess);

/* The stdin to run the reference on, which lasts until the next call on the guess. GW_END once
 * there is nothing more to ask; there never is about a function's arguments. */
GW_API gw_status gw_guess_next(gw_guess *guess, const char **input, gw_error *error);

/* Only `reference_verdict`, `expected` and `expected_size` of the run count. */
GW_API gw_status gw_guess_report(gw_guess *guess, const gw_run *run, gw_error *error);

/* A sample without what was pasted around it; past the last, one with no input. Its answer is NULL
 * if it has none. Both last until the next call on the guess. */
GW_API gw_answered_sample gw_guess_sample(const gw_guess *guess, size_t index);

/* Whether the samples are a function's arguments. */
GW_API bool gw_guess_has_function(const gw_guess *guess);

/* Becomes the guessed problem. Its description keeps to the sizes and values of the samples, and a
 * trial of it may end in a doubt (see gw_result). The guess is not needed afterwards. */
GW_API gw_status gw_problem_take_guess(gw_problem *problem, gw_guess *guess, size_t *faulty,
                                       gw_error *error);

#endif
