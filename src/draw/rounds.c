/* Cascades: each round is a match, a clear and a drop. */
#include "draw/story.h"

static gw_status tell_clear(gw_story *s) {
    for (size_t i = 0; i < s->round->cleared_count; i++) {
        gw_store_cell_on(s->shown, s->round->cleared[i], GW_EMPTY);
        *gw_mark_at(s, s->round->cleared[i]) = GW_CHOSEN;
    }
    s->cleared += s->round->cleared_count;
    return gw_set_scene(s, GW_SCENE_CLEAR, s->count, s->cleared);
}

static gw_status tell_drop(gw_story *s) {
    GW_TRY(gw_board_copy(s->shown, s->round->board));
    for (size_t i = 0; i < s->round->fall_count; i++)
        *gw_mark_at(s, s->round->falls[i].to) = GW_FALLEN;
    return gw_set_scene(s, GW_SCENE_DROP, s->count, s->round->fall_count);
}

static gw_status tell_rounds(gw_story *s, gw_scene last) {
    if (last == GW_SCENE_DONE) return GW_END;
    if (last == GW_SCENE_MATCH) return tell_clear(s);
    if (last == GW_SCENE_CLEAR && s->round->fall_count > 0) return tell_drop(s);
    gw_status status = gw_cascade_step(s->cascade, &s->round);
    if (status == GW_END) return gw_set_scene(s, GW_SCENE_DONE, s->count, s->cleared);
    GW_TRY(status);
    if (s->round->cleared_count == 0) return tell_drop(s);
    for (size_t i = 0; i < s->round->cleared_count; i++)
        *gw_mark_at(s, s->round->cleared[i]) = GW_CHOSEN;
    s->count++;
    return gw_set_scene(s, GW_SCENE_MATCH, s->count, s->round->cleared_count);
}

static gw_status begin_cascade(gw_story *s) {
    return gw_cascade_start(s->cascade, &s->rules, s->start, NULL);
}

const gw_engine gw_cascade_engine = {.begin = begin_cascade, .tell = tell_rounds};
