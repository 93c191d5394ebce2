/* A board in exact judge form is already laid out as a gw_board, so reading it is one check. */
#include "read/reader.h"

void gw_choose_alphabet(gw_reader *reader) {
    const char *symbols = reader->notation->symbols;
    for (uint32_t c = 0; c < 128; c++) {
        bool tile = (gw_is_digit(c) && c != '0') || (gw_is_letter(c) && !reader->puzzle->numeric);
        if (c == '\n' || (symbols ? gw_is_one_of(c, symbols) : tile || gw_is_one_of(c, ".*#")))
            reader->plain.by_low_nibble[c % 16] |= (uint8_t)(1U << c / 16);
    }
}

bool gw_is_plain(const gw_reader *reader, gw_slice row) {
    /* Most rows that are not plain show it by their second byte. */
    if (gw_length(row) > 1 && !gw_in_alphabet(&reader->plain, (uint8_t)row.at[1])) return false;
    return reader->env.kernels->count_lines(row.at, gw_length(row), &reader->plain) == 0;
}

static bool take_size(gw_slice *text, uint64_t *size, char then) {
    return gw_take_number(text, size) && *size && text->at < text->end && *text->at++ == then;
}

gw_status gw_read_plain(gw_reader *reader, gw_board *board) {
    gw_input *input = &reader->input;
    gw_slice text = input->text;
    uint64_t rows, cols;
    if (reader->notation->header != GW_ROWS_COLS || !take_size(&text, &rows, ' ') ||
        !take_size(&text, &cols, '\n') || !gw_size_fits(rows, cols))
        return GW_END;
    size_t stride = (size_t)cols + 1, span = (size_t)rows * stride;
    if (span > gw_length(text)) return GW_END;
    text.end = text.at + span;
    if (text.at[cols] != '\n' ||
        reader->env.kernels->count_lines(text.at, span, &reader->plain) != rows)
        return GW_END;
    for (size_t end = stride - 1; end < span; end += stride)
        if (text.at[end] != '\n') return GW_END;

    GW_NEED(input->lasting || gw_board_append_ascii(board, text));
    gw_board_shape(board, (size_t)rows, (size_t)cols);
    if (input->lasting) board->cells = text.at;
    board->symbols = reader->notation->symbols;
    board->zero_is_empty = reader->notation->zero_is_empty;
    board->origin.first_line = input->place.line + 1;
    input->place.line += rows + 1;
    gw_consume(input, (size_t)(text.end - input->text.at));
    reader->header_rows = (size_t)rows;
    reader->double_spaced = reader->after_array = false;
    return GW_OK;
}
