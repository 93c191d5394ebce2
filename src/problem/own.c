/* A problem of the user's own, from a problem.txt or a bare description. */
#include "problem/strict_reading.h"

/* A sample that the description refuses shows that one of the two is wrong. */
static gw_status check_samples(gw_problem *problem, gw_error *error) {
    const gw_answered_sample *samples = problem->about.answered_samples;
    for (size_t i = 0; samples && samples[i].input; i++) {
        const char *input = samples[i].input;
        gw_status status = gw_read_strictly(problem, input, strlen(input), error);
        if (status == GW_BAD_INPUT) gw_place_in_sample(&problem->file, i, error);
        GW_TRY(status);
    }
    problem->task.input = NULL; /* the caller has taken none */
    return GW_OK;
}

gw_status gw_problem_describe(gw_problem *problem, const char *description, size_t size,
                              gw_error *error) {
    gw_status status = gw_load_own(problem, gw_sized(description, size), error);
    if (status == GW_OK && !gw_takes_any_text(problem)) status = check_samples(problem, error);
    if (status != GW_OK) problem->definition = NULL;
    return gw_finish(error, status);
}
