#include "text/sections.h"

#include "system/messages.h"
#include "text/lines.h"

#include <string.h>

enum { MOST_SHOWN = 1 << 20, FIRST_LINES = 16, LAST_LINES = 8, LONGEST_LINE = 200, GAP = 4 };

void put_heading(buffer *text, const char *heading) {
    buffer_put(text, "\n");
    put_sentence(text, "%-s", heading);
}

static size_t trimmed_size(const char *text, size_t size) {
    return gw_length(gw_skip_back(gw_sized(text, size), GW_WHITESPACE));
}

void write_tidy(gw_sink sink, const char *text, size_t size) {
    size_t shown = gw_length(gw_first_bytes(gw_sized(text, size), MOST_SHOWN));
    write_printable(sink, text, trimmed_size(text, shown), true);
}

void put_whole_section(buffer *text, const char *heading, const char *body, size_t size) {
    put_heading(text, heading);
    write_tidy(buffer_sink(text), body, size);
    if (trimmed_size(body, size) == 0) put_words(text, "(nothing)");
    buffer_put(text, size > MOST_SHOWN ? " ...\n" : "\n");
}

void put_section(buffer *text, const char *heading, const char *body) {
    put_whole_section(text, heading, body, strlen(body));
}

static void put_short_line(buffer *text, const char *line, size_t length) {
    size_t shown = gw_length(gw_first_bytes(gw_sized(line, length), LONGEST_LINE));
    write_tidy(buffer_sink(text), line, shown);
    buffer_put(text, shown < length ? " ...\n" : "\n");
}

void put_screenful(buffer *text, const char *body, size_t size) {
    size = trimmed_size(body, size);
    if (size == 0) return;
    size_t lines = 1;
    for (size_t i = 0; i < size; i++)
        if (body[i] == '\n') lines++;
    size_t left_out = 0;
    if (lines > FIRST_LINES + LAST_LINES + 1) left_out = lines - FIRST_LINES - LAST_LINES;
    size_t start = 0;
    for (size_t line = 0; line < lines; line++) {
        const char *end = memchr(body + start, '\n', size - start);
        size_t length = end ? (size_t)(end - body) - start : size - start;
        if (line == FIRST_LINES && left_out > 0)
            put_sentence(text, "... (%zu more lines)", left_out);
        if (line < FIRST_LINES || line >= FIRST_LINES + left_out)
            put_short_line(text, body + start, length);
        start += length + 1;
    }
}

void put_short_section(buffer *text, const char *heading, const char *body, size_t size) {
    put_heading(text, heading);
    if (trimmed_size(body, size) == 0) put_sentence(text, "(nothing)");
    put_screenful(text, body, size);
}

/* A colour's code ends in 'm', and takes no room. */
static int width_of_line(const char *line) {
    buffer plain = {0};
    for (; *line && *line != '\n'; line++) {
        if (*line == '\033' && strchr(line, 'm'))
            line = strchr(line, 'm');
        else
            buffer_add(&plain, line, 1);
    }
    int width = display_width(buffer_text(&plain));
    buffer_free(&plain);
    return width;
}

int width_of_block(const char *block) {
    int widest = 0;
    for (; *block; block = next_line(block)) {
        int width = width_of_line(block);
        if (width > widest) widest = width;
    }
    return widest;
}

int height_of_block(const char *block) {
    int lines = 0;
    for (; *block; block = next_line(block)) lines++;
    return lines;
}

void add_column(buffer *block, int least_width, const char *right) {
    const char *left = buffer_text(block);
    int width = width_of_block(left);
    if (width < least_width) width = least_width;
    if (width > 0) width += GAP;
    buffer joined = {0};
    for (; *left || *right; left = next_line(left), right = next_line(right)) {
        int length = (int)strcspn(right, "\n");
        buffer_add(&joined, left, strcspn(left, "\n"));
        int padding = length > 0 ? width - width_of_line(left) : 0;
        buffer_printf(&joined, "%*s%.*s\n", padding, "", length, right);
    }
    buffer_free(block);
    *block = joined;
}
