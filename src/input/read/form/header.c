/* The line of sizes above a board, in the judge's form or a looser one. */
#include "input/read/form/form.h"

static size_t numbers_in_header(const gw_notation *notation) {
    return notation->header == GW_COLS_ROWS_PRICES ? 3 : 2;
}

uint64_t gw_rows_in(const gw_notation *notation, const gw_sizes *header) {
    return notation->header == GW_COLS_ROWS_PRICES ? header->at[1] : header->at[0];
}

uint64_t gw_cols_in(const gw_notation *notation, const gw_sizes *header) {
    if (notation->header == GW_ROWS_K) return 0;
    return notation->header == GW_COLS_ROWS_PRICES ? header->at[0] : header->at[1];
}

bool gw_parse_header(const gw_notation *notation, gw_slice line, gw_sizes *header) {
    line = gw_skip_blanks(line);
    if (!gw_is_digit(gw_first_narrow(gw_skip(line, "-")))) return false;
    line = gw_strip_comment(line);
    for (header->count = 0; header->count < numbers_in_header(notation); header->count++) {
        bool is_negative = gw_starts_with(line, "-");
        if (is_negative) line.at++;
        if (!gw_take_wide_number(&line, &header->at[header->count])) return false;
        if (is_negative) header->at[header->count] = 0; /* as wrong, and refused the same way */
        if (line.at < line.end && !gw_is_blank(gw_first_char(line))) return false;
        line = gw_skip_blanks(line);
    }
    return line.at == line.end;
}

static gw_slice skip_joints(gw_slice text) {
    enum { TIMES = 0xD7 };
    while (text.at < text.end) {
        uint32_t c = gw_first_narrow(text);
        bool is_joint =
            gw_separator_for(c, false) != GW_PACKED || gw_is_one_of(c, "xX\"") || c == TIMES;
        if (!is_joint) break;
        gw_take_char(&text);
    }
    return text;
}

/* As in 4,5,,, or 4 x 5, or "4 5" in a spreadsheet's first column. */
static bool parse_loose_header(const gw_notation *notation, gw_slice line, gw_sizes *header) {
    line = gw_skip(gw_skip_blanks(line), "\"");
    for (header->count = 0; header->count < numbers_in_header(notation); header->count++) {
        if (!gw_take_wide_number(&line, &header->at[header->count])) return false;
        line = skip_joints(line);
    }
    return line.at == line.end;
}

static bool rows_have_width(const gw_sample *sample, uint64_t cols) {
    gw_row_layout layout = gw_recognise_table(sample, cols, GW_PACKED).layout;
    for (size_t i = 0; cols > 0 && i < sample->count; i++) {
        gw_slice row = gw_unwrap_row(gw_strip_comment(sample->rows[i]), &layout);
        gw_width width = gw_width_of(row, &layout);
        bool is_glimpse = gw_length(sample->rows[i]) + 4 > GW_GLIMPSE;
        if (!gw_can_have_width(width, cols) && !(is_glimpse && width.cells < cols)) return false;
    }
    return true;
}

/* Whether the rows end where the header says, as far as a sample shows. */
static bool rows_have_height(const gw_sample *sample, uint64_t rows, const gw_notation *notation) {
    size_t size = 0;
    for (size_t i = 0; i < sample->count; i++) size += gw_length(sample->rows[i]);
    if (sample->count < rows) return sample->count == GW_SAMPLE_ROWS || size > GW_GLIMPSE / 2;
    if (sample->count == rows || notation->header == GW_COLS_ROWS_PRICES) return true;
    gw_slice below = sample->rows[rows];
    return gw_look_at(below).kind <= GW_EMPTY_CELLS ||
           parse_loose_header(notation, below, &(gw_sizes){0});
}

bool gw_confirm_header(gw_text_window *window, size_t offset, const gw_notation *notation,
                       gw_sizes *header) {
    gw_line line = gw_peek_line(window, offset, GW_GLIMPSE);
    bool is_exact = gw_parse_header(notation, line.text, header);
    if (!is_exact && !parse_loose_header(notation, line.text, header)) return false;
    gw_outline outline = gw_outline_of(line.text);
    uint64_t rows = gw_rows_in(notation, header);
    if (rows == 0) return false;

    size_t gap_lines;
    size_t first_row = gw_skip_gap(window, line.next, &gap_lines);
    if (gw_holds_board(gw_list_at(window, first_row).kind)) return true;
    size_t wanted = is_exact ? 1 : (size_t)GW_MIN(rows + 1, GW_SAMPLE_ROWS);
    gw_sample sample = gw_take_sample(window, first_row, wanted, gap_lines > 0);
    if (sample.count == 0) return false;
    if (!is_exact && !rows_have_height(&sample, rows, notation)) return false;

    /* A line of numbers that is just like the rows below it is their first. */
    bool is_row = (sample.scripts & GW_DIGITS) && outline.width == numbers_in_header(notation) &&
                  gw_is_same_outline(outline, gw_outline_of(sample.rows[0]));
    if (!is_exact && is_row) return false;
    sample.count = (size_t)GW_MIN(sample.count, rows);
    return rows_have_width(&sample, gw_cols_in(notation, header));
}
