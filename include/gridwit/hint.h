/* The search for the faulty line of a solution that has failed its trial. As in a trial, the
 * library decides and you run.
 *
 *     while (gw_hint_next(hint, &task, NULL) == GW_OK) {
 *         gw_hint_outcome outcome = do_the_task(task);
 *         gw_hint_report(hint, &outcome, NULL);
 *     }
 *     const gw_hint_finding *finding = gw_hint_result(hint);
 *
 * It tries about a thousand edited copies of the source, which are called variants. Judging each
 * would take an hour. So they are screened in batches, on the failing input and then on some small
 * ones. The few that survive get a whole trial, and only one that passes it is offered. */
#ifndef GRIDWIT_HINT_H
#define GRIDWIT_HINT_H

#include "edits.h"
#include "trial.h"

typedef struct gw_hint_options {
    gw_syntax syntax;
    const char *source;
    size_t batch_size; /* the most variants in one task; 0 is 1 */

    /* Many variants never end. So each turn of their loops calls a function of this name with the
     * loop's line. It must return true, and stop the variant after the case's `most_ticks` calls.
     * In Python, a `for` goes over NAME_each(line, items), which must tick for each item. With
     * NULL, loops are left as they are. */
    const char *tick;
    uint64_t usual_ticks; /* more than a right solution needs on most tiny inputs */
    uint64_t reserved[8];
} gw_hint_options;

typedef enum gw_hint_purpose {
    GW_ASKING_REFERENCE, /* run the reference of your own problem on the one case */
    GW_SCREENING,        /* run each variant on the cases in turn, until it fails one */
    GW_JUDGING           /* put the one variant on trial, up to its first failure */
} gw_hint_purpose;

typedef struct gw_hint_case {
    const char *input, *arguments, *expected; /* as in gw_case */
    uint64_t most_ticks;
} gw_hint_case;

typedef struct gw_hint_task {
    uint64_t id;
    gw_hint_purpose purpose;
    const char *const *variants; /* whole sources */
    size_t variant_count;
    const gw_hint_case *cases;
    size_t case_count;
    size_t edits_tried, edit_count; /* to show progress; the second is 0 until they are listed */
} gw_hint_task;

/* What happened in one task. Start from zero. */
typedef struct gw_hint_outcome {
    uint64_t id;
    const bool *passed;    /* for each variant; NULL if they could not be built together */
    bool ran_out_of_ticks; /* in the last run */
    const char *answer;    /* of the reference; NULL if it gave none */
    uint64_t reserved[8];
} gw_hint_outcome;

typedef struct gw_hint_finding {
    bool has_searched; /* false if the failure cannot be tried quickly on a small input */
    size_t edits_tried;

    /* The lines to change together, after which the solution passes its trial. There may be none.
     */
    const gw_edit *cure;
    size_t cure_size;

    /* The cure's line, and then a few whose edits passed only the screening. */
    const uint64_t *lines;
    size_t line_count;
} gw_hint_finding;

typedef struct gw_hint gw_hint;

/* `failure` is the result of a trial of that problem with those options, which may be NULL. It must
 * have a failing input. All that the search needs is copied. */
GW_API gw_status gw_hint_start(const gw_problem *problem, const gw_trial_options *trial_options,
                               const gw_result *failure, const gw_hint_options *options,
                               gw_hint **hint, gw_error *error);
GW_API void gw_hint_free(gw_hint *hint);

/* `*task` lasts until it is reported. Several tasks of screening may be out at once, and be
 * reported in any order, which does not change the result. GW_END means that the search is over, or
 * that it needs a report first. */
GW_API gw_status gw_hint_next(gw_hint *hint, const gw_hint_task **task, gw_error *error);
GW_API gw_status gw_hint_report(gw_hint *hint, const gw_hint_outcome *outcome, gw_error *error);

/* NULL until the search is over. */
GW_API const gw_hint_finding *gw_hint_result(const gw_hint *hint);

#endif
