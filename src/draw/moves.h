/* The frames of a puzzle whose answer is moves. */
#ifndef GW_DRAW_MOVES_H
#define GW_DRAW_MOVES_H

#include "draw/story.h"

/* Both are about the story's `move`. */
typedef struct gw_player {
    gw_status (*play)(gw_story *story);
    /* Goes on where the answer has no more moves. GW_END if there is none. It may be NULL. */
    gw_status (*find_unreported_move)(gw_story *story);
} gw_player;

gw_status gw_tell_moves(gw_story *story, gw_scene last, const gw_player *player);

#endif
