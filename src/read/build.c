#include "core/bits.h"
#include "read/reader.h"

/* For "%.*s": enough of a label to know it by, cut between characters. */
static int shown(gw_slice label) {
    gw_slice rest = label;
    for (int i = 0; i < 24 && rest.at < rest.end; i++) gw_take_char(&rest);
    return (int)(rest.at - label.at);
}

static gw_status parse_value(gw_reader *reader, gw_slice label, gw_place place, gw_cell *cell) {
    uint64_t value;
    if (gw_parse_number(label, &value)) {
        if (value > INT32_MAX)
            return gw_refuse(&reader->error, place, "the value is above %d", INT32_MAX);
        *cell = gw_number((uint32_t)value);
        return GW_OK;
    }
    *cell = (uint8_t)*label.at;
    if (gw_length(label) == 1 && !gw_cell_is_tile(*cell)) return GW_OK;
    if (*label.at == '-' && gw_parse_number((gw_slice){label.at + 1, label.end}, &value))
        return gw_refuse(&reader->error, place, "the value is negative; it must be from 0 to %d",
                         INT32_MAX);
    return gw_refuse(&reader->error, place, "%.*s is not a whole number", shown(label), label.at);
}

static gw_status parse_label(gw_reader *reader, gw_slice label, gw_place place, gw_cell *cell) {
    gw_board *board = reader->draft.board;
    gw_scratch scratch;
    GW_TRY(gw_check_printable(label, place, &reader->error));
    if (reader->puzzle->numeric) {
        GW_TRY(parse_value(reader, label, place, cell));
        if (reader->notation->any_label_count) return GW_OK;
        label = gw_slice_of(gw_labels_text(&board->labels, *cell, scratch)); /* to count it */
    }
    gw_status status = gw_labels_intern(&board->env, &board->labels, label, cell);
    if (status == GW_BAD_INPUT)
        return gw_refuse(&reader->error, place, "more labels than the limit of %d", GW_MAX_LABELS);
    GW_TRY(status);
    if (reader->notation->fold_case && gw_is_letter(*cell) &&
        gw_is_one_of(*cell & ~32U, reader->notation->symbols))
        *cell &= ~32U;
    reader->draft.has_zero |= *cell == '0';
    return GW_OK;
}

static gw_status count_cells(gw_reader *reader, size_t count, gw_place place) {
    gw_draft *draft = &reader->draft;
    draft->in_row += count;
    draft->cells += count;
    if (draft->cells > GW_MAX_CELLS)
        return gw_refuse(&reader->error, place, "more cells than the limit of %ld", GW_MAX_CELLS);
    GW_NEED(gw_origin_note(&draft->board->env, &draft->board->origin, place, count));
    return GW_OK;
}

gw_status gw_add_cell(gw_reader *reader, gw_slice label, gw_place place) {
    gw_cell cell = GW_EMPTY;
    if (label.at < label.end) GW_TRY(parse_label(reader, label, place, &cell));
    GW_TRY(count_cells(reader, 1, place));
    reader->draft.has_oddity = true;
    GW_NEED(gw_board_append(reader->draft.board, cell));
    return GW_OK;
}

gw_status gw_add_plain(gw_reader *reader, gw_slice row, gw_place place) {
    GW_TRY(count_cells(reader, gw_length(row), place));
    GW_NEED(gw_board_append_ascii(reader->draft.board, row));
    return GW_OK;
}

gw_status gw_end_row(gw_reader *reader, gw_place place) {
    gw_draft *draft = &reader->draft;
    size_t count = draft->in_row;
    draft->rows++;
    draft->in_row = 0;
    if (!count) return gw_refuse(&reader->error, place, "row %zu has no cells", draft->rows);
    if (!draft->cols) draft->cols = count;
    if (count != draft->cols)
        return gw_refuse(&reader->error, place, "row %zu has %zu cell%s, not %zu", draft->rows,
                         count, gw_plural(count), draft->cols);
    GW_NEED(gw_board_append(draft->board, GW_ROW_END));
    return GW_OK;
}

static bool is_number(const gw_board *board, gw_cell cell) {
    gw_scratch scratch;
    uint64_t value;
    return gw_number_of(cell) >= 0 ||
           gw_parse_number(gw_slice_of(gw_labels_text(&board->labels, cell, scratch)), &value);
}

static void empty_zeroes_among_numbers(gw_board *board) {
    size_t span = gw_board_span(board);
    for (size_t i = 0; i < span; i++)
        if (gw_cell_is_tile(gw_cell_at(board, i)) && !is_number(board, gw_cell_at(board, i)))
            return;
    for (size_t i = 0; i < span; i++)
        if (gw_cell_at(board, i) == '0') gw_store_cell(board, i, GW_EMPTY);
    board->zero_is_empty = true;
}

/* One line of words that are all different is a board that lost its line ends on the way. */
static bool is_rows_on_one_line(const gw_reader *reader) {
    const gw_draft *draft = &reader->draft;
    const gw_board *board = draft->board;
    if (draft->sized || reader->puzzle->numeric || (draft->rows > 1 && draft->cols > 1))
        return false;
    const gw_labels *labels = &board->labels;
    size_t tiles = 0, different = labels->entries.count + gw_popcount(labels->ascii_seen[0]) +
                                  gw_popcount(labels->ascii_seen[1]);
    for (size_t i = 0; board->wide && i < gw_board_span(board); i++)
        tiles += gw_cell_is_tile(gw_cell_at(board, i));
    /* A square board's two sizes are the same word, which does not count as a repeat. */
    tiles -= tiles > 2 && gw_number_of(gw_cell_at(board, 0)) == (int32_t)tiles - 2 &&
             gw_cell_at(board, 0) == gw_cell_at(board, 1);
    return tiles == different && !gw_board_is_packed(board);
}

gw_status gw_end_board(gw_reader *reader) {
    gw_draft *draft = &reader->draft;
    gw_board *board = draft->board;
    gw_board_shape(board, draft->rows, draft->cols);
    board->zero_is_empty = reader->notation->zero_is_empty;
    if (draft->has_zero && !reader->notation->symbols && !reader->keeps_zero)
        empty_zeroes_among_numbers(board);
    if (is_rows_on_one_line(reader))
        return gw_refuse(&reader->error, draft->start,
                         "this looks like rows on one line; give each row a line of its own");
    if (draft->has_oddity) GW_TRY(gw_check_symbols(reader->puzzle, board, &reader->error));
    board->symbols = reader->notation->symbols;
    return GW_OK;
}

gw_status gw_take_group_size(gw_reader *reader, uint64_t size) {
    if (size < 1 || size > INT32_MAX)
        return gw_refuse(&reader->error, reader->draft.start, "K must be from 1 to %d", INT32_MAX);
    return gw_board_set_extras(reader->draft.board, &(uint32_t){(uint32_t)size}, 1);
}
