/* A batch is built as one program, and each thread screens one. That changes only the time. */
#include "judge/search.h"

#include "judge/languages/build.h"
#include "judge/languages/language.h"
#include "judge/source/blame.h"

#include <stdlib.h>
#include <string.h>

/* For what counting loops does not stop, such as endless recursion. */
#define MOST_SCREENING_SECONDS 1.0

typedef struct job {
    const stress *failed;
    oracle_runner *oracle;
    const gw_hint_task *task;
    gw_hint_outcome outcome;
    bool *passed;
    pthread_t thread;
    bool has_thread;
} job;

static bool passes_cases(worker *worker, const gw_hint_task *task, size_t variant) {
    for (size_t i = 0; i < task->case_count; i++) {
        const gw_hint_case *test = &task->cases[i];
        worker->solution.settings =
            (run_settings){.variant = (long)variant, .most_ticks = (long)test->most_ticks};
        gw_case next = {.purpose = GW_DIAGNOSING,
                        .input = test->input,
                        .arguments = test->arguments,
                        .expected = test->expected};
        if (run_and_judge(worker, &next) != GW_ACCEPTED) return false;
    }
    return true;
}

static void screen(job *job) {
    const program *solution = &job->failed->solution;
    const gw_hint_task *task = job->task;
    program batch;
    copy_program(&batch, solution, solution->source.bytes);
    batch.variants = task->variants;
    batch.variant_count = task->variant_count;
    batch.variants_need_sanitizers = is_undefined_behaviour(job->failed);
    batch.limits.seconds = MOST_SCREENING_SECONDS;
    if (build_program(&batch) == EXIT_OK) {
        worker worker;
        open_worker(&worker, job->failed->harness, &batch);
        for (size_t i = 0; i < task->variant_count; i++)
            job->passed[i] = passes_cases(&worker, task, i);
        job->outcome.passed = job->passed;
        job->outcome.ran_out_of_ticks =
            strstr(buffer_text(&worker.solution.log), GW_LOOP_MARK) != NULL;
        close_worker(&worker);
    }
    free_program(&batch);
}

static void judge(job *job) {
    stress edited = {.harness = job->failed->harness};
    copy_program(&edited.solution, &job->failed->solution, job->task->variants[0]);
    job->passed[0] = passes_suite(&edited);
    job->outcome.passed = job->passed;
    close_stress(&edited);
}

static void answer(job *job) {
    if (ask_reference(job->oracle, job->task->cases[0].input) == GW_ACCEPTED)
        job->outcome.answer = buffer_text(&job->oracle->reference.output);
}

static void *do_job(void *context) {
    job *job = context;
    switch (job->task->purpose) {
    case GW_ASKING_REFERENCE: answer(job); break;
    case GW_SCREENING: screen(job); break;
    case GW_JUDGING: judge(job); break;
    }
    return NULL;
}

static void start_job(job *job, const gw_hint_task *task) {
    if (task->edit_count > 0)
        show_progress("trying small edits: %zu of %zu", task->edits_tried, task->edit_count);
    job->task = task;
    job->outcome = (gw_hint_outcome){.id = task->id};
    job->passed = need(calloc(task->variant_count + 1, sizeof *job->passed));
    /* The other tasks come alone. */
    job->has_thread =
        task->purpose == GW_SCREENING && pthread_create(&job->thread, NULL, do_job, job) == 0;
}

/* The trial has had the same problem and options, so only memory can be lacking. */
static gw_status require(gw_status status) {
    if (status != GW_OK && status != GW_END) out_of_memory();
    return status;
}

static void finish_job(job *job, gw_hint *hint) {
    if (job->has_thread)
        pthread_join(job->thread, NULL);
    else
        do_job(job);
    require(gw_hint_report(hint, &job->outcome, NULL));
    free(job->passed);
}

static gw_hint *start_hint(const stress *failed) {
    const program *solution = &failed->solution;
    const language *language = solution->language;
    gw_hint_options options = {.syntax = language->syntax,
                               .source = solution->source.bytes,
                               .batch_size = language->most_variants,
                               .tick = language->tick,
                               .usual_ticks =
                                   (uint64_t)gw_usual_ticks(language->toolchain.runtime)};
    buffer first_inputs = {0};
    gw_trial_options trial = trial_options_for(failed->harness, solution, &first_inputs);
    trial.keeps_to_samples = true; /* a cure need not agree on inputs that may be illegal */
    gw_hint *hint;
    require(gw_hint_start(failed->harness->problem.handle, &trial, failed->result, &options, &hint,
                          NULL));
    buffer_free(&first_inputs);
    return hint;
}

gw_hint *search_edits(const stress *failed) {
    size_t threads = failed->harness->threads;
    gw_hint *hint = start_hint(failed);
    job *jobs = need(calloc(threads, sizeof *jobs));
    oracle_runner oracle;
    open_oracle_runner(&oracle, &failed->harness->oracle);
    while (!gw_hint_result(hint)) {
        size_t count = 0;
        const gw_hint_task *task;
        for (; count < threads && require(gw_hint_next(hint, &task, NULL)) == GW_OK; count++) {
            jobs[count] = (job){.failed = failed, .oracle = &oracle};
            start_job(&jobs[count], task);
        }
        for (size_t i = 0; i < count; i++) finish_job(&jobs[i], hint);
    }
    close_oracle_runner(&oracle);
    free(jobs);
    return hint;
}
