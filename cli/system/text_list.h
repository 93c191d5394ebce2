/* A list of texts, which it owns. All zero is empty. */
#ifndef CLI_SYSTEM_TEXT_LIST_H
#define CLI_SYSTEM_TEXT_LIST_H

#include "system/buffer.h"

typedef struct text_list {
    char **at; /* followed by a NULL, once there are any */
    size_t count;
} text_list;

void add_text(text_list *list, const char *text);
void add_formatted(text_list *list, const char *format, ...) GW_PRINTF(2);
/* Up to a NULL. The array itself may be NULL. */
void add_texts(text_list *list, const char *const *texts);
#define ADD_TEXTS(list, ...) add_texts(list, (const char *const[]){__VA_ARGS__, NULL})

/* As add_texts() takes them. */
static inline const char *const *texts_of(const text_list *list) {
    return (const char *const *)list->at;
}

bool has_text(const text_list *list, const char *text);
void free_texts(text_list *list);

/* The same on every machine. */
uint64_t hash_text(const char *text);

#endif
