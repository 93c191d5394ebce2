#include "problem/entries.h"

#include "core/env.h"

#define BLANKS " \t"

gw_slice gw_take_file_line(gw_slice *rest) {
    return gw_skip_back(gw_take_up_to_newline(rest), GW_WHITESPACE);
}

void gw_skip_comments(gw_slice *rest) {
    while (rest->at < rest->end) {
        gw_slice after = *rest;
        gw_slice line = gw_take_file_line(&after);
        if (gw_length(line) > 0 && *line.at != '#') return;
        *rest = after;
    }
}

gw_slice gw_entries_of(gw_slice file) {
    gw_skip_comments(&file);
    gw_take_file_line(&file);
    return file;
}

static bool is_indented(gw_slice line) {
    return gw_skip(line, BLANKS).at > line.at;
}

/* The first outside quotes, since a symbol in a head may be a colon. NULL if there is none. */
static const char *find_colon(gw_slice line) {
    bool is_quoted = false;
    for (const char *at = line.at; at < line.end; at++) {
        if (*at == '"') is_quoted = !is_quoted;
        if (*at == ':' && !is_quoted) return at;
    }
    return NULL;
}

/* Consumes the indented lines, with any blank ones between them, and gives the end of the last. */
static const char *take_indented_lines(gw_slice *rest, const char *end) {
    for (gw_slice after = *rest; after.at < after.end;) {
        gw_slice line = gw_take_file_line(&after);
        if (gw_length(line) == 0) continue;
        if (!is_indented(line)) break;
        end = line.end;
        *rest = after;
    }
    return end;
}

gw_status gw_take_file_entry(gw_slice whole, gw_slice *rest, gw_file_entry *entry,
                             gw_error *error) {
    gw_skip_comments(rest);
    if (rest->at == rest->end) return GW_END;
    gw_slice line = gw_take_file_line(rest);
    const char *colon = find_colon(line);
    if (is_indented(line))
        return gw_refuse(error, gw_place_of(whole, line.at),
                         "this line is indented, but no entry stands right above it");
    if (!colon)
        return gw_refuse(error, gw_place_of(whole, line.at),
                         "this line has no colon; indent it if it belongs to the entry above");
    gw_slice text = {colon + 1, take_indented_lines(rest, line.end)};
    entry->head = gw_skip_back((gw_slice){line.at, colon}, BLANKS);
    entry->text = gw_skip(text, GW_WHITESPACE);
    return GW_OK;
}

gw_slice gw_take_prose_word(gw_slice *text) {
    gw_slice word = {text->at, text->at};
    while (word.end < text->end && !gw_is_one_of((uint8_t)*word.end, GW_WHITESPACE)) word.end++;
    *text = gw_skip((gw_slice){word.end, text->end}, GW_WHITESPACE);
    return word;
}

/* If the first line stands beside the head, it tells nothing, and the others lose all of theirs. */
gw_block_lines gw_open_block(gw_slice text) {
    const char *start = text.at;
    while (gw_is_one_of((uint8_t)start[-1], BLANKS)) start--;
    bool has_own_line = start[-1] == '\n';
    return (gw_block_lines){text, has_own_line ? (size_t)(text.at - start) : SIZE_MAX};
}

gw_slice gw_take_block_line(gw_block_lines *lines) {
    gw_slice line = gw_take_file_line(&lines->rest);
    size_t blanks = (size_t)(gw_skip(lines->rest, BLANKS).at - lines->rest.at);
    lines->rest.at += GW_MIN(blanks, lines->indentation);
    return line;
}

bool gw_is_named_head(gw_slice head, const char *word, gw_slice *name) {
    if (!gw_starts_with(head, word)) return false;
    gw_slice after = {head.at + strlen(word), head.end};
    *name = gw_skip(after, BLANKS);
    return name->at > after.at;
}
