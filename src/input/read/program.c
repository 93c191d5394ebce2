/* A solution has arrays of its own, such as a table of directions. So an array is an input only in
 * a call of the problem's function, under a name that is a field's or is passed to that call, or
 * where it stands alone. In a comment, any name will do for all but directions. */
#include "input/read/program.h"

#include "core/counter.h"
#include "input/read/lexer.h"

enum { MOST_PASSED = 32 };

typedef struct sieve {
    const gw_clues *clues;
    gw_env *env;
    gw_chars *text;
    bool is_code; /* and not comments */
    bool has_call;
    size_t passed_count;
    uint64_t passed[MOST_PASSED]; /* hashes of names, since the text is blanked out meanwhile */
    uint32_t assigned;            /* a bit for each of them */
    size_t misplaced;
} sieve;

bool gw_is_statement(gw_slice code) {
    static const char *const keywords[] = {"if ",    "if(",  "for ",    "for(",     "while ",
                                           "while(", "def ", "return ", "function "};
    code = gw_trim(code);
    if (gw_starts_with(code, "import ")) return true;
    if (gw_find_text(code, " main(") || gw_find_text(code, " require(")) return true;
    for (size_t i = 0; i < GW_COUNT(keywords); i++) {
        if (!gw_starts_with(code, keywords[i])) continue;
        bool has_sign = gw_contains(code, '(') || gw_contains(code, ';') || gw_contains(code, '=');
        return has_sign && gw_last_narrow(code) != '.'; /* or else it is a sentence */
    }
    return false;
}

/* Each character becomes a blank of as many bytes, so that offsets and columns both stay. */
void gw_blank_out(gw_chars *text, gw_slice part) {
    static const char *const blanks[] = {"", " ", "\xC2\xA0", "\xE3\x80\x80", "\xE3\x80\x80 "};
    while (part.at < part.end) {
        size_t offset = (size_t)(part.at - text->at);
        if (gw_is_one_of(gw_take_char(&part), "\r\n")) continue;
        size_t length = (size_t)(part.at - text->at) - offset;
        memcpy(text->at + offset, blanks[length], length);
    }
}

static gw_lexeme peek(gw_slice text) {
    return gw_take_lexeme(&text);
}

static bool opens_call(const sieve *sieve, gw_lexeme lexeme) {
    if (!gw_opens_call(lexeme)) return false;
    gw_slice name = {lexeme.text.end, lexeme.text.end};
    while (name.at > lexeme.text.at && !gw_is_one_of((uint8_t)name.at[-1], ".:<>")) name.at--;
    return gw_equals(name, "solution") || gw_equals(name, sieve->clues->function);
}

/* Whether the word is a variable or an operator, by which a program works a value out. */
static bool is_worked_out(gw_lexeme lexeme) {
    static const char *const constants[] = {"new", "true", "false", "dtype", "int", "str", NULL};
    if (lexeme.kind != GW_LEX_WORD) return false;
    if (gw_is_among(lexeme.text, constants) || gw_is_null_word(lexeme.text)) return false;
    uint32_t first = gw_first_char(lexeme.text);
    return gw_is_lower(first) || first == '*';
}

/* Consumes up to the bracket that closes the open one. False if there is nothing in them, or if
 * they must hold values that are written out, and do not. */
static bool take_brackets(gw_slice *rest, bool must_be_literal) {
    bool has_values = false;
    for (size_t depth = 1; depth > 0;) {
        gw_lexeme lexeme = gw_take_lexeme(rest);
        if (lexeme.kind == GW_LEX_END) break;
        if (lexeme.kind == GW_LEX_OPEN) depth++;
        if (lexeme.kind == GW_LEX_CLOSE) depth--;
        has_values |= gw_is_element(lexeme);
        if (must_be_literal && is_worked_out(lexeme)) return false;
    }
    return has_values;
}

/* Consumes what is in the open brackets. Whether that is short steps that cancel out, or the two
 * steps of a walk that goes only right and down. */
static bool take_directions(gw_slice *rest) {
    gw_slice inside = *rest;
    if (!take_brackets(rest, true)) return false;
    inside.end = rest->at;
    if (gw_length(gw_skip(inside, "[](){}, \t\r\n+-012")) > 0) return false;
    size_t zeros = 0;
    size_t steps = 0;
    size_t steps_back = 0;
    for (const char *at = inside.at; at < inside.end; at++) {
        zeros += *at == '0';
        steps += *at == '1' || *at == '2';
        steps_back += *at == '-';
    }
    bool cancels_out = steps > 0 && steps == 2 * steps_back;
    return cancels_out || (zeros == 2 && steps == 2);
}

