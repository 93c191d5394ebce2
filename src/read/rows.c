#include "read/reader.h"

#include <inttypes.h>

/* Far more than any row within the limit of cells that memory could hold. */
#define LONGEST_ROW ((size_t)1 << 30)

static size_t count_tabs(gw_slice text) {
    size_t count = 0;
    for (; text.at < text.end; text.at++) count += *text.at == '\t';
    return count;
}

/* Tabs at the ends of a line may be indentation or empty cells. They are cells if some nearby row
 * has a tab inside it, or has as many tabs but in other places. */
static bool has_tab_cells(gw_input *input) {
    gw_line line = gw_peek_line(input, 0, GW_GLIMPSE);
    size_t tabs = count_tabs(line.text), first_indent = SIZE_MAX;
    for (; tabs && count_tabs(line.text) == tabs;
         line = gw_peek_line(input, line.next, GW_GLIMPSE)) {
        gw_slice content = gw_trim(line.text);
        if (gw_contains(content, '\t')) return true;
        if (content.at < content.end) {
            size_t indent = count_tabs((gw_slice){line.text.at, content.at});
            if (first_indent != SIZE_MAX && indent != first_indent) return true;
            first_indent = indent;
        }
        if (!line.whole || line.next > GW_GLIMPSE) break;
    }
    return false;
}

bool gw_is_empty_row(gw_reader *reader) {
    const gw_draft *draft = &reader->draft;
    size_t tabs = count_tabs(gw_peek_line(&reader->input, 0, GW_GLIMPSE).text);
    if (!tabs) return false;
    if (draft->cols) return tabs + 1 == draft->cols && (!draft->rows || draft->separator == GW_TAB);
    return has_tab_cells(&reader->input);
}

static gw_line_kind kind_at(gw_input *input, size_t *offset) {
    gw_line line = gw_peek_line(input, *offset, LONGEST_ROW);
    *offset = line.next;
    return gw_classify(gw_trim(line.text));
}

/* A column of a spreadsheet may have each whole row in quotes; else the quotes are labels. */
static bool has_quoted_rows(gw_reader *reader) {
    gw_line line = gw_peek_line(&reader->input, 0, GW_GLIMPSE);
    gw_slice inside;
    if (!gw_is_quoted(gw_trim(line.text), &inside)) return false;
    if (reader->draft.sized)
        return reader->draft.cols > 1 && gw_count_chars(inside) + 2 != reader->draft.cols;
    return gw_is_quoted(gw_trim(gw_peek_line(&reader->input, line.next, GW_GLIMPSE).text), &inside);
}

static gw_status read_row(gw_reader *reader) {
    gw_input *input = &reader->input;
    gw_draft *draft = &reader->draft;
    gw_line line = gw_peek_line(input, 0, GW_GLIMPSE);
    if (!line.whole && gw_contains(line.text, '\0'))
        return gw_refuse(&reader->error, input->place, "this is not a text");
    if (!draft->rows) {
        gw_slice content = gw_trim(line.text);
        bool fills_row =
            count_tabs(line.text) + 1 == draft->cols && gw_count_chars(content) < draft->cols;
        if (fills_row || has_tab_cells(input)) draft->separator = GW_TAB;
        draft->quoted_rows = has_quoted_rows(reader);
    }
    line = gw_peek_line(input, 0, LONGEST_ROW);
    if (!line.whole) return gw_refuse(&reader->error, input->place, "the row is longer than 1 GiB");
    gw_slice row = line.text;
    if (draft->quoted_rows) gw_is_quoted(gw_trim(line.text), &row);
    GW_TRY(gw_split_row(reader, row, gw_place_in(line.text, input->place, row.at)));
    gw_skip_line(input);
    return GW_OK;
}

static void note_double_spacing(gw_reader *reader) {
    reader->double_spaced = true;
    if (!reader->noted)
        reader->note = "the text is double-spaced, so only two or more blank lines part boards";
    reader->noted = true;
}

/* Whether the current line is a row, after the one blank line that double spacing allows. */
static bool at_row(gw_reader *reader, bool may_skip_blank) {
    gw_input *input = &reader->input;
    gw_line line = gw_peek_line(input, 0, GW_GLIMPSE);
    gw_line_kind kind = gw_classify(gw_trim(line.text));
    if (kind != GW_BLANK) return kind == GW_CONTENT;
    if (gw_is_empty_row(reader)) return true;
    line = gw_peek_line(input, may_skip_blank ? line.next : 0, GW_GLIMPSE);
    if (gw_classify(gw_trim(line.text)) != GW_CONTENT) return false;
    gw_sizes header;
    bool two_numbers_are_a_row = reader->draft.cols == 2 && reader->draft.separator != GW_PACKED;
    if (!two_numbers_are_a_row && gw_parse_header(reader, gw_trim(line.text), &header))
        return false;
    gw_skip_line(input);
    note_double_spacing(reader);
    return true;
}

