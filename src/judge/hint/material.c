/* What the search for a hint works with: its cases, its candidates and their sources. */
#include "core/out.h"
#include "judge/hint/hint.h"
#include "judge/source/loops.h"

#include <assert.h>

enum { OPENING_CASES = 120, MOST_SMALL_BYTES = 1500 };

gw_status gw_keep_text(gw_env *env, const char *text, const char **copy) {
    gw_chars kept = {0};
    if (text) GW_NEED(gw_append(env, &kept, text, strlen(text)));
    *copy = kept.at;
    return GW_OK;
}

gw_status gw_add_hint_case(gw_hint *hint, const char *input, const char *arguments,
                           const char *expected) {
    gw_hint_case added = {0};
    GW_TRY(gw_keep_text(&hint->env, input, &added.input));
    GW_TRY(gw_keep_text(&hint->env, arguments, &added.arguments));
    GW_TRY(gw_keep_text(&hint->env, expected, &added.expected));
    GW_NEED(gw_push(&hint->env, hint->cases, added));
    return GW_OK;
}

/* GW_END after the trial's last test. */
static gw_status add_next_if_small(gw_hint *hint, gw_trial *trial, gw_error *error) {
    const gw_case *next;
    GW_TRY(gw_trial_next(trial, &next, error));
    if (next->purpose != GW_TESTING) return GW_END;
    if (strlen(next->input) <= MOST_SMALL_BYTES)
        GW_TRY(gw_add_hint_case(hint, next->input, next->arguments, next->expected));
    return gw_trial_report(trial, &(gw_run){.id = next->id, .is_checked = true}, error);
}

/* The opening of the suite has its most telling small inputs. */
gw_status gw_add_small_cases(gw_hint *hint, const gw_problem *problem,
                             const gw_trial_options *options, gw_error *error) {
    gw_trial *trial;
    gw_status status = gw_trial_start(problem, options, &trial, error);
    for (int i = 0; status == GW_OK && i < OPENING_CASES; i++)
        status = add_next_if_small(hint, trial, error);
    gw_trial_free(trial);
    return status == GW_END ? GW_OK : status;
}

static gw_status add_candidate(gw_hint *hint, const gw_edit *edit) {
    gw_edit *kept = gw_alloc(&hint->env, sizeof *kept);
    GW_NEED(kept);
    *kept = *edit;
    GW_TRY(gw_keep_text(&hint->env, edit->from, &kept->from));
    GW_TRY(gw_keep_text(&hint->env, edit->to, &kept->to));
    bool ends_batch = (hint->candidates.count + 1) % hint->options.batch_size == 0;
    gw_candidate added = {.edits = kept, .edit_count = 1, .ends_batch = ends_batch};
    GW_NEED(gw_push(&hint->env, hint->candidates, added));
    return GW_OK;
}

static bool take_edit(void *context, const gw_edit *edit) {
    gw_hint *hint = context;
    hint->fault = add_candidate(hint, edit);
    return hint->fault == GW_OK && hint->candidates.count < hint->most_candidates;
}

gw_status gw_list_candidates(gw_hint *hint) {
    const char *source = hint->options.source;
    GW_TRY(gw_list_edits(&hint->env.setup, hint->options.syntax, source, strlen(source),
                         (gw_edit_sink){take_edit, hint}));
    if (hint->candidates.count > 0)
        hint->candidates.at[hint->candidates.count - 1].ends_batch = true;
    return hint->fault;
}

static gw_status apply_edits(gw_env *env, const char *source, const gw_candidate *candidate,
                             gw_chars *edited) {
    size_t copied = 0;
    for (size_t i = 0; i < candidate->edit_count; i++) {
        const gw_edit *edit = &candidate->edits[i];
        assert(edit->offset >= copied);
        GW_NEED(gw_append(env, edited, source + copied, edit->offset - copied));
        GW_NEED(gw_append(env, edited, edit->to, strlen(edit->to)));
        copied = edit->offset + strlen(edit->from);
    }
    GW_NEED(gw_append(env, edited, source + copied, strlen(source + copied)));
    return GW_OK;
}

gw_status gw_make_variant(gw_env *env, const gw_hint *hint, const gw_candidate *candidate,
                          const char *tick, const char **variant) {
    gw_chars edited = {0};
    GW_TRY(apply_edits(env, hint->options.source, candidate, &edited));
    *variant = edited.at;
    if (!tick) return GW_OK;

    gw_code *code = gw_code_new(&env->setup, hint->options.syntax, gw_text_of(&edited));
    GW_NEED(code);
    gw_chars counted = {0};
    gw_text_out text;
    gw_status status = gw_count_loops(code, tick, gw_open_text(&text, env, &counted)->sink);
    gw_code_free(code);
    GW_TRY(status);
    GW_TRY(gw_close_text(&text));
    *variant = counted.at;
    return GW_OK;
}
