/* The language of the command. Its formats are messages, as the library's core/message.h has them,
 * and their Korean is in po/command.po. */
#ifndef CLI_SYSTEM_MESSAGES_H
#define CLI_SYSTEM_MESSAGES_H

#include "core/message.h"
#include "system/printable.h"

extern const gw_words command_korean[];

bool locale_is_korean(void);
void use_korean(bool wanted);
bool is_korean(void);

/* These are in the user's language, as stderr is. They allocate nothing. */
const gw_words *users_catalogue(void);
const char *translate(const char *text); /* a fixed one, of the command or the library */
const char *in_users_language(gw_words words);
const char *cause_of(const gw_error *error);

/* JSON and CSV are for programs, so then all that is worded for stdout is English. */
void keep_output_english(void);

/* These are in the language of stdout. */
const gw_words *output_catalogue(void);
const char *in_output_language(gw_words words);
#define put_words(to, ...) put_words_in(to, output_catalogue(), __VA_ARGS__)
/* The same and a newline, made safe for a terminal. */
void put_sentence(buffer *to, const char *format, ...) GW_PRINTF(2);
gw_story *new_story(const gw_setup *setup);

void put_words_in(buffer *to, const gw_words *catalogue, const char *format, ...) GW_PRINTF(3);
void put_message(buffer *to, const gw_words *catalogue, const char *format, va_list arguments);

/* An error as the library would make it, with no place. */
gw_error command_error(const char *format, ...) GW_PRINTF(1);

/* As strerror(), but the usual causes are terms. */
const char *describe_errno(int number);

#endif