static gw_status read_prices(gw_reader *reader, size_t count) {
    gw_input *input = &reader->input;
    uint32_t prices[GW_MAX_EXTRAS];
    for (size_t found = 0; found < count; gw_skip_line(input)) {
        gw_line line = gw_peek_line(input, 0, GW_GLIMPSE);
        gw_slice rest = gw_trim(line.text);
        if (!line.exists)
            return gw_refuse(&reader->error, input->place,
                             "the header says %zu price%s and %zu follow", count, gw_plural(count),
                             found);
        for (uint64_t price; rest.at < rest.end; rest = gw_skip_blanks(rest)) {
            gw_place place = gw_place_in(line.text, input->place, rest.at);
            if (found == count)
                return gw_refuse(&reader->error, place,
                                 "the header says %zu price%s and more follow", count,
                                 gw_plural(count));
            if (!gw_take_number(&rest, &price) || price >= GW_NO_PRICE ||
                (rest.at < rest.end && !gw_is_blank(gw_first_char(rest))))
                return gw_refuse(&reader->error, place,
                                 "a price from 0 to %" PRIu32 " belongs here", GW_NO_PRICE - 1);
            prices[found++] = (uint32_t)price;
        }
    }
    return gw_board_set_extras(reader->draft.board, prices, count);
}

/* Takes the width from the header, and gives the height. */
static gw_status apply_header(gw_reader *reader, const gw_sizes *header, size_t *height) {
    gw_draft *draft = &reader->draft;
    gw_header kind = reader->notation->header;
    uint64_t rows = header->at[kind == GW_COLS_ROWS_PRICES];
    uint64_t cols = kind == GW_ROWS_K ? 1 : header->at[kind != GW_COLS_ROWS_PRICES];
    if (!rows || !cols)
        return gw_refuse(&reader->error, draft->start, "the sizes in a header must be at least 1");
    if (!gw_size_fits(rows, cols))
        return gw_refuse(&reader->error, draft->start,
                         "the header claims more cells than the limit of %ld", GW_MAX_CELLS);
    if (kind == GW_COLS_ROWS_PRICES && header->at[2] > GW_MAX_EXTRAS)
        return gw_refuse(&reader->error, draft->start, "there are only %d letters to price",
                         GW_MAX_EXTRAS);
    draft->sized = true;
    *height = (size_t)rows;
    if (kind == GW_ROWS_K) return gw_take_group_size(reader, header->at[1]);
    draft->cols = (size_t)cols;
    return GW_OK;
}

/* Brackets can be labels, so a line that has the header's width is a row. */
static const char *array_after_header(gw_slice line, size_t cols) {
    size_t chars = gw_count_chars(line);
    bool spaced_row = chars == 2 * cols - 1 && gw_find_separator(line) == GW_SPACE;
    return chars == cols || spaced_row ? NULL : gw_find_array(line, &(gw_sizes){0});
}

gw_status gw_read_headed(gw_reader *reader, const gw_sizes *header) {
    gw_input *input = &reader->input;
    gw_draft *draft = &reader->draft;
    size_t rows;
    GW_TRY(apply_header(reader, header, &rows));
    gw_skip_line(input);
    bool spaced = reader->double_spaced = false;
    gw_line line;
    while ((line = gw_peek_line(input, 0, GW_GLIMPSE)).exists) {
        gw_slice text = gw_trim(line.text);
        gw_line_kind kind = gw_classify(text);
        const char *bracket = header->count == 2 ? array_after_header(text, draft->cols) : NULL;
        if (bracket) {
            draft->cols = 0;
            return gw_read_array(reader, bracket, header);
        }
        if (kind != GW_CODE_FENCE && (kind != GW_BLANK || gw_is_empty_row(reader))) break;
        spaced |= kind == GW_BLANK;
        gw_skip_line(input);
    }
    while (draft->rows < rows) {
        gw_sizes next;
        gw_slice text = gw_trim(gw_peek_line(input, 0, GW_GLIMPSE).text);
        bool next_board =
            draft->rows && draft->separator == GW_PACKED && gw_parse_header(reader, text, &next);
        bool plain_row = gw_length(text) == draft->cols && draft->cols && gw_is_plain(reader, text);
        if (!plain_row && (next_board || !at_row(reader, spaced)))
            return gw_refuse(&reader->error, draft->start,
                             "the header says %zu row%s and %zu follow%s", rows, gw_plural(rows),
                             draft->rows, draft->rows == 1 ? "s" : "");
        GW_TRY(read_row(reader));
    }
    reader->header_rows = rows;
    reader->after_array = false;
    if (header->count == 3) GW_TRY(read_prices(reader, (size_t)header->at[2]));
    return gw_end_board(reader);
}

gw_status gw_read_bare(gw_reader *reader) {
    GW_TRY(read_row(reader));
    if (!reader->spacing_known) {
        gw_input *input = &reader->input;
        size_t ahead = 0;
        reader->double_spaced = kind_at(input, &ahead) == GW_BLANK && !gw_is_empty_row(reader) &&
                                kind_at(input, &ahead) == GW_CONTENT &&
                                kind_at(input, &ahead) != GW_CONTENT;
    }
    while (at_row(reader, reader->double_spaced)) GW_TRY(read_row(reader));
    return gw_end_board(reader);
}
