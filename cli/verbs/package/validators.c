/* The validators. Each is a small program of shipped/ with the sources that it needs, so a
 * judge needs a C compiler and no gridwit. */
#include "verbs/package/package.h"

#include "judge/languages/language.h"
#include "text/files.h"

#include <string.h>

#define INPUT_VALIDATOR "input_validators/gridwit"
#define OUTPUT_VALIDATOR "output_validators/gridwit"

static void put_c_string(buffer *to, const char *text) {
    size_t size = strlen(text);
    buffer_put(to, "\"");
    for (size_t i = 0; i < size; i++) {
        uint8_t c = (uint8_t)text[i];
        if (c == '\n')
            buffer_put(to, i + 1 < size ? "\\n\"\n    \"" : "\\n");
        else if (c == '"' || c == '\\' || c == '?')
            buffer_printf(to, "\\%c", c);
        else if (c < ' ' || c > '~')
            buffer_printf(to, "\\%03o", c);
        else
            buffer_printf(to, "%c", c);
    }
    buffer_put(to, "\"");
}

static void put_text_or_null(buffer *to, const char *variable, const char *text) {
    buffer_printf(to, "const char *const %s = ", variable);
    if (text)
        put_c_string(to, text);
    else
        buffer_put(to, "NULL");
    buffer_put(to, ";\n");
}

static void put_changed_rules(buffer *to, const gw_rules *rules) {
    buffer_put(to, "const setting changed_rules[] = {");
    for (size_t i = 0; rules->puzzle && gw_option_at(rules->puzzle, i); i++) {
        const char *name = gw_option_at(rules->puzzle, i)->name;
        buffer value = changed_rule(rules, name);
        if (value.size > 0) buffer_printf(to, "{\"%s\", \"%s\"}, ", name, value.bytes);
        buffer_free(&value);
    }
    buffer_put(to, "{NULL, NULL}};\n");
}

/* What shipped/support.h declares. */
static void save_problem_settings(package *package, const char *folder) {
    const gw_problem_info *about = package->about;
    bool has_json_answers = about->function && !about->puzzle;
    buffer text = {0};
    buffer_put(&text, "#include \"support.h\"\n\n");
    put_text_or_null(&text, "problem_name", about->name);
    put_text_or_null(&text, "own_text", package->harness.problem.own_text.bytes);
    put_text_or_null(&text, "description", about->description);
    put_changed_rules(&text, &package->command->rules);
    buffer_printf(&text, "const bool has_json_answers = %s;\n",
                  has_json_answers ? "true" : "false");
    save_text(package, folder, "settings.c", text.bytes);
    buffer_free(&text);
}

static embedded_file shipped(const char *name) {
    return (embedded_file){name, embedded_text(shipped_files, name)};
}

static void save_licence_and_settings(package *package, const char *folder) {
    save_text(package, folder, "LICENSE", embedded_text(shipped_files, "LICENSE"));
    save_problem_settings(package, folder);
}

/* The problem's solve.c, and a list of the library's problems that has no other. */
static buffer only_problem(const char *name) {
    buffer text = {0};
    buffer_put(&text, name ? problem_source(problem_files, name, "solve.c")
                           : "#include \"problem_definition.h\"\n");
    buffer_printf(&text, "\nconst gw_definition *const gw_definitions[] = {%sNULL};\n",
                  name ? "&GW_PROBLEM, " : "");
    return text;
}

void save_library_program(package *package, const char *folder, const char *main_file) {
    const gw_problem_info *about = package->about;
    buffer problem = only_problem(about->name);
    const embedded_file sources[] = {
        shipped(main_file),
        shipped(about->description ? "by_description.c" : "by_board.c"),
        shipped("support.h"),
        shipped("support.c"),
        shipped("rules.c"),
        {"solve.c", problem.bytes},
        {0}};
    save_with_library(package, folder, sources);
    if (about->name)
        save_text(package, folder, "problem.txt.h",
                  problem_source(problem_headers, about->name, "problem.txt.h"));
    save_licence_and_settings(package, folder);
    buffer_free(&problem);
}

static void save_comparing_program(package *package, const char *folder) {
    const embedded_file sources[] = {shipped("output_validator.c"),
                                     shipped("by_comparison.c"),
                                     shipped("support.h"),
                                     shipped("support.c"),
                                     {0}};
    save_with_library(package, folder, sources);
    save_licence_and_settings(package, folder);
}

static void save_scripts(package *package, const char *folder, const char *build, const char *run) {
    save_script(package, folder, "build", embedded_text(shipped_files, build));
    save_script(package, folder, "run", embedded_text(shipped_files, run));
}

/* Such as testlib.h. */
static void save_headers_beside(package *package, const program *checker) {
    static const char directive[] = "#include \"";
    buffer path = absolute_path(checker->path);
    if (path.size == 0) return; /* as when it was read from a pipe */
    size_t folder_length = (size_t)(strrchr(path.bytes, '/') - path.bytes) + 1;
    for (const char *at = strstr(checker->source.bytes, directive); at;
         at = strstr(at + 1, directive)) {
        const char *name = at + strlen(directive);
        size_t length = strcspn(name, "\"/\\\n");
        buffer header = {0};
        path.size = folder_length;
        buffer_add(&path, name, length);
        if (name[length] == '"' && read_if_possible(path.bytes, &header))
            save_text(package, OUTPUT_VALIDATOR, path.bytes + folder_length, buffer_text(&header));
        buffer_free(&header);
    }
    buffer_free(&path);
}

static void save_own_checker(package *package, const program *checker) {
    buffer name = {0};
    buffer_printf(&name, "checker%s", checker->language->extensions[0]);
    save_text(package, OUTPUT_VALIDATOR, name.bytes, checker->source.bytes);
    save_headers_beside(package, checker);
    save_scripts(package, OUTPUT_VALIDATOR, "build_checker", "run_checker");
    buffer_free(&name);
}

static void save_output_validator(package *package) {
    if (package->about->has_checker)
        save_library_program(package, OUTPUT_VALIDATOR, "output_validator.c");
    else
        save_comparing_program(package, OUTPUT_VALIDATOR);
    save_scripts(package, OUTPUT_VALIDATOR, "build", "run");
}

void save_validators(package *package) {
    save_library_program(package, INPUT_VALIDATOR, "input_validator.c");
    save_scripts(package, INPUT_VALIDATOR, "build", "run");
    if (package->harness.oracle.has_checker)
        save_own_checker(package, &package->harness.oracle.checker);
    else
        save_output_validator(package);
}
