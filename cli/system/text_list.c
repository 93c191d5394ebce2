#include "system/text_list.h"

#include <stdlib.h>
#include <string.h>

void add_text(text_list *list, const char *text) {
    list->at = need(realloc(list->at, (list->count + 2) * sizeof *list->at));
    list->at[list->count++] = need(strdup(text));
    list->at[list->count] = NULL;
}

void add_formatted(text_list *list, const char *format, ...) {
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    add_text(list, buffer_text(&text));
    buffer_free(&text);
}

void add_texts(text_list *list, const char *const *texts) {
    for (; texts && *texts; texts++) add_text(list, *texts);
}

bool has_text(const text_list *list, const char *text) {
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->at[i], text) == 0) return true;
    return false;
}

void free_texts(text_list *list) {
    for (size_t i = 0; i < list->count; i++) free(list->at[i]);
    free(list->at);
    *list = (text_list){0};
}

/* FNV-1a. */
uint64_t hash_text(const char *text) {
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (const char *at = text; *at; at++) {
        hash ^= (uint8_t)*at;
        hash *= UINT64_C(0x100000001B3);
    }
    return hash;
}
