/* Cascades: each round is a match, a clear and a drop. */
#include "draw/story.h"

static gw_status tell_clear(gw_story *story) {
    for (size_t i = 0; i < story->round->cleared_count; i++) {
        gw_store_cell_on(story->shown, story->round->cleared[i], GW_EMPTY);
        *gw_mark_at(story, story->round->cleared[i]) = GW_CHOSEN;
    }
    story->cleared += story->round->cleared_count;
    return gw_set_scene(story, GW_SCENE_CLEAR, story->count, story->cleared);
}

static gw_status tell_drop(gw_story *story) {
    GW_TRY(gw_board_copy(story->shown, story->round->board));
    for (size_t i = 0; i < story->round->fall_count; i++)
        *gw_mark_at(story, story->round->falls[i].to) = GW_FALLEN;
    return gw_set_scene(story, GW_SCENE_DROP, story->count, story->round->fall_count);
}

static gw_status tell_rounds(gw_story *story, gw_scene last) {
    if (last == GW_SCENE_DONE) return GW_END;
    if (last == GW_SCENE_MATCH) return tell_clear(story);
    if (last == GW_SCENE_CLEAR && story->round->fall_count > 0) return tell_drop(story);
    gw_status status = gw_cascade_step(story->cascade, &story->round);
    if (status == GW_END) return gw_set_scene(story, GW_SCENE_DONE, story->count, story->cleared);
    GW_TRY(status);
    if (story->round->cleared_count == 0) return tell_drop(story);
    for (size_t i = 0; i < story->round->cleared_count; i++)
        *gw_mark_at(story, story->round->cleared[i]) = GW_CHOSEN;
    story->count++;
    return gw_set_scene(story, GW_SCENE_MATCH, story->count, story->round->cleared_count);
}

static gw_status begin_cascade(gw_story *story) {
    return gw_cascade_start(story->cascade, &story->rules, story->start, NULL);
}

const gw_engine gw_cascade_engine = {.begin = begin_cascade, .tell = tell_rounds};
