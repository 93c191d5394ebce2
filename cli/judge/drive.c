/* Each thread asks the trial for a case, runs it, and reports. The trial takes reports up in its
 * own order, so the threads change nothing but the time that it takes. */
#include "judge/stress.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct driver {
    stress *stress;
    gw_trial *trial;
    bool only_tests;

    pthread_mutex_t lock; /* of the trial and of all below */
    pthread_cond_t reported;
    bool is_over;
    int code;
    uint64_t cases_taken, tests_reported;
} driver;

typedef struct worker {
    driver *driver;
    examiner examiner;

    /* A copy of the case, since the trial's own does not outlast the lock. */
    gw_case next;
    buffer input, arguments, earlier_arguments, expected;
} worker;

static const char *copy_into(buffer *copy, const char *text) {
    buffer_clear(copy);
    if (!text) return NULL;
    buffer_put(copy, text);
    return copy->bytes;
}

static void copy_case(worker *w, const gw_case *next) {
    w->next = *next;
    w->next.input = copy_into(&w->input, next->input);
    w->next.arguments = copy_into(&w->arguments, next->arguments);
    w->next.earlier_arguments = copy_into(&w->earlier_arguments, next->earlier_arguments);
    w->next.expected = copy_into(&w->expected, next->expected);
}

static void finish(driver *d, int code) {
    d->is_over = true;
    if (d->code == EXIT_OK) d->code = code;
    pthread_cond_broadcast(&d->reported);
}

static void show_stage(const driver *d, gw_purpose purpose) {
    if (purpose == GW_TESTING)
        show_progress("testing: %" PRIu64 " inputs tried", d->tests_reported);
    else if (purpose == GW_SHRINKING || purpose == GW_CONFIRMING)
        show_progress("an input fails; looking for a smaller one");
    else if (purpose == GW_DIAGNOSING)
        show_progress("looking for a known mistake");
}

/* With the lock held. */
static bool take_case(worker *w) {
    driver *d = w->driver;
    while (!d->is_over) {
        const gw_case *next;
        gw_error error;
        gw_status status = gw_trial_next(d->trial, &next, &error);
        bool is_test =
            status == GW_OK && (next->purpose == GW_TESTING || next->purpose == GW_REPEATING);
        if (is_test || (status == GW_OK && !d->only_tests)) {
            copy_case(w, next);
            w->examiner.has_first_case = d->cases_taken == 0;
            d->cases_taken++;
            show_stage(d, next->purpose);
            return true;
        }
        if (status != GW_OK && status != GW_END)
            finish(d, report_error(NULL, status, &error));
        else if (status == GW_OK || gw_trial_result(d->trial))
            finish(d, EXIT_OK);
        else
            pthread_cond_wait(&d->reported, &d->lock);
    }
    return false;
}

/* With the lock held. */
static void report_case(worker *w, const gw_run *run) {
    driver *d = w->driver;
    gw_error error;
    gw_status status = gw_trial_report(d->trial, run, &error);
    if (status != GW_OK) finish(d, report_error(NULL, status, &error));
    if (w->next.purpose == GW_TESTING) d->tests_reported++;
    if (run->verdict == GW_ACCEPTED && run->reference_verdict == GW_ACCEPTED)
        note_time(d->stress, strlen(w->next.input), w->examiner.solution.seconds);
    pthread_cond_broadcast(&d->reported);
}

static void *work(void *context) {
    worker *w = context;
    driver *d = w->driver;
    pthread_mutex_lock(&d->lock);
    while (take_case(w)) {
        pthread_mutex_unlock(&d->lock);
        gw_run run = {.id = w->next.id};
        bool has_report = run_case(&w->examiner, &w->next, &run);
        pthread_mutex_lock(&d->lock);
        if (has_report)
            report_case(w, &run);
        else if (!d->is_over)
            finish(d, report_failed_checker(&w->examiner.juror, w->next.input));
    }
    pthread_mutex_unlock(&d->lock);
    return NULL;
}

static void close_worker(worker *w) {
    close_examiner(&w->examiner);
    buffer_free(&w->input);
    buffer_free(&w->arguments);
    buffer_free(&w->earlier_arguments);
    buffer_free(&w->expected);
}

/* The first worker's host is up already. */
static int drive(stress *stress, gw_trial *trial, const examiner *first, bool only_tests) {
    driver d = {.stress = stress,
                .trial = trial,
                .only_tests = only_tests,
                .lock = PTHREAD_MUTEX_INITIALIZER,
                .reported = PTHREAD_COND_INITIALIZER};
    worker *workers = need(calloc(stress->court->threads, sizeof *workers));
    pthread_t *threads = need(calloc(stress->court->threads, sizeof(pthread_t)));
    workers[0].examiner = *first;
    for (size_t i = 0; i < stress->court->threads; i++) {
        workers[i].driver = &d;
        if (i > 0) open_examiner(&workers[i].examiner, stress->court, &stress->solution);
    }

    /* If a thread cannot be had, the others do its work. */
    size_t started = 1;
    while (started < stress->court->threads &&
           pthread_create(&threads[started], NULL, work, &workers[started]) == 0)
        started++;
    work(&workers[0]);
    for (size_t i = 1; i < started; i++) pthread_join(threads[i], NULL);

    for (size_t i = 0; i < stress->court->threads; i++) close_worker(&workers[i]);
    free(workers);
    free(threads);
    return d.code;
}

int drive_trial(stress *stress, gw_trial *trial, bool only_tests) {
    examiner first;
    open_examiner(&first, stress->court, &stress->solution);
    int code = try_host(&first.solution);
    if (code == EXIT_OK) return drive(stress, trial, &first, only_tests);
    close_examiner(&first);
    return code;
}
