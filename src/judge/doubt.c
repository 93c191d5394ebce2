/* What a failure means for a guessed problem: a verdict, or only a doubt. */
#include "judge/trial.h"
#include "problem/guessed.h"

#include <gridwit/korean.h>

gw_status gw_count_departures(gw_trial *trial, gw_attempt *attempt) {
    gw_departure departure = {0};
    if (gw_may_doubt(&trial->problem))
        GW_TRY(
            gw_find_departure(trial->problem.guess, &attempt->input, SIZE_MAX, &departure, NULL));
    attempt->departures = departure.count;
    return GW_OK;
}

static bool has_strange_answer(const gw_trial *trial, const gw_attempt *attempt, gw_error *how) {
    if (!gw_may_doubt(&trial->problem) || trial->lacks_reference) return false;
    return gw_is_strange_answer(trial->problem.guess, &attempt->input,
                                gw_text_of(&attempt->expected), trial->doubting.usual_answers, how);
}

bool gw_is_doubtful(const gw_trial *trial, const gw_attempt *attempt) {
    return attempt->departures > 0 || has_strange_answer(trial, attempt, NULL);
}

/* The fewer things that an input may give up as it shrinks, the truer the doubt about it. */
static gw_status enter_narrowest_circle(gw_problem *problem, const gw_input *input) {
    static const gw_circle circles[] = {GW_INNER_CIRCLE, GW_SMALLER_SIZES, GW_LARGER_SIZES,
                                        GW_OTHER_VALUES, GW_FEWER_PROMISES};
    for (size_t i = 0; i < GW_COUNT(circles); i++) {
        GW_TRY(gw_enter_circle(problem, circles[i]));
        gw_status status = gw_check_values(&problem->format, input, GW_WITHIN_LIMITS, NULL);
        if (status != GW_BAD_INPUT) return status;
    }
    return gw_enter_circle(problem, GW_WIDEST_CIRCLE);
}

void gw_narrow_shrinking(gw_trial *trial, const gw_attempt *best) {
    if (!gw_may_doubt(&trial->problem) || trial->doubting.seeks_smaller) return;
    trial->shrinker.most_departures = best->departures;
    trial->doubting.is_certain = !gw_is_doubtful(trial, best);
}

gw_status gw_prepare_shrinking(gw_trial *trial) {
    gw_problem *problem = &trial->problem;
    trial->shrinker.most_departures = SIZE_MAX;
    if (!problem->guess) return GW_OK;
    if (!gw_may_doubt(problem)) return gw_enter_circle(problem, GW_WIDEST_CIRCLE);
    gw_narrow_shrinking(trial, &trial->failure);
    return enter_narrowest_circle(problem, &trial->failure.input);
}

gw_status gw_prepare_smaller_input(gw_trial *trial) {
    gw_doubting *doubting = &trial->doubting;
    bool is_quick = trial->failure.verdict <= GW_RUNTIME_ERROR;
    if (doubting->seeks_smaller || !doubting->is_certain || !is_quick) return GW_END;
    doubting->seeks_smaller = true;
    doubting->is_certain = false;
    trial->shrinker.most_departures = SIZE_MAX;
    return gw_enter_circle(&trial->problem, GW_SMALLER_SIZES);
}

gw_status gw_word_doubt(gw_trial *trial) {
    gw_problem *problem = &trial->problem;
    gw_doubting *doubting = &trial->doubting;
    gw_result *result = &trial->result;
    const gw_input *smallest = &trial->shrinker.best;
    if (doubting->seeks_smaller && smallest->values.count < trial->failure.input.values.count) {
        GW_TRY(gw_input_as_text(problem, smallest, problem->form, &doubting->smaller_text));
        result->smaller_input = doubting->smaller_text.at;
    }
    if (!gw_is_doubtful(trial, &trial->failure)) return GW_OK;
    gw_departure departure;
    GW_TRY(gw_find_departure(problem->guess, &trial->failure.input, 0, &departure, &doubting->how));
    if (departure.count == 0) has_strange_answer(trial, &trial->failure, &doubting->how);
    result->doubt = doubting->how.message;
    result->korean_doubt = gw_error_in_korean(&doubting->how);
    result->is_doubt_of_range = departure.is_of_range;
    return GW_OK;
}
