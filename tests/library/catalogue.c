/* Whatever the seed, the default suite exposes every known mistake. */
#include "judge/suite.h"
#include "trials.h"

/* By a wrong answer, since a hang or a crash would not name it. Also true if the mistake cannot be
 * made under the problem's rules. */
static bool is_exposed(gw_suite *suite, const gw_mistake *mistake, int variant) {
    gw_problem *problem = suite->problem;
    gw_input input = {0};
    gw_chars right = {0};
    gw_chars wrong = {0};
    for (uint64_t index = 0; index < suite->count; index++) {
        assert_ok(gw_suite_input(suite, index, &input));
        gw_status status = gw_find_wrong_answer(problem, mistake, variant, &wrong);
        if (status == GW_END) return true;
        if (status == GW_UNDECIDED || status == GW_CRASHES) continue;
        assert_ok(status);
        assert_ok(gw_find_answer(problem, &right, NULL));
        status = gw_judge_output(problem, gw_slice_of(right.at), gw_slice_of(wrong.at), NULL, NULL);
        if (status == GW_WRONG || status == GW_MALFORMED) return true;
    }
    return false;
}

static void assert_all_exposed(const char *words, uint64_t seed) {
    gw_problem *problem = load_problem(words);
    gw_suite suite;
    assert_ok(gw_build_suite(&suite, problem, &(gw_trial_options){.seed = seed}, NULL));
    for (size_t i = 0; gw_mistake_at(problem->definition, i); i++) {
        const gw_mistake *mistake = gw_mistake_at(problem->definition, i);
        for (int variant = 0; variant <= mistake->extra_variants; variant++)
            if (!is_exposed(&suite, mistake, variant))
                fail_msg("%s, seed %d, variant %d: %s", words, (int)seed, variant,
                         mistake->sentence);
    }
    gw_problem_free(problem);
}

TEST(every_known_mistake_is_exposed) {
    static const char *const problems[] = {"link",
                                           "link turns=2 outside=yes",
                                           "blocks",
                                           "blocks size=3",
                                           "blocks size=4",
                                           "blocks match=group",
                                           "puyo",
                                           "mooyo",
                                           "candy",
                                           "regions",
                                           "fence",
                                           "fence minimum=yes",
                                           "cf-948a",
                                           "boj-1420",
                                           "cops-and-robbers"};
    for (size_t i = 0; i < COUNT(problems); i++) assert_all_exposed(problems[i], i + 1);
    assert_all_exposed("blocks size=3", 104); /* one round of search misses a mistake here */
}

static const char *const fixed_problems[] = {
#define SOLVED_BY(name, program) name,
#include "../../examples/programs/list.inc"
#undef SOLVED_BY
};

TEST(so_is_every_one_of_the_fixed_problems) {
    for (size_t i = 0; i < COUNT(fixed_problems); i++) assert_all_exposed(fixed_problems[i], 0);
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
        assert_string_equal(gw_trial_result(trial)->diagnosis, rule.mistake->sentence);
        gw_trial_free(trial);
        gw_problem_free(problem);
    }
}

RUN(T(every_known_mistake_is_exposed), T(so_is_every_one_of_the_fixed_problems),
    T(shrinking_keeps_promises_that_only_playing_can_tell))
