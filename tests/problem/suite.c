/* The default suite of a problem exposes its known mistakes. */
#include "subject.h"

#include "problem/definition.h"

/* A mistake may be impossible under some rules, but not under all. */
TEST(the_suite_exposes_every_mistake) {
    const problem_folder *folder = subject_folder();
    bool is_exposed[MOST_PATCHES] = {false};
    for (size_t i = 0; i < folder->variant_count; i++) {
        gw_problem *problem = load_variant(&folder->variants[i], &(gw_rules){0});
        expose_mistakes(problem, i, is_exposed, COUNT(is_exposed));
        gw_problem_free(problem);
    }
    const gw_definition *definition = gw_find_definition(subject());
    if (!gw_mistake_at(definition, 0)) fail_msg("solve.c needs a wrong rule for some mistake");
    for (size_t i = 0; gw_mistake_at(definition, i); i++)
        if (!is_exposed[i]) fail_msg("%s cannot be made", gw_mistake_at(definition, i)->name);
}

RUN(T(the_suite_exposes_every_mistake))
