#include "system/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *need(void *allocated) {
    if (!allocated) out_of_memory();
    return allocated;
}

static bool reserve(buffer *to, size_t more) {
    if (more < to->capacity - to->size) return true;
    size_t capacity = to->size + to->size / 2 + more + 64;
    char *bytes = realloc(to->bytes, capacity);
    if (!bytes) return false;
    to->bytes = bytes;
    to->capacity = capacity;
    return true;
}

bool buffer_try_add(buffer *to, const char *bytes, size_t size) {
    if (!reserve(to, size)) return false;
    if (size > 0) memcpy(to->bytes + to->size, bytes, size);
    to->size += size;
    to->bytes[to->size] = '\0';
    return true;
}

void buffer_add(buffer *to, const char *bytes, size_t size) {
    if (!buffer_try_add(to, bytes, size)) out_of_memory();
}

void buffer_put(buffer *to, const char *text) {
    buffer_add(to, text, strlen(text));
}

void buffer_vprintf(buffer *to, const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    if (length < 0 || !reserve(to, (size_t)length)) out_of_memory();
    to->size += (size_t)vsnprintf(to->bytes + to->size, (size_t)length + 1, format, arguments);
}

void buffer_printf(buffer *to, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(to, format, arguments);
    va_end(arguments);
}

static bool write_to_buffer(void *context, const char *bytes, size_t size) {
    buffer_add(context, bytes, size);
    return true;
}

gw_sink buffer_sink(buffer *to) {
    return (gw_sink){write_to_buffer, to};
}

const char *buffer_text(const buffer *from) {
    return from->bytes ? from->bytes : "";
}

void buffer_clear(buffer *buffer) {
    buffer->size = 0;
    if (buffer->bytes) buffer->bytes[0] = '\0';
}

void buffer_trim_end(buffer *buffer) {
    buffer->size = gw_length(gw_skip_back(gw_sized(buffer->bytes, buffer->size), GW_WHITESPACE));
    if (buffer->bytes) buffer->bytes[buffer->size] = '\0';
}

void buffer_free(buffer *buffer) {
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}

void buffer_replace(buffer *text, const char *old, const char *new) {
    buffer result = {0};
    const char *rest = buffer_text(text);
    for (const char *found = strstr(rest, old); found; found = strstr(rest, old)) {
        buffer_add(&result, rest, (size_t)(found - rest));
        buffer_put(&result, new);
        rest = found + strlen(old);
    }
    buffer_put(&result, rest);
    buffer_free(text);
    *text = result;
}
