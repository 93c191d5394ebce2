/* The cascade engine, for any board. The columns lie end to end in one long string of bits, each
 * from the bottom up with a wall on top. So "above" is the next bit and "to the right" is `pitch`
 * bits on, whatever the height, and the floor is just another wall.
 *
 * A round looks only at the words that the last one changed, and at their neighbours. */
#ifndef GW_ENGINES_CASCADE_FIELD_H
#define GW_ENGINES_CASCADE_FIELD_H

#include "core/board/board.h"
#include "core/job.h"
#include "core/set.h"

enum { GW_MAX_PLANES = 33 };

typedef struct gw_field {
    gw_env *env;
    int32_t rows, cols;
    size_t pitch;
    size_t origin, end; /* of the board's bits; the padding lets any cell look at its neighbours */

    /* Plane 0 says which cells hold a tile; the others are the bits in which tiles differ. */
    uint64_t *planes[GW_MAX_PLANES];
    size_t plane_count;
    uint8_t plane_bits[GW_MAX_PLANES];
    gw_cell common_bits;

    uint64_t *walls;
    uint64_t *same_up, *same_right; /* all that a match rule may know of the labels */
    uint64_t *holes;                /* tiles that matched, or gaps under floating tiles */
    uint64_t *seen;
    gw_set changed, holed, nearby; /* of words */
    gw_u64s store;
    gw_u32s queue;

    /* See park.c. The rows from height `parked` on have `gap` still to fall. */
    bool may_park;
    size_t parked, gap;
    gw_u32s holes_by_column;
} gw_field;

static inline size_t gw_field_index(const gw_field *field, gw_pos pos) {
    return field->origin + (size_t)pos.col * field->pitch + (size_t)(field->rows - 1 - pos.row);
}

static inline gw_pos gw_field_pos(const gw_field *field, size_t index) {
    index -= field->origin;
    return (gw_pos){field->rows - 1 - (int32_t)(index % field->pitch),
                    (int32_t)(index / field->pitch)};
}

/* Makes holes of the 64 cells from `index` on that `bits` selects. */
void gw_field_punch(gw_field *field, size_t index, uint64_t bits);

/* field.c. Loading leaves holes under the floating tiles. */
bool gw_field_load(gw_env *env, gw_field *field, const gw_board *board);
/* Overwrites the tiles and empty cells of a copy of the board. */
void gw_field_store(const gw_field *field, gw_board *copy);

/* match.c: makes holes of the tiles that match. */
gw_status gw_field_match(gw_field *field, gw_match rule, size_t size, size_t *count);

/* drop.c: closes the holes. */
void gw_field_drop(gw_field *field);
/* The same, but the tiles from this height on stay where they are. */
void gw_field_drop_below(gw_field *field, size_t height);

/* park.c: closes the holes of a round as far as the next needs, for matches of this size. Call
 * gw_field_unpark() after the last. */
void gw_field_drop_lazily(gw_field *field, size_t size);
void gw_field_unpark(gw_field *field);

#endif
