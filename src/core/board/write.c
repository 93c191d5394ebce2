/* Boards as text. */
#include "core/board/board.h"
#include "core/board/notation.h"
#include "core/board/unicode.h"

void gw_put_label(gw_out *out, const gw_board *board, gw_cell cell) {
    gw_scratch scratch;
    if (cell < GW_FIRST_WORD)
        gw_put_char(out, (char)cell);
    else
        gw_put(out, gw_labels_text(&board->labels, cell, scratch));
}

/* Whether the reader could take the label for punctuation, a title or more than one cell. */
static bool needs_quotes(const gw_board *board, gw_cell cell) {
    if (cell & GW_NUMBER_BIT || gw_is_letter(cell) || gw_is_digit(cell)) return false;
    if (!gw_labels_is_glyph(&board->labels, cell)) return true;
    gw_scratch scratch;
    gw_slice text = gw_slice_of(gw_labels_text(&board->labels, cell, scratch));
    while (text.at < text.end) {
        uint32_t c = gw_take_char(&text);
        if (gw_is_blank(c) || gw_quote_kind(c) || gw_is_one_of(c, ",;[{`~")) return true;
        if (gw_narrow(c) != c || gw_dots_in(c) > 0) return true;
    }
    return false;
}

static void put_quoted(gw_out *out, const gw_board *board, gw_cell cell) {
    gw_scratch scratch;
    gw_slice text = gw_slice_of(gw_labels_text(&board->labels, cell, scratch));
    gw_put_char(out, '"');
    while (text.at < text.end) {
        const char *start = text.at;
        bool is_quote = gw_quote_kind(gw_take_char(&text)) == '"';
        size_t size = (size_t)(text.at - start);
        gw_put_bytes(out, start, size);
        if (is_quote) gw_put_bytes(out, start, size); /* doubled, as in CSV */
    }
    gw_put_char(out, '"');
}

static bool has_label_that_needs_quotes(const gw_board *board) {
    for (size_t i = 0; i < gw_board_span(board); i++) {
        gw_cell cell = gw_cell_at(board, i);
        if (gw_cell_is_tile(cell) && needs_quotes(board, cell)) return true;
    }
    return false;
}

/* If one label needs quotes, all get them, with tabs between. */
void gw_put_rows(gw_out *out, const gw_board *board, bool spaced, char empty) {
    bool is_quoted = has_label_that_needs_quotes(board);
    bool is_separated = is_quoted || spaced || board->wide;
    char separator = is_quoted ? '\t' : ' ';
    for (gw_pos pos = {0, 0}; pos.row < board->rows; pos.row++) {
        for (pos.col = 0; pos.col < board->cols; pos.col++) {
            gw_cell cell = gw_cell_on(board, pos);
            if (is_separated && pos.col > 0) gw_put_char(out, separator);
            if (cell == GW_EMPTY)
                gw_put_char(out, empty);
            else if (is_quoted && gw_cell_is_tile(cell))
                put_quoted(out, board, cell);
            else
                gw_put_label(out, board, cell);
        }
        gw_put_char(out, '\n');
    }
}

static void put_numbers(gw_out *out, const uint32_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (i > 0) gw_put_char(out, ' ');
        gw_put_number(out, numbers[i]);
    }
    gw_put_char(out, '\n');
}

gw_status gw_write_in_notation(const gw_notation *notation, const gw_board *board, gw_sink sink) {
    uint32_t rows = (uint32_t)board->rows;
    uint32_t cols = (uint32_t)board->cols;
    gw_out out;
    gw_out_open(&out, sink);
    if (notation->header == GW_ROWS_COLS) put_numbers(&out, (uint32_t[]){rows, cols}, 2);
    if (notation->header == GW_ROWS_K && board->extra_count > 0)
        put_numbers(&out, (uint32_t[]){rows, board->extras[0]}, 2);
    if (notation->header == GW_COLS_ROWS_PRICES)
        put_numbers(&out, (uint32_t[]){cols, rows, (uint32_t)board->extra_count}, 3);
    gw_put_rows(&out, board, notation->spaced, notation->zero_is_empty ? '0' : '.');
    if (notation->header == GW_COLS_ROWS_PRICES)
        put_numbers(&out, board->extras, board->extra_count);
    if (notation->header == GW_NO_HEADER) gw_put_char(&out, '\n');
    return gw_out_flush(&out);
}

gw_status gw_write_board(const gw_puzzle *puzzle, const gw_board *board, gw_sink sink) {
    GW_TRY(gw_resolve_puzzle(&puzzle, NULL));
    return gw_write_in_notation(gw_notation_of(puzzle), board, sink);
}
