#include "input/read/lexer.h"

#include "core/board/unicode.h"

/* No look past a lexeme goes further than this, or past the end of its line. */
enum { LOOK_AHEAD = 512, LONGEST_TYPE = 64 };

char gw_closer_of(char opener) {
    if (opener == '(') return ')';
    return opener == '[' ? ']' : '}';
}

static bool is_line_end(uint32_t c) {
    return c == '\n' || c == '\r';
}

static bool is_name_char(uint32_t c) {
    return gw_is_letter(c) || gw_is_digit(c) || c == '_';
}

static gw_slice skip_name(gw_slice text) {
    while (is_name_char(gw_first_char(text))) text.at++;
    return text;
}

static bool accept(gw_slice *text, const char *sign) {
    if (!gw_starts_with(*text, sign)) return false;
    text->at += strlen(sign);
    return true;
}

/* In [# . #] it is a cell, which shows by the bracket that closes later on the line. */
static bool is_wall(gw_slice text) {
    if (!gw_starts_with(text, "#")) return false;
    for (size_t i = 0; i < gw_length(text) && i < LOOK_AHEAD / 2; i++) {
        if (text.at[i] == ']') return true;
        if (text.at[i] == '[' || is_line_end((uint8_t)text.at[i])) break;
    }
    return false;
}

static void skip_space(gw_slice *text, gw_lexeme *lexeme) {
    bool in_block_comment = false;
    bool in_line_comment = false;
    while (text->at < text->end) {
        uint32_t c = gw_first_char(*text);
        if (is_line_end(c)) {
            if (!accept(text, "\r\n")) text->at++;
            lexeme->line_ends++;
            in_line_comment = false;
        } else if (in_block_comment && accept(text, "*/")) {
            in_block_comment = false;
        } else if (in_block_comment || in_line_comment || gw_is_blank(c)) {
            lexeme->follows_tab |= c == '\t';
            gw_take_char(text);
        } else if (accept(text, "//") || (!is_wall(*text) && accept(text, "# "))) {
            in_line_comment = true;
        } else if (accept(text, "/*")) {
            in_block_comment = true;
        } else {
            return;
        }
    }
}

/* Consumes a string that is closed on its line. */
static bool take_string(gw_slice *text, gw_slice *inside) {
    char kind = gw_quote_kind(gw_first_narrow(*text));
    if (!kind) return false;
    gw_slice rest = *text;
    gw_take_char(&rest);
    inside->at = rest.at;
    while (rest.at < rest.end && !is_line_end((uint8_t)*rest.at)) {
        inside->end = rest.at;
        uint32_t c = gw_take_narrow(&rest);
        if (gw_quote_kind(c) == kind) {
            *text = rest;
            return true;
        }
        if (c == '\\' && rest.at < rest.end && !is_line_end((uint8_t)*rest.at)) gw_take_char(&rest);
    }
    return false;
}

/* Consumes brackets with all that is in them, if they close soon and on this line. */
static bool skip_short_brackets(gw_slice *text, char opener, char closer) {
    size_t depth = 0;
    for (size_t i = 0; i < gw_length(*text) && i < LONGEST_TYPE; i++) {
        char c = text->at[i];
        if (c == opener) depth++;
        if (depth == 0 || is_line_end((uint8_t)c)) return false;
        if (c == closer) depth--;
        if (depth == 0) {
            text->at += i + 1;
            return true;
        }
    }
    return false;
}

/* Consumes calls such as .toCharArray() and .split(""). */
static void skip_methods(gw_slice *text) {
    for (;;) {
        gw_slice rest = *text;
        if (!accept(&rest, ".") || !gw_is_lower(gw_first_char(rest))) return;
        rest = skip_name(rest);
        if (gw_starts_with(rest, "(") && !skip_short_brackets(&rest, '(', ')')) return;
        *text = rest;
    }
}

