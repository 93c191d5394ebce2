#include "draw/story.h"

#include <gridwit/korean.h>
#include <stdarg.h>
#include <stdio.h>

gw_story *gw_story_new(const gw_setup *setup) {
    gw_story *s = gw_env_new(setup, sizeof *s);
    if (!s) return NULL;
    s->start = gw_board_new(setup);
    s->shown = gw_board_new(setup);
    s->spare = gw_board_new(setup);
    s->solver = gw_solver_new(setup);
    s->helper = gw_solver_new(setup);
    s->game = gw_game_new(setup);
    s->cascade = gw_cascade_new(setup);
    if (s->start && s->shown && s->spare && s->solver && s->helper && s->game && s->cascade)
        return s;
    gw_story_free(s);
    return NULL;
}

void gw_story_free(gw_story *story) {
    if (!story) return;
    gw_board_free(story->start);
    gw_board_free(story->shown);
    gw_board_free(story->spare);
    gw_solver_free(story->solver);
    gw_solver_free(story->helper);
    gw_game_free(story->game);
    gw_cascade_free(story->cascade);
    gw_env_free(story);
}

static gw_status start(gw_story *s, const gw_rules *rules, const gw_board *board, gw_error *error) {
    s->rules = *rules;
    s->rules.details = true;
    s->rules.certificate = rules->minimum;
    if (rules->prices) {
        GW_NEED(gw_zeroes(&s->env, s->prices, gw_board_area(board)));
        memcpy(s->prices.at, rules->prices, s->prices.count * sizeof *rules->prices);
        s->rules.prices = s->prices.at;
    }
    GW_TRY(gw_board_copy(s->start, board));
    GW_TRY(gw_solve(s->solver, &s->rules, board, &s->answer, error));
    s->engine = gw_entry_of(rules->puzzle)->engine;
    s->legend = gw_entry_of(rules->puzzle)->legend;
    s->title = rules->puzzle->name;
    return GW_OK;
}

gw_status gw_story_start(gw_story *story, const gw_rules *rules, const gw_board *board,
                         gw_error *error) {
    story->engine = NULL;
    gw_story_rewind(story);
    return gw_finish(error, start(story, rules, board, error));
}

void gw_story_rewind(gw_story *story) {
    story->begun = false;
}

static gw_status begin(gw_story *s) {
    s->count = 0;
    s->cleared = 0;
    s->explained = 0;
    s->next_cell = 0;
    s->begun = true;
    GW_TRY(gw_board_copy(s->shown, s->start));
    if (s->engine->begin) GW_TRY(s->engine->begin(s));
    return gw_tell(s, GW_SCENE_START, 0, 0);
}

GW_PRINTF(2) static void say(gw_story *s, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(s->caption, sizeof s->caption, format, arguments);
    va_end(arguments);
}

static void write_caption(gw_story *s) {
    enum { LONGEST_LABEL = 40 };
    const gw_frame *frame = &s->frame;
    unsigned long long step = frame->step;
    unsigned long long amount = frame->amount;
    const char *steps = gw_plural(step);
    const char *amounts = gw_plural(amount);
    const char *label = strlen(frame->label) <= LONGEST_LABEL ? frame->label : "The pair";
    bool has_moves = s->rules.puzzle && gw_has_moves(s->rules.puzzle);
    switch (frame->scene) {
    case GW_SCENE_START: say(s, "The board"); break;
    case GW_SCENE_MOVE: say(s, "Move %llu: %s", step, label); break;
    case GW_SCENE_STUCK: say(s, "Stuck with %llu tiles; no order wins", amount); break;
    case GW_SCENE_BLOCKED:
        if (amount > 0)
            say(s, "%s has %llu tile%s in its way", label, amount, amounts);
        else
            say(s, "%s has no path, even alone", label);
        break;
    case GW_SCENE_GAVE_UP: say(s, "The search gave up"); break;
    case GW_SCENE_MATCH: say(s, "Round %llu: %llu match", step, amount); break;
    case GW_SCENE_CLEAR: say(s, "Round %llu: cleared, %llu in all", step, amount); break;
    case GW_SCENE_DROP:
        if (step > 0)
            say(s, "Round %llu: %llu tile%s dropped", step, amount, amounts);
        else
            say(s, "Floating tiles settle");
        break;
    case GW_SCENE_DONE:
        say(s, "Done: %llu tile%s in %llu %s%s", amount, amounts, step,
            has_moves ? "move" : "round", steps);
        break;
    case GW_SCENE_REGIONS:
        say(s, "%llu region%s; the largest has %llu", step, steps, amount);
        break;
    case GW_SCENE_REACH: say(s, "The reach without fences"); break;
    case GW_SCENE_BREACH: say(s, "No fence can stop this"); break;
    case GW_SCENE_FENCE:
        if (step == amount)
            say(s, "%llu fence%s", step, steps);
        else
            say(s, "%llu fence%s for a price of %llu", step, steps, amount);
        break;
    case GW_SCENE_PROOF:
        say(s, "Proof: %llu route%s, so at least %llu", step, steps, amount);
        break;
    case GW_SCENE_STEP: break; /* the problem has worded it */
    }
}

void gw_story_use_korean(gw_story *story, bool is_korean) {
    story->is_korean = is_korean;
}

static gw_status translate_caption(gw_story *s) {
    gw_text_out text;
    gw_write_korean(s->caption, gw_open_text(&text, &s->env, &s->korean_caption)->sink);
    GW_TRY(gw_close_text(&text));
    s->frame.caption = s->korean_caption.at;
    return GW_OK;
}

gw_status gw_story_next(gw_story *story, const gw_frame **frame) {
    *frame = NULL;
    if (!story->engine) return GW_END;
    GW_NEED(gw_zeroes(&story->env, story->marks, gw_board_area(story->start)));
    gw_scene last = story->frame.scene;
    story->frame = (gw_frame){.scene = last,
                              .label = "",
                              .caption = story->caption,
                              .board = story->shown,
                              .marks = story->marks.at,
                              .legend = story->legend};
    gw_status status = story->begun ? story->engine->tell(story, last) : begin(story);
    if (status != GW_OK && status != GW_END) story->engine = NULL;
    GW_TRY(status);
    write_caption(story);
    if (story->is_korean && story->frame.scene != GW_SCENE_STEP) GW_TRY(translate_caption(story));
    *frame = &story->frame;
    return GW_OK;
}
