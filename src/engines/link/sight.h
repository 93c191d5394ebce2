/* Which cells are taken, as a bit set by rows and another by columns, so that following a straight
 * line to whatever ends it is a bit scan. Each line is closed off at both ends: at the board's
 * edge, or one cell further out when paths may run around it. */
#ifndef GW_ENGINES_LINK_SIGHT_H
#define GW_ENGINES_LINK_SIGHT_H

#include "core/board/board.h"
#include "core/set.h"

typedef enum gw_axis { GW_ACROSS, GW_DOWN } gw_axis;

typedef struct gw_sight {
    gw_set taken[2];
    size_t stride[2], size[2]; /* in bits */
    bool small;                /* every line is one word */
} gw_sight;

/* The taken cells that end a stretch of a line, as offsets along it. */
typedef struct gw_span {
    int32_t low, high;
} gw_span;

enum { GW_MARGIN = 2 };

static inline gw_axis gw_turn(gw_axis axis) {
    return axis == GW_ACROSS ? GW_DOWN : GW_ACROSS;
}

static inline gw_axis gw_axis_of(unsigned direction) {
    return direction % 2 == 1 ? GW_ACROSS : GW_DOWN;
}

/* A cell is on a line of each axis, at some offset along it. */
static inline int32_t gw_line_of(gw_pos pos, gw_axis axis) {
    return axis == GW_ACROSS ? pos.row : pos.col;
}

static inline int32_t gw_offset_of(gw_pos pos, gw_axis axis) {
    return axis == GW_ACROSS ? pos.col : pos.row;
}

static inline gw_pos gw_pos_on(gw_axis axis, int32_t line, int32_t offset) {
    return axis == GW_ACROSS ? (gw_pos){line, offset} : (gw_pos){offset, line};
}

static inline size_t gw_sight_index(const gw_sight *sight, gw_pos pos, gw_axis axis) {
    return (size_t)(gw_line_of(pos, axis) + 1) * sight->stride[axis] +
           (size_t)(gw_offset_of(pos, axis) + GW_MARGIN);
}

/* Takes every cell of the board that is not empty. */
bool gw_sight_reset(gw_env *env, gw_sight *sight, const gw_board *board, bool outside);

static inline void gw_sight_take(gw_sight *sight, gw_pos pos) {
    gw_set_add(&sight->taken[GW_ACROSS], gw_sight_index(sight, pos, GW_ACROSS));
    gw_set_add(&sight->taken[GW_DOWN], gw_sight_index(sight, pos, GW_DOWN));
}

static inline void gw_sight_vacate(gw_sight *sight, gw_pos pos) {
    gw_set_remove(&sight->taken[GW_ACROSS], gw_sight_index(sight, pos, GW_ACROSS));
    gw_set_remove(&sight->taken[GW_DOWN], gw_sight_index(sight, pos, GW_DOWN));
}

/* For a cell on a line of that axis, ends included. */
static inline bool gw_is_taken(const gw_sight *sight, gw_pos pos, gw_axis axis) {
    return gw_set_has(&sight->taken[axis], gw_sight_index(sight, pos, axis));
}

/* The nearest taken cells before and after one, whether or not it is taken itself. */
static inline gw_span gw_look(const gw_sight *sight, gw_pos pos, gw_axis axis) {
    const gw_set *taken = &sight->taken[axis];
    size_t at = gw_sight_index(sight, pos, axis);
    uint64_t word = taken->words.at[at / 64];
    /* The bits on each side within the word, moved up to its top and down to its bottom. */
    uint64_t before = (word << 1) << (63 - at % 64);
    uint64_t after = (word >> 1) >> (at % 64);
    size_t back = before != 0 ? 64 - gw_highest(before) : at - gw_set_previous(taken, at - 1);
    size_t ahead = after != 0 ? gw_lowest(after) + 1 : gw_set_next(taken, at + 1) - at;
    int32_t offset = gw_offset_of(pos, axis);
    return (gw_span){offset - (int32_t)back, offset + (int32_t)ahead};
}

#endif
