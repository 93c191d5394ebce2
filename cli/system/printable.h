/* Text for a terminal: made harmless, quoted and laid out. */
#ifndef CLI_SYSTEM_PRINTABLE_H
#define CLI_SYSTEM_PRINTABLE_H

#include "system/system.h"

/* Writes text with its control characters and broken UTF-8 spelled out as \xNN. */
bool write_printable(gw_sink sink, const char *text, size_t size, bool keep_layout);
void buffer_put_printable(buffer *to, const char *text, bool keep_layout);

/* As one word of a shell command. */
void buffer_put_quoted(buffer *to, const char *word);

/* Widths are in the columns of a terminal. */
void buffer_put_padded(buffer *to, const char *text, int width);
/* A paragraph, broken at its spaces. */
void buffer_put_wrapped(buffer *to, const char *text, int indent, int width);
void buffer_put_indented(buffer *to, const char *lines, int indent);

#endif
