/* Writes gridwit_call(), which passes the host's arguments to the solution's function.
 *
 * C++ deduces the types. C cannot, and each judge has a convention of its own for lengths:
 *
 *     Programmers   int *solution(int **grid, size_t rows, size_t cols)
 *     LeetCode      int *name(int **grid, int size, int *col_sizes, int *return_size)
 *
 * So the function's own parameters are read: after each list come its lengths, a number or an array
 * as declared, and at the end any pointers through which it gives the lengths of its result. */
#include "judge/languages/native/native.h"

#include <string.h>

enum { MOST_PARAMETERS = 40 };

/* Such as `const char *rows[]`: a base type, and how many pointers lead to it. */
typedef struct c_type {
    char base[96];
    int stars;
} c_type;

void append_cpp_call(const program *program, buffer *source) {
    const gw_signature *function = program->function;
    const char *receiver = function->is_method ? "(new Solution())->" : "";
    buffer_printf(source, "void gridwit_call() {\n    gridwit_return(%s%s(", receiver,
                  function->name);
    for (size_t i = 0; i < function->parameter_count; i++)
        buffer_printf(source, "%sgridwit_any{gridwit_argument(%zu)}", i > 0 ? ", " : "", i);
    buffer_put(source, "));\n}\n");
}

static bool is_ignored(const char *word, size_t length) {
    static const char *const words[] = {"const",  "static",   "inline",
                                        "extern", "register", "restrict"};
    for (size_t i = 0; i < COUNT(words); i++)
        if (strlen(words[i]) == length && strncmp(word, words[i], length) == 0) return true;
    return false;
}

/* Of a declaration that ends in its name, and perhaps in brackets. */
static c_type parse_declaration(const char *at, const char *end) {
    c_type type = {.base = ""};
    size_t before_name = 0;
    while (at < end) {
        size_t length = 0;
        while (at + length < end && is_name_character(at[length])) length++;
        if (length == 0) {
            if (*at == '*' || *at == '[') type.stars++;
            at += *at == '[' ? strcspn(at, "]") : 1;
            continue;
        }
        size_t used = strlen(type.base);
        if (!is_ignored(at, length)) {
            before_name = used;
            (void)snprintf(type.base + used, sizeof type.base - used, "%.*s ", (int)length, at);
        }
        at += length;
    }
    type.base[before_name] = '\0';
    if (before_name == 0) memcpy(type.base, "int", sizeof "int");
    return type;
}

/* It starts after the last statement, block or preprocessor line before the name. */
static c_type parse_result(const char *code, const definition *function, size_t name_length) {
    const char *start = function->name;
    while (start > code && !strchr(";}#", start[-1])) start--;
    if (start > code && start[-1] == '#') start += strcspn(start, "\n");
    return parse_declaration(start, function->name + name_length);
}

static size_t parse_parameters(const definition *function, c_type types[MOST_PARAMETERS]) {
    size_t count = count_parameters(function);
    const char *at = function->parameters;
    for (size_t i = 0; i < count && i < MOST_PARAMETERS; i++) {
        const char *end = end_of_parameter(function, at);
        types[i] = parse_declaration(at, end);
        if (count == 1 && strncmp(at + strspn(at, " "), "void", 4) == 0) return 0;
        at = end + 1;
    }
    return count < MOST_PARAMETERS ? count : MOST_PARAMETERS;
}

static bool is_char(const c_type *type) {
    return find_word(type->base, type->base, "char") != NULL;
}

static int list_depth(const c_type *type) {
    return is_char(type) && type->stars > 0 ? type->stars - 1 : type->stars;
}

static void put_argument(buffer *call, size_t index, const c_type *type) {
    if (type->stars == 0)
        buffer_printf(call, "gridwit_number(gridwit_argument(%zu))", index);
    else
        buffer_printf(call, "gridwit_array(gridwit_argument(%zu), %d, sizeof(%s))", index,
                      type->stars, type->base);
}

static void put_length(buffer *call, size_t index, int level, const c_type *type) {
    if (type->stars == 0)
        buffer_printf(call, "gridwit_length(gridwit_argument(%zu), %d)", index, level);
    else
        buffer_printf(call, "gridwit_row_lengths(gridwit_argument(%zu))", index);
}

/* Returns how many of the declared parameters are left over, for the result's lengths. */
static size_t put_arguments(buffer *call, const gw_signature *function, const c_type *types,
                            size_t count, size_t result_lengths) {
    size_t next = 0;
    for (size_t i = 0; i < function->parameter_count && next < count; i++) {
        if (next > 0) buffer_put(call, ", ");
        put_argument(call, i, &types[next++]);
        size_t still_needed = function->parameter_count - i - 1 + result_lengths;
        for (int level = 0; level < function->parameters[i].depth; level++) {
            if (count - next <= still_needed) break; /* it leaves the lengths out */
            buffer_put(call, ", ");
            put_length(call, i, level, &types[next++]);
        }
    }
    return count - next;
}

int append_c_call(program *program, buffer *source) {
    const gw_signature *function = program->function;
    const char *code = program->code.bytes;
    definition found;
    c_type types[MOST_PARAMETERS];
    if (!find_definition(code, function->name, &found)) {
        buffer_printf(&program->log, "%s must be a function.\n", function->name);
        return EXIT_REJECTED;
    }
    size_t count = parse_parameters(&found, types);
    c_type result = parse_result(code, &found, strlen(function->name));
    size_t result_lengths = function->is_method ? (size_t)list_depth(&result) : 0;

    buffer call = {0};
    size_t left_over = put_arguments(&call, function, types, count, result_lengths);
    if (left_over >= 1) buffer_put(&call, ", (void *)&gridwit_shape.length");
    if (left_over >= 2) buffer_put(&call, ", (void *)&gridwit_shape.row_lengths");
    buffer_printf(source,
                  "void gridwit_call(void) {\n"
                  "    struct gridwit_shape gridwit_shape = GRIDWIT_SHAPE(%s, %d, %d);\n"
                  "    __auto_type gridwit_result = %s(%s);\n"
                  "    gridwit_return(&gridwit_result, &gridwit_shape);\n"
                  "}\n",
                  result.base, result.stars, is_char(&result), function->name, buffer_text(&call));
    buffer_free(&call);

    program->needs_shape = list_depth(&result) > 0 && left_over == 0;
    if (program->needs_shape && program->role == REFERENCE)
        return complain(EXIT_USAGE,
                        "%s returns a list without its length, which a reference must tell; write "
                        "it in another language",
                        program->path);
    return EXIT_OK;
}
