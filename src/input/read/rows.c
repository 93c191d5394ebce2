/* A board that is written as lines. */
#include "input/read/reader.h"

#include <inttypes.h>

/* Far more than any row within the limit of cells that memory could hold. */
#define LONGEST_ROW ((size_t)1 << 30)

static gw_slice current_line(gw_reader *reader) {
    return gw_peek_line(&reader->window, 0, GW_GLIMPSE).text;
}

/* Whether a line of only tabs is a spreadsheet's row of empty cells. */
static bool is_tab_row(gw_reader *reader) {
    const gw_draft *draft = &reader->draft;
    size_t tabs = gw_count_tabs(current_line(reader));
    if (tabs == 0) return false;
    if (draft->cols == 0) return gw_has_tab_cells(&reader->window, 0);
    return tabs + 1 >= draft->cols && (draft->rows == 0 || draft->layout.separator == GW_TAB);
}

static void tell_of_table(gw_reader *reader, const gw_table_form *form) {
    gw_doubts *doubts = &reader->doubts;
    uint64_t line = reader->window.place.line;
    if (form->has_heading && form->layout.has_index)
        gw_tell(doubts, GW_DOUBT_INDEX,
                "line %" PRIu64 " and the first column were taken for an index, and skipped", line);
    else if (form->has_heading)
        gw_tell(doubts, GW_DOUBT_INDEX,
                "line %" PRIu64 " was taken for the names of the columns, and skipped", line);
    else if (form->layout.has_index)
        gw_tell(doubts, GW_DOUBT_INDEX,
                "the first column was taken for the numbers of the rows, and skipped");
    else if (form->may_have_heading)
        gw_tell(doubts, GW_DOUBT_INDEX,
                "line %" PRIu64 " was read as a row, though it counts up like an index", line);
    else if (form->may_have_index)
        gw_tell(doubts, GW_DOUBT_INDEX,
                "the first column was read as cells, though it counts up like an index");
    if (form->layout.spaces_are_cells)
        gw_tell(doubts, GW_DOUBT_SPACES, "each space was read as an empty cell");
}

/* Sets the draft's layout from up to `most` rows, and returns the kinds of character in them. */
static unsigned recognise_layout(gw_reader *reader, size_t most, bool is_double_spaced) {
    gw_text_window *window = &reader->window;
    gw_draft *draft = &reader->draft;
    gw_slice first = current_line(reader);
    bool has_width = draft->cols == 0 || gw_length(first) == draft->cols;
    bool is_settled = draft->is_sized || gw_starts_with(first, ".");
    if (is_settled && has_width && draft->cols != 1 && gw_is_plain(reader, first))
        return GW_CAPITALS;

    bool fills_row =
        gw_count_tabs(first) + 1 == draft->cols && gw_count_chars(gw_trim(first)) < draft->cols;
    gw_separator least = fills_row || gw_has_tab_cells(window, 0) ? GW_TAB : GW_PACKED;
    if (reader->finder.stated_separator > least && draft->cols != 1)
        least = reader->finder.stated_separator;

    /* Under a header, the first row mostly tells all. */
    if (gw_fits_literally(current_line(reader), draft->cols, least, &draft->layout))
        return gw_look_at(current_line(reader)).scripts;
    gw_sample sample = gw_take_sample(window, 0, most, is_double_spaced);
    sample.has_full_cells = reader->sink.add_cell != NULL;
    sample.too_large = reader->sink.too_large;
    gw_table_form form = gw_recognise_table(&sample, draft->cols, least);
    draft->layout = form.layout;
    if (form.has_heading || !draft->is_sized || form.layout.spaces_are_cells)
        tell_of_table(reader, &form);
    if (form.has_heading) gw_skip_line(window);
    return sample.scripts;
}

static bool fits(const gw_draft *draft, gw_slice line) {
    gw_slice row = gw_unwrap_row(line, &draft->layout);
    gw_separator own = gw_find_separator(row, draft->layout.is_literal);
    bool has_separator = own <= draft->layout.separator || draft->layout.spaces_are_cells;
    return has_separator && gw_can_have_width(gw_width_of(row, &draft->layout), draft->cols);
}

