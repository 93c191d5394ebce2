#include "judge/hint/hint.h"

#include "judge/running.h"
#include "judge/trial.h"

#include <assert.h>

enum {
    MOST_FAILING_BYTES = 40000,
    MOST_CANDIDATES = 1500,
    MOST_LONE_CANDIDATES = 100, /* of a source that should have shared its builds, and cannot */
    MOST_JUDGED = 8,
    SMALLEST_SPLIT = 16,
    TICK_FACTOR = 4,
    MOST_TICK_RAISES = 5,
    /* They are larger than the failing one, and few variants get that far. */
    SMALL_CASES_FACTOR = 64
};

/* The index of the first case that has no answer, or else their count. */
static size_t first_unanswered(const gw_hint *hint) {
    size_t index = 0;
    while (index < hint->cases.count && hint->cases.at[index].expected) index++;
    return index;
}

static void calibrate_if_answered(gw_hint *hint) {
    if (first_unanswered(hint) == hint->cases.count) hint->stage = GW_CALIBRATING;
}

static bool can_try_quickly(const gw_result *failure, const char *source) {
    return !gw_is_only_slow(failure) && strlen(failure->input) <= MOST_FAILING_BYTES &&
           strlen(source) <= GW_MAX_SOURCE_SIZE;
}

static gw_status open_hint(gw_hint *hint, const gw_problem *problem,
                           const gw_trial_options *trial_options, const gw_result *failure,
                           gw_error *error) {
    gw_hint_options *options = &hint->options;
    if (!can_try_quickly(failure, options->source)) {
        hint->stage = GW_OVER;
        return GW_OK;
    }
    GW_TRY(gw_keep_text(&hint->env, options->source, &options->source));
    GW_TRY(gw_keep_text(&hint->env, options->tick, &options->tick));
    options->batch_size = GW_MAX(options->batch_size, 1);
    hint->is_endless = failure->verdict >= GW_TIME_LIMIT;
    hint->most_candidates = MOST_CANDIDATES;
    hint->own_ticks = options->usual_ticks / TICK_FACTOR;
    GW_TRY(gw_add_hint_case(hint, failure->input, failure->arguments, failure->expected));
    GW_TRY(gw_add_small_cases(hint, problem, trial_options, error));
    calibrate_if_answered(hint);
    return GW_OK;
}

gw_status gw_hint_start(const gw_problem *problem, const gw_trial_options *trial_options,
                        const gw_result *failure, const gw_hint_options *options, gw_hint **hint,
                        gw_error *error) {
    *hint = NULL;
    bool has_failed = failure->verdict != GW_ACCEPTED && failure->verdict != GW_NO_VERDICT;
    if (!has_failed || !failure->input || !failure->expected || !options->source)
        return gw_fail(error, GW_BAD_REQUEST, "a hint needs a source and an input that it fails");
    gw_hint *fresh = gw_env_new(&problem->env.setup, sizeof *fresh);
    if (!fresh) return gw_finish(error, GW_NO_MEMORY);
    fresh->options = *options;
    gw_status status = open_hint(fresh, problem, trial_options, failure, error);
    if (status == GW_OK)
        *hint = fresh;
    else
        gw_hint_free(fresh);
    return gw_finish(error, status);
}

void gw_hint_free(gw_hint *hint) {
    while (hint && hint->open_tasks) {
        gw_open_task *task = hint->open_tasks;
        hint->open_tasks = task->next;
        gw_env_free(task);
    }
    gw_env_free(hint);
}

const gw_hint_finding *gw_hint_result(const gw_hint *hint) {
    return hint->stage == GW_OVER ? &hint->finding : NULL;
}

/* The new task is the first of the open ones. */
static gw_status open_task(gw_hint *hint, gw_hint_purpose purpose, size_t first_case,
                           size_t case_count) {
    gw_open_task *task = gw_env_new(&hint->env.setup, sizeof *task);
    GW_NEED(task);
    hint->last_id++;
    task->lent = (gw_hint_task){.id = hint->last_id,
                                .purpose = purpose,
                                .cases = hint->cases.at + first_case,
                                .case_count = case_count,
                                .edits_tried = hint->finding.edits_tried,
                                .edit_count = hint->candidates.count};
    task->next = hint->open_tasks;
    hint->open_tasks = task;
    return GW_OK;
}

