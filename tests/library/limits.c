/* Other limits for a problem, and its input in words. */
#include "problem/problem.h"
#include "trials.h"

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

static void try_limit(const char *name, size_t index, bool is_raised) {
    gw_problem *problem = load_problem(name);
    const gw_field field = problem->format.description.fields[index];
    int64_t high =
        is_raised ? field.extent.high + 3 : GW_MIN(field.extent.low + 3, field.extent.high);
    char range[40];
    char change[160];
    (void)snprintf(range, sizeof range, "..%d", (int)high);
    (void)snprintf(change, sizeof change, "%s with %s in %s", name, field.name, range);
    if (gw_problem_set_limit(problem, field.name, range, NULL) == GW_OK) {
        assert_int_equal(gw_problem_about(problem)->has_raised_limit, is_raised);
        assert_suite_is_legal(problem, change);
    }
    gw_problem_free(problem);
}

TEST(every_number_of_every_problem_takes_another_limit) {
    for (size_t i = 0; gw_problem_name_at(i); i++) {
        gw_problem *problem = load_problem(gw_problem_name_at(i));
        const gw_description *description = &problem->format.description;
        for (size_t field = 0; problem->about.description && field < description->field_count;
             field++) {
            if (description->fields[field].rank > 0) continue;
            try_limit(gw_problem_name_at(i), field, false);
            try_limit(gw_problem_name_at(i), field, true);
        }
        gw_problem_free(problem);
    }
}

static void assert_refused(const char *name, const char *range, const char *cause) {
    gw_problem *problem =
        describe_problem("N in 2..9, M in N..9, K in 1..N, X in 0..3\ng: N x M of 0..1\n");
    gw_error error;
    assert_int_equal(gw_problem_set_limit(problem, name, range, &error), GW_BAD_REQUEST);
    assert_contains(error.message, cause);
    gw_problem_free(problem);
}

TEST(limits_that_would_break_a_promise) {
    assert_refused("N", "1..9", "cannot go below 2");
    assert_refused("M", "3..9", "lower end");
    assert_refused("K", "..5", "upper end");
    assert_refused("X", "..4", "not a size");
    assert_refused("g", "..4", "no number");
    assert_refused("N", "9..3", "is written as");
}

TEST(a_limit_past_the_solver) {
    gw_problem *problem = load_problem("boj-14502");
    gw_error error;
    assert_int_equal(gw_problem_set_limit(problem, "N", "..9", &error), GW_BAD_REQUEST);
    assert_contains(error.message, "limit of 8 x 8");
    gw_problem_free(problem);
}

TEST(a_description_in_words) {
    gw_problem *problem = describe_problem("N in 2..9, max_k in N..2*N-1 # note\n"
                                           "g: N x N of \".#\"\n  with \"#\" at rim\n");
    text words = {0};
    assert_ok(gw_problem_set_limit(problem, "N", "3..20", NULL));
    assert_ok(gw_problem_explain_input(problem, false, sink_into(&words)));
    assert_string_equal(words.bytes, "The input has these parts, in this order.\n"
                                     "- A line with $N$ ($3 \\le N \\le 20$), $\\mathit{max\\_k}$ "
                                     "($N \\le \\mathit{max\\_k} \\le 2N - 1$).\n"
                                     "- $g$: $N$ lines of $N$ characters, with no spaces. The "
                                     "possible values are `.`, `#`. Each "
                                     "cell on the border holds `#`.\n");
    free(words.bytes);
    gw_problem_free(problem);
}

RUN(T(every_number_of_every_problem_takes_another_limit), T(limits_that_would_break_a_promise),
    T(a_limit_past_the_solver), T(a_description_in_words))
