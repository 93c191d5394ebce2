/* Frames that a solver draws as it works, for a story to replay. All have the same size. */
#ifndef GW_DRAW_RECORDING_H
#define GW_DRAW_RECORDING_H

#include "core/env.h"

#include <gridwit/board.h>

enum { GW_CAPTION_SIZE = 160, GW_MOST_RECORDED_CELLS = 1 << 24 };

typedef struct gw_caption {
    char english[GW_CAPTION_SIZE], korean[GW_CAPTION_SIZE];
} gw_caption;

typedef struct gw_recording {
    int32_t rows, cols;
    GW_ARRAY(gw_caption) captions; /* one for each frame; the first is the board as given */
    GW_ARRAY(gw_cell) cells;       /* frame after frame, row by row */
    gw_bytes marks;                /* likewise */
} gw_recording;

#endif
