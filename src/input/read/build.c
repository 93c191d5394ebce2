/* Cells into rows, and rows into a board. */
#include "core/bits.h"
#include "input/read/reader.h"
#include "input/read/spelling.h"

#include <inttypes.h>

/* How many rows are read past an odd one, to see whether it is the first that is at fault. */
enum { WITNESS_ROWS = 16 };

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
    bool is_word = gw_is_letter(gw_first_char(label)) || gw_first_char(label) >= 0x80;
    const char *advice = reader->notation->advice_on_letters;
    if (is_word && advice)
        return gw_refuse(&reader->error, place, "%.*s is not a whole number; %-s",
                         gw_shown_length(label), label.at, advice);
    return gw_refuse(&reader->error, place, "%.*s is not a whole number", gw_shown_length(label),
                     label.at);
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
    if (reader->notation->fold_case && gw_is_lower(*cell)) {
        gw_cell capital = *cell - 'a' + 'A';
        if (gw_is_one_of(capital, reader->notation->symbols)) *cell = capital;
    }
    reader->draft.has_zero |= *cell == '0';
    reader->draft.has_decomposed_label |= *cell >= GW_FIRST_WORD && gw_is_decomposed(label);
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

gw_status gw_add_cell(gw_reader *reader, gw_slice label, gw_place place, bool is_literal) {
    if (reader->sink.add_cell) {
        reader->draft.in_row++;
        return reader->sink.add_cell(reader->sink.context, label, place);
    }
    gw_cell cell = GW_EMPTY;
    if (!is_literal && !reader->is_literal)
        GW_NEED(gw_respell(&label, &reader->env, &reader->respelled));
    if (label.at < label.end) GW_TRY(parse_label(reader, label, place, &cell));
    GW_TRY(count_cells(reader, 1, place));
    reader->draft.has_oddity = true;
    GW_NEED(gw_board_append(reader->draft.board, cell));
    return GW_OK;
}

static gw_status refuse_odd_row(gw_reader *reader) {
    const gw_draft *draft = &reader->draft;
    const gw_odd_row *odd = &draft->odd;
    if (odd->like_it > draft->like_first && !draft->has_header)
        return gw_refuse(&reader->error, draft->first_row,
                         GW_PLURAL(draft->cols, "row 1 has %zu cell, not %zu like the others",
                                   "row 1 has %zu cells, not %zu like the others"),
                         draft->cols, odd->width);
    return gw_refuse(
        &reader->error, odd->place,
        GW_PLURAL(odd->width, "row %zu has %zu cell, not %zu", "row %zu has %zu cells, not %zu"),
        odd->number, odd->width, draft->cols);
}

gw_status gw_end_row(gw_reader *reader, gw_place place) {
    gw_draft *draft = &reader->draft;
    gw_odd_row *odd = &draft->odd;
    size_t width = draft->in_row;
    draft->rows++;
    draft->in_row = 0;
    if (reader->sink.end_row) return reader->sink.end_row(reader->sink.context, place);
    if (width == 0) return gw_refuse(&reader->error, place, "row %zu has no cells", draft->rows);
    bool is_stated = draft->cols > 0 && draft->rows == 1;
    if (draft->rows == 1) draft->first_row = place;
    if (draft->cols == 0) draft->cols = width;

    if (width != draft->cols && odd->number == 0) *odd = (gw_odd_row){draft->rows, width, place, 0};
    if (width == draft->cols) draft->like_first++;
    if (width == odd->width) odd->like_it++;
    bool is_decided = is_stated || draft->has_header || draft->rows > odd->number + WITNESS_ROWS;
    if (odd->number > 0 && is_decided) return refuse_odd_row(reader);
    GW_NEED(gw_board_append(draft->board, GW_ROW_END));
    return GW_OK;
}

/* A doubled quote stands for one. */
static gw_status undouble_quotes(gw_reader *reader, gw_cell_text *cell) {
    gw_chars *label = &reader->label;
    GW_NEED(gw_empty_text(&reader->env, label));
    for (gw_slice rest = cell->label; rest.at < rest.end;) {
        const char *at = rest.at;
        bool is_doubled = gw_quote_kind(gw_take_char(&rest)) == cell->quote;
        GW_NEED(gw_append(&reader->env, label, at, (size_t)(rest.at - at)));
        if (is_doubled && rest.at < rest.end) gw_take_char(&rest);
    }
    cell->label = gw_trim(gw_text_of(label));
    return GW_OK;
}

static gw_status add_cells(gw_reader *reader, gw_slice row, gw_place place) {
    const gw_draft *draft = &reader->draft;
    /* Empty cells past the width are a spreadsheet's padding. */
    bool may_be_padded = draft->has_header || draft->layout.separator == GW_TAB;
    gw_cells cells = gw_cells_of(row, &draft->layout);
    for (gw_cell_text cell; gw_next_cell(&cells, &cell);) {
        place = gw_place_in(row, place, cell.at);
        row.at = cell.at;
        bool is_full = draft->cols > 0 && draft->in_row >= draft->cols;
        if (may_be_padded && is_full && cell.label.at == cell.label.end) continue;
        if (cell.quote) GW_TRY(undouble_quotes(reader, &cell));
        /* That is how gw_write_board() keeps a label from being taken for something else. */
        bool is_literal = cell.quote && draft->has_header && !reader->puzzle->numeric;
        GW_TRY(gw_add_cell(reader, cell.label, place, is_literal));
    }
    return GW_OK;
}

