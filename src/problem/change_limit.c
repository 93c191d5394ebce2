/* A problem with another range for one of its numbers. */
#include "input/limit.h"
#include "problem/problem.h"

/* Several are tried, since a random one may break a promise that the solver checks. */
static gw_status answer_largest_input(gw_problem *problem, gw_error *error) {
    enum { MOST_TRIES = 8 };
    gw_status status = GW_END;
    for (uint64_t tries = 0; tries < MOST_TRIES && status != GW_OK; tries++) {
        gw_random random = gw_random_stream(0, tries);
        status =
            gw_make_input(&problem->format, &random, (gw_scale){GW_LARGEST, 0}, &problem->input);
        if (status == GW_OK) status = gw_select_input(problem, &problem->input);
        if (status == GW_OK) status = gw_check_effort(problem, error);
        if (status == GW_OK) status = gw_find_answer(problem, &problem->answer, error);
        if (status == GW_END) status = gw_refuse_unmakeable(problem, error);
        if (status != GW_OK && status != GW_BAD_INPUT) break;
    }
    problem->task.input = NULL;
    return status == GW_BAD_INPUT ? GW_BAD_REQUEST : status;
}

gw_status gw_problem_set_limit(gw_problem *problem, const char *name, const char *range,
                               gw_error *error) {
    GW_TRY(gw_require_description(problem, error));
    if (problem->guess)
        return gw_finish(error, problem->set_guessed_limit(problem, name, range, error));
    gw_problem_info *about = &problem->about;
    gw_chars changed = {0};
    gw_text_out to;
    gw_out *out = gw_open_text(&to, &gw_start_task(problem, error)->scratch, &changed);
    GW_TRY(gw_put_with_limit(out, &problem->format.description, gw_slice_of(about->description),
                             name, range, &about->has_raised_limit, error));
    gw_status status = gw_close_text(&to);
    if (status == GW_OK) status = gw_redescribe(problem, gw_slice_of(changed.at), error);
    if (status == GW_OK && about->has_raised_limit && gw_has_solver(problem))
        status = answer_largest_input(problem, error);
    return gw_finish(error, status);
}
