#include "text/encoding.h"

#include "core/slice.h"
#include "system/report.h"

#include <errno.h>
#include <string.h>

enum { MOST_DECODED = 1 << 28 };

/* By the byte-order mark or, without one, by the zero byte of a first ASCII character. */
static bool is_utf16(const char *bytes, size_t size, encoding *found) {
    if (size < 2) return false;
    uint8_t first = (uint8_t)bytes[0];
    uint8_t second = (uint8_t)bytes[1];
    bool is_little = (first == 0xFF && second == 0xFE) || (first != 0 && second == 0);
    bool is_big = (first == 0xFE && second == 0xFF) || (first == 0 && second != 0);
    *found = is_little ? UTF_16_LE : UTF_16_BE;
    return is_little || is_big;
}

bool is_legacy_text(const char *bytes, size_t size) {
    enum { LONGEST_CHARACTER = 4 };
    encoding utf16;
    if (is_utf16(bytes, size, &utf16) || (size > 0 && memchr(bytes, '\0', size))) return false;
    for (size_t at = 0; at < size;) {
        int32_t c;
        bool is_ascii = (uint8_t)bytes[at] < 0x80;
        size_t length = is_ascii ? 1 : decode_character(bytes + at, size - at, &c);
        bool may_be_cut_short = size - at < LONGEST_CHARACTER && bytes[size - 1] != '\n';
        if (length == 0) return !may_be_cut_short;
        at += length;
    }
    return false;
}

void decode_text(buffer *text, const char *name) {
    if (text->size == 0) return;
    encoding utf16;
    if (is_utf16(text->bytes, text->size, &utf16))
        convert_to_utf8(text, utf16);
    else if (is_legacy_text(text->bytes, text->size) && convert_to_utf8(text, CP_949))
        complain(EXIT_OK, "%s: note: the file is not UTF-8, and was read as CP949", name);
    drop_byte_order_mark(text);
}

void drop_byte_order_mark(buffer *text) {
    if (!gw_starts_with(gw_sized(text->bytes, text->size), GW_BYTE_ORDER_MARK)) return;
    size_t mark = strlen(GW_BYTE_ORDER_MARK);
    text->size -= mark;
    memmove(text->bytes, text->bytes + mark, text->size + 1);
}

static bool is_ascii(const char *bytes, size_t size) {
    uint8_t all = 0;
    for (size_t i = 0; i < size; i++) all |= (uint8_t)bytes[i];
    return all < 0x80;
}

static ptrdiff_t read_decoded(text_stream *stream, char *bytes, size_t size) {
    size_t left = stream->decoded.size - stream->decoded_offset;
    if (size > left) size = left;
    memcpy(bytes, stream->decoded.bytes + stream->decoded_offset, size);
    stream->decoded_offset += size;
    return (ptrdiff_t)size;
}

/* The first piece that is not ASCII tells the encoding. */
ptrdiff_t read_text_stream(void *context, char *bytes, size_t size) {
    text_stream *stream = context;
    if (stream->decoded_offset < stream->decoded.size) return read_decoded(stream, bytes, size);
    ptrdiff_t got = read_some(stream->fd, bytes, size);
    if (got < 0) stream->read_errno = errno;
    if (got <= 0 || stream->is_encoding_known || is_ascii(bytes, (size_t)got)) return got;

    stream->is_encoding_known = true;
    if (!is_legacy_text(bytes, (size_t)got)) return got;
    buffer_add(&stream->decoded, bytes, (size_t)got);
    if (!read_all(stream->fd, &stream->decoded, MOST_DECODED)) {
        stream->read_errno = errno;
        return -1;
    }
    decode_text(&stream->decoded, stream->name);
    return read_decoded(stream, bytes, size);
}
