/* An array is read a character at a time, since a whole board is often one line. */
#include "read/reader.h"

#include <inttypes.h>

enum { MAX_DEPTH = 8, END = 0 };

typedef struct parser {
    gw_reader *reader;
    gw_input *input;
    gw_place opened[MAX_DEPTH];
    char closers[MAX_DEPTH];
    size_t depth;
    size_t leaf_depth; /* of the elements; 0 before the first. At 1 each is a row, else a cell. */
    bool complete;     /* the list of rows has closed */
    bool expects_element;
} parser;

static uint32_t peek(gw_input *input) {
    if (!gw_input_need(input, 1)) return END;
    if ((uint8_t)*input->text.at >= 0x80) gw_input_need(input, 4);
    uint32_t c = gw_first_char(input->text);
    return c ? c : GW_NOT_UTF8;
}

/* Consumes the character just peeked. */
static gw_slice advance(gw_input *input) {
    gw_slice rest = input->text;
    gw_take_char(&rest);
    gw_slice taken = {input->text.at, rest.at};
    gw_consume(input, gw_length(taken));
    input->place.column++;
    return taken;
}

static bool ends_line(uint32_t c) {
    return c == END || c == '\n' || c == '\r';
}

static bool looking_at(gw_input *input, const char *two) {
    return peek(input) == (uint8_t)two[0] && gw_input_need(input, 2) && input->text.at[1] == two[1];
}

static void step(gw_input *input) {
    if (ends_line(peek(input)))
        gw_skip_line(input);
    else
        advance(input);
}

static void skip_block_comment(gw_input *input) {
    while (peek(input) != END && !looking_at(input, "*/")) step(input);
    for (int i = 0; i < 2 && peek(input) != END; i++) advance(input);
}

static void skip_space(gw_input *input) {
    for (uint32_t c; (c = peek(input)) != END;) {
        if (looking_at(input, "//") || looking_at(input, "# "))
            gw_skip_line(input);
        else if (looking_at(input, "/*"))
            skip_block_comment(input);
        else if (gw_is_blank(c) || ends_line(c))
            step(input);
        else
            return;
    }
}

static gw_status keep(parser *p, gw_slice bytes) {
    GW_NEED(gw_append(&p->reader->env, &p->reader->element, bytes.at, gw_length(bytes)));
    return GW_OK;
}

/* The value of \uXXXX, consumed; or 0. */
static uint32_t take_code_unit(gw_input *input) {
    if (!looking_at(input, "\\u") || !gw_input_need(input, 6)) return 0;
    uint32_t unit = 0;
    for (size_t i = 2; i < 6; i++) {
        uint32_t c = (uint8_t)input->text.at[i];
        if (!gw_is_digit(c) && (c | 32) - 'a' >= 6) return 0;
        unit = unit * 16 + (gw_is_digit(c) ? c - '0' : (c | 32) - 'a' + 10);
    }
    for (int i = 0; i < 6; i++) advance(input);
    return unit;
}

static gw_status take_escape(parser *p) {
    gw_place place = p->input->place;
    uint32_t c = take_code_unit(p->input);
    if (c >> 11 == 0xD800 >> 11) {
        c = gw_join_surrogates(c, take_code_unit(p->input));
    } else if (!c && peek(p->input) == '\\') {
        advance(p->input);
        c = gw_is_one_of(peek(p->input), "\"'\\/") ? (uint8_t)*advance(p->input).at : 0;
    }
    if (!c) return gw_refuse(&p->reader->error, place, "this escape does not stand for a label");
    char bytes[4];
    return keep(p, (gw_slice){bytes, bytes + gw_encode_char(c, bytes)});
}

static gw_status take_string(parser *p) {
    gw_place start = p->input->place;
    char kind = gw_quote_kind(peek(p->input));
    advance(p->input);
    for (uint32_t c; gw_quote_kind(c = peek(p->input)) != kind;) {
        if (ends_line(c)) return gw_refuse(&p->reader->error, start, "the quote is never closed");
        GW_TRY(c == '\\' ? take_escape(p) : keep(p, advance(p->input)));
    }
    advance(p->input);
    return GW_OK;
}

static bool ends_word(uint32_t c) {
    return ends_line(c) || gw_is_blank(c) || gw_is_one_of(c, ",[]{}");
}

static gw_status add_element(parser *p, gw_slice text, gw_place place, bool quoted) {
    gw_reader *reader = p->reader;
    if (!p->leaf_depth) p->leaf_depth = p->depth;
    if (p->complete) return gw_refuse(&reader->error, place, "a second board is in the same array");
    if (p->depth != p->leaf_depth)
        return gw_refuse(&reader->error, place, "the array mixes rows and cells");
    if (p->depth > 1) return gw_add_cell(reader, gw_trim(text), place);
    if (reader->puzzle->numeric && !quoted && !reader->draft.sized)
        return gw_refuse(&reader->error, place,
                         "each row needs brackets of its own, as in [[1,2],[3,4]]");
    return gw_split_row(reader, text, place);
}

