/* Hard cases of the known mistakes. tests/problem/suite.c tries those of every problem. */
#include "problem/problem.h"
#include "trials.h"

/* One round of search misses a mistake on this seed. */
TEST(the_search_goes_on_while_a_mistake_is_hidden) {
    gw_problem *problem = load_problem("blocks size=3");
    bool is_exposed[32] = {false};
    expose_mistakes(problem, 104, is_exposed, COUNT(is_exposed));
    for (size_t i = 0; gw_mistake_at(problem->definition, i); i++) assert_true(is_exposed[i]);
    gw_problem_free(problem);
}

typedef struct wrong_rule {
    gw_problem *problem;
    const gw_mistake *mistake;
    gw_chars answer;
} wrong_rule;

/* Reading without an offset takes only what the judge could give. */
static void follow_wrong_rule(void *context, const gw_case *next, gw_run *run) {
    wrong_rule *rule = context;
    assert_ok(gw_problem_read(rule->problem, next->input, strlen(next->input), NULL, NULL));
    assert_ok(gw_find_wrong_answer(rule->problem, rule->mistake, 0, &rule->answer));
    set_output(run, rule->answer.at);
}

TEST(shrinking_keeps_promises_that_only_playing_can_tell) {
    static const char *const names[] = {"boj-2933", "boj-16234"};
    for (size_t i = 0; i < COUNT(names); i++) {
        gw_problem *problem = load_problem(names[i]);
        wrong_rule rule = {problem, gw_mistake_at(problem->definition, 2), {0}};
        gw_trial *trial = run_trial(problem, (gw_trial_options){0}, follow_wrong_rule, &rule);
        assert_string_equal(gw_trial_result(trial)->diagnosis,
                            gw_sentence_of(problem, rule.mistake)->english);
        gw_trial_free(trial);
        gw_problem_free(problem);
    }
}

RUN(T(the_search_goes_on_while_a_mistake_is_hidden),
    T(shrinking_keeps_promises_that_only_playing_can_tell))
