/* Rules out edits cheaply: a batch is built as one program, and tried on a few small inputs. */
#include "judge/hint/hint.h"

#include "judge/languages/build.h"
#include "judge/languages/language.h"

#include <stdlib.h>
#include <string.h>

/* For what counting loops does not stop, such as endless recursion. */
#define MOST_SECONDS 1.0

enum {
    SMALL_TESTS = 120,
    MOST_TEST_BYTES = 1500,
    MOST_FAILING_BYTES = 40000,
    TICK_FACTOR = 4,
    MOST_TICK_RAISES = 5,
    OTHER_TESTS_FACTOR = 64, /* they are larger, and few variants get that far */
    SMALLEST_SPLIT = 16
};

buffer apply_edit(const program *solution, const edit *edit) {
    buffer source = {0};
    buffer_add(&source, solution->source.bytes, edit->offset);
    buffer_put(&source, buffer_text(&edit->to));
    buffer_put(&source, solution->source.bytes + edit->offset + edit->from.size);
    return source;
}

typedef struct batch {
    program program;
    buffer *sources;
    worker worker;
    bool is_built;
} batch;

static void open_batch(batch *batch, const screen *screen, const edit *edits, size_t count) {
    const program *solution = &screen->failed->solution;
    *batch = (struct batch){.sources = need(calloc(count, sizeof *batch->sources))};
    for (size_t i = 0; i < count; i++) {
        buffer edited = apply_edit(solution, &edits[i]);
        batch->sources[i] =
            count_loops(edited.bytes, solution->language->syntax, solution->language->tick);
        buffer_free(&edited);
    }
    copy_program(&batch->program, solution, solution->source.bytes);
    batch->program.variants = batch->sources;
    batch->program.variant_count = count;
    batch->program.variants_need_sanitizers = is_undefined_behaviour(screen->failed);
    batch->program.limits.seconds = MOST_SECONDS;
    batch->is_built = build_program(&batch->program) == EXIT_OK;
    if (batch->is_built) open_worker(&batch->worker, screen->failed->harness, &batch->program);
}

static void close_batch(batch *batch) {
    if (batch->is_built) close_worker(&batch->worker);
    for (size_t i = 0; i < batch->program.variant_count; i++) buffer_free(&batch->sources[i]);
    free(batch->sources);
    free_program(&batch->program);
}

static bool passes(batch *batch, size_t variant, const test_case *test, long most_ticks) {
    batch->worker.solution.settings =
        (run_settings){.variant = (long)variant, .most_ticks = most_ticks};
    return judge_case(&batch->worker, test, GW_DIAGNOSING) == GW_ACCEPTED;
}

static bool survives(batch *batch, const screen *screen, size_t variant) {
    bool is_alive = passes(batch, variant, &screen->tests.at[0], screen->most_ticks);
    for (size_t i = 1; is_alive && i < screen->tests.count; i++)
        is_alive =
            passes(batch, variant, &screen->tests.at[i], screen->most_ticks * OTHER_TESTS_FACTOR);
    return is_alive;
}

/* A batch may fail as a whole, as when its arrays together are too large to link. */
void screen_edits(const screen *screen, edit *edits, size_t count) {
    batch batch;
    open_batch(&batch, screen, edits, count);
    for (size_t i = 0; batch.is_built && i < count; i++)
        edits[i].survives = survives(&batch, screen, i);
    bool is_worth_splitting = !batch.is_built && count >= SMALLEST_SPLIT;
    close_batch(&batch);
    if (!is_worth_splitting) return;
    screen_edits(screen, edits, count / 2);
    screen_edits(screen, edits + count / 2, count - count / 2);
}

/* The opening of the suite has its most telling small inputs. */
static void add_small_tests(screen *screen) {
    harness *harness = screen->failed->harness;
    gw_trial *trial;
    if (start_trial(harness, &screen->failed->solution, &trial) != EXIT_OK) return;
    oracle_runner oracle_runner;
    open_oracle_runner(&oracle_runner, &harness->oracle);
    const gw_case *next;
    for (int i = 0; i < SMALL_TESTS && gw_trial_next(trial, &next, NULL) == GW_OK &&
                    next->purpose == GW_TESTING;
         i++) {
        bool is_small = strlen(next->input) <= MOST_TEST_BYTES;
        if (is_small && next->expected)
            add_case(&screen->tests, next->input, next->arguments, next->expected);
        else if (is_small && ask_reference(&oracle_runner, next->input) == GW_ACCEPTED)
            add_case(&screen->tests, next->input, next->arguments,
                     buffer_text(&oracle_runner.reference.output));
        gw_trial_report(trial, &(gw_run){.id = next->id, .is_checked = true}, NULL);
    }
    close_oracle_runner(&oracle_runner);
    gw_trial_free(trial);
}

static bool has_run_out_of_ticks(const batch *batch) {
    return strstr(buffer_text(&batch->worker.solution.log), LOOP_MARK) != NULL;
}

/* A variant gets a few times the ticks that the solution takes, unless that itself has no end. */
static bool calibrate(screen *screen, batch *unedited) {
    bool is_endless = screen->failed->result->verdict >= GW_TIME_LIMIT;
    bool has_passed = passes(unedited, 0, &screen->tests.at[0], screen->most_ticks / TICK_FACTOR);
    for (int raises = 0; !is_endless && raises < MOST_TICK_RAISES && has_run_out_of_ticks(unedited);
         raises++) {
        has_passed = passes(unedited, 0, &screen->tests.at[0], screen->most_ticks);
        screen->most_ticks *= TICK_FACTOR;
    }
    if (is_endless) screen->most_ticks *= TICK_FACTOR;
    return !has_passed;
}

bool open_screen(screen *screen, const stress *failed) {
    const gw_result *result = failed->result;
    const language *language = failed->solution.language;
    *screen = (struct screen){.failed = failed,
                              .most_ticks = language->usual_ticks,
                              .batch_size = language->most_variants};
    bool is_only_slow = result->verdict >= GW_TIME_LIMIT && result->is_large;
    if (is_only_slow || strlen(result->input) > MOST_FAILING_BYTES) return false;
    add_case(&screen->tests, result->input, result->arguments, result->expected);
    add_small_tests(screen);

    /* Some sources cannot share a program with others. */
    static const edit none[2];
    batch unedited;
    open_batch(&unedited, screen, none, screen->batch_size > 1 ? COUNT(none) : 1);
    if (!unedited.is_built && screen->batch_size > 1) {
        close_batch(&unedited);
        screen->batch_size = 1;
        open_batch(&unedited, screen, none, 1);
    }
    bool can_tell = unedited.is_built && calibrate(screen, &unedited);
    close_batch(&unedited);
    return can_tell;
}

void close_screen(screen *screen) {
    free_cases(&screen->tests);
}
