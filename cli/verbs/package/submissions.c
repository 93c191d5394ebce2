/* Submissions in source form. The accepted one is an ordinary program where there is one for the
 * problem's rules and limits, and otherwise the library's own solver. */
#include "verbs/package/package.h"

#include "judge/languages/language.h"
#include "text/embedded.h"

#include <string.h>

typedef struct known_program {
    const char *problem, *file;
    const char *rule, *macro; /* a rule that it takes, or NULL */
} known_program;

static const known_program known_programs[] = {
#define SOLVED_BY(problem, file) {problem, file, NULL, NULL},
#define PUZZLE_SOLVED_BY(problem, file, rule, macro) {problem, file, rule, macro},
#include "examples/programs/list.inc"
#include "examples/programs/puzzles.inc"
#undef SOLVED_BY
#undef PUZZLE_SOLVED_BY
};

static bool follows_rules(const known_program *known, const gw_rules *rules) {
    for (size_t i = 0; rules->puzzle && gw_option_at(rules->puzzle, i); i++) {
        const char *name = gw_option_at(rules->puzzle, i)->name;
        bool is_taken = known->rule && strcmp(known->rule, name) == 0;
        if (changes_problem(rules, name) && !is_taken) return false;
    }
    return true;
}

static const known_program *find_program_for(const package *package) {
    if (package->about->has_raised_limit)
        return NULL; /* their arrays are sized for the judge's limits */
    for (size_t i = 0; i < COUNT(known_programs); i++) {
        const known_program *known = &known_programs[i];
        if (strcmp(known->problem, package->about->name) == 0 &&
            follows_rules(known, &package->command->rules))
            return known;
    }
    return NULL;
}

/* With the text of each file that it includes in quotes, so that it is one file. */
static void put_whole_program(buffer *to, const char *file) {
    static const char directive[] = "#include \"";
    for (const char *line = embedded_text(program_files, file); *line;) {
        size_t length = strcspn(line, "\n") + 1;
        if (strncmp(line, directive, strlen(directive)) == 0) {
            const char *name = line + strlen(directive);
            buffer included = {0};
            buffer_add(&included, name, strcspn(name, "\""));
            put_whole_program(to, included.bytes);
            buffer_free(&included);
        } else {
            buffer_add(to, line, length);
        }
        line += length;
    }
}

static void save_known_program(package *package, const known_program *known) {
    buffer text = {0};
    if (known->rule) {
        buffer value = changed_rule(&package->command->rules, known->rule);
        if (value.size > 0) buffer_printf(&text, "#define %s %s\n\n", known->macro, value.bytes);
        buffer_free(&value);
    }
    put_whole_program(&text, known->file);
    save_text(package, "submissions/accepted", known->file, text.bytes);
    buffer_free(&text);
}

bool save_accepted_submission(package *package) {
    if (!package->about->name) {
        save_submission(package, "accepted", "reference", &package->harness.oracle.reference);
        return false;
    }
    const known_program *known = find_program_for(package);
    if (known)
        save_known_program(package, known);
    else
        save_library_program(package, "submissions/accepted/gridwit", "solver.c");
    return !known;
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
