/* Boards as people bring them, and what must come of each. */
#ifndef TESTS_FORMS_H
#define TESTS_FORMS_H

#include <stddef.h>

typedef struct form {
    const char *puzzle, *input, *output;
    const char *refusal; /* how "LINE:COLUMN: cause" starts, after the output; or NULL */
} form;

extern const form forms[];
extern const size_t form_count;

#endif
