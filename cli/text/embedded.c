#include "text/embedded.h"

#include "system/system.h"

#include <assert.h>
#include <string.h>

const char *embedded_text(const embedded_file *table, const char *name) {
    const embedded_file *file = table;
    while (file->name && strcmp(file->name, name) != 0) file++;
    assert(file->name);
    return file->text;
}

void put_embedded_files(const char *folder, const embedded_file *table) {
    for (const embedded_file *file = table; file->name; file++)
        put_text_file(folder, file->name, file->text);
}
