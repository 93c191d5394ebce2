#include "core/json/writer.h"

void json_start(json *out, gw_sink sink) {
    gw_out_open(&out->text, sink);
    out->needs_comma = false;
}

bool json_has_failed(const json *out) {
    return out->text.status != GW_OK;
}

bool json_finish(json *out) {
    return gw_out_flush(&out->text) == GW_OK;
}

bool json_finish_line(json *out) {
    gw_put_char(&out->text, '\n');
    out->needs_comma = false;
    return json_finish(out);
}

static void start_value(json *out, const char *key) {
    if (out->needs_comma) gw_put_char(&out->text, ',');
    out->needs_comma = true;
    if (!key) return;
    gw_put_char(&out->text, '"');
    gw_put(&out->text, key);
    gw_put(&out->text, "\":");
}

static void open_bracket(json *out, const char *key, char bracket) {
    start_value(out, key);
    gw_put_char(&out->text, bracket);
    out->needs_comma = false;
}

static void close_bracket(json *out, char bracket) {
    gw_put_char(&out->text, bracket);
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
    gw_put_signed(&out->text, number);
}

void json_bool(json *out, const char *key, bool value) {
    start_value(out, key);
    gw_put(&out->text, value ? "true" : "false");
}

static void put_escaped(json *out, char c) {
    switch (c) {
    case '"': gw_put(&out->text, "\\\""); return;
    case '\\': gw_put(&out->text, "\\\\"); return;
    case '\n': gw_put(&out->text, "\\n"); return;
    case '\r': gw_put(&out->text, "\\r"); return;
    case '\t': gw_put(&out->text, "\\t"); return;
    default: break;
    }
    if ((unsigned char)c >= ' ')
        gw_put_char(&out->text, c);
    else
        gw_putf(&out->text, "\\u%04X", (unsigned char)c);
}

static bool write_escaped(void *context, const char *bytes, size_t size) {
    json *out = context;
    for (size_t i = 0; i < size; i++) put_escaped(out, bytes[i]);
    return !json_has_failed(out);
}

gw_sink json_open_string(json *out, const char *key) {
    start_value(out, key);
    gw_put_char(&out->text, '"');
    return (gw_sink){write_escaped, out};
}

static bool write_lines(void *context, const char *bytes, size_t size) {
    json *out = context;
    if (size == 0) return !json_has_failed(out);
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
    gw_put_char(&out->text, '"');
}

void json_string(json *out, const char *key, const char *text) {
    if (!text) {
        start_value(out, key);
        gw_put(&out->text, "null");
        return;
    }
    json_open_string(out, key);
    write_escaped(out, text, strlen(text));
    json_close_string(out);
}
