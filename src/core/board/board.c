#include "core/board/board.h"

#include "core/board/unicode.h"
#include "core/out.h"

#include <assert.h>

gw_board *gw_board_new(const gw_setup *setup) {
    gw_board *board = gw_env_new(setup, sizeof *board);
    if (board) gw_board_clear(board);
    return board;
}

void gw_board_free(gw_board *board) {
    gw_env_free(board);
}

void gw_board_clear(gw_board *board) {
    board->store.count = 0;
    board->extra_count = 0;
    board->wide = false;
    board->zero_is_empty = false;
    board->symbols = NULL;
    gw_board_shape(board, 0, 0);
    gw_labels_clear(&board->labels);
    gw_origin_clear(&board->origin);
}

void gw_board_shape(gw_board *board, size_t rows, size_t cols) {
    board->rows = (int32_t)rows;
    board->cols = (int32_t)cols;
    board->stride = cols + 1;
    board->cells = board->store.at;
}

/* In place, from the end, so that the two forms never need memory side by side. */
static bool widen(gw_board *board) {
    assert(!board->wide);
    size_t count = board->store.count;
    if (!gw_reserve(&board->env, board->store, count * sizeof(gw_cell))) return false;
    board->wide = true;
    board->cells = board->store.at;
    board->store.count *= sizeof(gw_cell);
    for (size_t left = count; left > 0; left--)
        gw_store_cell(board, left - 1, board->store.at[left - 1]);
    return true;
}

void gw_board_narrow(gw_board *board) {
    if (!board->wide) return;
    size_t span = gw_board_span(board);
    for (size_t i = 0; i < span; i++)
        if (gw_cell_at(board, i) >= GW_FIRST_WORD) return;
    for (size_t i = 0; i < span; i++) board->store.at[i] = (uint8_t)gw_cell_at(board, i);
    board->store.count = span;
    board->wide = false;
}

bool gw_board_append(gw_board *board, gw_cell cell) {
    if (!board->wide) {
        if (cell < GW_FIRST_WORD) return gw_push(&board->env, board->store, (uint8_t)cell);
        if (!widen(board)) return false;
    }
    if (!gw_reserve(&board->env, board->store, board->store.count + sizeof cell)) return false;
    gw_store_cell(board, board->store.count / sizeof cell, cell);
    board->store.count += sizeof cell;
    return true;
}

static bool append_bytes(gw_board *board, const void *bytes, size_t size) {
    if (!gw_reserve(&board->env, board->store, board->store.count + size + 1)) return false;
    if (size > 0) memcpy(board->store.at + board->store.count, bytes, size);
    board->store.count += size;
    board->cells = board->store.at;
    return true;
}

bool gw_board_append_ascii(gw_board *board, gw_slice cells) {
    if (!board->wide) return append_bytes(board, cells.at, gw_length(cells));
    for (; cells.at < cells.end; cells.at++)
        if (!gw_board_append(board, (uint8_t)*cells.at)) return false;
    return true;
}

bool gw_board_own(gw_board *board) {
    bool is_borrowed = board->cells != board->store.at;
    return !is_borrowed || append_bytes(board, board->cells, gw_board_span(board));
}

/* It has no branch, so that it becomes vector code. */
static bool are_all_visible(const char *cells, size_t count) {
    uint8_t has_other = 0;
    for (size_t i = 0; i < count; i++) has_other |= (uint8_t)(cells[i] - '!') > '~' - '!';
    return !has_other;
}

gw_status gw_board_reset(gw_board *board, int32_t rows, int32_t cols, const char *cells) {
    if (rows < 1 || cols < 1 || !gw_size_fits((uint64_t)rows, (uint64_t)cols))
        return GW_BAD_REQUEST;
    size_t width = (size_t)cols;
    size_t span = (size_t)rows * (width + 1);
    if (cells && !are_all_visible(cells, (size_t)rows * width)) return GW_BAD_INPUT;
    gw_board_clear(board);
    GW_NEED(gw_reserve(&board->env, board->store, span));
    board->store.count = span;
    gw_board_shape(board, (size_t)rows, width);
    for (size_t row = 0; row < (size_t)rows; row++) {
        uint8_t *to = board->store.at + row * (width + 1);
        if (cells)
            memcpy(to, cells + row * width, width);
        else
            memset(to, GW_EMPTY, width);
        to[width] = GW_ROW_END;
    }
    return GW_OK;
}

gw_status gw_board_copy(gw_board *to, const gw_board *from) {
    if (to == from) return GW_OK;
    gw_board_clear(to);
    GW_NEED(append_bytes(to, from->cells, gw_board_span(from) * gw_cell_size(from)));
    GW_NEED(gw_labels_copy(&to->env, &to->labels, &from->labels));
    to->wide = from->wide;
    to->zero_is_empty = from->zero_is_empty;
    gw_board_shape(to, (size_t)from->rows, (size_t)from->cols);
    return gw_board_set_extras(to, from->extras, from->extra_count);
}

int32_t gw_board_rows(const gw_board *board) {
    return board->rows;
}

int32_t gw_board_cols(const gw_board *board) {
    return board->cols;
}

gw_cell gw_board_get(const gw_board *board, int32_t row, int32_t col) {
    gw_pos pos = {row, col};
    return gw_is_inside(board, pos) ? gw_cell_on(board, pos) : GW_EMPTY;
}

gw_status gw_board_set(gw_board *board, int32_t row, int32_t col, gw_cell cell) {
    gw_pos pos = {row, col};
    if (!gw_is_inside(board, pos) || !gw_labels_know(&board->labels, cell)) return GW_BAD_REQUEST;
    GW_NEED(gw_board_own(board));
    if (!board->wide && cell >= GW_FIRST_WORD) GW_NEED(widen(board));
    board->symbols = NULL;
    gw_store_cell_on(board, pos, cell);
    return GW_OK;
}

bool gw_is_tile(gw_cell cell) {
    return gw_cell_is_tile(cell);
}

gw_status gw_board_intern(gw_board *board, const char *label, gw_cell *cell) {
    if (!label) return GW_BAD_REQUEST;
    gw_slice text = gw_trim(gw_slice_of(label));
    if (text.at == text.end) return GW_BAD_INPUT;
    GW_TRY(gw_check_printable(text, GW_NO_PLACE, NULL));
    return gw_labels_intern(&board->env, &board->labels, text, cell);
}

const char *gw_board_label(const gw_board *board, gw_cell cell, gw_scratch scratch) {
    if (!gw_labels_know(&board->labels, cell)) return "?";
    if (cell == GW_EMPTY && board->zero_is_empty) return "0";
    return gw_labels_text(&board->labels, cell, scratch);
}

bool gw_board_is_packed(const gw_board *board) {
    for (size_t i = 0; board->wide && i < gw_board_span(board); i++)
        if (!gw_labels_is_glyph(&board->labels, gw_cell_at(board, i))) return false;
    return true;
}

const uint32_t *gw_board_extras(const gw_board *board, size_t *count) {
    *count = board->extra_count;
    return board->extras;
}

gw_status gw_board_set_extras(gw_board *board, const uint32_t *values, size_t count) {
    if (count > GW_MAX_EXTRAS) return GW_BAD_REQUEST;
    for (size_t i = 0; i < count; i++) board->extras[i] = values[i];
    board->extra_count = count;
    return GW_OK;
}

gw_place gw_board_place(const gw_board *board, gw_pos pos) {
    return gw_origin_find(&board->origin, pos, (size_t)board->cols);
}
