/* The first state of a trial: the suite, with several cases out at once. */
#include "judge/trial.h"

#include <assert.h>

enum {
    MOST_BRIEF_VALUES = 80,
    LARGE_TIMEOUTS_FOR_CEILING = 2,
    MOST_REFERENCE_TIMEOUTS = 10,
    FEWEST_VALUES_FOR_CEILING = 16
};

static gw_attempt *attempt_at(gw_testing *testing, uint64_t index) {
    return &testing->window[index % GW_MOST_CASES_OUT];
}

static bool is_past_ceiling(const gw_testing *testing, const gw_attempt *attempt) {
    return gw_size_of(&attempt->input) >= testing->ceiling;
}

/* Once a failure is waiting its turn, later cases would only be thrown away. */
static bool has_room(gw_trial *trial) {
    gw_testing *testing = &trial->testing;
    assert(testing->taken_up <= testing->handed_out && testing->handed_out <= trial->suite.count);
    assert(testing->handed_out - testing->taken_up <= GW_MOST_CASES_OUT);
    if (testing->handed_out == trial->suite.count) return false;
    if (testing->handed_out - testing->taken_up == GW_MOST_CASES_OUT) return false;
    for (uint64_t index = testing->taken_up; index < testing->handed_out; index++) {
        const gw_attempt *attempt = attempt_at(testing, index);
        if (!attempt->is_out && !is_past_ceiling(testing, attempt) && gw_has_failed(attempt))
            return false;
    }
    return true;
}

gw_status gw_next_test(gw_trial *trial, gw_attempt **attempt) {
    gw_testing *testing = &trial->testing;
    while (has_room(trial)) {
        *attempt = attempt_at(testing, testing->handed_out);
        GW_TRY(gw_suite_input(&trial->suite, testing->handed_out, &(*attempt)->input));
        testing->handed_out++;
        /* No small input takes long, so a hang need not be waited out before it is shrunk. */
        (*attempt)->is_brief =
            testing->is_hurried && gw_size_of(&(*attempt)->input) <= MOST_BRIEF_VALUES;
        (*attempt)->is_out = false;
        if (!is_past_ceiling(testing, *attempt)) return GW_OK;
    }
    return GW_END;
}

gw_attempt *gw_find_test(gw_trial *trial, uint64_t id) {
    gw_testing *testing = &trial->testing;
    for (uint64_t index = testing->taken_up; index < testing->handed_out; index++) {
        gw_attempt *attempt = attempt_at(testing, index);
        if (attempt->is_out && attempt->id == id) return attempt;
    }
    return NULL;
}

/* A brute force that is too slow at some size is too slow beyond it, and each wait is long. A
 * timeout on an input far smaller than others that it answered is a hang, and sets no ceiling. */
static void note_reference_timeout(gw_testing *testing, size_t values) {
    testing->reference_timeouts++;
    if (testing->reference_timeouts == MOST_REFERENCE_TIMEOUTS) testing->ceiling = 0;
    if (values < FEWEST_VALUES_FOR_CEILING || 2 * values < testing->largest_answered) return;
    testing->large_timeouts++;
    if (testing->large_timeouts >= LARGE_TIMEOUTS_FOR_CEILING)
        testing->ceiling = GW_MIN(testing->ceiling, values);
}

static void skip(gw_trial *trial, gw_attempt *attempt) {
    assert(!gw_has_solver(&trial->problem)); /* only a user's reference can fail to answer */
    gw_testing *testing = &trial->testing;
    if (!is_past_ceiling(testing, attempt) && attempt->reference_verdict == GW_TIME_LIMIT)
        note_reference_timeout(testing, gw_size_of(&attempt->input));
    if (trial->result.skipped == 0) gw_swap_attempts(&trial->failure, attempt);
    trial->result.skipped++;
}

static gw_status pass(gw_trial *trial, const gw_attempt *attempt) {
    gw_testing *testing = &trial->testing;
    testing->largest_answered = GW_MAX(testing->largest_answered, gw_size_of(&attempt->input));
    trial->result.cases++;
    if (!gw_has_solver(&trial->problem)) return GW_OK;
    assert(testing->fingerprints.count == testing->taken_up); /* it skips nothing */
    GW_NEED(gw_push(&trial->problem.env, testing->fingerprints, attempt->fingerprint));
    return GW_OK;
}

gw_status gw_take_up_tests(gw_trial *trial, bool *has_failed) {
    gw_testing *testing = &trial->testing;
    *has_failed = false;
    for (; testing->taken_up < testing->handed_out; testing->taken_up++) {
        gw_attempt *attempt = attempt_at(testing, testing->taken_up);
        /* A case may have gone out before the ceiling was known. Its report must not count. */
        bool is_too_large = is_past_ceiling(testing, attempt);
        if (attempt->is_out && !is_too_large) break;
        if (is_too_large || gw_was_skipped(attempt)) {
            skip(trial, attempt);
        } else if (gw_has_failed(attempt)) {
            gw_swap_attempts(&trial->failure, attempt);
            *has_failed = true;
            break;
        } else {
            GW_TRY(pass(trial, attempt));
        }
    }
    return GW_OK;
}

void gw_resume_testing(gw_trial *trial) {
    assert(trial->state == GW_CONFIRMING);
    trial->testing.handed_out = trial->testing.taken_up;
    trial->testing.is_hurried = false;
    trial->state = GW_TESTING;
}