gw_status gw_read_row(gw_reader *reader) {
    gw_text_window *window = &reader->window;
    const gw_draft *draft = &reader->draft;
    gw_line line = gw_peek_line(window, 0, GW_GLIMPSE);
    if (!line.whole && gw_contains(line.text, '\0'))
        return gw_refuse(&reader->error, window->place, "this is not a text");
    if (!line.whole) line = gw_peek_line(window, 0, LONGEST_ROW);
    if (!line.whole)
        return gw_refuse(&reader->error, window->place, "the row is longer than 1 GiB");

    gw_slice text = line.text;
    if (!gw_is_plain(reader, text)) {
        gw_slice stripped = gw_strip_comment(text);
        if (stripped.end < text.end && (draft->cols == 0 || !fits(draft, text))) text = stripped;
    }
    gw_slice row = gw_unwrap_row(text, &draft->layout);
    GW_TRY(gw_add_row(reader, row, gw_place_in(line.text, window->place, row.at)));
    gw_skip_line(window);
    return GW_OK;
}

static void note_double_spacing(gw_reader *reader) {
    reader->finder.is_double_spaced = true;
    gw_tell(&reader->doubts, GW_DOUBT_SPACING,
            "the text is double-spaced, so only two or more blank lines separate boards");
}

typedef enum line_role { ROW, FILLER, GAP, END_OF_BOARD } line_role;

/* Digits, dots and lone capitals, as most rows are. Looking closer would take longer
 * than reading. */
static bool is_plainly_a_row(const gw_draft *draft, gw_slice line) {
    size_t separators = 0;
    bool follows_letter = false;
    for (const char *at = line.at; at < line.end; at++) {
        uint8_t c = (uint8_t)*at;
        bool is_letter = gw_is_upper(c);
        bool is_separator = c == ' ' || c == ',';
        bool is_cell = gw_is_digit(c) || c == '.' || (is_letter && !follows_letter);
        if (!is_cell && !is_separator) return false;
        if (is_separator) separators++;
        follows_letter = is_letter;
    }
    if (draft->layout.separator == GW_PACKED)
        return separators == 0 && draft->cols > 0 && gw_length(line) == draft->cols;
    return separators > 0 && separators + 1 == draft->cols && separators < gw_length(line);
}

static line_role role_of(gw_reader *reader, gw_slice line, unsigned scripts) {
    const gw_draft *draft = &reader->draft;
    bool is_packed = draft->layout.separator == GW_PACKED;
    if (is_packed && gw_length(line) == draft->cols && gw_is_plain(reader, line)) return ROW;
    if (is_plainly_a_row(draft, line)) return ROW;
    if (draft->layout.is_one_column && gw_is_quoted(gw_trim(line), &(gw_slice){0})) return ROW;
    gw_line_look look = gw_look_at(line);
    if (look.kind == GW_BLANK_LINE) {
        bool is_space_row = draft->layout.spaces_are_cells && line.at < line.end;
        return is_space_row ? ROW : GAP;
    }
    if (look.kind == GW_RULE_LINE && draft->layout.outer == GW_BAR) return FILLER;
    if (look.kind == GW_ROW_LINE && !is_packed) return ROW;
    if (look.kind == GW_FENCE_LINE) return END_OF_BOARD;
    if (draft->cols == 0) return ROW;

    bool is_marked = gw_is_caption_below(line, look, scripts);
    bool has_width = fits(draft, line) || fits(draft, gw_strip_comment(line));
    if (has_width && (draft->is_sized || !is_marked)) return ROW;
    if (look.kind == GW_CODE_LINE && draft->is_sized) return FILLER;
    if (is_marked || gw_is_remark_below(line, look, scripts, draft->layout.separator))
        return END_OF_BOARD;
    bool is_header = is_packed && gw_parse_header(reader->notation, line, &(gw_sizes){0});
    return is_header ? END_OF_BOARD : ROW;
}

/* Whether a row follows the current line, which is blank. */
static bool has_row_after_gap(gw_reader *reader, unsigned scripts) {
    const gw_draft *draft = &reader->draft;
    size_t next = gw_peek_line(&reader->window, 0, GW_GLIMPSE).next;
    gw_slice line = gw_peek_line(&reader->window, next, GW_GLIMPSE).text;
    bool two_numbers_are_a_row = draft->cols == 2 && draft->layout.separator != GW_PACKED;
    if (!two_numbers_are_a_row && gw_parse_header(reader->notation, line, &(gw_sizes){0}))
        return false;
    return role_of(reader, line, scripts) == ROW;
}

/* Moves to the next row, past the one blank line that double spacing allows. */
bool gw_find_row(gw_reader *reader, unsigned scripts, bool is_double_spaced) {
    for (;;) {
        line_role role = role_of(reader, current_line(reader), scripts);
        if (role == ROW || (role == GAP && is_tab_row(reader))) return true;
        if (role == END_OF_BOARD) return false;
        if (role == GAP) {
            if (!is_double_spaced || !has_row_after_gap(reader, scripts)) return false;
            note_double_spacing(reader);
        }
        gw_skip_line(&reader->window);
    }
}

