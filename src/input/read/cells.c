#include "input/read/cells.h"

#include "core/env.h"

enum { BOX_LIGHT_BAR = 0x2502, BOX_HEAVY_BAR = 0x2503, IDEOGRAPHIC_COMMA = 0x3001 };

gw_separator gw_separator_for(uint32_t c, bool is_literal) {
    switch (is_literal ? c : gw_narrow(c)) {
    case '\t': return GW_TAB;
    case ';': return GW_SEMICOLON;
    case ',': return GW_COMMA;
    case IDEOGRAPHIC_COMMA: return is_literal ? GW_PACKED : GW_COMMA;
    case '|':
    case BOX_LIGHT_BAR:
    case BOX_HEAVY_BAR: return is_literal ? GW_PACKED : GW_BAR;
    default: return gw_is_blank(c) ? GW_SPACE : GW_PACKED;
    }
}

/* Consumes a quoted cell, in which a doubled quote stands for one. A quote that is not closed
 * just before a separator is a label. */
static bool take_quoted(gw_slice *text, gw_slice *inside, bool may_start_blank) {
    char kind = gw_quote_kind(gw_first_char(*text));
    if (!kind) return false;
    gw_slice rest = *text;
    gw_take_char(&rest);
    if (!may_start_blank && gw_is_blank(gw_first_char(rest))) return false;
    for (const char *start = rest.at; rest.at < rest.end;) {
        const char *at = rest.at;
        if (gw_quote_kind(gw_take_char(&rest)) != kind) continue;
        uint32_t next = gw_first_char(rest);
        if (gw_quote_kind(next) == kind) {
            gw_take_char(&rest);
            continue;
        }
        if (next && gw_separator_for(next, false) == GW_PACKED) return false;
        *inside = (gw_slice){start, at};
        *text = rest;
        return true;
    }
    return false;
}

bool gw_is_quoted(gw_slice text, gw_slice *inside) {
    return take_quoted(&text, inside, false) && text.at == text.end && inside->at < inside->end;
}

gw_separator gw_find_separator(gw_slice row, bool is_literal) {
    gw_separator found = GW_PACKED;
    bool starts_cell = true;
    row = gw_trim(row);
    while (row.at < row.end) {
        gw_slice inside;
        gw_separator here = GW_PACKED;
        if (!starts_cell || !take_quoted(&row, &inside, false))
            here = gw_separator_for(gw_take_char(&row), is_literal);
        found = GW_MAX(found, here);
        starts_cell = here != GW_PACKED;
    }
    return found;
}

static bool starts_with_word(gw_slice text) {
    text = gw_skip_blanks(text);
    if (text.at == text.end) return false;
    uint32_t first = gw_take_char(&text);
    uint32_t second = gw_first_char(text);
    return (gw_is_letter(first) && gw_is_lower(second)) ||
           (gw_is_hangul(first) && gw_is_hangul(second));
}

static bool closes_long_string(gw_slice text) {
    if (!gw_starts_with(text, "\"\"\"") && !gw_starts_with(text, "'''")) return false;
    text.at += 3;
    uint32_t next = gw_first_char(text);
    return next == 0 || (gw_is_one_of(next, ".);") && !gw_contains(text, text.at[-1]));
}

/* A '#' is also a wall. It starts a comment if it is followed by the first word of the line. */
gw_slice gw_strip_comment(gw_slice line) {
    bool has_mark = gw_contains(line, '#') || gw_contains(line, '/') || gw_contains(line, '"') ||
                    gw_contains(line, '\'');
    if (!has_mark || gw_quote_kind(gw_first_char(gw_skip_blanks(line)))) return line;
    bool has_word = false;
    bool follows_blank = false;
    for (gw_slice rest = gw_skip_blanks(line); rest.at < rest.end;) {
        gw_slice before = {line.at, rest.at};
        if (closes_long_string(rest)) return before;
        if (follows_blank && gw_starts_with(rest, "//")) return before;
        if (gw_quote_kind(gw_first_char(rest))) break;
        if (!gw_is_blank(gw_first_char(rest))) has_word |= starts_with_word(rest);
        uint32_t c = gw_take_char(&rest);
        if (c == '#' && follows_blank && !has_word && starts_with_word(rest)) return before;
        follows_blank = gw_is_blank(c);
    }
    return line;
}

static gw_slice strip_frame(gw_slice row, gw_separator frame) {
    row = gw_trim(row);
    if (gw_separator_for(gw_first_char(row), false) == frame) gw_take_char(&row);
    if (gw_separator_for(gw_last_narrow(row), false) == frame) row = gw_drop_last_char(row);
    return row;
}

static gw_slice strip_index(gw_slice row, gw_separator separator) {
    gw_cells cells = gw_cells_of(row, &(gw_row_layout){.separator = separator});
    gw_cell_text index;
    gw_next_cell(&cells, &index);
    return cells.rest;
}

