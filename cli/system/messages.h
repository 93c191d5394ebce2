/* The language of messages. They are written in English, and the library gives their Korean. */
#ifndef CLI_SYSTEM_MESSAGES_H
#define CLI_SYSTEM_MESSAGES_H

#include "system/printable.h"

bool locale_is_korean(void);
void use_korean(bool wanted);
bool is_korean(void);

/* One whole message, in the user's language. It allocates nothing. */
void write_words(gw_sink sink, const char *message);
void put_words(buffer *to, const char *format, ...) PRINTF_LIKE(2);
/* The same and a newline, made safe for a terminal. */
void put_sentence(buffer *to, const char *format, ...) PRINTF_LIKE(2);
/* Each line is a message, or else stays as it is. */
void put_lines_of_words(buffer *to, const char *lines);

const char *pick_words(gw_words words);

/* A story whose captions are in that language. */
gw_story *new_story(const gw_setup *setup);

#endif