/* To the newest task. */
static gw_status add_variants(gw_hint *hint, const gw_candidate *candidates, size_t count) {
    gw_open_task *task = hint->open_tasks;
    const char *tick = task->lent.purpose == GW_SCREENING ? hint->options.tick : NULL;
    const char **variants = (const char **)gw_alloc(&task->env, count * sizeof *variants);
    GW_NEED(variants);
    for (size_t i = 0; i < count; i++)
        GW_TRY(gw_make_variant(&task->env, hint, &candidates[i], tick, &variants[i]));
    task->lent.variants = variants;
    task->lent.variant_count = count;
    return GW_OK;
}

/* Two copies show whether the source can share a build with others. */
static gw_status next_calibration(gw_hint *hint) {
    static const gw_candidate unedited[2] = {{0}};
    hint->cases.at[0].most_ticks = hint->own_ticks;
    GW_TRY(open_task(hint, GW_SCREENING, 0, 1));
    return add_variants(hint, unedited, GW_MIN(hint->options.batch_size, GW_COUNT(unedited)));
}

static gw_status next_batch(gw_hint *hint) {
    gw_candidate *all = hint->candidates.at;
    size_t first = hint->finding.edits_tried;
    while (first < hint->candidates.count && all[first].state != GW_UNSCREENED) first++;
    if (first == hint->candidates.count) return GW_END;
    size_t count = 1;
    while (!all[first + count - 1].ends_batch) count++;
    for (size_t i = first; i < first + count; i++) all[i].state = GW_IN_TASK;
    GW_TRY(open_task(hint, GW_SCREENING, 0, hint->cases.count));
    hint->open_tasks->first = first;
    return add_variants(hint, all + first, count);
}

/* Of the full batch that has this candidate, however that has been split since. */
static size_t end_of_batch(const gw_hint *hint, size_t index) {
    size_t size = hint->options.batch_size;
    return GW_MIN((index / size + 1) * size, hint->candidates.count);
}

/* A survivor waits for the rest of its batch, since that gives the other lines of a finding. */
static bool is_due_for_trial(const gw_hint *hint, size_t index) {
    const gw_candidate *all = hint->candidates.at;
    for (size_t i = index; i < end_of_batch(hint, index); i++)
        if (all[i].state == GW_UNSCREENED || all[i].state == GW_IN_TASK) return false;
    return all[index].state == GW_SURVIVED;
}

/* A trial takes all of the caller's workers, so it goes out alone. */
static gw_status next_of_search(gw_hint *hint) {
    size_t index = hint->finding.edits_tried;
    if (!is_due_for_trial(hint, index)) return next_batch(hint);
    if (hint->open_tasks) return GW_END;
    GW_TRY(open_task(hint, GW_JUDGING, 0, 0));
    return add_variants(hint, &hint->candidates.at[index], 1);
}

static gw_status hand_out(gw_hint *hint) {
    if (hint->stage == GW_SEARCHING_EDITS) return next_of_search(hint);
    if (hint->stage == GW_OVER || hint->open_tasks) return GW_END;
    if (hint->stage == GW_CALIBRATING) return next_calibration(hint);
    return open_task(hint, GW_ASKING_REFERENCE, first_unanswered(hint), 1);
}

gw_status gw_hint_next(gw_hint *hint, const gw_hint_task **task, gw_error *error) {
    gw_status status = hint->fault;
    if (status == GW_OK) status = hand_out(hint);
    if (status != GW_END) hint->fault = status;
    *task = status == GW_OK ? &hint->open_tasks->lent : NULL;
    return gw_finish(error, status);
}

/* A case that the reference cannot answer is dropped. */
static gw_status take_answer(gw_hint *hint, const char *answer) {
    size_t index = first_unanswered(hint);
    assert(index < hint->cases.count);
    gw_hint_case *asked = &hint->cases.at[index];
    GW_TRY(gw_keep_text(&hint->env, answer, &asked->expected));
    if (!answer) {
        hint->cases.count--;
        memmove(asked, asked + 1, (hint->cases.count - index) * sizeof *asked);
    }
    calibrate_if_answered(hint);
    return GW_OK;
}

static void pass_over_ruled_out(gw_hint *hint) {
    size_t *tried = &hint->finding.edits_tried;
    bool may_judge = hint->judged < MOST_JUDGED;
    while (may_judge && *tried < hint->candidates.count &&
           hint->candidates.at[*tried].state == GW_RULED_OUT)
        ++*tried;
    if (!may_judge || *tried == hint->candidates.count) hint->stage = GW_OVER;
}

