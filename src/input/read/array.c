/* A board that is written as an array. It is read a lexeme at a time, since a whole board is often
 * one line. */
#include "input/read/lexer.h"
#include "input/read/reader.h"

#include <inttypes.h>

/* A lexeme that has been consumed. Its text lasts until the next one is asked for. */
typedef struct item {
    gw_lexeme lexeme;
    gw_place place;
} item;

static item take_item(gw_reader *reader) {
    gw_text_window *window = &reader->window;
    gw_report_reading(window);
    size_t end = 0;
    item taken = {.lexeme = gw_peek_lexeme(window, &end)};
    size_t start = (size_t)(taken.lexeme.at - window->text.at);
    gw_advance(window, start);
    taken.place = window->place;
    gw_advance(window, end - start);
    return taken;
}

static gw_lexeme peek_item(gw_reader *reader) {
    return gw_peek_lexeme(&reader->window, &(size_t){0});
}

/* The value of \uXXXX, consumed; or 0. */
static uint32_t take_code_unit(gw_slice *text) {
    enum { LENGTH = 6 };
    if (!gw_starts_with(*text, "\\u") || gw_length(*text) < LENGTH) return 0;
    uint32_t unit = 0;
    for (size_t i = 2; i < LENGTH; i++) {
        uint32_t c = gw_to_lower((uint8_t)text->at[i]);
        if (!gw_is_one_of(c, "0123456789abcdef")) return 0;
        uint32_t digit = gw_is_digit(c) ? c - '0' : c - 'a' + 10;
        unit = unit * 16 + digit;
    }
    text->at += LENGTH;
    return unit;
}

/* The character that an escape stands for, consumed; or 0. */
static uint32_t take_escape(gw_slice *text) {
    uint32_t unit = take_code_unit(text);
    bool is_surrogate = unit >= 0xD800 && unit <= 0xDFFF;
    if (is_surrogate) return gw_join_surrogates(unit, take_code_unit(text));
    if (unit != 0) return unit;
    text->at++;
    return gw_is_one_of(gw_first_char(*text), "\"'\\/") ? gw_take_char(text) : 0;
}

/* Gives the text of an element, with the escapes of a string undone. */
static gw_status unescape(gw_reader *reader, item element, gw_slice *text) {
    *text = element.lexeme.text;
    if (element.lexeme.kind != GW_LEX_STRING || !gw_contains(*text, '\\')) return GW_OK;
    gw_chars *plain = &reader->element;
    GW_NEED(gw_empty_text(&reader->env, plain));
    for (gw_slice rest = *text; rest.at < rest.end;) {
        const char *at = rest.at;
        if (*at != '\\') {
            GW_NEED(gw_append(&reader->env, plain, at, 1));
            rest.at++;
            continue;
        }
        uint32_t c = take_escape(&rest);
        if (c == 0)
            return gw_refuse(&reader->error, gw_place_in(*text, element.place, at),
                             "this escape does not stand for a label");
        char bytes[4];
        GW_NEED(gw_append(&reader->env, plain, bytes, gw_encode_char(c, bytes)));
    }
    *text = gw_text_of(plain);
    return GW_OK;
}

static gw_status add_as_cell(gw_reader *reader, item element) {
    gw_slice text;
    GW_TRY(unescape(reader, element, &text));
    return gw_add_cell(reader, gw_trim(text), element.place, false);
}

static gw_status add_as_row(gw_reader *reader, item element) {
    if (reader->puzzle->numeric && element.lexeme.kind != GW_LEX_STRING && !reader->draft.is_sized)
        return gw_refuse(&reader->error, element.place,
                         "each row needs brackets of its own, as in [[1,2],[3,4]]");
    gw_slice text;
    GW_TRY(unescape(reader, element, &text));
    return gw_add_row(reader, text, element.place);
}

static gw_status check_closer(gw_reader *reader, item opener, item closer) {
    if (closer.lexeme.kind == GW_LEX_END)
        return gw_refuse(&reader->error, opener.place, "the bracket is never closed");
    char wanted = gw_closer_of(opener.lexeme.bracket);
    if (closer.lexeme.kind == GW_LEX_CLOSE && closer.lexeme.bracket == wanted) return GW_OK;
    return gw_refuse(&reader->error, closer.place, "expected '%c'", wanted);
}

static gw_status read_cell_list(gw_reader *reader, item opener, size_t depth);

static gw_status read_item(gw_reader *reader, item found, gw_list_kind kind, size_t depth) {
    gw_lexeme_kind lexeme = found.lexeme.kind;
    if (lexeme == GW_LEX_LONE_QUOTE)
        return gw_refuse(&reader->error, found.place, "the quote is never closed");
    if (lexeme == GW_LEX_SEMICOLON && kind == GW_MATRIX) return gw_end_row(reader, found.place);
    if (lexeme == GW_LEX_SEMICOLON)
        return gw_refuse(&reader->error, found.place, "expected a comma or a bracket");
    if ((lexeme == GW_LEX_OPEN) != (kind == GW_LIST_OF_LISTS))
        return gw_refuse(&reader->error, found.place, "the array mixes rows and cells");
    if (kind == GW_LIST_OF_LISTS) return read_cell_list(reader, found, depth + 1);
    return kind == GW_LIST_OF_ROWS ? add_as_row(reader, found) : add_as_cell(reader, found);
}

