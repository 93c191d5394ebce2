#include "core/out.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void deliver(gw_out *out, const char *bytes, size_t size) {
    if (size && out->status == GW_OK && !out->sink.write(out->sink.context, bytes, size))
        out->status = GW_IO_ERROR;
}

gw_status gw_out_flush(gw_out *out) {
    deliver(out, out->buffer, out->used);
    out->used = 0;
    return out->status;
}

void gw_put_bytes(gw_out *out, const char *bytes, size_t size) {
    if (size > sizeof out->buffer - out->used) gw_out_flush(out);
    if (size > sizeof out->buffer) {
        deliver(out, bytes, size);
    } else {
        memcpy(out->buffer + out->used, bytes, size);
        out->used += size;
    }
}

void gw_put(gw_out *out, const char *text) {
    while (*text) gw_put_char(out, *text++);
}

char *gw_format_number(char *end, uint64_t number) {
    do {
        *--end = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    return end;
}

void gw_put_number(gw_out *out, uint64_t number) {
    char digits[21] = {0};
    gw_put(out, gw_format_number(digits + sizeof digits - 1, number));
}

void gw_putf(gw_out *out, const char *format, ...) {
    char piece[512];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(piece, sizeof piece, format, arguments);
    va_end(arguments);
    gw_put(out, piece);
}
