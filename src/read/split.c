#include "read/reader.h"

static gw_separator separator_for(uint32_t c) {
    switch (c) {
    case '\t': return GW_TAB;
    case ';': return GW_SEMICOLON;
    case ',': return GW_COMMA;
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
        if (next && separator_for(next) == GW_PACKED) return false;
        *inside = (gw_slice){start, at};
        *text = rest;
        return true;
    }
    return false;
}

bool gw_is_quoted(gw_slice row, gw_slice *inside) {
    return take_quoted(&row, inside, false) && row.at == row.end && inside->at < inside->end;
}

gw_separator gw_find_separator(gw_slice row) {
    gw_separator found = GW_PACKED, last = GW_SPACE;
    gw_slice inside;
    for (row = gw_trim(row); row.at < row.end; found = GW_MAX(found, last)) {
        bool quoted = last != GW_PACKED && take_quoted(&row, &inside, false);
        last = quoted ? GW_PACKED : separator_for(gw_take_char(&row));
    }
    return found;
}

/* A cell's place, kept up as a row is walked so that no part of it is counted twice. */
typedef struct cursor {
    const char *at;
    gw_place place;
} cursor;

static gw_place move_to(cursor *cursor, const char *at) {
    cursor->place.column += gw_count_chars((gw_slice){cursor->at, at});
    cursor->at = at;
    return cursor->place;
}

static gw_status add_quoted(gw_reader *reader, gw_slice inside, char kind, gw_place place) {
    gw_chars *label = &reader->unquoted;
    label->count = 0;
    GW_NEED(gw_append(&reader->env, label, "", 0));
    while (inside.at < inside.end) {
        const char *at = inside.at;
        bool doubled = gw_quote_kind(gw_take_char(&inside)) == kind;
        GW_NEED(gw_append(&reader->env, label, at, (size_t)(inside.at - at)));
        if (doubled) gw_take_char(&inside);
    }
    return gw_add_cell(reader, gw_trim((gw_slice){label->at, label->at + label->count}), place);
}

static bool is_separator(uint32_t c, gw_separator separator) {
    return separator_for(c) == separator;
}

/* Skips blanks, unless they are the tabs that part cells. */
static gw_slice skip_padding(gw_slice text, gw_separator separator) {
    for (uint32_t c; gw_is_blank(c = gw_first_char(text)) && (c != '\t' || separator != GW_TAB);)
        gw_take_char(&text);
    return text;
}

/* Consumes a cell, up to its separator. */
static gw_status take_cell(gw_reader *reader, gw_slice *rest, gw_place place) {
    gw_separator separator = reader->draft.separator;
    gw_slice after = *rest, inside;
    if (take_quoted(&after, &inside, separator != GW_SPACE)) {
        if (separator != GW_SPACE) after = skip_padding(after, separator);
        if (after.at == after.end || is_separator(gw_first_char(after), separator)) {
            char kind = gw_quote_kind(gw_first_char(*rest));
            *rest = after;
            return add_quoted(reader, inside, kind, place);
        }
    }
    gw_slice label = {rest->at, rest->at};
    while (rest->at < rest->end && !is_separator(gw_first_char(*rest), separator))
        if (!gw_is_blank(gw_take_char(rest))) label.end = rest->at;
    return gw_add_cell(reader, label, place);
}

static gw_status split_separated(gw_reader *reader, gw_slice rest, cursor cursor) {
    const gw_draft *draft = &reader->draft;
    for (;; gw_take_char(&rest)) {
        rest = skip_padding(rest, draft->separator);
        bool full = draft->cols && draft->in_row == draft->cols;
        if (full && draft->separator == GW_TAB && gw_skip_blanks(rest).at == rest.end) return GW_OK;
        GW_TRY(take_cell(reader, &rest, move_to(&cursor, rest.at)));
        if (rest.at == rest.end) return GW_OK;
    }
}

static gw_status split_packed(gw_reader *reader, gw_slice row, cursor cursor) {
    const gw_draft *draft = &reader->draft;
    gw_place place = move_to(&cursor, row.at);
    uint64_t value;
    gw_slice inside;
    if (draft->sized && draft->cols == 1) {
        if (gw_is_quoted(row, &inside))
            return add_quoted(reader, inside, gw_quote_kind(gw_first_char(row)), place);
        if (reader->puzzle->numeric || gw_parse_number(row, &value))
            return gw_add_cell(reader, row, place);
    }
    if (reader->puzzle->numeric && !draft->sized && gw_length(row) > 1 &&
        gw_parse_number(row, &value))
        return gw_refuse(
            &reader->error, place,
            "packed digits are ambiguous; part the numbers with spaces, or give a header");
    if (row.at < row.end && gw_is_plain(reader, row)) return gw_add_plain(reader, row, place);
    while (row.at < row.end) {
        place = move_to(&cursor, row.at);
        GW_TRY(gw_add_cell(reader, gw_take_glyph(&row), place));
    }
    return GW_OK;
}

gw_status gw_split_row(gw_reader *reader, gw_slice row, gw_place place) {
    static const char *const names[] = {"nothing", "spaces", "commas", "semicolons", "tabs"};
    gw_draft *draft = &reader->draft;
    cursor cursor = {row.at, place};
    gw_slice trimmed = gw_trim(row);
    gw_separator own = gw_is_plain(reader, trimmed) ? GW_PACKED : gw_find_separator(trimmed);
    if (!draft->rows) draft->separator = GW_MAX(draft->separator, own);
    if (own > draft->separator)
        return gw_refuse(&reader->error, place,
                         "row %zu parts its cells with %s, and row 1 with %s", draft->rows + 1,
                         names[own], names[draft->separator]);
    if (draft->separator == GW_PACKED)
        GW_TRY(split_packed(reader, trimmed, cursor));
    else
        GW_TRY(split_separated(reader, draft->separator == GW_TAB ? row : trimmed, cursor));
    return gw_end_row(reader, place);
}
