/* A board as a bare array, which the shrinker and the wrong rules are free to change. */
#ifndef CLI_STRESS_SKETCH_H
#define CLI_STRESS_SKETCH_H

#include "report.h"

typedef struct sketch {
    int rows, cols;
    gw_cell *cells;
    size_t extra_count;
    uint32_t extras[GW_MAX_EXTRAS];
} sketch;

#define CELL(s, row, col) ((s)->cells[(size_t)(row) * (size_t)(s)->cols + (size_t)(col)])

static inline int area_of(const sketch *s) {
    return s->rows * s->cols;
}

static inline bool has_cell(const sketch *s, int row, int col) {
    return row >= 0 && row < s->rows && col >= 0 && col < s->cols;
}

/* Up, right, down and left, then the diagonals. */
static const int step_rows[8] = {-1, 0, 1, 0, -1, 1, 1, -1},
                 step_cols[8] = {0, 1, 0, -1, 1, 1, -1, -1};

/* Of the same extras as `like`, and with cells of 0. Free `cells` when done. */
sketch blank_sketch(const sketch *like, int rows, int cols);
sketch copy_sketch(const sketch *from);
sketch sketch_of(const gw_board *board);
void load_sketch(gw_board *board, const sketch *from);

/* Lets each column's tiles move down one cell, `passes` times. */
void drop_tiles(sketch *s, int passes);

#endif
