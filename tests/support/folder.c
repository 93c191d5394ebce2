#include "folder.h"

#include "problem/entries.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

GW_PRINTF(2) static void require(bool holds, const char *format, ...) {
    if (holds) return;
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(stderr, format, arguments);
    va_end(arguments);
    (void)fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

GW_PRINTF(3) static void append(char *text, size_t capacity, const char *format, ...) {
    size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text + used, capacity - used, format, arguments);
    va_end(arguments);
    require(used + (size_t)length < capacity, "this is too long: %s", text);
}

static void copy_line(char line[LINE_SIZE], gw_slice text) {
    line[0] = '\0';
    append(line, LINE_SIZE, "%.*s", (int)gw_length(text), text.at);
}

void read_source(const char *file, char source[MOST_SOURCE]) {
    char path[FILENAME_MAX];
    (void)snprintf(path, sizeof path, "%s/%s", SOURCE_DIR, file);
    FILE *stream = fopen(path, "r");
    require(stream, "%s is missing", file);
    size_t size = fread(source, 1, MOST_SOURCE, stream);
    require(size < MOST_SOURCE && fclose(stream) == 0, "%s is too long", file);
    source[size] = '\0';
}

static void read_from_folder(const char *problem, const char *name, char source[MOST_SOURCE]) {
    char file[LINE_SIZE] = "";
    append(file, sizeof file, "problems/%s/%s", problem, name);
    read_source(file, source);
}

/* Consumes "name=value" and the space after it. */
static bool take_rule(const char **rules, char name[LINE_SIZE], char value[LINE_SIZE]) {
    int length = 0;
    if (sscanf(*rules, "%99[a-z]=%99s %n", name, value, &length) != 2) return false;
    *rules += length;
    return true;
}

static void add_rule(variant *variant, const char *plain, char *name, const char *value) {
    bool is_flag = strcmp(value, "yes") == 0;
    append(variant->options, sizeof variant->options, " --%s %s", name, is_flag ? "" : value);
    for (char *letter = name; *letter; letter++) *letter = (char)toupper((unsigned char)*letter);
    char test[LINE_SIZE] = "";
    append(test, sizeof test, "#ifndef %s\n", name);
    if (!strstr(plain, test)) variant->suits_plain = false;
    append(variant->flags, sizeof variant->flags, " -D%s=%s", name, is_flag ? "true" : value);
}

static void add_variant(problem_folder *folder, const char *problem, gw_slice rules) {
    require(folder->variant_count < MOST_VARIANTS, "%s has too many variants", problem);
    variant *added = &folder->variants[folder->variant_count++];
    *added = (variant){.problem = problem, .suits_plain = true};
    copy_line(added->rules, rules);
    append(added->flags, sizeof added->flags, "-I'%s/problems/%s'", SOURCE_DIR, problem);
    char name[LINE_SIZE];
    char value[LINE_SIZE];
    for (const char *rest = added->rules; take_rule(&rest, name, value);)
        add_rule(added, folder->plain, name, value);
}

static void add_patch(problem_folder *folder, bool is_near_miss, gw_slice name, gw_slice lines) {
    const variant *latest = &folder->variants[folder->variant_count - 1];
    require(folder->patch_count < MOST_PATCHES, "%s has too many patches", latest->problem);
    patch *added = &folder->patches[folder->patch_count++];
    *added = (patch){.is_near_miss = is_near_miss, .variant = latest, .lines = lines};
    copy_line(added->name, name);
}

static void add_entry(problem_folder *folder, const char *problem, gw_file_entry entry) {
    gw_slice name;
    if (gw_equals(entry.head, "inputs"))
        copy_line(folder->inputs, entry.text);
    else if (gw_equals(entry.head, "narrowed"))
        copy_line(folder->narrowed, entry.text);
    else if (gw_equals(entry.head, "raised"))
        copy_line(folder->raised, entry.text);
    else if (gw_equals(entry.head, "rules"))
        add_variant(folder, problem, entry.text);
    else if (gw_is_named_head(entry.head, "mistake", &name))
        add_patch(folder, false, name, entry.text);
    else if (gw_is_named_head(entry.head, "near miss", &name))
        add_patch(folder, true, name, entry.text);
    else
        require(false, "%s/tests.txt: what is '%.*s'?", problem, (int)gw_length(entry.head),
                entry.head.at);
}

