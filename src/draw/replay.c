/* Tells a story from recorded frames. */
#include "draw/story.h"

#include <assert.h>

static gw_status load_frame(const gw_recording *recording, size_t frame, gw_board *board) {
    GW_TRY(gw_board_reset(board, recording->rows, recording->cols, NULL));
    const gw_cell *cell = recording->cells.at + frame * gw_board_area(board);
    for (int32_t row = 0; row < recording->rows; row++)
        for (int32_t col = 0; col < recording->cols; col++)
            GW_TRY(gw_board_set(board, row, col, *cell++));
    return GW_OK;
}

static gw_status tell_next(gw_story *story, gw_scene last) {
    (void)last;
    if (story->count + 1 == story->recording.captions.count) return GW_END;
    story->count++;
    GW_TRY(load_frame(&story->recording, story->count, story->shown));
    memcpy(story->marks.at, story->recording.marks.at + story->count * story->marks.count,
           story->marks.count);
    const gw_caption *caption = &story->recording.captions.at[story->count];
    story->frame.captions = (gw_words){caption->english, caption->korean};
    return gw_set_scene(story, GW_SCENE_STEP, story->count, 0);
}

static const gw_engine replay_engine = {.tell = tell_next};

gw_status gw_replay(gw_story *story, const gw_recording *recording, const char *title,
                    const gw_legend *legend) {
    assert(recording->captions.count > 0);
    story->engine = NULL;
    gw_story_rewind(story);
    gw_recording *own = &story->recording;
    own->rows = recording->rows;
    own->cols = recording->cols;
    GW_NEED(gw_copy_array(&story->env, own->captions, recording->captions));
    GW_NEED(gw_copy_array(&story->env, own->cells, recording->cells));
    GW_NEED(gw_copy_array(&story->env, own->marks, recording->marks));
    GW_TRY(load_frame(own, 0, story->start));
    story->rules = (gw_rules){0};
    story->engine = &replay_engine;
    story->title = title;
    story->legend = legend;
    return GW_OK;
}