static gw_status take_element(parser *p) {
    gw_input *input = p->input;
    gw_chars *element = &p->reader->element;
    gw_place place = input->place;
    bool quoted = gw_quote_kind(peek(input));
    element->count = 0;
    GW_TRY(keep(p, gw_slice_of("")));
    if (quoted) {
        place.column++;
        GW_TRY(take_string(p));
        if (!ends_word(peek(input)) && !looking_at(input, "//") && !looking_at(input, "/*"))
            return gw_refuse(&p->reader->error, input->place, "a comma or a bracket belongs here");
    }
    while (!quoted && !ends_word(peek(input))) {
        if (peek(input) == GW_NOT_UTF8)
            return gw_check_printable(advance(input), place, &p->reader->error);
        GW_TRY(keep(p, advance(input)));
    }
    gw_slice text = {element->at, element->at + element->count};
    /* A row may be led by its type: new int[]{1, 2} or vector<int>{1, 2}. */
    bool typed = !quoted && (peek(input) == '{' || (gw_equals(text, "new") && peek(input) == ' '));
    while (typed && peek(input) != '{' && !ends_line(peek(input))) advance(input);
    if (typed) return GW_OK;
    p->expects_element = false;
    return add_element(p, text, place, quoted);
}

static gw_status open_bracket(parser *p, uint32_t c) {
    if (p->depth == MAX_DEPTH)
        return gw_refuse(&p->reader->error, p->input->place,
                         "more levels of brackets than the limit of %d", MAX_DEPTH);
    if (p->leaf_depth && p->depth >= p->leaf_depth)
        return gw_refuse(&p->reader->error, p->input->place, "the array mixes rows and cells");
    p->opened[p->depth] = p->input->place;
    p->closers[p->depth++] = c == '[' ? ']' : '}';
    p->expects_element = true;
    advance(p->input);
    return GW_OK;
}

static gw_status close_bracket(parser *p, uint32_t c) {
    gw_place opened = p->opened[p->depth - 1];
    if (c != (uint8_t)p->closers[p->depth - 1])
        return gw_refuse(&p->reader->error, p->input->place, "%c belongs here",
                         p->closers[p->depth - 1]);
    if (!p->leaf_depth) return gw_refuse(&p->reader->error, opened, "the array is empty");
    if (p->depth == p->leaf_depth && p->depth > 1) GW_TRY(gw_end_row(p->reader, opened));
    p->complete |= p->depth-- < p->leaf_depth;
    p->expects_element = false;
    advance(p->input);
    return GW_OK;
}

static gw_status parse(parser *p) {
    do {
        skip_space(p->input);
        uint32_t c = peek(p->input);
        if (c == END)
            return gw_refuse(&p->reader->error, p->opened[p->depth - 1],
                             "the bracket is never closed");
        if (c == '[' || c == '{') {
            GW_TRY(open_bracket(p, c));
        } else if (c == ']' || c == '}') {
            GW_TRY(close_bracket(p, c));
        } else if (c != ',') {
            GW_TRY(take_element(p));
        } else if (p->expects_element) {
            return gw_refuse(&p->reader->error, p->input->place,
                             "nothing stands before this comma");
        } else {
            p->expects_element = true;
            advance(p->input);
        }
        gw_input_report(p->input);
    } while (p->depth);
    return GW_OK;
}

/* The rest of the line may close a call, and then hold a comment or a table's later columns. */
static gw_status finish_line(parser *p) {
    gw_input *input = p->input;
    for (uint32_t c; !ends_line(c = peek(input)); advance(input)) {
        if (c == '#' || looking_at(input, "//") || looking_at(input, "/*")) break;
        if (c == '|' || c == '\t') break;
        if (c == '[' || c == '{')
            return gw_refuse(&p->reader->error, input->place, "two boards are on one line");
        if (c == ']')
            return gw_refuse(&p->reader->error, input->place, "this bracket was never opened");
    }
    gw_skip_line(input);
    return GW_OK;
}

static gw_status check_sizes(gw_reader *reader, const gw_sizes *sizes) {
    const gw_draft *draft = &reader->draft;
    uint64_t rows = sizes->at[0], cols = sizes->at[1];
    if (reader->notation->header == GW_ROWS_K) {
        GW_TRY(gw_take_group_size(reader, cols));
        cols = draft->cols;
    }
    if (rows == draft->rows && cols == draft->cols) return GW_OK;
    bool swapped = rows == draft->cols && cols == draft->rows;
    return gw_refuse(&reader->error, draft->start,
                     "the sizes say %" PRIu64 " x %" PRIu64 " but the array is %zu x %zu%s", rows,
                     cols, draft->rows, draft->cols, swapped ? "; are the sizes swapped?" : "");
}

gw_status gw_read_array(gw_reader *reader, const char *bracket, const gw_sizes *sizes) {
    gw_input *input = &reader->input;
    gw_draft *draft = &reader->draft;
    input->place = gw_place_in(input->text, input->place, bracket);
    gw_consume(input, (size_t)(bracket - input->text.at));
    draft->sized = sizes->count == 2;
    parser p = {.reader = reader, .input = input};
    GW_TRY(parse(&p));
    GW_TRY(finish_line(&p));
    if (draft->sized) {
        GW_TRY(check_sizes(reader, sizes));
    } else if (p.leaf_depth == 1 && draft->cols == 1 && draft->rows > 1 &&
               gw_first_char(gw_trim(gw_peek_line(input, 0, GW_GLIMPSE).text)) == '[') {
        return gw_refuse(&reader->error, draft->start,
                         "these look like the rows of one board; put brackets around them all");
    }
    reader->after_array = true;
    reader->header_rows = 0;
    return gw_end_board(reader);
}
