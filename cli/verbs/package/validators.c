/* The validators. Each is a small program of shipped/ with the library's sources beside it, so a
 * judge needs a C compiler and no gridwit. */
#include "verbs/package/package.h"

#include "judge/languages/language.h"
#include "text/embedded.h"
#include "text/files.h"

#include <string.h>

#define INPUT_VALIDATOR "input_validators/gridwit"
#define OUTPUT_VALIDATOR "output_validators/gridwit"

static void put_c_string(buffer *to, const char *text, size_t size) {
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

static void put_setting(buffer *to, const char *name, size_t name_size, const char *value) {
    buffer_put(to, "{");
    put_c_string(to, name, name_size);
    buffer_put(to, ", ");
    put_c_string(to, value, strlen(value));
    buffer_put(to, "}, ");
}

static void put_text_or_null(buffer *to, const char *variable, const char *text) {
    buffer_printf(to, "const char *const %s = ", variable);
    if (text)
        put_c_string(to, text, strlen(text));
    else
        buffer_put(to, "NULL");
    buffer_put(to, ";\n");
}

/* What shipped/setup.h declares. The description of the user's own problem has its limits in it. */
static void save_problem_settings(package *package, const char *folder) {
    const gw_rules *rules = &package->command->rules;
    const value_list *limits = &package->command->limits;
    buffer text = {0};
    buffer_put(&text, "#include \"setup.h\"\n\n");
    put_text_or_null(&text, "problem_name", package->about->name);
    put_text_or_null(&text, "own_description",
                     package->about->name ? NULL : package->about->description);
    buffer_put(&text, "const setting changed_rules[] = {");
    for (size_t i = 0; rules->puzzle && gw_option_at(rules->puzzle, i); i++) {
        const char *name = gw_option_at(rules->puzzle, i)->name;
        buffer value = changed_rule(rules, name);
        if (value.size > 0) put_setting(&text, name, strlen(name), value.bytes);
        buffer_free(&value);
    }
    buffer_put(&text, "{NULL, NULL}};\nconst setting changed_limits[] = {");
    for (size_t i = 0; package->about->name && i < limits->count; i++) {
        size_t name_size = strcspn(limits->at[i], "=");
        put_setting(&text, limits->at[i], name_size, limits->at[i] + name_size + 1);
    }
    buffer_put(&text, "{NULL, NULL}};\n");
    save_text(package, folder, "settings.c", text.bytes);
    buffer_free(&text);
}

static void save_shipped(package *package, const char *folder, const char *name) {
    save_text(package, folder, name, embedded_text(shipped_files, name));
}

void save_library_program(package *package, const char *folder, const char *main_file) {
    for (const embedded_file *file = library_files; file->name; file++)
        save_text(package, folder, file->name, file->text);
    save_shipped(package, folder, "LICENSE");
    save_shipped(package, folder, "setup.h");
    save_shipped(package, folder, "setup.c");
    save_shipped(package, folder, main_file);
    save_problem_settings(package, folder);
}

static void save_validator(package *package, const char *folder, const char *main_file) {
    save_library_program(package, folder, main_file);
    save_script(package, folder, "build", embedded_text(shipped_files, "build"));
    save_script(package, folder, "run", embedded_text(shipped_files, "run"));
}

/* Such as testlib.h. */
static void save_headers_beside(package *package, const program *checker) {
    static const char directive[] = "#include \"";
    buffer path = absolute_path(checker->path);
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
    save_script(package, OUTPUT_VALIDATOR, "build", embedded_text(shipped_files, "build_checker"));
    save_script(package, OUTPUT_VALIDATOR, "run", embedded_text(shipped_files, "run_checker"));
    buffer_free(&name);
}

void save_validators(package *package) {
    save_validator(package, INPUT_VALIDATOR, "input_validator.c");
    if (package->harness.oracle.has_checker)
        save_own_checker(package, &package->harness.oracle.checker);
    else
        save_validator(package, OUTPUT_VALIDATOR, "output_validator.c");
}
