#include "text/embedded.h"

#include "system/system.h"

#include <assert.h>
#include <string.h>

static const char *find_text(const embedded_file *table, const char *name) {
    const embedded_file *file = table;
    while (file->name && strcmp(file->name, name) != 0) file++;
    return file->text;
}

const char *embedded_text(const embedded_file *table, const char *name) {
    const char *text = find_text(table, name);
    assert(text);
    return text;
}

const char *problem_source(const embedded_file *table, const char *problem, const char *name) {
    buffer path = {0};
    buffer_printf(&path, "%s_%s", problem, name);
    const char *text = find_text(table, path.bytes);
    buffer_free(&path);
    return text;
}

void put_embedded_files(const char *folder, const embedded_file *table) {
    for (const embedded_file *file = table; file->name; file++)
        put_text_file(folder, file->name, file->text);
}
