/* The little that must be known of a source before it is built. No compiler is asked, so these
 * look at the text, with its comments and strings blanked out. */
#ifndef COMMON_SOURCE_H
#define COMMON_SOURCE_H

#include "common/buffer.h"

/* The source with spaces for its comments and for the insides of its strings. Offsets stay. */
buffer blank_out(const char *source, gw_syntax syntax);

/* The next place from `from` on where the word stands on its own, or NULL. */
const char *find_word(const char *code, const char *from, const char *word);

/* From an opening bracket to its partner, or to the end of the code. */
const char *closing_bracket(const char *opener);

/* The start of a line, by its number from 1; or the end of the text. */
const char *find_line(const char *text, long number);

bool is_name_character(char c);

typedef struct definition {
    const char *name;
    const char *parameters, *parameters_end; /* without their brackets */
} definition;

bool find_definition(const char *code, const char *name, definition *found);

/* The end of the parameter that starts there: a comma, or the end of them all. */
const char *end_of_parameter(const definition *function, const char *start);
size_t count_parameters(const definition *function);

/* In the rest, `code` is the blanked `source`. */
bool reads_stdin(const char *source, const char *code);

/* Whether the source is that function, and not a program that reads stdin. */
bool is_function(const char *source, const char *code, const gw_signature *function);

bool guess_function_name(const char *code, buffer *name);

/* The function that a judge would call with a sample as its arguments: `solution`, or the first
 * that nothing else calls. False if the source is a program that reads the sample from stdin. */
bool guess_function(const char *source, const char *code, const char *sample, buffer *name);

#endif
