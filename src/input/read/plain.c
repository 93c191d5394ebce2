/* A board in exact judge form is already laid out as a gw_board, so reading it is one check. */
#include "input/read/reader.h"

void gw_choose_alphabets(gw_reader *reader) {
    const char *symbols = reader->notation->symbols;
    for (uint32_t c = 0; c < 128; c++) {
        bool is_shared = symbols ? gw_is_one_of(c, symbols) : gw_is_one_of(c, "123456789.*#");
        bool is_letter = !symbols && !reader->puzzle->numeric && gw_is_letter(c);
        if (c == '\n' || is_shared || (is_letter && !gw_is_lower(c)))
            gw_add_to_alphabet(&reader->alphabets[GW_CAPITAL_ALPHABET], (uint8_t)c);
        if (c == '\n' || is_shared || (is_letter && gw_is_lower(c)))
            gw_add_to_alphabet(&reader->alphabets[GW_SMALL_ALPHABET], (uint8_t)c);
    }
}

/* SIZE_MAX unless the text is all of one alphabet. */
static size_t count_plain_lines(gw_reader *reader, gw_slice text) {
    for (size_t tries = 0; tries < GW_ALPHABETS; tries++) {
        size_t alphabet = (reader->alphabet + tries) % GW_ALPHABETS;
        size_t lines = reader->env.kernels->count_lines(text.at, gw_length(text),
                                                        &reader->alphabets[alphabet]);
        if (lines == SIZE_MAX) continue;
        reader->alphabet = alphabet;
        return lines;
    }
    return SIZE_MAX;
}

bool gw_is_plain(gw_reader *reader, gw_slice row) {
    if (reader->sink.add_cell) return false;
    /* Most rows that are not plain show it by their second byte. */
    if (gw_length(row) > 1 && (uint8_t)row.at[1] <= ' ') return false;
    return row.at < row.end && count_plain_lines(reader, row) == 0;
}

static bool take_size(gw_slice *text, uint64_t *size, char then) {
    if (!gw_take_number(text, size) || *size == 0) return false;
    if (text->at == text->end || *text->at != then) return false;
    text->at++;
    return true;
}

/* Where the rows are, in the text at hand. */
typedef struct extent {
    const char *start;
    uint64_t rows, cols;
    uint64_t lines_above;
} extent;

static bool find_headed(gw_slice text, extent *found) {
    if (!take_size(&text, &found->rows, ' ') || !take_size(&text, &found->cols, '\n')) return false;
    found->start = text.at;
    found->lines_above = 1;
    return true;
}

/* Rows of one length, between blank lines. Very short ones may be numbers above a board. */
static bool find_bare(gw_slice text, extent *found) {
    enum { LEAST_COLS = 4 };
    found->start = gw_skip(text, "\n").at;
    found->lines_above = (uint64_t)(found->start - text.at);
    text.at = found->start;
    const char *first_end = memchr(text.at, '\n', GW_MIN(gw_length(text), GW_GLIMPSE));
    if (!first_end) return false;
    size_t cols = (size_t)(first_end - text.at);
    found->cols = cols;
    for (found->rows = 0; gw_length(text) > cols && *text.at != '\n' && text.at[cols] == '\n';
         found->rows++)
        text.at += cols + 1;
    return cols >= LEAST_COLS && found->rows > 1 && gw_starts_with(text, "\n");
}

/* So far the text has been nothing but such boards. */
static bool expects_bare(const gw_reader *reader) {
    const gw_finder *finder = &reader->finder;
    return finder->last.is_bare && finder->last.rows > 1 && !finder->has_remarks &&
           !finder->is_double_spaced && !reader->puzzle->numeric;
}

gw_status gw_read_plain(gw_reader *reader, gw_board *board, bool *has_header) {
    gw_text_window *window = &reader->window;
    gw_header header = reader->notation->header;
    extent found;
    *has_header =
        (header == GW_ROWS_COLS || header == GW_NO_HEADER) && find_headed(window->text, &found);
    if (!*has_header && !(expects_bare(reader) && find_bare(window->text, &found))) return GW_END;
    if (!gw_size_fits(found.rows, found.cols)) return GW_END;
    size_t rows = (size_t)found.rows;
    size_t stride = (size_t)found.cols + 1;
    size_t span = rows * stride;
    if (span > (size_t)(window->text.end - found.start)) return GW_END;
    gw_slice text = {found.start, found.start + span};
    if (text.at[stride - 1] != '\n' || count_plain_lines(reader, text) != rows) return GW_END;
    for (size_t end = stride - 1; end < span; end += stride)
        if (text.at[end] != '\n') return GW_END;

    GW_NEED(window->lasting || gw_board_append_ascii(board, text));
    gw_board_shape(board, rows, stride - 1);
    if (window->lasting) board->cells = text.at;
    board->symbols = reader->notation->symbols;
    board->zero_is_empty = reader->notation->zero_is_empty;
    board->origin.first_line = window->place.line + found.lines_above;
    window->place.line = board->origin.first_line + rows;
    gw_consume(window, (size_t)(text.end - window->text.at));
    reader->finder.is_double_spaced = false;
    return GW_OK;
}
