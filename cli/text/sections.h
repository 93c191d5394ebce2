/* The parts of a report. All that a program wrote is made safe for a terminal. */
#ifndef CLI_TEXT_SECTIONS_H
#define CLI_TEXT_SECTIONS_H

#include "system/printable.h"

/* A blank line, and a message. */
void put_heading(buffer *text, const char *heading);

/* Without its trailing whitespace. */
void write_tidy(gw_sink sink, const char *text, size_t size);

/* A heading and all of a text. */
void put_section(buffer *text, const char *heading, const char *body);
void put_whole_section(buffer *text, const char *heading, const char *body, size_t size);

/* The same with the first and the last lines of a long text, and the start of each long line. */
void put_short_section(buffer *text, const char *heading, const char *body, size_t size);
void put_screenful(buffer *text, const char *body, size_t size);

/* The columns and the lines that a block of lines takes. It may have colours. */
int width_of_block(const char *block);
int height_of_block(const char *block);

/* Puts `right` beside `block`, which is at least `least_width` wide. */
void add_column(buffer *block, int least_width, const char *right);

#endif
