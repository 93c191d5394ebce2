#include "input/tokens.h"

#include <stdio.h>

static char peek(const gw_tokens *tokens) {
    if (tokens->rest.at == tokens->rest.end) return '\n';
    return *tokens->rest.at;
}

static void advance(gw_tokens *tokens) {
    tokens->rest.at++;
    tokens->place.column++;
}

static bool is_name_character(char c) {
    return gw_is_letter((uint8_t)c) || gw_is_digit((uint8_t)c) || c == '_';
}

static bool is_printable(char c) {
    return c >= ' ' && c <= '~';
}

static gw_token_kind fault(gw_tokens *tokens, gw_place place, const char *cause) {
    gw_describe(tokens->error, place, GW_NO_CELL, "%-s", cause);
    return GW_TOKEN_FAULT;
}

static gw_token_kind scan_number(gw_tokens *tokens, gw_token *token) {
    uint64_t value;
    gw_take_number(&tokens->rest, &value);
    tokens->place.column += (uint64_t)(tokens->rest.at - token->text.at);
    if (value > GW_MOST_NUMBER)
        return fault(tokens, token->place, "this number is past the limit of 10^18");
    if (is_name_character(peek(tokens)))
        return fault(tokens, tokens->place,
                     "a letter follows a number; write a size as 3 x 4, and a product as 2*N");
    token->number = (int64_t)value;
    return GW_TOKEN_NUMBER;
}

static gw_token_kind scan_string(gw_tokens *tokens, gw_token *token) {
    char quote = peek(tokens);
    size_t length = 0;
    advance(tokens);
    while (peek(tokens) != quote) {
        if (peek(tokens) == '\\') advance(tokens);
        char c = peek(tokens);
        if (c == '\n' || c == '\r') return fault(tokens, token->place, "the quote is never closed");
        if (!is_printable(c))
            return fault(tokens, tokens->place, "a symbol must be a printable ASCII character");
        if (length + 1 == sizeof token->string)
            return fault(tokens, token->place, "the text in quotes is too long");
        token->string[length++] = c;
        advance(tokens);
    }
    advance(tokens);
    token->string[length] = '\0';
    if (length == 0) return fault(tokens, token->place, "there is nothing between the quotes");
    return GW_TOKEN_STRING;
}

static gw_token_kind scan(gw_tokens *tokens, gw_token *token) {
    char first = peek(tokens);
    if (tokens->rest.at == tokens->rest.end) return GW_TOKEN_TEXT_END;
    if (first == '\n') {
        tokens->rest.at++;
        tokens->place = (gw_place){tokens->place.line + 1, 1};
        return GW_TOKEN_LINE_END;
    }
    if (gw_is_digit((uint8_t)first)) return scan_number(tokens, token);
    if (first == '"' || first == '\'') return scan_string(tokens, token);
    if (is_name_character(first)) {
        while (is_name_character(peek(tokens))) advance(tokens);
        return GW_TOKEN_NAME;
    }
    if (!is_printable(first))
        return fault(tokens, token->place, "outside comments, a description is written in ASCII");
    static const char *const doubles[] = {"..", "<=", ">=", "!=", "==", NULL};
    bool is_double =
        gw_length(tokens->rest) >= 2 && gw_is_among(gw_sized(tokens->rest.at, 2), doubles);
    advance(tokens);
    if (is_double) advance(tokens);
    return GW_TOKEN_SIGN;
}

static void read_next(gw_tokens *tokens) {
    while (gw_is_one_of((uint8_t)peek(tokens), " \t\r")) advance(tokens);
    gw_token *token = &tokens->next;
    token->place = tokens->place;
    if (peek(tokens) == '#')
        while (peek(tokens) != '\n') advance(tokens);
    token->text.at = tokens->rest.at;
    token->kind = scan(tokens, token);
    token->text.end = tokens->rest.at;
}

void gw_start_tokens(gw_tokens *tokens, gw_slice text, gw_error *error) {
    *tokens = (gw_tokens){.rest = gw_skip_byte_order_mark(text), .place = {1, 1}, .error = error};
    read_next(tokens);
}

gw_token gw_take_token(gw_tokens *tokens) {
    gw_token taken = tokens->next;
    tokens->taken_end = taken.text.end;
    if (taken.kind != GW_TOKEN_FAULT) read_next(tokens);
    return taken;
}

bool gw_next_is(const gw_tokens *tokens, const char *word) {
    gw_token_kind kind = tokens->next.kind;
    return (kind == GW_TOKEN_NAME || kind == GW_TOKEN_SIGN) && gw_equals(tokens->next.text, word);
}

bool gw_second_is(const gw_tokens *tokens, const char *word) {
    gw_tokens ahead = *tokens;
    ahead.error = NULL;
    gw_take_token(&ahead);
    return gw_next_is(&ahead, word);
}

bool gw_is_at_line_end(const gw_tokens *tokens) {
    return tokens->next.kind == GW_TOKEN_LINE_END || tokens->next.kind == GW_TOKEN_TEXT_END;
}

bool gw_line_has(const gw_tokens *tokens, bool (*test)(const gw_tokens *tokens)) {
    gw_tokens ahead = *tokens;
    ahead.error = NULL;
    while (!gw_is_at_line_end(&ahead) && ahead.next.kind != GW_TOKEN_FAULT) {
        if (test(&ahead)) return true;
        gw_take_token(&ahead);
    }
    return false;
}

bool gw_accept(gw_tokens *tokens, const char *word) {
    if (!gw_next_is(tokens, word)) return false;
    gw_take_token(tokens);
    return true;
}

gw_status gw_expect(gw_tokens *tokens, const char *word) {
    if (gw_accept(tokens, word)) return GW_OK;
    char quoted[GW_NAME_SIZE];
    (void)snprintf(quoted, sizeof quoted, "'%s'", word);
    return gw_refuse_token(tokens, quoted);
}

gw_status gw_refuse_token(const gw_tokens *tokens, const char *wanted) {
    const gw_token *token = &tokens->next;
    if (token->kind == GW_TOKEN_FAULT) return GW_BAD_INPUT;
    if (gw_is_at_line_end(tokens))
        return gw_refuse(tokens->error, token->place, "expected %-s, but the line ends", wanted);
    int shown = (int)GW_MIN(gw_length(token->text), GW_NAME_SIZE);
    return gw_refuse(tokens->error, token->place, "expected %-s, got '%.*s'", wanted, shown,
                     token->text.at);
}
