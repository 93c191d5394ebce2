/* Where in the text each cell of a board came from, at a byte a cell or less. It is read only to
 * word an error, which may be found long after the text has gone. */
#ifndef GW_CORE_BOARD_ORIGIN_H
#define GW_CORE_BOARD_ORIGIN_H

#include "core/env.h"
#include "core/error.h"

typedef struct gw_origin {
    uint64_t first_line; /* if the rows were plain lines from this one on; then there is no trail */
    gw_bytes trail;
    gw_place last;
} gw_origin;

static inline void gw_origin_clear(gw_origin *origin) {
    origin->first_line = 0;
    origin->trail.count = 0;
    origin->last = GW_NO_PLACE;
}

/* The next `count` cells stood side by side from `place` on. */
bool gw_origin_note(gw_env *env, gw_origin *origin, gw_place place, size_t count);

gw_place gw_origin_find(const gw_origin *origin, gw_pos pos, size_t cols);

#endif