static bool has_description(const char *name) {
    gw_problem *problem = load_variant(&(variant){.problem = name}, &(gw_rules){0});
    bool has = gw_problem_about(problem)->description != NULL;
    gw_problem_free(problem);
    return has;
}

const problem_folder *read_folder(const char *problem) {
    static problem_folder folder;
    if (!has_description(problem)) return NULL;
    memset(&folder, 0, sizeof folder);
    read_from_folder(problem, "plain.c", folder.plain);
    read_from_folder(problem, "tests.txt", folder.tests);
    add_variant(&folder, problem, gw_slice_of(""));
    gw_slice whole = gw_slice_of(folder.tests);
    gw_slice rest = whole;
    gw_file_entry entry;
    gw_error error = {0};
    gw_status status;
    while ((status = gw_take_file_entry(whole, &rest, &entry, &error)) == GW_OK)
        add_entry(&folder, problem, entry);
    require(status == GW_END, "%s/tests.txt:%d: %s", problem, (int)error.line, error.message);
    return &folder;
}

/* Consumes the lines that start with the sign, and joins what follows it. */
static void take_signed_lines(gw_slice *lines, char sign, char text[MOST_SOURCE]) {
    text[0] = '\0';
    for (; lines->at < lines->end && *lines->at == sign; *lines = gw_skip(*lines, GW_WHITESPACE)) {
        gw_slice line = gw_take_file_line(lines);
        append(text, MOST_SOURCE, "%s%.*s", *text ? "\n" : "", (int)gw_length(line) - 1,
               line.at + 1);
    }
}

/* The end of the wanted text, if the source starts with it. White space does not count, so that
 * formatting plain.c breaks no patch. */
static char *match(char *source, const char *wanted) {
    for (; *wanted; wanted++) {
        if (isspace((unsigned char)*wanted)) continue;
        source += strspn(source, GW_WHITESPACE);
        if (*source++ != *wanted) return NULL;
    }
    return source;
}

/* Replaces the first that there is. */
static bool replace(char source[MOST_SOURCE], const char *old_text, const char *new_text) {
    for (char *at = source; *at; at++) {
        const char *end = isspace((unsigned char)*at) ? NULL : match(at, old_text);
        if (!end) continue;
        char tail[MOST_SOURCE] = "";
        append(tail, sizeof tail, "%s", end);
        *at = '\0';
        append(source, MOST_SOURCE, "%s%s", new_text + strspn(new_text, " "), tail);
        return true;
    }
    return false;
}

void apply_patch(const problem_folder *folder, const patch *patch, char source[MOST_SOURCE]) {
    memcpy(source, folder->plain, MOST_SOURCE);
    for (gw_slice lines = patch->lines; lines.at < lines.end;) {
        char old_text[MOST_SOURCE];
        char new_text[MOST_SOURCE];
        take_signed_lines(&lines, '-', old_text);
        take_signed_lines(&lines, '+', new_text);
        require(*old_text && replace(source, old_text, new_text), "%s, %s: plain.c has no '%s'",
                patch->variant->problem, patch->name, old_text);
    }
}

gw_problem *load_variant(const variant *variant, gw_rules *rules) {
    gw_error error = {0};
    *rules = gw_default_rules(gw_puzzle_find(variant->problem));
    char name[LINE_SIZE];
    char value[LINE_SIZE];
    for (const char *rest = variant->rules; take_rule(&rest, name, value);)
        require(gw_rules_set(rules, name, value, &error) == GW_OK, "%s", error.message);
    gw_problem *problem = gw_problem_new(NULL);
    require(problem && gw_problem_load(problem, variant->problem, rules, &error) == GW_OK,
            "problems/%s/problem.txt:%d:%d: %s", variant->problem, (int)error.line,
            (int)error.column, error.message);
    return problem;
}
