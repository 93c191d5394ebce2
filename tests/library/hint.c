/* The search for a hint. No variant is run: whether it passes goes by its text. */
#include "failing_memory.h"
#include "trials.h"

#define SOURCE                                                                                     \
    "int f(int n, int m) {\n"                                                                      \
    "while (n < m) n = n + 2;\n"                                                                   \
    "if (n > 3 && m > 4) m = 5;\n"                                                                 \
    "return n - m;\n"                                                                              \
    "}\n"

enum { MOST_VARIANTS = 1000, USUAL_TICKS = 400 };

/* How the imagined solution behaves. */
typedef struct world {
    const char *cure, *near_cure; /* a variant with the second survives, and fails its trial */
    size_t batch_size, most_built, most_out;
    uint64_t needed_ticks;

    size_t trials, unanswered; /* counted on the way */
    uint64_t screening_ticks;
} world;

static bool has(const char *variant, const char *part) {
    return part && strstr(variant, part);
}

static void check_screening(world *world, const gw_hint_task *task) {
    if (has(task->variants[0], "while")) assert_contains(task->variants[0], "tick(2)");
    assert_string_equal(task->cases[0].input, "7\n");
    for (size_t i = 0; i < task->case_count; i++) {
        assert_non_null(task->cases[i].expected);
        assert_string_not_equal(task->cases[i].input, "3\n");
    }
    world->screening_ticks = task->cases[0].most_ticks;
}

/* The reference fails on 3. */
static gw_status do_task(world *world, gw_hint *hint, const gw_hint_task *task) {
    bool passed[MOST_VARIANTS];
    gw_hint_outcome outcome = {.id = task->id};
    for (size_t i = 0; i < task->variant_count; i++)
        passed[i] = has(task->variants[i], world->cure) ||
                    (task->purpose == GW_SCREENING && has(task->variants[i], world->near_cure));
    if (task->variant_count <= world->most_built) outcome.passed = passed;
    if (task->purpose == GW_ASKING_REFERENCE) {
        outcome.answer = strcmp(task->cases[0].input, "3\n") == 0 ? NULL : "1";
        if (!outcome.answer) world->unanswered++;
    } else if (task->purpose == GW_SCREENING) {
        check_screening(world, task);
        outcome.ran_out_of_ticks = task->cases[0].most_ticks < world->needed_ticks;
    } else {
        assert_null(strstr(task->variants[0], "tick"));
        world->trials++;
    }
    return gw_hint_report(hint, &outcome, NULL);
}

static const gw_result failure = {.verdict = GW_WRONG_ANSWER, .input = "7\n", .expected = "1"};

/* Of the tasks that are out together, the last is reported first. */
static gw_status search(const gw_setup *setup, world *world, gw_hint **hint) {
    static const char description[] = "n in 1..9";
    gw_hint_options options = {.source = SOURCE,
                               .batch_size = world->batch_size,
                               .tick = "tick",
                               .usual_ticks = USUAL_TICKS};
    gw_problem *problem = gw_problem_new(setup);
    gw_status status = GW_NO_MEMORY;
    *hint = NULL;
    if (problem) status = gw_problem_describe(problem, description, strlen(description), NULL);
    if (status == GW_OK) status = gw_hint_start(problem, NULL, &failure, &options, hint, NULL);
    gw_problem_free(problem);
    while (status == GW_OK && !gw_hint_result(*hint)) {
        const gw_hint_task *out[8];
        size_t count = 0;
        while (count < world->most_out &&
               (status = gw_hint_next(*hint, &out[count], NULL)) == GW_OK)
            count++;
        if (status == GW_END && count > 0) status = GW_OK;
        while (status == GW_OK && count > 0) status = do_task(world, *hint, out[--count]);
    }
    return status;
}

TEST(batches_and_their_order_change_no_cure) {
    static const size_t ways[][3] = {{0, 1, 1},   {1, 1, 8},   {7, 7, 3},
                                     {64, 64, 1}, {64, 20, 8}, {64, 1, 2}};
    size_t edits_tried = 0;
    for (size_t i = 0; i < COUNT(ways); i++) {
        world world = {"return n + m;", "(n <= m)", ways[i][0], ways[i][1], .most_out = ways[i][2]};
        gw_hint *hint;
        assert_ok(search(NULL, &world, &hint));
        const gw_hint_finding *found = gw_hint_result(hint);
        assert_int_equal(found->cure_size, 1);
        assert_int_equal(found->lines[0], 4);
        assert_string_equal(found->cure->from, "return n - m;");
        assert_string_equal(found->cure->to, "return n + m;");
        assert_int_equal(world.trials, 2);
        assert_true(world.unanswered > 0);
        if (i == 0) edits_tried = found->edits_tried;
        assert_int_equal(found->edits_tried, edits_tried);
        gw_hint_free(hint);
    }
}

TEST(other_survivors_of_the_batch_give_their_lines) {
    world world = {"(n <= m)", "return n + m;", MOST_VARIANTS, MOST_VARIANTS, .most_out = 1};
    gw_hint *hint;
    assert_ok(search(NULL, &world, &hint));
    const gw_hint_finding *found = gw_hint_result(hint);
    assert_int_equal(found->line_count, 2);
    assert_int_equal(found->lines[0], 2);
    assert_int_equal(found->lines[1], 4);
    gw_hint_free(hint);
}

TEST(a_slow_source_gets_more_ticks) {
    world world = {.most_built = 1, .most_out = 1, .needed_ticks = USUAL_TICKS + 1};
    gw_hint *hint;
    assert_ok(search(NULL, &world, &hint));
    assert_int_equal(world.screening_ticks, 16 * USUAL_TICKS);
    assert_true(gw_hint_result(hint)->has_searched);
    assert_int_equal(gw_hint_result(hint)->cure_size, 0);
    assert_int_equal(gw_hint_report(hint, &(gw_hint_outcome){.id = 1}, NULL), GW_BAD_REQUEST);
    gw_hint_free(hint);
}

TEST(a_failure_that_screening_does_not_see_is_not_searched) {
    world world = {.cure = "int f", .most_built = 1, .most_out = 1};
    gw_hint *hint;
    assert_ok(search(NULL, &world, &hint));
    assert_false(gw_hint_result(hint)->has_searched);
    gw_hint_free(hint);
}

TEST(every_allocation_can_fail) {
    gw_status status = GW_NO_MEMORY;
    for (long nth = 0; status == GW_NO_MEMORY; nth++) {
        budget budget = {.until_failure = nth};
        world world = {"(n <= m)", .batch_size = 2, .most_built = 2, .most_out = 2};
        gw_hint *hint;
        status = search(&(gw_setup){.resize = fail_once, .context = &budget}, &world, &hint);
        gw_hint_free(hint);
        assert_int_equal(budget.blocks, 0);
        assert_int_equal(status, budget.until_failure < 0 ? GW_NO_MEMORY : GW_OK);
    }
}

RUN(T(batches_and_their_order_change_no_cure), T(other_survivors_of_the_batch_give_their_lines),
    T(a_slow_source_gets_more_ticks), T(a_failure_that_screening_does_not_see_is_not_searched),
    T(every_allocation_can_fail))
