/* Programs with mistakes planted in them are rejected, and a known mistake is named. */
#include "shell.h"
#include "subject.h"

#include "problem/problem.h"

static outcome judge_source(const char *source, const variant *variant, size_t seed) {
    make_file("planted.c", source);
    outcome built = run("cc -w planted.c %s", variant->flags);
    if (built.code != 0) fail_msg("%s", built.err);
    return run("gridwit stress $PROBLEM %s --run ./a.out --json --seed %zu", variant->options,
               seed);
}

/* Or else a patch would prove nothing. verbs.c tries the usual rules. */
TEST(the_plain_program_follows_changed_rules) {
    const problem_folder *folder = subject_folder();
    for (size_t i = 1; i < folder->variant_count; i++) {
        if (!folder->variants[i].suits_plain) continue;
        outcome got = judge_source(folder->plain, &folder->variants[i], 0);
        if (got.code != 0) fail_msg("%s: %.500s%s", folder->variants[i].rules, got.out, got.err);
    }
}

static bool is_planted(const problem_folder *folder, const char *mistake) {
    for (size_t i = 0; i < folder->patch_count; i++)
        if (!folder->patches[i].is_near_miss && strcmp(folder->patches[i].name, mistake) == 0)
            return true;
    return false;
}

TEST(every_mistake_has_a_patch) {
    const gw_definition *definition = gw_find_definition(subject());
    for (size_t i = 0; gw_mistake_at(definition, i); i++) {
        const char *name = gw_mistake_at(definition, i)->name;
        if (!is_planted(subject_folder(), name)) fail_msg("tests.txt has no 'mistake %s:'", name);
    }
}

static const char *expected_of(const gw_problem *problem, const patch *patch) {
    if (patch->is_near_miss) return "\"verdict\":\"wrong-answer\"";
    const gw_words *sentence = gw_find_sentence(&problem->file, GW_MISTAKE, patch->name);
    if (!sentence) fail_msg("problem.txt has no 'mistake %s:'", patch->name);
    return ((const gw_words *)must((void *)sentence))->english;
}

/* A known mistake must show on any seed, so each meets another. A near miss meets the default. */
TEST(every_patch_is_caught) {
    const problem_folder *folder = subject_folder();
    gw_problem *problem = load_problem(subject());
    size_t missed = 0;
    for (size_t i = 0; i < folder->patch_count; i++) {
        const patch *patch = &folder->patches[i];
        char source[MOST_SOURCE];
        apply_patch(folder, patch, source);
        outcome got = judge_source(source, patch->variant, patch->is_near_miss ? 0 : i);
        if (got.code == 1 && strstr(got.out, expected_of(problem, patch))) continue;
        print_error("%s: %.700s%s\n", patch->name, got.out, got.err);
        missed++;
    }
    gw_problem_free(problem);
    assert_int_equal(missed, 0);
}

RUN(T(the_plain_program_follows_changed_rules), T(every_mistake_has_a_patch),
    T(every_patch_is_caught))