/* Reads up to the closing bracket. With GW_NO_LIST the items are the cells of one row. */
static gw_status read_items(gw_reader *reader, item opener, gw_list_kind kind, size_t depth) {
    bool expects_item = true;
    for (;;) {
        item found = take_item(reader);
        gw_lexeme_kind lexeme = found.lexeme.kind;
        if (lexeme == GW_LEX_CLOSE || lexeme == GW_LEX_END)
            return check_closer(reader, opener, found);
        if (lexeme == GW_LEX_COMMA && expects_item)
            return gw_refuse(&reader->error, found.place, "nothing stands before this comma");
        expects_item = lexeme == GW_LEX_COMMA;
        if (!expects_item) GW_TRY(read_item(reader, found, kind, depth));
    }
}

static gw_status refuse_depth(gw_reader *reader, gw_place place) {
    return gw_refuse(&reader->error, place, "more levels of brackets than the limit of %d",
                     GW_MOST_BRACKETS);
}

static gw_status read_cell_list(gw_reader *reader, item opener, size_t depth) {
    if (depth > GW_MOST_BRACKETS) return refuse_depth(reader, opener.place);
    bool converts = gw_opens_call(opener.lexeme) && gw_opens_list(peek_item(reader));
    if (converts) {
        GW_TRY(read_cell_list(reader, take_item(reader), depth + 1));
        return check_closer(reader, opener, take_item(reader));
    }
    GW_TRY(read_items(reader, opener, GW_NO_LIST, depth));
    return gw_end_row(reader, opener.place);
}

/* Rows without brackets around them all go on up to a blank line. */
static bool has_another(gw_reader *reader, gw_lexeme_kind kind) {
    gw_lexeme next = peek_item(reader);
    bool has_comma = next.kind == GW_LEX_COMMA;
    if (has_comma) {
        take_item(reader);
        next = peek_item(reader);
    }
    if (next.kind != kind || next.line_ends > 1) return false;
    return kind == GW_LEX_OPEN ? gw_opens_list(next) : has_comma;
}

static gw_row_layout recognise_strings(gw_reader *reader, size_t skipped, uint64_t cols) {
    if (reader->sink.has_separator_cells)
        return (gw_row_layout){.is_literal = true, .spaces_are_cells = true};
    return gw_recognise_strings(&reader->window, skipped, cols);
}

gw_status gw_read_lists(gw_reader *reader, gw_list_kind kind, uint64_t cols) {
    gw_draft *draft = &reader->draft;
    switch (kind) {
    case GW_NO_LIST:
        if (peek_item(reader).kind == GW_LEX_OPEN)
            return read_cell_list(reader, take_item(reader), 1);
        draft->layout = recognise_strings(reader, 0, cols);
        return add_as_row(reader, take_item(reader));
    case GW_LOOSE_ROWS:
        draft->layout = recognise_strings(reader, 0, cols);
        do GW_TRY(add_as_row(reader, take_item(reader)));
        while (has_another(reader, GW_LEX_STRING));
        return GW_OK;
    case GW_LOOSE_LISTS:
        do GW_TRY(read_cell_list(reader, take_item(reader), 1));
        while (has_another(reader, GW_LEX_OPEN));
        return GW_OK;
    case GW_LIST_OF_LISTS: return read_items(reader, take_item(reader), kind, 1);
    case GW_MATRIX:
        GW_TRY(read_items(reader, take_item(reader), kind, 1));
        if (draft->in_row > 0) return gw_end_row(reader, reader->window.place);
        return GW_OK;
    case GW_DEEP_LIST:
        for (size_t depth = 0; depth < GW_MOST_BRACKETS; depth++) take_item(reader);
        return refuse_depth(reader, take_item(reader).place);
    default:
        draft->layout = recognise_strings(reader, 1, cols);
        return read_items(reader, take_item(reader), GW_LIST_OF_ROWS, 1);
    }
}

static gw_status check_sizes(gw_reader *reader, const gw_sizes *sizes) {
    const gw_draft *draft = &reader->draft;
    uint64_t rows = sizes->at[0];
    uint64_t cols = sizes->at[1];
    if (reader->notation->header == GW_ROWS_K) {
        GW_TRY(gw_take_group_size(reader, cols));
        cols = draft->cols;
    }
    if (rows == draft->rows && cols == draft->cols) return GW_OK;
    if (rows == draft->cols && cols == draft->rows)
        return gw_refuse(&reader->error, draft->start,
                         "the sizes say %" PRIu64 " x %" PRIu64
                         " but the array is %zu x %zu; are the sizes swapped?",
                         rows, cols, draft->rows, draft->cols);
    return gw_refuse(&reader->error, draft->start,
                     "the sizes say %" PRIu64 " x %" PRIu64 " but the array is %zu x %zu", rows,
                     cols, draft->rows, draft->cols);
}

gw_status gw_read_array(gw_reader *reader, gw_list_kind kind, const gw_sizes *sizes) {
    gw_draft *draft = &reader->draft;
    draft->is_sized = sizes->count == 2;
    uint64_t cols = draft->is_sized ? gw_cols_in(reader->notation, sizes) : 0;
    GW_TRY(gw_read_lists(reader, kind, cols));
    if (draft->rows == 0) return gw_refuse(&reader->error, draft->start, "the array is empty");
    if (draft->is_sized && draft->odd.number == 0) GW_TRY(check_sizes(reader, sizes));
    if (!draft->is_sized && draft->cols == 1 && draft->rows > 1)
        gw_tell(&reader->doubts, GW_DOUBT_ONE_COLUMN,
                "the list on line %" PRIu64 " was read as a board of one column",
                draft->start.line);
    reader->finder.is_mid_line = true;
    return gw_end_board(reader);
}
