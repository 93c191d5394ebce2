#include "core/json/writer.h"

#include <stdio.h>
#include <string.h>

void json_start(json *out, gw_sink sink) {
    out->sink = sink;
    out->failed = false;
    out->needs_comma = false;
    out->used = 0;
}

bool json_finish(json *out) {
    if (out->used > 0 && !out->failed)
        out->failed = !out->sink.write(out->sink.context, out->buffer, out->used);
    out->used = 0;
    return !out->failed;
}

static void put_char(json *out, char c) {
    if (out->used == sizeof out->buffer) json_finish(out);
    out->buffer[out->used++] = c;
}

static void put_text(json *out, const char *text) {
    for (; *text; text++) put_char(out, *text);
}

bool json_finish_line(json *out) {
    put_char(out, '\n');
    out->needs_comma = false;
    return json_finish(out);
}

static void start_value(json *out, const char *key) {
    if (out->needs_comma) put_char(out, ',');
    out->needs_comma = true;
    if (!key) return;
    put_char(out, '"');
    put_text(out, key);
    put_text(out, "\":");
}

static void open_bracket(json *out, const char *key, char bracket) {
    start_value(out, key);
    put_char(out, bracket);
    out->needs_comma = false;
}

static void close_bracket(json *out, char bracket) {
    put_char(out, bracket);
    out->needs_comma = true;
}

void json_open_object(json *out, const char *key) {
    open_bracket(out, key, '{');
}

void json_close_object(json *out) {
    close_bracket(out, '}');
}

void json_open_array(json *out, const char *key) {
    open_bracket(out, key, '[');
}

void json_close_array(json *out) {
    close_bracket(out, ']');
}

void json_number(json *out, const char *key, int64_t number) {
    start_value(out, key);
    uint64_t magnitude = (uint64_t)number;
    if (number < 0) {
        put_char(out, '-');
        magnitude = 0 - magnitude;
    }
    char digits[20];
    size_t count = 0;
    do {
        digits[count++] = (char)('0' + magnitude % 10);
        magnitude /= 10;
    } while (magnitude > 0);
    while (count > 0) put_char(out, digits[--count]);
}

void json_bool(json *out, const char *key, bool value) {
    start_value(out, key);
    put_text(out, value ? "true" : "false");
}

static void put_escaped(json *out, char c) {
    switch (c) {
    case '"': put_text(out, "\\\""); return;
    case '\\': put_text(out, "\\\\"); return;
    case '\n': put_text(out, "\\n"); return;
    case '\r': put_text(out, "\\r"); return;
    case '\t': put_text(out, "\\t"); return;
    default: break;
    }
    if ((unsigned char)c >= ' ') {
        put_char(out, c);
        return;
    }
    char escape[8];
    (void)snprintf(escape, sizeof escape, "\\u%04X", (unsigned char)c);
    put_text(out, escape);
}

static bool write_escaped(void *context, const char *bytes, size_t size) {
    json *out = context;
    for (size_t i = 0; i < size; i++) put_escaped(out, bytes[i]);
    return !out->failed;
}

gw_sink json_open_string(json *out, const char *key) {
    start_value(out, key);
    put_char(out, '"');
    return (gw_sink){write_escaped, out};
}

static bool write_lines(void *context, const char *bytes, size_t size) {
    json *out = context;
    if (size == 0) return !out->failed;
    if (out->holds_newline) put_escaped(out, '\n');
    out->holds_newline = bytes[size - 1] == '\n';
    return write_escaped(out, bytes, out->holds_newline ? size - 1 : size);
}

gw_sink json_open_lines(json *out, const char *key) {
    json_open_string(out, key);
    out->holds_newline = false;
    return (gw_sink){write_lines, out};
}

void json_close_string(json *out) {
    put_char(out, '"');
}

void json_string(json *out, const char *key, const char *text) {
    if (!text) {
        start_value(out, key);
        put_text(out, "null");
        return;
    }
    json_open_string(out, key);
    write_escaped(out, text, strlen(text));
    json_close_string(out);
}
