/* The search for a hint goes through these stages:
 *
 *     ANSWERING   a problem of the user's own has its small cases answered by the reference
 *     CALIBRATING the source is screened as it is, to learn how many ticks a variant may need
 *     SEARCHING   the candidates are screened ahead, and their survivors judged in their order */
#ifndef GW_JUDGE_HINT_HINT_H
#define GW_JUDGE_HINT_HINT_H

#include "core/env.h"
#include "core/error.h"

#include <gridwit/hint.h>

enum { GW_MOST_HINTED_LINES = 3 };

typedef enum gw_hint_stage {
    GW_ANSWERING,
    GW_CALIBRATING,
    GW_SEARCHING_EDITS,
    GW_OVER
} gw_hint_stage;

typedef enum gw_candidate_state {
    GW_UNSCREENED,
    GW_IN_TASK,
    GW_RULED_OUT,
    GW_SURVIVED
} gw_candidate_state;

/* A change that may be the cure. */
typedef struct gw_candidate {
    const gw_edit *edits; /* in the order of their lines */
    size_t edit_count;
    gw_candidate_state state;
    bool ends_batch;
} gw_candidate;

/* A task that is out. It has an env of its own, since its variants are large and soon done with. */
typedef struct gw_open_task {
    gw_env env;
    gw_hint_task lent;
    size_t first; /* the index of its first candidate */
    struct gw_open_task *next;
} gw_open_task;

struct gw_hint {
    gw_env env;
    gw_hint_options options; /* with texts of its own */
    gw_hint_stage stage;
    gw_status fault; /* once a call has failed, so do all later ones */
    gw_open_task *open_tasks;
    uint64_t last_id;

    GW_ARRAY(gw_hint_case) cases; /* the failing one first */
    bool is_endless;              /* the failure is that of a limit */
    size_t most_candidates;
    uint64_t own_ticks; /* that the source is thought to need on the failing case */
    int tick_raises;

    GW_ARRAY(gw_candidate) candidates;
    size_t judged;
    uint64_t lines[GW_MOST_HINTED_LINES];
    gw_hint_finding finding; /* its `edits_tried` is the index of the next candidate to settle */
};

/* material.c. A text of NULL is copied as that. */
gw_status gw_keep_text(gw_env *env, const char *text, const char **copy);
gw_status gw_add_hint_case(gw_hint *hint, const char *input, const char *arguments,
                           const char *expected);
gw_status gw_add_small_cases(gw_hint *hint, const gw_problem *problem,
                             const gw_trial_options *options, gw_error *error);
gw_status gw_list_candidates(gw_hint *hint);

/* material.c: the source after a candidate's edits. `tick` may be NULL. */
gw_status gw_make_variant(gw_env *env, const gw_hint *hint, const gw_candidate *candidate,
                          const char *tick, const char **variant);

#endif
