/* Questions about files that are put in the same way on every system. */
#include "system/system.h"

#include <stdlib.h>
#include <string.h>

bool read_all(int fd, buffer *into, size_t limit) {
    char chunk[1 << 16];
    while (limit > 0) {
        ptrdiff_t got = read_some(fd, chunk, limit < sizeof chunk ? limit : sizeof chunk);
        if (got < 0) return false;
        if (got == 0) break;
        buffer_add(into, chunk, (size_t)got);
        limit -= (size_t)got;
    }
    return true;
}

bool path_exists(const char *path) {
    return info_of_path(path).kind != NO_FILE;
}

bool is_installed(const char *program) {
    buffer path = find_program(program);
    bool exists = path.size > 0;
    buffer_free(&path);
    return exists;
}

bool is_folder(const char *path) {
    return info_of_path(path).kind == FOLDER;
}

static void take_name(void *names, const char *name) {
    add_text(names, name);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool list_names(const char *folder, text_list *names) {
    if (!list_folder(folder, take_name, names)) return false;
    if (names->count > 0) qsort(names->at, names->count, sizeof *names->at, compare_names);
    return true;
}
