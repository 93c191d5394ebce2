#ifndef CLI_TEXT_PAGER_H
#define CLI_TEXT_PAGER_H

#include "system/printable.h"

typedef struct pages {
    size_t count;
    void (*put_page)(void *context, size_t index, buffer *text);
    void *context;
    int width, height; /* that they need */
} pages;

/* Lets the user step through them. False, with nothing shown, if there is no terminal that they fit
 * on. */
bool page_through(pages pages);

#endif
