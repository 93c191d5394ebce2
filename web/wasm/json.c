#include "json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *reply;
static size_t size, capacity;
static bool starved;

static void put(char c) {
    if (size == capacity && !starved) {
        char *larger = realloc(reply, 2 * capacity + 4096);
        starved = !larger;
        if (larger) reply = larger, capacity = 2 * capacity + 4096;
    }
    if (!starved) reply[size++] = c;
}

static void put_all(const char *text) {
    while (*text) put(*text++);
}

void json_begin(void) {
    size = 0;
    starved = false;
}

const char *json_end(void) {
    put('\0');
    return starved ? NULL : reply;
}

static void put_key(const char *key) {
    if (size && reply[size - 1] != '[' && reply[size - 1] != '{') put(',');
    if (!key) return;
    put('"');
    put_all(key);
    put_all("\":");
}

void json_open(const char *key, char bracket) {
    put_key(key);
    put(bracket);
}

void json_close(char bracket) {
    put(bracket);
}

void json_number(const char *key, int64_t number) {
    char digits[24] = "", *end = digits + sizeof digits - 1, *start = end;
    for (int64_t rest = llabs(number); rest || start == end; rest /= 10)
        *--start = (char)('0' + rest % 10);
    put_key(key);
    if (number < 0) put('-');
    put_all(start);
}

void json_flag(const char *key, bool flag) {
    put_key(key);
    put_all(flag ? "true" : "false");
}

static bool put_escaped(void *context, const char *bytes, size_t count) {
    (void)context;
    for (size_t i = 0; i < count; i++) {
        unsigned char c = (unsigned char)bytes[i];
        char escape[8] = {bytes[i]};
        if (c < ' ' || c == '"' || c == '\\') snprintf(escape, sizeof escape, "\\u%04x", c);
        put_all(escape);
    }
    return true;
}

gw_sink json_open_string(const char *key) {
    json_open(key, '"');
    return (gw_sink){put_escaped, NULL};
}

void json_close_string(void) {
    put('"');
}

void json_string(const char *key, const char *text) {
    json_open_string(key);
    put_escaped(NULL, text, strlen(text));
    json_close_string();
}

void json_pos(const char *key, gw_pos pos) {
    json_open(key, '[');
    json_number(NULL, pos.row);
    json_number(NULL, pos.col);
    json_close(']');
}

void json_cells(const char *key, const gw_pos *cells, size_t count) {
    json_open(key, '[');
    for (size_t i = 0; i < count; i++) json_pos(NULL, cells[i]);
    json_close(']');
}

void json_move(const char *key, gw_move move) {
    json_open(key, '{');
    json_pos("from", move.from);
    json_pos("to", move.to);
    json_close('}');
}

void json_paths(const char *key, const gw_path *paths, size_t count) {
    json_open(key, '[');
    for (size_t i = 0; i < count; i++) {
        json_open(NULL, '{');
        json_cells("cells", paths[i].cells, paths[i].length);
        json_number("amount", (int64_t)paths[i].amount);
        json_close('}');
    }
    json_close(']');
}

void json_board(const char *key, const gw_board *board) {
    int32_t rows = gw_board_rows(board), cols = gw_board_cols(board);
    json_open(key, '{');
    json_number("rows", rows);
    json_number("cols", cols);
    json_open("cells", '[');
    for (int32_t i = 0; i < rows * cols; i++) {
        gw_scratch scratch;
        gw_cell cell = gw_board_get(board, i / cols, i % cols);
        json_string(NULL, cell == GW_EMPTY ? "." : gw_board_label(board, cell, scratch));
    }
    json_close(']');
    size_t count;
    const uint32_t *extras = gw_board_extras(board, &count);
    json_open("extras", '[');
    for (size_t i = 0; i < count; i++) json_number(NULL, extras[i]);
    json_close(']');
    json_close('}');
}
