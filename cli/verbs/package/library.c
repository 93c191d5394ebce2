/* Saves the part of the library that a shipped program needs, and no more. It does as a linker
 * does: a source is taken if it defines a name that a taken one uses, and so is each header that a
 * taken one includes. The sources are ours, so their layout tells which is which: only a
 * declaration starts at the margin, and every exported name starts with gw_. */
#include "verbs/package/package.h"

#include "text/embedded.h"
#include "text/lines.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define PREFIX "gw_"
#define INCLUDE "#include \""

typedef struct exported_name {
    const char *at;
    size_t length;
    const embedded_file *source;
} exported_name;

typedef struct linker {
    package *package;
    const char *folder;
    exported_name *exports;
    size_t export_count;
    text_list taken;
} linker;

static size_t name_length(const char *at) {
    size_t length = 0;
    while (isalnum((unsigned char)at[length]) || at[length] == '_') length++;
    return length;
}

static bool begins(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* The name just before the first bracket or equals sign of a line that starts an exported
 * definition; otherwise NULL. */
static const char *name_defined_at(const char *line) {
    if (!isalpha((unsigned char)*line) || begins(line, "static") || begins(line, "typedef"))
        return NULL;
    const char *end = line + strcspn(line, "([=\n");
    if (*end == '\n') return NULL;
    while (end[-1] == ' ') end--;
    const char *name = end;
    while (name > line && name_length(name - 1) > 0) name--;
    return begins(name, PREFIX) ? name : NULL;
}

static bool is_header(const char *name) {
    return strcmp(strrchr(name, '.'), ".h") == 0;
}

static void list_exports(linker *linker) {
    for (const embedded_file *file = library_files; file->name; file++) {
        if (is_header(file->name)) continue;
        for (const char *line = file->text; *line; line = next_line(line)) {
            const char *name = name_defined_at(line);
            if (!name) continue;
            size_t size = (linker->export_count + 1) * sizeof *linker->exports;
            linker->exports = need(realloc(linker->exports, size));
            linker->exports[linker->export_count++] =
                (exported_name){name, name_length(name), file};
        }
    }
}

static void take_needs_of(linker *linker, const char *name, const char *text);

static void take(linker *linker, const embedded_file *file) {
    if (has_text(&linker->taken, file->name)) return;
    add_text(&linker->taken, file->name);
    save_text(linker->package, linker->folder, file->name, file->text);
    take_needs_of(linker, file->name, file->text);
}

/* Each of them, since sources for different processors define the same names. */
static void take_definitions_of(linker *linker, const char *name) {
    size_t length = name_length(name);
    for (size_t i = 0; i < linker->export_count; i++) {
        exported_name known = linker->exports[i];
        if (known.length == length && memcmp(known.at, name, length) == 0)
            take(linker, known.source);
    }
}

static void take_included(linker *linker, const char *quoted) {
    size_t length = strcspn(quoted, "\"");
    for (const embedded_file *file = library_files; file->name; file++)
        if (strlen(file->name) == length && begins(quoted, file->name)) take(linker, file);
}

/* A header declares far more than it uses. Its uses are in its macros and inline functions. */
static bool may_use_names(const char *declaration, bool is_in_header) {
    return !is_in_header || begins(declaration, "static") || begins(declaration, "#define");
}

static void take_needs_of(linker *linker, const char *name, const char *text) {
    bool is_in_header = is_header(name);
    const char *declaration = text;
    for (const char *at = text; *at;) {
        size_t length = name_length(at);
        if (begins(at, INCLUDE)) take_included(linker, at + strlen(INCLUDE));
        if (begins(at, PREFIX) && may_use_names(declaration, is_in_header))
            take_definitions_of(linker, at);
        if (*at == '\n' && !isspace((unsigned char)at[1])) declaration = at + 1;
        if (begins(at, "/* "))
            at = strstr(at, "*/");
        else
            at += length > 0 ? length : 1;
    }
}

void save_with_library(package *package, const char *folder, const embedded_file *sources) {
    linker linker = {.package = package, .folder = folder};
    list_exports(&linker);
    for (const embedded_file *source = sources; source->name; source++) take(&linker, source);
    free(linker.exports);
    free_texts(&linker.taken);
}
