#include "draw/story.h"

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
    return gw_set_scene(s, GW_SCENE_START, 0, 0);
}

GW_PRINTF(2) static void say(gw_story *s, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    gw_word_message(&s->caption, format, arguments);
    va_end(arguments);
    s->frame.captions = (gw_words){s->caption.english, s->caption.korean};
}

static bool can_name_label(const gw_story *s) {
    enum { LONGEST_LABEL = 40 };
    return strlen(s->frame.label) <= LONGEST_LABEL;
}

static void say_move(gw_story *s, unsigned long long move) {
    if (can_name_label(s))
        say(s, "Move %llu: %s", move, s->frame.label);
    else
        say(s, "Move %llu: The pair", move);
}

static void say_blocked(gw_story *s, unsigned long long tiles) {
    const char *label = s->frame.label;
    if (can_name_label(s) && tiles > 0)
        say(s, GW_PLURAL(tiles, "%s has %llu tile in its way", "%s has %llu tiles in its way"),
            label, tiles);
    else if (can_name_label(s))
        say(s, "%s has no path, even alone", label);
    else if (tiles > 0)
        say(s,
            GW_PLURAL(tiles, "The pair has %llu tile in its way",
                      "The pair has %llu tiles in its way"),
            tiles);
    else
        say(s, "The pair has no path, even alone");
}

static void say_done(gw_story *s, unsigned long long steps, unsigned long long tiles) {
    if (gw_has_moves(s->rules.puzzle))
        say(s, GW_PLURAL(steps, "Done: %llu tiles in %llu move", "Done: %llu tiles in %llu moves"),
            tiles, steps);
    else if (tiles == 1)
        say(s, "Done: 1 tile in 1 round");
    else
        say(s,
            GW_PLURAL(steps, "Done: %llu tiles in %llu round", "Done: %llu tiles in %llu rounds"),
            tiles, steps);
}

static void write_caption(gw_story *s) {
    unsigned long long step = s->frame.step;
    unsigned long long amount = s->frame.amount;
    switch (s->frame.scene) {
    case GW_SCENE_START: say(s, "The board"); break;
    case GW_SCENE_MOVE: say_move(s, step); break;
    case GW_SCENE_STUCK: say(s, "Stuck with %llu tiles; no order wins", amount); break;
    case GW_SCENE_BLOCKED: say_blocked(s, amount); break;
    case GW_SCENE_GAVE_UP: say(s, "The search gave up"); break;
    case GW_SCENE_MATCH: say(s, "Round %llu: %llu match", step, amount); break;
    case GW_SCENE_CLEAR: say(s, "Round %llu: cleared, %llu in all", step, amount); break;
    case GW_SCENE_DROP:
        if (step > 0)
            say(s,
                GW_PLURAL(amount, "Round %llu: %llu tile dropped",
                          "Round %llu: %llu tiles dropped"),
                step, amount);
        else
            say(s, "Floating tiles settle");
        break;
    case GW_SCENE_DONE: say_done(s, step, amount); break;
    case GW_SCENE_REGIONS:
        say(s,
            GW_PLURAL(step, "%llu region; the largest has %llu",
                      "%llu regions; the largest has %llu"),
            step, amount);
        break;
    case GW_SCENE_REACH: say(s, "The reach without fences"); break;
    case GW_SCENE_BREACH: say(s, "No fence can stop this"); break;
    case GW_SCENE_FENCE:
        if (step == amount)
            say(s, GW_PLURAL(step, "%llu fence", "%llu fences"), step);
        else
            say(s,
                GW_PLURAL(step, "%llu fence for a price of %llu",
                          "%llu fences for a price of %llu"),
                step, amount);
        break;
    case GW_SCENE_PROOF:
        say(s,
            GW_PLURAL(step, "Proof: %llu route, so at least %llu",
                      "Proof: %llu routes, so at least %llu"),
            step, amount);
        break;
    case GW_SCENE_STEP: break; /* the problem has worded it */
    }
}

void gw_story_use_korean(gw_story *story, bool is_korean) {
    story->is_korean = is_korean;
}

gw_status gw_story_next(gw_story *story, const gw_frame **frame) {
    *frame = NULL;
    if (!story->engine) return GW_END;
    GW_NEED(gw_zeroes(&story->env, story->marks, gw_board_area(story->start)));
    gw_scene last = story->frame.scene;
    story->frame = (gw_frame){.scene = last,
                              .label = "",
                              .board = story->shown,
                              .marks = story->marks.at,
                              .legend = story->legend};
    gw_status status = story->begun ? story->engine->tell(story, last) : begin(story);
    if (status != GW_OK && status != GW_END) story->engine = NULL;
    GW_TRY(status);
    write_caption(story);
    gw_words captions = story->frame.captions;
    story->frame.caption = story->is_korean ? captions.korean : captions.english;
    *frame = &story->frame;
    return GW_OK;
}