/* Consumes the arguments of a call. False if they were the parameters of a definition. */
static bool take_arguments(gw_slice *rest) {
    take_brackets(rest, false);
    gw_lexeme next = peek(*rest);
    bool starts_body = next.kind == GW_LEX_OPEN && next.bracket == '{';
    bool gives_type =
        gw_equals(next.text, ":") || gw_equals(next.text, "->") || gw_equals(next.text, "throws");
    return !starts_body && !gives_type;
}

static void note_passed_names(sieve *sieve, const gw_chars *text) {
    for (gw_slice rest = gw_text_of(text); rest.at < rest.end;) {
        if (!opens_call(sieve, gw_take_lexeme(&rest))) continue;
        gw_slice arguments = rest;
        if (!take_arguments(&rest)) continue;
        sieve->has_call = true;
        for (arguments.end = rest.at; arguments.at < arguments.end;) {
            gw_lexeme word = gw_take_lexeme(&arguments);
            bool is_name = word.kind == GW_LEX_WORD && gw_is_letter(gw_first_char(word.text));
            if (is_name && sieve->passed_count < MOST_PASSED)
                sieve->passed[sieve->passed_count++] = gw_hash_text(word.text);
        }
    }
}

/* MOST_PASSED if the name is not passed. */
static size_t position_in_calls(const sieve *sieve, gw_slice name) {
    for (size_t i = 0; i < sieve->passed_count; i++)
        if (sieve->passed[i] == gw_hash_text(name)) return i;
    return MOST_PASSED;
}

static bool names_field(const sieve *sieve, gw_slice name) {
    for (const char *const *field = sieve->clues->names; *field; field++)
        if (gw_equals(name, *field)) return true;
    return false;
}

/* The readers know only the names of fields, and take other values as they come. */
static void check_order(sieve *sieve, gw_slice name) {
    size_t position = position_in_calls(sieve, name);
    if (position == MOST_PASSED || names_field(sieve, name)) return;
    uint32_t from_here_on = sieve->assigned >> position;
    bool is_late = from_here_on != 0 && (from_here_on & 1) == 0;
    if (is_late && sieve->misplaced == SIZE_MAX)
        sieve->misplaced = (size_t)(name.at - sieve->text->at);
    sieve->assigned |= 1U << position;
}

/* Beside a call, a number under a field's name is more likely one of the solution's variables. */
static bool names_input(const sieve *sieve, gw_slice name, bool is_array) {
    const char *subscript = memchr(name.at, '[', gw_length(name));
    if (subscript && !is_array) return false;
    if (subscript) name.end = subscript; /* as C declares an array */
    if (position_in_calls(sieve, name) < MOST_PASSED) return true;
    if (!is_array && sieve->is_code && sieve->has_call) return false;
    return names_field(sieve, name);
}

/* Consumes a value. Whether it is written out, and is an input under this name. */
static bool take_value(const sieve *sieve, gw_slice name, gw_slice *rest) {
    gw_lexeme first = gw_take_lexeme(rest);
    if (gw_equals(first.text, "new")) first = gw_take_lexeme(rest);
    bool is_array = gw_opens_list(first);
    gw_slice ahead = *rest;
    bool is_commented_array = is_array && !sieve->is_code && !take_directions(&ahead);
    if (!is_commented_array && !names_input(sieve, name, is_array)) return false;
    if (is_array ? !take_brackets(rest, true) : !gw_is_element(first)) return false;
    if (!is_array && first.kind == GW_LEX_WORD &&
        !sieve->clues->has_only_values(sieve->clues->context, first.text))
        return false;
    gw_lexeme next = peek(*rest);
    return next.kind != GW_LEX_WORD || next.line_ends > 0; /* and not `[0] * n` */
}

/* After the sign, as in `r, c = 1, 0`. */
static bool take_values(const sieve *sieve, gw_slice name, gw_slice *rest) {
    if (!take_value(sieve, name, rest)) return false;
    gw_slice ahead = *rest;
    while (gw_take_lexeme(&ahead).kind == GW_LEX_COMMA && take_value(sieve, name, &ahead))
        *rest = ahead;
    return true;
}

