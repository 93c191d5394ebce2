#include "common/source.h"

#include <ctype.h>
#include <string.h>

#define WHITESPACE " \t\r\n"

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* Blanks up to the closer, and returns the place after it. A string that may not span lines ends
 * with its line, so that a stray quote does little harm. */
static char *blank_until(char *at, const char *closer, bool has_escapes, bool spans_lines) {
    for (; *at && !starts_with(at, closer); at++) {
        if (*at == '\n' && !spans_lines) return at;
        if (has_escapes && *at == '\\' && at[1] && at[1] != '\n') {
            *at = ' ';
            at++;
        }
        if (*at != '\n') *at = ' ';
    }
    return *at ? at + strlen(closer) : at;
}

static char *blank_block_comment(char *start) {
    char *closer = strstr(start + 2, "*/");
    char *end = closer ? closer + 2 : start + strlen(start);
    for (char *at = start; at < end; at++)
        if (*at != '\n') *at = ' ';
    return end;
}

buffer blank_out(const char *source, gw_syntax syntax) {
    buffer code = {0};
    buffer_put(&code, source);
    const char *line_comment = syntax == GW_PYTHON_SYNTAX ? "#" : "//";
    for (char *at = code.bytes; *at;) {
        const char quote[] = {*at, '\0'};
        const char triple[] = {*at, *at, *at, '\0'};
        if (starts_with(at, line_comment))
            at = blank_until(at, "\n", false, false);
        else if (syntax == GW_BRACE_SYNTAX && starts_with(at, "/*"))
            at = blank_block_comment(at);
        else if (!strchr("\"'`", *at))
            at++;
        else if (starts_with(at, triple))
            at = blank_until(at + 3, triple, true, true);
        else
            at = blank_until(at + 1, quote, true, *at == '`');
    }
    return code;
}

const char *find_line(const char *text, long number) {
    for (; number > 1 && *text; text++)
        if (*text == '\n') number--;
    return text;
}

bool is_name_character(char c) {
    return isalnum((unsigned char)c) || c == '_' || c == '$' || (unsigned char)c >= 0x80;
}

const char *find_word(const char *code, const char *from, const char *word) {
    for (const char *at = strstr(from, word); at; at = strstr(at + 1, word)) {
        bool starts_word = at == code || !is_name_character(at[-1]);
        if (starts_word && !is_name_character(at[strlen(word)])) return at;
    }
    return NULL;
}

static const char *skip_space(const char *at) {
    return at + strspn(at, WHITESPACE);
}

static const char *skip_name(const char *at) {
    while (is_name_character(*at)) at++;
    return at;
}

const char *closing_bracket(const char *opener) {
    char closer = *opener == '(' ? ')' : '}';
    const char *at = opener;
    for (int depth = 0; *at; at++) {
        if (*at == *opener) depth++;
        if (*at == closer) depth--;
        if (depth == 0) break;
    }
    return at;
}

static bool follows_word(const char *code, const char *at, const char *word) {
    while (at > code && (at[-1] == ' ' || at[-1] == '\t')) at--;
    size_t length = strlen(word);
    return (size_t)(at - code) >= length && starts_with(at - length, word);
}

static bool opens_body(const char *at) {
    static const char *const openers[] = {"{", "=>", "->", "throws", "const", "noexcept"};
    for (size_t i = 0; i < COUNT(openers); i++)
        if (starts_with(at, openers[i])) return true;
    return false;
}

static bool take_parameter_list(const char *at, bool is_surely_defined, definition *found) {
    if (*at != '(') return false;
    found->parameters = at + 1;
    found->parameters_end = closing_bracket(at);
    if (is_surely_defined) return true;
    return *found->parameters_end && opens_body(skip_space(found->parameters_end + 1));
}

/* What follows "name =": a function expression, an arrow function or a lambda. */
static bool take_function_value(const char *at, definition *found) {
    if (starts_with(at, "function")) {
        const char *own_name = skip_space(skip_name(at));
        return take_parameter_list(skip_space(skip_name(own_name)), true, found);
    }
    if (*at == '(') return take_parameter_list(at, false, found);
    bool is_lambda = starts_with(at, "lambda");
    found->parameters = is_lambda ? skip_name(at) : at;
    found->parameters_end = is_lambda ? at + strcspn(at, ":") : skip_name(at);
    return is_lambda || starts_with(skip_space(found->parameters_end), "=>");
}

