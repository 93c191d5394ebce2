#include "system/printable.h"

#include <string.h>

#define PLAIN_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789./_+-"

static bool is_printable(int32_t c, bool keep_layout) {
    if (c == '\n' || c == '\t') return keep_layout;
    bool is_control = c < 0x20 || (c >= 0x7F && c <= 0x9F);
    bool reorders_text = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return !is_control && !reorders_text;
}

bool write_printable(gw_sink sink, const char *text, size_t size, bool keep_layout) {
    size_t start = 0;
    for (size_t at = 0; at < size;) {
        int32_t c;
        size_t length = decode_character(text + at, size - at, &c);
        if (length > 0 && is_printable(c, keep_layout)) {
            at += length;
            continue;
        }
        char escape[8];
        (void)snprintf(escape, sizeof escape, "\\x%02X", (uint8_t)text[at]);
        if (!sink.write(sink.context, text + start, at - start)) return false;
        if (!sink.write(sink.context, escape, strlen(escape))) return false;
        at++;
        start = at;
    }
    return sink.write(sink.context, text + start, size - start);
}

void buffer_put_printable(buffer *to, const char *text, bool keep_layout) {
    if (*text) write_printable(buffer_sink(to), text, strlen(text), keep_layout);
}

/* Only $'...' turns \xNN back into the byte. */
static void put_with_escapes(buffer *to, const char *word) {
    buffer escaped = {0};
    buffer_put(&escaped, word);
    buffer_replace(&escaped, "\\", "\\\\");
    buffer_replace(&escaped, "'", "\\'");
    buffer_put(to, "$'");
    buffer_put_printable(to, escaped.bytes, false);
    buffer_put(to, "'");
    buffer_free(&escaped);
}

void buffer_put_quoted(buffer *to, const char *word) {
    size_t length = strlen(word);
    buffer shown = {0};
    buffer_put_printable(&shown, word, false);
    if (length > 0 && strspn(word, PLAIN_CHARACTERS) == length) {
        buffer_put(to, word);
    } else if (ON_WINDOWS) {
        buffer_replace(&shown, "\"", "\"\"");
        buffer_printf(to, "\"%s\"", shown.bytes);
    } else if (shown.size == length) {
        buffer_replace(&shown, "'", "'\\''");
        buffer_printf(to, "'%s'", shown.bytes);
    } else {
        put_with_escapes(to, word);
    }
    buffer_free(&shown);
}

void buffer_put_padded(buffer *to, const char *text, int width) {
    buffer_put(to, text);
    for (int used = display_width(text); used < width; used++) buffer_put(to, " ");
}

void buffer_put_wrapped(buffer *to, const char *text, int indent, int width) {
    buffer word = {0};
    int used = 0;
    while (*text) {
        size_t size = strcspn(text, " ");
        buffer_clear(&word);
        buffer_add(&word, text, size);
        text += size + strspn(text + size, " ");
        int word_width = display_width(buffer_text(&word));
        if (used > 0 && used + 1 + word_width > width) {
            buffer_put(to, "\n");
            used = 0;
        }
        int gap = used > 0 ? 1 : indent;
        buffer_printf(to, "%*s%s", gap, "", buffer_text(&word));
        used += gap + word_width;
    }
    buffer_put(to, "\n");
    buffer_free(&word);
}

void buffer_put_indented(buffer *to, const char *lines, int indent) {
    while (*lines) {
        size_t size = strcspn(lines, "\n");
        buffer_printf(to, "%*s%.*s\n", size > 0 ? indent : 0, "", (int)size, lines);
        lines += size;
        if (*lines == '\n') lines++;
    }
}
