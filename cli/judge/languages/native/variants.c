/* Most of the time that C++ takes to compile goes on its headers and their templates. So many
 * variants are compiled as one source, each in a namespace of its own, and share that work. */
#include "judge/languages/native/native.h"

#include <stdlib.h>
#include <string.h>

static size_t line_length(const char *line) {
    size_t length = strcspn(line, "\n");
    return line[length] ? length + 1 : length;
}

static bool is_include(const char *line) {
    line += strspn(line, " \t");
    return *line == '#' &&
           strncmp(line + 1 + strspn(line + 1, " \t"), "include", strlen("include")) == 0;
}

/* In a namespace, main() is a function like any other, and must return a value. */
static void put_variant(buffer *to, const char *source) {
    buffer code = blank_out(source, GW_BRACE_SYNTAX);
    definition entry;
    const char *body =
        find_definition(code.bytes, "main", &entry) ? strchr(entry.parameters_end, '{') : NULL;
    size_t end_of_main = body ? (size_t)(closing_bracket(body) - code.bytes) : SIZE_MAX;
    for (size_t at = 0; source[at]; at += line_length(source + at)) {
        size_t length = line_length(source + at);
        if (is_include(code.bytes + at)) {
            buffer_put(to, "\n");
        } else if (end_of_main >= at && end_of_main < at + length) {
            buffer_add(to, source + at, end_of_main - at);
            buffer_put(to, " return 0; ");
            buffer_add(to, source + end_of_main, at + length - end_of_main);
        } else {
            buffer_add(to, source + at, length);
        }
    }
    buffer_free(&code);
}

static void put_includes(buffer *to, const char *source) {
    buffer code = blank_out(source, GW_BRACE_SYNTAX);
    for (size_t at = 0; source[at]; at += line_length(source + at))
        if (is_include(code.bytes + at)) buffer_add(to, source + at, line_length(source + at));
    buffer_free(&code);
}

/* It never says `int`, which solutions define as a macro. */
static void put_chooser(buffer *to, const program *program, const bool *is_dropped) {
    buffer_put(
        to,
        "#line 1 \"chooser\"\n"
        "template <class R> R gridwit_enter(R (*f)()) { return f(); }\n"
        "template <class R, class A, class B> R gridwit_enter(R (*f)(A, B)) { return f(1, 0); }\n");
    buffer_put(to, program->function ? "void gridwit_call() {\n" : "signed main() {\n");
    for (size_t i = 0; i < program->variant_count; i++) {
        if (is_dropped[i]) continue;
        buffer_printf(to,
                      "    if (gridwit_variant() == %zu) return gridwit_enter(gridwit_%zu::%s);\n",
                      i, i, program->function ? "gridwit_call" : "main");
    }
    buffer_put(to, "    __builtin_exit(1);\n}\n");
}

buffer join_variants(const program *program, const bool *is_dropped) {
    buffer all = {0};
    put_includes(&all, program->variants[0].bytes);
    buffer_put(&all, "\nlong gridwit_tick(long);\nlong gridwit_variant();\n");
    if (program->function) buffer_put(&all, "#include \"gridwit_call.h\"\n");
    for (size_t i = 0; i < program->variant_count; i++) {
        if (is_dropped[i]) continue;
        buffer_printf(&all, "namespace gridwit_%zu {\n#line 1 \"" VARIANT_FILE "%zu\"\n", i, i);
        put_variant(&all, program->variants[i].bytes);
        buffer_put(&all, "\n");
        if (program->function) append_cpp_call(program, &all);
        buffer_put(&all, "}\n");
    }
    put_chooser(&all, program, is_dropped);
    return all;
}

/* An error in a template is in a header, and then another line tells which variant asked for it. */
bool drop_faulty_variants(const program *program, bool *is_dropped) {
    bool has_dropped = false;
    buffer line = {0};
    for (const char *at = buffer_text(&program->log); *at; at += line_length(at)) {
        if (strncmp(at, VARIANT_FILE, strlen(VARIANT_FILE)) != 0) continue;
        buffer_clear(&line);
        buffer_add(&line, at, line_length(at));
        size_t index = strtoul(at + strlen(VARIANT_FILE), NULL, 10);
        bool is_blamed = strstr(line.bytes, "error") || strstr(line.bytes, "required from") ||
                         strstr(line.bytes, "requested here");
        if (!is_blamed || index >= program->variant_count || is_dropped[index]) continue;
        is_dropped[index] = true;
        has_dropped = true;
    }
    buffer_free(&line);
    return has_dropped;
}
