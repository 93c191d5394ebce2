/* Most of the time that C++ takes to compile goes on its headers and their templates. So many
 * variants are compiled as one source, each in a namespace of its own, and share that work. */
#include "judge/languages/native/native.h"
#include "text/lines.h"

#include <stdlib.h>
#include <string.h>

static bool starts_include(const gw_code_token *token) {
    return token->kind == GW_CODE_IMPORT && GW_TOKENS_ARE(token, "#", "include");
}

/* The "}" of main(), or else the last token. */
static const gw_code_token *end_of_main(const gw_code *code) {
    gw_function_head head;
    if (!gw_find_function(code, "main", &head) || head.end->kind == GW_CODE_END)
        return gw_last_token(code);
    const gw_code_token *body = gw_find_in_group(head.end + 1, "{");
    return body ? gw_partner_of(body) : gw_last_token(code);
}

/* Without its includes. In a namespace, main() is a function like any other, and must return a
 * value. */
static void put_variant(buffer *to, const char *source) {
    gw_code *code = tokens_of(source, &cpp_language);
    const gw_code_token *last_brace = end_of_main(code);
    const char *copied = source;
    for (const gw_code_token *token = gw_first_token(code); token < gw_last_token(code); token++) {
        if (token != last_brace && !starts_include(token)) continue;
        buffer_add(to, copied, (size_t)(token->text.at - copied));
        copied = token->text.at;
        if (token == last_brace) {
            buffer_put(to, " return 0; ");
        } else {
            token = gw_last_of_line(token);
            copied = token->text.end;
        }
    }
    buffer_put(to, copied);
    gw_code_free(code);
}

static void put_includes(buffer *to, const char *source) {
    gw_code *code = tokens_of(source, &cpp_language);
    for (const gw_code_token *token = gw_first_token(code); token < gw_last_token(code); token++) {
        if (!starts_include(token)) continue;
        buffer_add(to, token->text.at, (size_t)(gw_last_of_line(token)->text.end - token->text.at));
        buffer_put(to, "\n");
    }
    gw_code_free(code);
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
    put_includes(&all, program->variants[0]);
    buffer_put(&all, "\nlong gridwit_tick(long);\nlong gridwit_variant();\n");
    if (program->function) buffer_put(&all, "#include \"gridwit_call.h\"\n");
    for (size_t i = 0; i < program->variant_count; i++) {
        if (is_dropped[i]) continue;
        buffer_printf(&all, "namespace gridwit_%zu {\n#line 1 \"" VARIANT_FILE "%zu\"\n", i, i);
        put_variant(&all, program->variants[i]);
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
    for (const char *at = buffer_text(&program->log); *at; at = next_line(at)) {
        if (strncmp(at, VARIANT_FILE, strlen(VARIANT_FILE)) != 0) continue;
        buffer_clear(&line);
        buffer_add(&line, at, (size_t)(end_of_line(at) - at));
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