static gw_status read_prices(gw_reader *reader, size_t count) {
    gw_text_window *window = &reader->window;
    uint32_t prices[GW_MAX_EXTRAS];
    for (size_t found = 0; found < count; gw_skip_line(window)) {
        gw_line line = gw_peek_line(window, 0, GW_GLIMPSE);
        if (!line.exists)
            return gw_refuse(&reader->error, window->place,
                             GW_PLURAL(count, "the header says %zu price and %zu follow",
                                       "the header says %zu prices and %zu follow"),
                             count, found);
        gw_slice text = gw_strip_comment(line.text);
        gw_row_layout layout = {.separator = GW_MAX(gw_find_separator(text, false), GW_SPACE)};
        gw_cells cells = gw_cells_of(text, &layout);
        for (gw_cell_text cell; gw_next_cell(&cells, &cell);) {
            if (cell.label.at == cell.label.end) continue;
            gw_place place = gw_place_in(line.text, window->place, cell.at);
            if (found == count)
                return gw_refuse(&reader->error, place,
                                 GW_PLURAL(count, "the header says %zu price and more follow",
                                           "the header says %zu prices and more follow"),
                                 count);
            uint64_t price;
            if (!gw_take_wide_number(&cell.label, &price) || cell.label.at < cell.label.end ||
                price >= GW_NO_PRICE)
                return gw_refuse(&reader->error, place, "expected a price from 0 to %" PRIu32,
                                 GW_NO_PRICE - 1);
            prices[found] = (uint32_t)price;
            found++;
        }
    }
    return gw_board_set_extras(reader->draft.board, prices, count);
}

static gw_status apply_header(gw_reader *reader, const gw_sizes *header) {
    gw_draft *draft = &reader->draft;
    gw_header kind = reader->notation->header;
    uint64_t rows = gw_rows_in(reader->notation, header);
    uint64_t cols = kind == GW_ROWS_K ? 1 : gw_cols_in(reader->notation, header);
    if (rows == 0 || cols == 0)
        return gw_refuse(&reader->error, draft->start, "the sizes in a header must be at least 1");
    if (!gw_size_fits(rows, cols))
        return gw_refuse(&reader->error, draft->start,
                         "the header claims more cells than the limit of %ld", GW_MAX_CELLS);
    if (kind == GW_COLS_ROWS_PRICES && header->at[2] > GW_MAX_EXTRAS)
        return gw_refuse(&reader->error, draft->start, "there are only %d letters to price",
                         GW_MAX_EXTRAS);
    draft->is_sized = true;
    if (kind == GW_ROWS_K) return gw_take_group_size(reader, header->at[1]);
    draft->cols = (size_t)cols;
    return GW_OK;
}

/* Brackets can be labels, so a line that has the header's width is a row. */
static bool is_row_to_the_letter(gw_reader *reader) {
    gw_slice line = gw_trim(current_line(reader));
    size_t cols = reader->draft.cols;
    size_t chars = gw_count_chars(line);
    gw_separator separator = gw_find_separator(line, true);
    bool has_quoted_cells = (separator == GW_TAB && gw_quote_kind(gw_first_char(line))) ||
                            (cols == 1 && gw_is_quoted(line, &(gw_slice){0}));
    return chars == cols ||
           (chars == 2 * cols - 1 && separator != GW_PACKED && gw_outline_of(line).width == cols) ||
           has_quoted_cells;
}

/* Consumes what stands between a header and its rows. True if that held a blank line. */
static bool skip_to_rows(gw_reader *reader) {
    bool has_blank = false;
    while (gw_peek_line(&reader->window, 0, GW_GLIMPSE).exists) {
        gw_slice line = gw_trim(current_line(reader));
        if (gw_is_plain(reader, line)) break;
        gw_line_kind kind = gw_look_at(line).kind;
        bool is_comment = kind == GW_CODE_LINE && gw_is_one_of((uint8_t)*line.at, "#/");
        bool is_filler = (is_comment || kind == GW_RULE_LINE) && !is_row_to_the_letter(reader);
        bool is_blank = kind == GW_BLANK_LINE && !is_tab_row(reader);
        if (!is_blank && !is_filler && kind != GW_FENCE_LINE) break;
        has_blank |= is_blank;
        gw_skip_line(&reader->window);
    }
    return has_blank;
}

