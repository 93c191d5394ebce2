/* Shisen-Sho's moves are played on a game, since tiles may drop after each. */
#include "draw/moves.h"

static gw_status begin_game(gw_story *story) {
    return gw_game_start(story->game, &story->rules, story->start, NULL);
}

static gw_status play(gw_story *story) {
    GW_TRY(gw_game_play(story->game, story->move, NULL));
    return gw_board_copy(story->shown, gw_game_board(story->game));
}

/* An impossible board has no moves to report, so one attempt is played to show how it ends. */
static gw_status find_any_move(gw_story *story) {
    if (story->answer->outcome != GW_IMPOSSIBLE) return GW_END;
    const gw_move *moves;
    size_t count;
    GW_TRY(gw_game_moves(story->game, &moves, &count));
    if (count == 0) return GW_END;
    story->move = moves[0];
    return gw_game_path(story->game, story->move, &story->path, NULL);
}

static gw_status tell(gw_story *story, gw_scene last) {
    return gw_tell_moves(story, last, &(gw_player){play, find_any_move});
}

const gw_engine gw_shisen_engine = {.begin = begin_game, .tell = tell};
