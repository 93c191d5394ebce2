/* A board is stored as its own text: each row is followed by a newline. That lets the reader lend
 * it the input, lets the writer pass it on whole, and gives stencils a border between rows. */
#ifndef GW_CORE_BOARD_BOARD_H
#define GW_CORE_BOARD_BOARD_H

#include "core/board/labels.h"
#include "core/board/origin.h"

#include <gridwit/board.h>

#include <assert.h>

struct gw_board {
    gw_env env;
    int32_t rows, cols;
    size_t stride;     /* cols + 1 */
    const void *cells; /* in `store`, or borrowed */
    bool wide;         /* a gw_cell each; a byte each while all are ASCII */
    bool zero_is_empty;
    const char *symbols; /* the puzzle's symbols, if the reader has seen that it holds no others */
    gw_bytes store;
    gw_labels labels;
    gw_origin origin;
    size_t extra_count;
    uint32_t extras[GW_MAX_EXTRAS];
};

static inline size_t gw_board_span(const gw_board *board) {
    return (size_t)board->rows * board->stride;
}

static inline size_t gw_board_area(const gw_board *board) {
    return (size_t)board->rows * (size_t)board->cols;
}

static inline size_t gw_index_of(const gw_board *board, gw_pos pos) {
    return (size_t)pos.row * board->stride + (size_t)pos.col;
}

static inline gw_pos gw_pos_of(const gw_board *board, size_t index) {
    uint32_t stride = (uint32_t)board->stride;
    return (gw_pos){(int32_t)((uint32_t)index / stride), (int32_t)((uint32_t)index % stride)};
}

static inline bool gw_is_inside(const gw_board *board, gw_pos pos) {
    return pos.row >= 0 && pos.row < board->rows && pos.col >= 0 && pos.col < board->cols;
}

static inline size_t gw_cell_size(const gw_board *board) {
    return board->wide ? sizeof(gw_cell) : 1;
}

static inline gw_cell gw_cell_at(const gw_board *board, size_t index) {
    assert(index < gw_board_span(board));
    if (board->wide) return ((const gw_cell *)board->cells)[index];
    return ((const uint8_t *)board->cells)[index];
}

static inline gw_cell gw_cell_on(const gw_board *board, gw_pos pos) {
    return gw_cell_at(board, gw_index_of(board, pos));
}

/* The board must own its cells, and be wide enough for this one. */
static inline void gw_store_cell(gw_board *board, size_t index, gw_cell cell) {
    assert(board->wide || cell < GW_FIRST_WORD);
    if (board->wide)
        ((gw_cell *)(void *)board->store.at)[index] = cell;
    else
        board->store.at[index] = (uint8_t)cell;
}

static inline void gw_store_cell_on(gw_board *board, gw_pos pos, gw_cell cell) {
    assert(gw_is_inside(board, pos));
    gw_store_cell(board, gw_index_of(board, pos), cell);
}

static inline bool gw_size_fits(uint64_t rows, uint64_t cols) {
    return rows <= GW_MAX_CELLS && cols <= GW_MAX_CELLS && rows * cols <= GW_MAX_CELLS;
}

/* Forgets everything but the memory. */
void gw_board_clear(gw_board *board);

/* Adds to the end of the store, for a board that is built row by row; gw_board_shape()
 * ends that. */
bool gw_board_append(gw_board *board, gw_cell cell);
bool gw_board_append_ascii(gw_board *board, gw_slice cells);
void gw_board_shape(gw_board *board, size_t rows, size_t cols);

/* Goes back to a byte for each cell, if all are ASCII. */
void gw_board_narrow(gw_board *board);

/* Copies borrowed cells into the store. */
bool gw_board_own(gw_board *board);

/* Blames a cell, and its place in the text if the board was read from one. */
#define gw_blame(error, status, board, pos, ...)                                                   \
    (gw_describe(error, gw_board_place(board, pos), pos, __VA_ARGS__), status)
gw_place gw_board_place(const gw_board *board, gw_pos pos);

#endif