static gw_status check_separator(gw_reader *reader, gw_slice row, gw_place place) {
    static const char *const names[] = {N_("nothing"), N_("spaces"),     N_("bars"),
                                        N_("commas"),  N_("semicolons"), N_("tabs")};
    const gw_row_layout *layout = &reader->draft.layout;
    gw_separator own = gw_find_separator(row, layout->is_literal);
    if (own <= layout->separator || (own == GW_SPACE && layout->spaces_are_cells)) return GW_OK;
    return gw_refuse(&reader->error, place,
                     "row %zu separates its cells with %-s, and the others with %-s",
                     reader->draft.rows + 1, names[own], names[layout->separator]);
}

gw_status gw_add_row(gw_reader *reader, gw_slice row, gw_place place) {
    gw_draft *draft = &reader->draft;
    gw_slice trimmed = gw_trim(row);
    gw_place start = gw_place_in(row, place, trimmed.at);
    bool is_packed = draft->layout.separator == GW_PACKED && !draft->layout.spaces_are_cells;
    uint64_t value;
    if (is_packed && reader->puzzle->numeric && !draft->is_sized && gw_length(trimmed) > 1 &&
        gw_parse_number(trimmed, &value))
        return gw_refuse(
            &reader->error, start,
            "packed digits are ambiguous; separate the numbers with spaces, or give a header");

    if (is_packed && !draft->layout.is_one_column && gw_is_plain(reader, trimmed)) {
        GW_TRY(count_cells(reader, gw_length(trimmed), start));
        GW_NEED(gw_board_append_ascii(draft->board, trimmed));
        draft->has_small_letters |= reader->alphabet == GW_SMALL_ALPHABET;
    } else {
        GW_TRY(check_separator(reader, trimmed, place));
        GW_TRY(add_cells(reader, row, place));
    }
    return gw_end_row(reader, place);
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
    if (draft->is_sized || reader->puzzle->numeric || (draft->rows > 1 && draft->cols > 1))
        return false;
    if (gw_board_is_packed(board)) return false;

    const gw_labels *labels = &board->labels;
    size_t ascii_labels = gw_popcount(labels->ascii_seen[0]) + gw_popcount(labels->ascii_seen[1]);
    size_t tiles = 0;
    for (size_t i = 0; i < gw_board_span(board); i++)
        if (gw_cell_is_tile(gw_cell_at(board, i))) tiles++;
    /* A square board's two sizes are the same word, which does not count as a repeat. */
    gw_cell first = gw_cell_at(board, 0);
    bool starts_with_square =
        tiles > 2 && gw_number_of(first) == (int32_t)tiles - 2 && first == gw_cell_at(board, 1);
    if (starts_with_square) tiles--;
    return tiles == labels->entries.count + ascii_labels;
}

static gw_status doubt_board(gw_reader *reader) {
    const gw_draft *draft = &reader->draft;
    const gw_finder *finder = &reader->finder;
    bool is_bare = !draft->is_sized && !finder->is_mid_line;
    if (draft->rows == 1 && is_bare && finder->last.rows > 1)
        gw_tell(&reader->doubts, GW_DOUBT_ONE_ROW,
                "line %" PRIu64 " was read as a board of one row", draft->start.line);
    if (draft->rows > 1 && finder->board_count == 1 && finder->last.rows == 1 &&
        finder->last.is_bare)
        gw_tell(&reader->doubts, GW_DOUBT_ONE_ROW,
                "the line above the board at line %" PRIu64 " was read as a board of one row",
                draft->start.line);
    bool has_free_labels = !reader->notation->symbols && !reader->puzzle->numeric;
    if (has_free_labels && (draft->has_oddity || draft->has_small_letters))
        GW_NEED(gw_doubt_labels(&reader->doubts, draft->board, &reader->env, &reader->scratch));
    return GW_OK;
}

gw_status gw_end_board(gw_reader *reader) {
    gw_draft *draft = &reader->draft;
    gw_board *board = draft->board;
    if (draft->odd.number > 0) return refuse_odd_row(reader);
    gw_board_shape(board, draft->rows, draft->cols);
    board->zero_is_empty = reader->notation->zero_is_empty;
    if (draft->has_zero && !reader->notation->symbols && !reader->is_literal)
        empty_zeroes_among_numbers(board);
    if (draft->has_decomposed_label && !reader->is_literal)
        GW_NEED(gw_merge_decomposed(board, &reader->env, &reader->label, &reader->scratch));
    if (is_rows_on_one_line(reader))
        return gw_refuse(&reader->error, draft->start,
                         "this looks like rows on one line; give each row a line of its own");
    if (draft->has_oddity) GW_TRY(gw_check_symbols(reader->puzzle, board, &reader->error));
    board->symbols = reader->notation->symbols;
    return doubt_board(reader);
}

gw_status gw_take_group_size(gw_reader *reader, uint64_t size) {
    if (size < 1 || size > INT32_MAX)
        return gw_refuse(&reader->error, reader->draft.start, "K must be from 1 to %d", INT32_MAX);
    return gw_board_set_extras(reader->draft.board, &(uint32_t){(uint32_t)size}, 1);
}
