/* The numbers of a problem take other limits. tests.txt lists those that do, so that a refusal
 * cannot pass for a success. */
#include "subject.h"

#include "problem/problem.h"

/* Each input of a short suite must be legal, and must have an answer. */
static void assert_suite_is_legal(gw_problem *problem, const char *change) {
    gw_trial *trial;
    gw_error error;
    if (gw_trial_start(problem, &(gw_trial_options){.cases = 12}, &trial, &error) != GW_OK)
        fail_msg("%s: %s", change, error.message);
    const gw_case *next;
    size_t count = 0;
    while (gw_trial_next(trial, &next, NULL) == GW_OK) {
        if (gw_problem_read(problem, next->input, strlen(next->input), NULL, &error) != GW_OK)
            fail_msg("%s: %s", change, error.message);
        assert_ok(gw_trial_report(trial, &(gw_run){.id = next->id, .is_checked = true}, NULL));
        count++;
    }
    assert_true(count > 0);
    gw_trial_free(trial);
}

/* Adds the number's name to the list if it takes the limit. */
static void try_limit(size_t index, bool is_raised, char taken[LINE_SIZE]) {
    gw_problem *problem = load_problem(subject());
    const gw_field field = problem->format.description.fields[index];
    int64_t high =
        is_raised ? field.extent.high + 3 : GW_MIN(field.extent.low + 3, field.extent.high);
    char range[LINE_SIZE];
    (void)snprintf(range, sizeof range, "..%d", (int)high);
    gw_status status = gw_problem_set_limit(problem, field.name, range, NULL);
    if (status == GW_OK) {
        assert_int_equal(gw_problem_about(problem)->has_raised_limit, is_raised);
        assert_suite_is_legal(problem, field.name);
        size_t used = strlen(taken);
        (void)snprintf(taken + used, LINE_SIZE - used, "%s%s", used > 0 ? " " : "", field.name);
    } else {
        assert_int_equal(status, GW_BAD_REQUEST);
    }
    gw_problem_free(problem);
}

static void assert_limits_taken(bool is_raised, const char *listed) {
    gw_problem *problem = load_problem(subject());
    const gw_description *description = &problem->format.description;
    char taken[LINE_SIZE] = "";
    for (size_t field = 0; field < description->field_count; field++)
        if (description->fields[field].rank == 0) try_limit(field, is_raised, taken);
    gw_problem_free(problem);
    if (strcmp(taken, listed) != 0)
        fail_msg("tests.txt should say '%s: %s'", is_raised ? "raised" : "narrowed", taken);
}

TEST(limits_are_narrowed) {
    assert_limits_taken(false, subject_folder()->narrowed);
}

TEST(limits_are_raised) {
    assert_limits_taken(true, subject_folder()->raised);
}

RUN(T(limits_are_narrowed), T(limits_are_raised))