static bool is_defined_at(const char *code, const char *name, definition *found) {
    const char *after = skip_space(skip_name(name));
    found->name = name;
    if (*after == '=') return take_function_value(skip_space(after + 1), found);
    return take_parameter_list(after, follows_word(code, name, "def"), found);
}

bool find_definition(const char *code, const char *name, definition *found) {
    for (const char *at = find_word(code, code, name); at; at = find_word(code, at + 1, name))
        if (is_defined_at(code, at, found)) return true;
    return false;
}

const char *end_of_parameter(const definition *function, const char *start) {
    const char *at = start;
    for (int depth = 0; at < function->parameters_end && (*at != ',' || depth > 0); at++) {
        if (strchr("([{<", *at)) depth++;
        if (strchr(")]}>", *at)) depth--;
    }
    return at;
}

size_t count_parameters(const definition *function) {
    size_t count = 0;
    for (const char *at = skip_space(function->parameters); at < function->parameters_end;
         count++) {
        at = end_of_parameter(function, at);
        if (at < function->parameters_end) at = skip_space(at + 1);
    }
    return count;
}

static bool is_reserved(const char *name) {
    static const char *const words[] = {"main",  "if",       "for",      "while",       "switch",
                                        "catch", "function", "__init__", "constructor", "Solution"};
    for (size_t i = 0; i < COUNT(words); i++)
        if (strcmp(name, words[i]) == 0) return true;
    return false;
}

/* Calls from its own body, which is taken to run to the next line as far out as its first. */
static bool is_called_elsewhere(const char *code, const definition *function, const char *name) {
    const char *line = function->name;
    while (line > code && line[-1] != '\n') line--;
    size_t indent = strspn(line, " \t");
    const char *end = strchr(function->parameters_end, '\n');
    while (end && (strspn(end + 1, " \t") > indent || strchr("{\r\n", *skip_space(end))))
        end = strchr(end + 1, '\n');
    if (find_word(code, code, name) != function->name) return true;
    return end && find_word(code, end, name);
}

static const char *skip_name_or_character(const char *at) {
    return is_name_character(*at) ? skip_name(at) : at + 1;
}

bool guess_function_name(const char *code, buffer *name) {
    definition function;
    buffer_put(name, "solution");
    if (find_definition(code, name->bytes, &function)) return true;
    const char *first_defined = NULL;
    for (const char *at = code; *at; at = skip_name_or_character(at)) {
        if (!is_name_character(*at) || !is_defined_at(code, at, &function)) continue;
        buffer_clear(name);
        buffer_add(name, at, (size_t)(skip_name(at) - at));
        if (is_reserved(name->bytes)) continue;
        if (!is_called_elsewhere(code, &function, name->bytes)) return true;
        if (!first_defined) first_defined = at;
    }
    buffer_clear(name);
    if (first_defined)
        buffer_add(name, first_defined, (size_t)(skip_name(first_defined) - first_defined));
    return first_defined != NULL;
}

bool reads_stdin(const char *source, const char *code) {
    static const char *const names[] = {"stdin", "scanf", "cin", "getchar", "gets", "readline"};
    static const char *const phrases[] = {"System.in", "input()", "open(0", "readFileSync("};
    for (size_t i = 0; i < COUNT(names); i++)
        if (find_word(code, code, names[i])) return true;
    for (size_t i = 0; i < COUNT(phrases); i++)
        if (strstr(code, phrases[i])) return true;
    return strstr(source, "dev/stdin") != NULL;
}

/* As in `solution = real`, or `import real as solution`. */
static bool is_given_a_value(const char *code, const char *name) {
    for (const char *at = find_word(code, code, name); at; at = find_word(code, at + 1, name)) {
        const char *after = skip_space(skip_name(at));
        if ((after[0] == '=' && after[1] != '=') || follows_word(code, at, "as")) return true;
    }
    return false;
}

/* A program that reads stdin may well have a helper of the same name, but with fewer parameters. */
bool is_function(const char *source, const char *code, const gw_signature *function) {
    definition found;
    if (!find_definition(code, function->name, &found))
        return is_given_a_value(code, function->name) && !reads_stdin(source, code);
    return count_parameters(&found) >= function->parameter_count || !reads_stdin(source, code);
}

/* A sample with no brackets may be either form. Then a source that reads no stdin decides. */
bool guess_function(const char *source, const char *code, const char *sample, buffer *name) {
    bool may_be_arguments = strchr(sample, '[') || !reads_stdin(source, code);
    return may_be_arguments && guess_function_name(code, name);
}