/* Go writes a type as []int or [2][3]int. */
static bool starts_go_type(gw_slice text) {
    for (size_t axes = 0; axes < 4; axes++) {
        if (!accept(&text, "[")) return axes > 0 && gw_is_lower(gw_first_char(text));
        for (int i = 0; i < 9 && gw_is_one_of(gw_first_char(text), "0123456789."); i++) text.at++;
        if (!accept(&text, "]")) return false;
    }
    return false;
}

static size_t length_of_sign(gw_slice text) {
    if (gw_starts_with(text, "==") || gw_starts_with(text, "=>") || gw_starts_with(text, "->"))
        return 2;
    gw_slice rest = text;
    if (!gw_is_one_of(gw_take_narrow(&rest), "=:|")) return 0;
    return (size_t)(rest.at - text.at);
}

/* Consumes what continues a name: a subscript, the arguments of a type, or an empty call. */
static bool skip_part_of_name(gw_slice *text) {
    if (accept(text, "::") || accept(text, "()")) return true;
    /* No subscript starts with a quote or a list, so `board["AB", "CD"]` is an array. */
    if (gw_starts_with(*text, "[[") || gw_starts_with(*text, "[\"")) return false;
    return skip_short_brackets(text, '[', ']') || skip_short_brackets(text, '<', '>');
}

static gw_slice take_word(gw_slice *text) {
    const char *start = text->at;
    bool is_name = starts_go_type(*text) || gw_is_letter(gw_first_char(*text));
    uint32_t last = 0;
    while (text->at < text->end) {
        if (is_name && last != '!' && skip_part_of_name(text)) continue;
        uint32_t c = gw_first_narrow(*text);
        if (gw_is_blank(c) || is_line_end(c) || gw_is_one_of(c, ",;[]{}()")) break;
        bool is_string_prefix = text->at == start + 1 && gw_is_one_of(last, "bru@");
        if (length_of_sign(*text) > 0 || (is_string_prefix && gw_quote_kind(c))) break;
        last = gw_take_char(text);
    }
    return (gw_slice){start, text->at};
}

static bool is_type(gw_slice word, gw_slice after) {
    if (gw_equals(word, "new")) return gw_is_letter(gw_first_char(gw_skip(after, " ")));
    bool is_name = gw_is_letter(gw_first_char(word)) || starts_go_type(word);
    return is_name && gw_is_one_of(gw_last_narrow(word), "]>)");
}

/* Consumes `("AB")` after the name of a function that converts a string. */
static bool take_converted_string(gw_slice name, gw_slice *text, gw_slice *inside) {
    static const char *const converters[] = {"list",   "tuple",        "[]byte",     "[]rune",
                                             "string", "string::from", "array.from", NULL};
    gw_slice rest = *text;
    if (!accept(&rest, "(") || !gw_is_among(name, converters)) return false;
    if (!take_string(&rest, inside) || !accept(&rest, ")")) return false;
    *text = rest;
    return true;
}

static void take_bracket(gw_slice *text, gw_lexeme_kind kind, gw_lexeme *lexeme) {
    lexeme->kind = kind;
    lexeme->at = text->at;
    lexeme->bracket = (char)gw_take_narrow(text);
}

/* A word, or what it leads to. False for a type, which means nothing here. */
static bool take_named(gw_slice *text, gw_lexeme *lexeme) {
    gw_slice word = take_word(text);
    uint32_t next = gw_first_narrow(*text);
    gw_slice inside;
    if (take_converted_string(word, text, &inside) || take_string(text, &inside)) {
        lexeme->kind = GW_LEX_STRING;
        lexeme->text = inside;
        lexeme->at = inside.at;
        return true;
    }
    lexeme->text = word;
    if (gw_is_one_of(next, "([{") && !gw_is_digit(gw_first_char(word))) {
        take_bracket(text, GW_LEX_OPEN, lexeme);
        return true;
    }
    lexeme->kind = GW_LEX_WORD;
    return !is_type(word, *text);
}

