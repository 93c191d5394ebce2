/* Submissions in source form. The accepted one is the problem's plain.c where that fits its
 * rules and limits, and otherwise the library's own solver. */
#include "verbs/package/package.h"

#include "judge/languages/language.h"
#include "text/lines.h"

#include <ctype.h>
#include <string.h>

/* A plain.c takes a rule as a macro of its name in capitals, if it has a default for that. */
static bool put_rule_as_macro(buffer *to, const gw_rules *rules, const char *name,
                              const char *plain) {
    buffer macro = {0};
    for (const char *at = name; *at; at++) buffer_printf(&macro, "%c", toupper((unsigned char)*at));
    buffer test = {0};
    buffer_printf(&test, "#ifndef %s\n", macro.bytes);
    bool is_taken = strstr(plain, test.bytes);

    buffer value = changed_rule(rules, name);
    bool is_flag = strcmp(value.bytes, "yes") == 0;
    buffer_printf(to, "#define %s %s\n\n", macro.bytes, is_flag ? "true" : value.bytes);
    buffer_free(&macro);
    buffer_free(&test);
    buffer_free(&value);
    return is_taken;
}

static bool put_rules_as_macros(buffer *to, const gw_rules *rules, const char *plain) {
    for (size_t i = 0; rules->puzzle && gw_option_at(rules->puzzle, i); i++) {
        const char *name = gw_option_at(rules->puzzle, i)->name;
        if (changes_problem(rules, name) && !put_rule_as_macro(to, rules, name, plain))
            return false;
    }
    return true;
}

/* With the text of each shared header that it includes, so that it is one file. */
static void put_whole_program(buffer *to, const char *text) {
    static const char directive[] = "#include \"../";
    for (const char *line = text; *line; line = next_line(line)) {
        if (strncmp(line, directive, strlen(directive)) == 0) {
            const char *name = line + strlen(directive);
            buffer included = {0};
            buffer_add(&included, name, strcspn(name, "\""));
            buffer_put(to, embedded_text(problem_files, included.bytes));
            buffer_free(&included);
        } else {
            buffer_add(to, line, (size_t)(next_line(line) - line));
        }
    }
}

/* False if there is none, or it does not fit. Its arrays are sized for the judge's limits. */
static bool save_plain_program(package *package) {
    const char *plain = problem_source(problem_files, package->about->name, "plain.c");
    if (!plain || package->about->has_raised_limit) return false;
    buffer text = {0};
    buffer name = {0};
    bool fits_rules = put_rules_as_macros(&text, &package->command->rules, plain);
    put_whole_program(&text, plain);
    buffer_printf(&name, "%s.c", package->about->name);
    if (fits_rules) save_text(package, "submissions/accepted", name.bytes, text.bytes);
    buffer_free(&text);
    buffer_free(&name);
    return fits_rules;
}

bool save_accepted_submission(package *package) {
    if (!package->about->name) {
        save_submission(package, "accepted", "reference", &package->harness.oracle.reference);
        return false;
    }
    if (save_plain_program(package)) return false;
    save_library_program(package, "submissions/accepted/gridwit", "solver.c");
    return true;
}

/* A Java file must be named for its class, so it gets a folder. */
void save_submission(package *package, const char *verdict_folder, const char *stem,
                     const program *source) {
    buffer folder = {0};
    buffer name = {0};
    buffer_printf(&folder, "submissions/%s", verdict_folder);
    if (source->language == &java_language) {
        buffer_printf(&folder, "/%s", stem);
        put_main_class(&name, source);
    } else {
        buffer_put(&name, stem);
    }
    buffer_put(&name, source->language->extensions[0]);
    save_text(package, folder.bytes, name.bytes, source->source.bytes);
    buffer_free(&folder);
    buffer_free(&name);
}