/* A variant gets a few times the ticks that the source takes. If that has no end, it gets a few
 * times the usual ones. */
static gw_status start_search(gw_hint *hint) {
    uint64_t ticks = TICK_FACTOR * (hint->is_endless ? hint->options.usual_ticks : hint->own_ticks);
    hint->cases.at[0].most_ticks = ticks;
    for (size_t i = 1; i < hint->cases.count; i++)
        hint->cases.at[i].most_ticks = SMALL_CASES_FACTOR * ticks;
    GW_TRY(gw_list_candidates(hint));
    hint->finding.has_searched = true;
    hint->stage = GW_SEARCHING_EDITS;
    pass_over_ruled_out(hint);
    return GW_OK;
}

static gw_status take_calibration(gw_hint *hint, const gw_hint_outcome *outcome) {
    bool may_raise = !hint->is_endless && hint->tick_raises < MOST_TICK_RAISES;
    if (!outcome->passed && hint->options.batch_size > 1) {
        hint->options.batch_size = 1;
        hint->most_candidates = MOST_LONE_CANDIDATES;
    } else if (!outcome->passed || outcome->passed[0]) {
        hint->stage = GW_OVER; /* screening cannot tell the source from a cured one */
    } else if (outcome->ran_out_of_ticks && may_raise) {
        hint->tick_raises++;
        hint->own_ticks *= TICK_FACTOR;
    } else {
        return start_search(hint);
    }
    return GW_OK;
}

/* A batch may fail as a whole, as when its arrays together are too large to link. */
static void take_screening(gw_hint *hint, const gw_open_task *task, const bool *passed) {
    gw_candidate *batch = hint->candidates.at + task->first;
    size_t count = task->lent.variant_count;
    bool is_split = !passed && count >= SMALLEST_SPLIT;
    for (size_t i = 0; i < count; i++) {
        assert(batch[i].state == GW_IN_TASK);
        if (is_split)
            batch[i].state = GW_UNSCREENED;
        else
            batch[i].state = passed && passed[i] ? GW_SURVIVED : GW_RULED_OUT;
    }
    if (is_split) batch[count / 2 - 1].ends_batch = true;
    pass_over_ruled_out(hint);
}

static void add_line(gw_hint *hint, uint64_t line) {
    size_t *count = &hint->finding.line_count;
    for (size_t i = 0; i < *count; i++)
        if (hint->lines[i] == line) return;
    if (*count < GW_MOST_HINTED_LINES) hint->lines[(*count)++] = line;
}

static void take_cure(gw_hint *hint, size_t index) {
    const gw_candidate *all = hint->candidates.at;
    for (size_t i = index; i < end_of_batch(hint, index); i++)
        if (all[i].state == GW_SURVIVED) add_line(hint, all[i].edits[0].line);
    hint->finding.lines = hint->lines;
    hint->finding.cure = all[index].edits;
    hint->finding.cure_size = all[index].edit_count;
    hint->stage = GW_OVER;
}

static void take_verdict(gw_hint *hint, const bool *passed) {
    size_t index = hint->finding.edits_tried;
    hint->finding.edits_tried++;
    hint->judged++;
    if (passed && passed[0])
        take_cure(hint, index);
    else
        pass_over_ruled_out(hint);
}

static gw_status take_outcome(gw_hint *hint, const gw_open_task *task,
                              const gw_hint_outcome *outcome) {
    assert(hint->stage != GW_OVER);
    if (hint->stage == GW_ANSWERING) return take_answer(hint, outcome->answer);
    if (hint->stage == GW_CALIBRATING) return take_calibration(hint, outcome);
    if (task->lent.purpose == GW_SCREENING)
        take_screening(hint, task, outcome->passed);
    else
        take_verdict(hint, outcome->passed);
    return GW_OK;
}

gw_status gw_hint_report(gw_hint *hint, const gw_hint_outcome *outcome, gw_error *error) {
    gw_open_task **link = &hint->open_tasks;
    while (*link && (*link)->lent.id != outcome->id) link = &(*link)->next;
    gw_open_task *task = *link;
    if (!task) return gw_fail(error, GW_BAD_REQUEST, "no such task is out");
    *link = task->next;
    if (hint->fault == GW_OK) hint->fault = take_outcome(hint, task, outcome);
    gw_env_free(task);
    return gw_finish(error, hint->fault);
}
