#include "support.h"

#include <stdlib.h>

/* A judge is told in English, so the library gets an empty catalogue. */
const gw_words gw_korean[] = {{NULL, NULL}};

void *need(void *made, const char *what) {
    if (made) return made;
    perror(what);
    exit(EXIT_FAILURE);
}

void require(gw_status status, const gw_error *error) {
    if (status == GW_OK) return;
    (void)fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

text read_stream(FILE *stream) {
    text all = {0};
    size_t capacity = 0;
    while (all.size == capacity) {
        capacity = 2 * capacity + BUFSIZ;
        all.bytes = need(realloc(all.bytes, capacity), "reading");
        all.size += fread(all.bytes + all.size, 1, capacity - all.size, stream);
    }
    if (ferror(stream)) need(NULL, "reading");
    return all;
}

text read_path(const char *path) {
    FILE *file = need(fopen(path, "rb"), path);
    text all = read_stream(file);
    (void)fclose(file);
    return all;
}
