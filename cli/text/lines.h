/* Moving among the lines of a text that ends in a NUL. */
#ifndef CLI_TEXT_LINES_H
#define CLI_TEXT_LINES_H

#include <string.h>

static inline const char *start_of_line(const char *text, const char *at) {
    while (at > text && at[-1] != '\n') at--;
    return at;
}

static inline const char *end_of_line(const char *at) {
    return at + strcspn(at, "\n");
}

/* The end of the text, if no line follows. */
static inline const char *next_line(const char *at) {
    const char *end = end_of_line(at);
    return *end ? end + 1 : end;
}

#endif