static bool take_any(gw_slice *text, gw_lexeme *lexeme) {
    lexeme->at = text->at;
    lexeme->text = (gw_slice){text->at, text->at};
    lexeme->kind = GW_LEX_END;
    if (text->at == text->end) return true;
    uint32_t c = gw_first_narrow(*text);
    gw_slice inside;
    if (gw_is_one_of(c, "([{") && !starts_go_type(*text)) {
        take_bracket(text, GW_LEX_OPEN, lexeme);
    } else if (gw_is_one_of(c, ")]}")) {
        take_bracket(text, GW_LEX_CLOSE, lexeme);
    } else if (c == ',' || c == ';') {
        lexeme->kind = c == ',' ? GW_LEX_COMMA : GW_LEX_SEMICOLON;
        gw_take_char(text);
    } else if (length_of_sign(*text) > 0) {
        lexeme->kind = GW_LEX_SIGN;
        text->at += length_of_sign(*text);
        lexeme->text.end = text->at;
    } else if (take_string(text, &inside)) {
        lexeme->kind = GW_LEX_STRING;
        lexeme->text = inside;
        lexeme->at = inside.at;
    } else if (gw_quote_kind(c)) {
        lexeme->kind = GW_LEX_LONE_QUOTE;
        gw_take_char(text);
    } else {
        return take_named(text, lexeme);
    }
    return true;
}

gw_lexeme gw_take_lexeme(gw_slice *text) {
    gw_lexeme lexeme = {0};
    do skip_space(text, &lexeme);
    while (!take_any(text, &lexeme));
    if (lexeme.kind == GW_LEX_STRING || lexeme.kind == GW_LEX_CLOSE) skip_methods(text);
    return lexeme;
}

/* Whether more text could not change the lexeme that `rest` follows. A line end is enough, so that
 * a board that is typed in gets its answer at once. */
static bool is_settled(gw_lexeme lexeme, gw_slice rest) {
    /* A string may be of any length, so only the end of its line shows that it is not closed. */
    bool may_be_open_string =
        lexeme.kind == GW_LEX_LONE_QUOTE || gw_starts_with(rest, "\"") || gw_starts_with(rest, "'");
    if (!may_be_open_string && gw_length(rest) >= LOOK_AHEAD) return true;
    for (; rest.at < rest.end; rest.at++)
        if (is_line_end((uint8_t)*rest.at)) return true;
    return false;
}

gw_lexeme gw_peek_lexeme(gw_text_window *window, size_t *offset) {
    for (;;) {
        gw_slice rest = {window->text.at + *offset, window->text.end};
        size_t at_hand = gw_length(rest);
        gw_lexeme lexeme = gw_take_lexeme(&rest);
        if (window->ended || is_settled(lexeme, rest)) {
            *offset = (size_t)(rest.at - window->text.at);
            return lexeme;
        }
        /* Doubling keeps a very long lexeme from being scanned again and again. */
        size_t more = at_hand > 2 * (size_t)LOOK_AHEAD ? at_hand : 1;
        gw_need_text(window, *offset + at_hand + more);
    }
}

static bool mentions(gw_slice name, const char *word) {
    size_t length = strlen(word);
    for (; gw_length(name) >= length; name.at++)
        if (gw_is_among((gw_slice){name.at, name.at + length}, (const char *const[]){word, NULL}))
            return true;
    return false;
}

bool gw_opens_list(gw_lexeme lexeme) {
    static const char *const makers[] = {"array", "list", "vec", "seq", "tuple", "matrix", ".of"};
    static const char *const short_makers[] = {"c", "@", "rbind", NULL};
    if (lexeme.kind != GW_LEX_OPEN) return false;
    if (!gw_opens_call(lexeme) || gw_is_among(lexeme.text, short_makers)) return true;
    if (mentions(lexeme.text, "assert") || mentions(lexeme.text, "print")) return false;
    for (size_t i = 0; i < GW_COUNT(makers); i++)
        if (mentions(lexeme.text, makers[i])) return true;
    return false;
}