/* Consumes a line of code, and those that continue it. */
static void sift_code(sieve *sieve, gw_slice *rest) {
    const char *blank_from = rest->at;
    const char *names_at = rest->at;
    gw_lexeme last = {.kind = GW_LEX_OPEN};
    for (;;) {
        gw_slice before = *rest;
        gw_lexeme lexeme = gw_take_lexeme(rest);
        bool goes_on =
            last.kind == GW_LEX_OPEN || last.kind == GW_LEX_COMMA || gw_equals(last.text, "=");
        if (lexeme.kind == GW_LEX_END || (lexeme.line_ends > 0 && !goes_on)) {
            *rest = before;
            break;
        }
        bool is_listed = last.kind == GW_LEX_COMMA && gw_is_element(lexeme);
        if (!is_listed && lexeme.kind != GW_LEX_COMMA && lexeme.kind != GW_LEX_SIGN)
            names_at = before.at;
        bool assigns = lexeme.kind == GW_LEX_SIGN && gw_is_element(last) &&
                       (gw_equals(lexeme.text, "=") || gw_equals(lexeme.text, ":"));
        bool initialises = lexeme.kind == GW_LEX_OPEN && lexeme.bracket == '{';
        gw_slice after = *rest;
        bool is_input = false;
        if (opens_call(sieve, lexeme))
            is_input = take_arguments(&after);
        else if (assigns)
            is_input = take_values(sieve, last.text, &after);
        else if (initialises)
            is_input = names_input(sieve, lexeme.text, true) && take_brackets(&after, true);
        if (is_input && assigns) check_order(sieve, last.text);
        last = lexeme;
        if (!is_input) continue;
        gw_blank_out(sieve->text, (gw_slice){blank_from, names_at});
        *rest = after;
        blank_from = names_at = after.at;
        last = (gw_lexeme){.kind = GW_LEX_CLOSE};
    }
    while (rest->at < rest->end && !gw_is_one_of((uint8_t)*rest->at, "\r\n")) rest->at++;
    gw_blank_out(sieve->text, (gw_slice){blank_from, rest->at});
}

/* Rows, titles, prose and an array that stands alone are not. */
static bool is_code(const sieve *sieve, gw_text_window *window, gw_slice line) {
    if (sieve->clues->has_only_values(sieve->clues->context, line)) return false;
    if (gw_is_statement(line)) return true;
    gw_slice rest;
    if (gw_title_of(gw_trim(line), &rest) != GW_NO_TITLE)
        return gw_is_one_of(gw_first_char(rest), ".([") || gw_equals(peek(rest).text, "=");
    gw_lexeme first = peek(line);
    bool is_indented = gw_skip_blanks(line).at > line.at;
    bool is_in_block =
        gw_is_lower(gw_first_char(first.text)) && (is_indented || gw_contains(line, '{'));
    bool has_sign = gw_contains(line, '=') || gw_contains(line, ';') || first.bracket == '}';
    if (sieve->is_code && (is_in_block || has_sign)) return true;
    bool starts_with_word = first.kind == GW_LEX_WORD || gw_opens_call(first);
    if (!starts_with_word || gw_is_digit(gw_first_narrow(first.text))) return false;
    return gw_look_at(line).kind == GW_CODE_LINE || gw_list_at(window, 0).kind != GW_NO_LIST;
}

static void sift(sieve *sieve, gw_chars *text) {
    sieve->text = text;
    gw_text_window window = gw_open_utf8_window(sieve->env, gw_text_of(text));
    while (gw_length(window.text) > 0) {
        gw_slice line = gw_peek_line(&window, 0, GW_GLIMPSE).text;
        if (is_code(sieve, &window, line)) sift_code(sieve, &window.text);
        gw_skip_line(&window);
    }
}

size_t gw_sift_program(const gw_clues *clues, gw_env *env, gw_chars *code, gw_chars *comments) {
    sieve sieve = {.clues = clues, .env = env, .misplaced = SIZE_MAX};
    note_passed_names(&sieve, code);
    note_passed_names(&sieve, comments);
    sift(&sieve, comments);
    sieve.is_code = true;
    sift(&sieve, code);
    return sieve.misplaced;
}

void gw_blank_out_directions(gw_chars *program) {
    for (gw_slice rest = gw_text_of(program); rest.at < rest.end;) {
        gw_lexeme lexeme = gw_take_lexeme(&rest);
        if (gw_opens_list(lexeme) && take_directions(&rest))
            gw_blank_out(program, (gw_slice){lexeme.text.at, rest.at});
    }
}
