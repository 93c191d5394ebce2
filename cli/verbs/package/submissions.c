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

static const known_program *find_program_for(const package *p) {
    if (p->about->has_raised_limit) return NULL; /* their arrays are sized for the judge's limits */
    for (size_t i = 0; i < COUNT(known_programs); i++) {
        const known_program *known = &known_programs[i];
        if (strcmp(known->problem, p->about->name) == 0 && follows_rules(known, &p->command->rules))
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

static void save_known_program(package *p, const known_program *known) {
    buffer text = {0};
    if (known->rule) {
        buffer value = changed_rule(&p->command->rules, known->rule);
        if (value.size > 0) buffer_printf(&text, "#define %s %s\n\n", known->macro, value.bytes);
        buffer_free(&value);
    }
    put_whole_program(&text, known->file);
    save_text(p, "submissions/accepted", known->file, text.bytes);
    buffer_free(&text);
}

bool save_accepted_submission(package *p) {
    if (!p->about->name) {
        save_submission(p, "accepted", "reference", &p->court.jury.reference);
        return false;
    }
    const known_program *known = find_program_for(p);
    if (known)
        save_known_program(p, known);
    else
        save_library_program(p, "submissions/accepted/gridwit", "solver.c");
    return !known;
}

/* The name of the last class that is declared outside any other before main(). */
static void put_main_class(buffer *to, const char *code) {
    definition entry;
    const char *end = find_definition(code, "main", &entry) ? entry.name : code;
    const char *name = "Main";
    int depth = 0;
    for (const char *at = code; at < end; at++) {
        if (*at == '{') depth++;
        if (*at == '}') depth--;
        if (depth == 0 && at == find_word(code, at, "class")) name = at + strlen("class");
    }
    name += strspn(name, " \t\r\n");
    while (is_name_character(*name)) buffer_add(to, name++, 1);
}

/* A Java file must be named for its class, so it gets a folder. */
void save_submission(package *p, const char *verdict_folder, const char *stem,
                     const program *source) {
    buffer folder = {0};
    buffer name = {0};
    buffer_printf(&folder, "submissions/%s", verdict_folder);
    if (source->language == &java_language) {
        buffer_printf(&folder, "/%s", stem);
        put_main_class(&name, source->code.bytes);
    } else {
        buffer_put(&name, stem);
    }
    buffer_put(&name, source->language->extensions[0]);
    save_text(p, folder.bytes, name.bytes, source->source.bytes);
    buffer_free(&folder);
    buffer_free(&name);
}
