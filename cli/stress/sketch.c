#include "stress/sketch.h"

#include <stdlib.h>
#include <string.h>

sketch blank_sketch(const sketch *like, int rows, int cols) {
    sketch s = *like;
    s.rows = rows;
    s.cols = cols;
    s.cells = need(calloc((size_t)area_of(&s) + 1, sizeof *s.cells));
    return s;
}

sketch copy_sketch(const sketch *from) {
    sketch s = blank_sketch(from, from->rows, from->cols);
    memcpy(s.cells, from->cells, (size_t)area_of(&s) * sizeof *s.cells);
    return s;
}

sketch sketch_of(const gw_board *board) {
    sketch s = blank_sketch(&(sketch){0}, gw_board_rows(board), gw_board_cols(board));
    const uint32_t *extras = gw_board_extras(board, &s.extra_count);
    memcpy(s.extras, extras, s.extra_count * sizeof *extras);
    for (int i = 0; i < area_of(&s); i++) s.cells[i] = gw_board_get(board, i / s.cols, i % s.cols);
    return s;
}

void load_sketch(gw_board *board, const sketch *from) {
    gw_status status = gw_board_reset(board, from->rows, from->cols, NULL);
    for (int i = 0; !status && i < area_of(from); i++)
        status = gw_board_set(board, i / from->cols, i % from->cols, from->cells[i]);
    if (status || gw_board_set_extras(board, from->extras, from->extra_count)) out_of_memory();
}

void drop_tiles(sketch *s, int passes) {
    for (bool moved = true; moved && passes--;) {
        moved = false;
        for (int below = area_of(s) - 1; below >= s->cols; below--) {
            gw_cell *above = &s->cells[below - s->cols];
            if (s->cells[below] != GW_EMPTY || *above == GW_EMPTY) continue;
            s->cells[below] = *above;
            *above = GW_EMPTY;
            moved = true;
        }
    }
}