static gw_slice strip_padding(gw_slice row, const gw_row_layout *layout) {
    /* Between cells that the same separator sets apart, any further one is an empty cell. */
    bool only_one = layout->outer == layout->separator;
    for (row = gw_trim(row); row.at < row.end; row = gw_trim(row)) {
        if (gw_separator_for(gw_last_narrow(row), false) != layout->outer) break;
        row = gw_drop_last_char(row);
        if (only_one) break;
    }
    return row;
}

gw_slice gw_unwrap_row(gw_slice line, const gw_row_layout *layout) {
    gw_slice row = line;
    if (layout->has_frame) row = strip_frame(row, layout->outer);
    if (layout->has_index) row = strip_index(row, layout->outer);
    if (layout->has_padding) row = strip_padding(row, layout);
    gw_slice inside;
    if (layout->has_quotes && gw_is_quoted(gw_trim(row), &inside)) row = inside;
    return row;
}

gw_cells gw_cells_of(gw_slice row, const gw_row_layout *layout) {
    bool keeps_blanks = layout->separator == GW_TAB || layout->spaces_are_cells;
    gw_cells cells = {.rest = keeps_blanks ? row : gw_trim(row), .layout = *layout};
    cells.has_ended = layout->separator <= GW_SPACE && cells.rest.at == cells.rest.end;
    return cells;
}

static bool take_whole_row(gw_cells *cells, gw_cell_text *cell) {
    gw_slice after_number = gw_skip(cells->rest, "-");
    uint64_t number;
    if (gw_is_quoted(cells->rest, &cell->label))
        cell->quote = gw_quote_kind(gw_first_char(cells->rest));
    else if (gw_take_wide_number(&after_number, &number) && after_number.at == after_number.end)
        cell->label = cells->rest;
    else
        return false;
    cells->rest.at = cells->rest.end;
    return true;
}

static void take_packed(gw_cells *cells, gw_cell_text *cell) {
    if (cells->layout.is_one_column && take_whole_row(cells, cell)) return;
    size_t dots = gw_dots_in(gw_first_char(cells->rest));
    if (dots > 0) {
        if (cells->dots_left == 0) cells->dots_left = dots;
        cells->dots_left--;
        if (cells->dots_left == 0) gw_take_char(&cells->rest);
        cell->label = gw_slice_of(".");
        return;
    }
    cell->label = gw_take_glyph(&cells->rest);
    if (gw_is_blank(gw_first_char(cell->label))) cell->label.end = cell->label.at;
}

static bool is_at_separator(const gw_cells *cells, gw_slice text) {
    const gw_row_layout *layout = &cells->layout;
    return gw_separator_for(gw_first_char(text), layout->is_literal) == layout->separator;
}

/* Skips blanks, unless they are the tabs that separate cells. */
static gw_slice skip_padding(gw_slice text, gw_separator separator) {
    for (;;) {
        uint32_t c = gw_first_char(text);
        if (!gw_is_blank(c) || (c == '\t' && separator == GW_TAB)) return text;
        gw_take_char(&text);
    }
}

static bool take_quoted_cell(gw_cells *cells, gw_cell_text *cell) {
    gw_separator separator = cells->layout.separator;
    gw_slice after = cells->rest;
    gw_slice inside;
    if (!take_quoted(&after, &inside, separator != GW_SPACE)) return false;
    if (separator != GW_SPACE) after = skip_padding(after, separator);
    if (after.at < after.end && !is_at_separator(cells, after)) return false;
    cell->quote = gw_quote_kind(gw_first_char(cells->rest));
    cell->label = gw_trim(inside);
    cells->rest = after;
    return true;
}

/* Consumes a cell, up to its separator. */
static void take_separated(gw_cells *cells, gw_cell_text *cell) {
    gw_slice *rest = &cells->rest;
    *rest = skip_padding(*rest, cells->layout.separator);
    cell->at = rest->at;
    if (!gw_is_digit(gw_first_char(*rest)) && take_quoted_cell(cells, cell)) return;
    cell->label = (gw_slice){rest->at, rest->at};
    while (rest->at < rest->end && !is_at_separator(cells, *rest))
        if (!gw_is_blank(gw_take_char(rest))) cell->label.end = rest->at;
}

bool gw_next_cell(gw_cells *cells, gw_cell_text *cell) {
    if (cells->has_ended) return false;
    *cell = (gw_cell_text){.at = cells->rest.at};
    bool is_packed = cells->layout.separator == GW_PACKED;
    if (is_packed)
        take_packed(cells, cell);
    else
        take_separated(cells, cell);
    cells->has_ended = cells->rest.at == cells->rest.end;
    if (!is_packed && !cells->has_ended) gw_take_char(&cells->rest);
    return true;
}

gw_width gw_width_of(gw_slice row, const gw_row_layout *layout) {
    gw_cells cells = gw_cells_of(row, layout);
    gw_width width = {0};
    for (gw_cell_text cell; gw_next_cell(&cells, &cell);) {
        width.cells++;
        if (cell.label.at < cell.label.end) width.filled = width.cells;
    }
    return width;
}
