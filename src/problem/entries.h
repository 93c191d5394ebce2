/* The lines of a problem.txt. An entry is a head, a colon and a text, which goes on over the
 * indented lines below. Between entries, blank lines and those that start with # do not count.
 *
 *     caption ripe: Every tomato is ripe
 *       after {1 day}
 *
 * This layer knows no head, and allocates nothing. */
#ifndef GW_PROBLEM_ENTRIES_H
#define GW_PROBLEM_ENTRIES_H

#include "core/error.h"

typedef struct gw_file_entry {
    gw_slice head; /* caption ripe */
    gw_slice text; /* from the colon to the end of its last line, less the blanks at both ends */
} gw_file_entry;

/* Consumes a line and its end, and gives it without the blanks at its end. */
gw_slice gw_take_file_line(gw_slice *rest);

/* Consumes the lines before the next entry. */
void gw_skip_comments(gw_slice *rest);

/* What follows the line with the version. */
gw_slice gw_entries_of(gw_slice file);

/* Consumes an entry of `rest`, which lies in `whole`. GW_END if there is no other. */
gw_status gw_take_file_entry(gw_slice whole, gw_slice *rest, gw_file_entry *entry, gw_error *error);

/* Consumes a word of an entry's text, and the whitespace after it. */
gw_slice gw_take_prose_word(gw_slice *text);

/* An entry's text as lines, less the indentation of the first. */
typedef struct gw_block_lines {
    gw_slice rest;
    size_t indentation;
} gw_block_lines;

gw_block_lines gw_open_block(gw_slice text);
gw_slice gw_take_block_line(gw_block_lines *lines);

/* Whether the head is the word and then a name. If so, it gives the name. */
bool gw_is_named_head(gw_slice head, const char *word, gw_slice *name);

#endif