static gw_list find_array_below_header(gw_reader *reader) {
    gw_slice line = current_line(reader);
    bool may_open = gw_contains(line, '[') || gw_contains(line, '{') || gw_contains(line, '(') ||
                    gw_quote_kind(gw_first_char(gw_skip_blanks(line))) ||
                    gw_is_one_of(gw_first_narrow(line), "[{(");
    if (!may_open || reader->is_literal || is_row_to_the_letter(reader)) return (gw_list){0};
    return gw_list_at(&reader->window, 0);
}

static gw_status refuse_too_few_rows(gw_reader *reader, size_t stated) {
    const gw_draft *draft = &reader->draft;
    if (draft->rows == 1)
        return gw_refuse(&reader->error, draft->start, "the header says %zu rows and 1 follows",
                         stated);
    return gw_refuse(&reader->error, draft->start,
                     GW_PLURAL(stated, "the header says %zu row and %zu follow",
                               "the header says %zu rows and %zu follow"),
                     stated, draft->rows);
}

gw_status gw_read_headed(gw_reader *reader, const gw_sizes *header) {
    gw_draft *draft = &reader->draft;
    GW_TRY(apply_header(reader, header));
    gw_skip_line(&reader->window);
    reader->finder.is_double_spaced = false;
    bool is_spaced = skip_to_rows(reader);

    gw_list list = find_array_below_header(reader);
    if (list.kind != GW_NO_LIST && header->count == 2) {
        gw_advance(&reader->window, list.offset);
        draft->cols = 0;
        return gw_read_array(reader, list.kind, header);
    }
    size_t rows = (size_t)gw_rows_in(reader->notation, header);
    draft->has_header = true;
    unsigned scripts = recognise_layout(reader, rows, is_spaced);
    while (draft->rows < rows) {
        if (!gw_find_row(reader, scripts, is_spaced)) return refuse_too_few_rows(reader, rows);
        GW_TRY(gw_read_row(reader));
    }
    if (header->count == 3) GW_TRY(read_prices(reader, (size_t)header->at[2]));
    return gw_end_board(reader);
}

/* As blogs paste a board: the first two groups of lines are single rows. */
static bool looks_double_spaced(gw_text_window *window) {
    bool is_blank[4];
    size_t offset = 0;
    for (size_t i = 0; i < GW_COUNT(is_blank); i++) {
        if (gw_contains(gw_peek_line(window, offset, GW_GLIMPSE).text, '\0')) return false;
        gw_line line = gw_peek_line(window, offset, LONGEST_ROW);
        gw_line_kind kind = gw_look_at(line.text).kind;
        bool is_break = kind == GW_FENCE_LINE || kind == GW_TITLE_LINE;
        is_blank[i] = kind == GW_BLANK_LINE || (is_break && i > 1);
        if (i == 1 && (!is_blank[i] || gw_contains(line.text, '\t'))) return false;
        offset = line.next;
    }
    return !is_blank[2] && is_blank[3];
}

/* A remark between rows of one width may as well be a faulty row, or a comment. */
static void doubt_split(gw_reader *reader) {
    gw_text_window *window = &reader->window;
    gw_line line = gw_peek_line(window, 0, GW_GLIMPSE);
    gw_line_kind kind = gw_look_at(line.text).kind;
    if (kind < GW_CODE_LINE) return;
    if (fits(&reader->draft, gw_peek_line(window, line.next, GW_GLIMPSE).text))
        gw_tell(&reader->doubts, GW_DOUBT_SPLIT,
                "line %" PRIu64 " was taken for a title between two boards", window->place.line);
}

unsigned gw_start_rows(gw_reader *reader, size_t most) {
    gw_finder *finder = &reader->finder;
    if (!finder->is_spacing_known) finder->is_double_spaced = looks_double_spaced(&reader->window);
    return recognise_layout(reader, most, finder->is_double_spaced);
}

gw_status gw_read_bare(gw_reader *reader) {
    gw_finder *finder = &reader->finder;
    gw_draft *draft = &reader->draft;
    unsigned scripts = gw_start_rows(reader, GW_SAMPLE_ROWS);
    bool has_tiles = false;
    while (gw_find_row(reader, scripts, finder->is_double_spaced) || draft->rows == 0) {
        if (draft->layout.separator > GW_SPACE) {
            bool is_empty = gw_look_at(current_line(reader)).kind <= GW_EMPTY_CELLS;
            if (is_empty && has_tiles)
                gw_tell(&reader->doubts, GW_DOUBT_EMPTY_ROW,
                        "line %" PRIu64
                        " was read as a row of empty cells (a blank line starts another board)",
                        reader->window.place.line);
            has_tiles |= !is_empty;
        }
        GW_TRY(gw_read_row(reader));
    }
    doubt_split(reader);
    return gw_end_board(reader);
}
