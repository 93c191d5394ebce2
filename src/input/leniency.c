#include "input/leniency.h"

#include "input/read/form/form.h"
#include "input/read/lexer.h"

static bool is_symbol_of_field(const gw_reading *reading, uint32_t c) {
    const gw_field *field = reading->field;
    for (size_t col = 0; field && col < field->column_count; col++) {
        const gw_domain *domain = &field->columns[col].domain;
        if (domain->type != GW_SYMBOLS) continue;
        gw_choices symbols;
        gw_list_choices(&reading->format->description, domain, &reading->scope, &symbols);
        if (gw_is_choice(&symbols, c)) return true;
    }
    return false;
}

static bool is_filler(const gw_reading *reading, uint32_t c) {
    if (c == '\n' || gw_is_digit(c)) return false;
    if (gw_is_one_of(c, " \t\r")) return true;
    bool is_punctuation =
        gw_separator_for(c, false) != GW_PACKED || gw_is_one_of(c, "()[]{}") || gw_quote_kind(c);
    return reading->format->is_lenient && is_punctuation && !is_symbol_of_field(reading, c);
}

void gw_skip_filler(gw_reading *reading) {
    while (is_filler(reading, gw_first_narrow(reading->rest))) gw_take_char(&reading->rest);
}

static gw_slice rest_of_line(gw_slice text) {
    const char *end = memchr(text.at, '\n', gw_length(text));
    return (gw_slice){text.at, end ? end : text.end};
}

static bool skip_decoration(gw_reading *reading) {
    uint32_t first = gw_first_char(reading->rest);
    if (!reading->format->is_lenient || !gw_is_one_of(first, "`~+-:")) return false;
    gw_slice line = rest_of_line(reading->rest);
    gw_line_kind kind = gw_look_at(gw_skip_back(line, "\r")).kind;
    if (is_symbol_of_field(reading, first) || (kind != GW_FENCE_LINE && kind != GW_RULE_LINE))
        return false;
    reading->rest.at = line.end;
    return true;
}

void gw_skip_filler_lines(gw_reading *reading) {
    for (;;) {
        gw_skip_filler(reading);
        if (gw_starts_with(reading->rest, "\n"))
            reading->rest.at++;
        else if (!skip_decoration(reading))
            return;
    }
}

bool gw_is_at_closer(const gw_reading *reading) {
    uint32_t c = gw_first_narrow(reading->rest);
    return (gw_is_one_of(c, ")]}") || gw_quote_kind(c)) && is_filler(reading, c);
}

uint32_t gw_take_symbol(gw_reading *reading) {
    if (!reading->format->is_lenient) return gw_take_char(&reading->rest);
    size_t dots = gw_dots_in(gw_first_char(reading->rest));
    if (dots == 0) return gw_take_narrow(&reading->rest);
    reading->dots_taken = (reading->dots_taken + 1) % dots;
    if (reading->dots_taken == 0) gw_take_char(&reading->rest);
    return '.';
}

bool gw_is_at_packed_digits(const gw_reading *reading, int64_t expected) {
    const gw_field *field = reading->field;
    if (!reading->format->is_lenient || field->rank < 2 || field->has_records || expected < 2)
        return false;
    if (gw_type_of(field) != GW_NUMBERS || field->extent.low < 0 || field->extent.high > 9)
        return false;
    gw_slice after = gw_skip(reading->rest, "0123456789");
    return after.at - reading->rest.at == expected;
}

static bool starts_value(gw_slice word) {
    static const char *const booleans[] = {"true", "false", NULL};
    return gw_is_digit(gw_first_narrow(gw_skip(word, "-"))) || gw_is_among(word, booleans);
}

/* Whether a colon follows, as after the key of a JSON object. */
static bool is_key(gw_slice after) {
    gw_lexeme next = gw_take_lexeme(&after);
    return next.kind == GW_LEX_SIGN && *next.at == ':';
}

static bool opens_record(gw_lexeme opener, gw_slice after) {
    return opener.bracket == '{' && gw_is_element(gw_take_lexeme(&after)) && is_key(after);
}

void gw_skip_to_argument(gw_reading *reading) {
    while (reading->format->is_lenient) {
        gw_slice after = reading->rest;
        gw_lexeme lexeme = gw_take_lexeme(&after);
        bool is_value = lexeme.kind == GW_LEX_END || lexeme.kind == GW_LEX_LONE_QUOTE ||
                        (lexeme.kind == GW_LEX_WORD && starts_value(lexeme.text)) ||
                        (lexeme.kind == GW_LEX_STRING && !is_key(after)) ||
                        (gw_opens_list(lexeme) && !opens_record(lexeme, after));
        if (is_value) return;
        reading->rest = after;
    }
}

void gw_skip_after_arguments(gw_reading *reading) {
    uint32_t next = gw_first_narrow(gw_skip(reading->rest, " "));
    if (reading->format->is_lenient && gw_is_one_of(next, "\t|)};#/=`"))
        reading->rest.at = rest_of_line(reading->rest).end;
}

static bool accept_bracket(gw_reading *reading, gw_lexeme_kind kind, const char *strict) {
    reading->rest = gw_skip(reading->rest, GW_WHITESPACE);
    if (gw_starts_with(reading->rest, strict)) {
        reading->rest.at++;
        return true;
    }
    if (!reading->format->is_lenient || gw_is_one_of(gw_first_char(reading->rest), "0123456789,\""))
        return false;
    gw_slice after = reading->rest;
    gw_lexeme lexeme = gw_take_lexeme(&after);
    if (lexeme.kind != kind || (kind == GW_LEX_OPEN && !gw_opens_list(lexeme))) return false;
    reading->rest = after;
    return true;
}

bool gw_accept_opener(gw_reading *reading) {
    return accept_bracket(reading, GW_LEX_OPEN, "[");
}

bool gw_accept_closer(gw_reading *reading) {
    return accept_bracket(reading, GW_LEX_CLOSE, "]");
}
