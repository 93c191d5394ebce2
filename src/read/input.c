#include "read/input.h"

#include "board/unicode.h"

enum { CHUNK = 1 << 16, REPORT_EVERY = 1 << 20 };

static bool stop(gw_input *input, gw_status failure) {
    if (input->failure == GW_OK) input->failure = failure;
    input->ended = true;
    return false;
}

/* Adds a chunk of the source to the end of `to`. */
static bool pull(gw_input *input, gw_chars *to) {
    if (!gw_reserve(input->env, *to, to->count + CHUNK)) return stop(input, GW_NO_MEMORY);
    ptrdiff_t got;
    if (input->source.read) {
        got = input->source.read(input->source.context, to->at + to->count, CHUNK);
    } else {
        got = (ptrdiff_t)GW_MIN(gw_length(input->memory), CHUNK);
        memcpy(to->at + to->count, input->memory.at, (size_t)got);
        input->memory.at += got;
    }
    if (got <= 0) return stop(input, got ? GW_IO_ERROR : GW_OK);
    to->count += (size_t)got;
    return true;
}

/* By the byte-order mark or, without one, by the zero byte of a first ASCII character. */
static gw_encoding sniff(const char *bytes, size_t size) {
    if (size < 2) return GW_UTF8;
    uint8_t first = (uint8_t)bytes[0], second = (uint8_t)bytes[1];
    if ((first == 0xFF && second == 0xFE) || (first && !second)) return GW_UTF16_LITTLE;
    if ((first == 0xFE && second == 0xFF) || (!first && second)) return GW_UTF16_BIG;
    return GW_UTF8;
}

static uint32_t unit_at(const gw_input *input, size_t at) {
    size_t low = input->encoding == GW_UTF16_BIG;
    return (uint8_t)input->raw.at[at + low] | (uint32_t)(uint8_t)input->raw.at[at + 1 - low] << 8;
}

/* Moves whole characters from `raw` to `buffer`. A broken one becomes broken UTF-8, which is then
 * refused in its place. */
static bool transcode(gw_input *input) {
    gw_chars *raw = &input->raw, *to = &input->buffer;
    if (!gw_reserve(input->env, *to, to->count + raw->count * 2 + 1))
        return stop(input, GW_NO_MEMORY);
    size_t at = 0;
    while (at + 2 <= raw->count) {
        uint32_t c = unit_at(input, at);
        bool has_next = at + 4 <= raw->count;
        if (c >> 10 == 0xD800 >> 10 && !has_next && !input->ended) break;
        uint32_t pair = has_next ? gw_join_surrogates(c, unit_at(input, at + 2)) : 0;
        to->count += gw_encode_char(pair ? pair : c, to->at + to->count);
        at += pair ? 4 : 2;
    }
    raw->count -= at;
    memmove(raw->at, raw->at + at, raw->count);
    if (input->ended && raw->count) to->at[to->count++] = '\xFF';
    return true;
}

static void start(gw_input *input) {
    if (!input->source.read && sniff(input->memory.at, gw_length(input->memory)) == GW_UTF8) {
        input->text = input->memory;
        input->encoding = GW_UTF8;
        input->lasting = input->ended = true;
        return;
    }
    gw_chars *buffer = &input->buffer;
    while (buffer->count < 2 && pull(input, buffer)) continue;
    input->encoding = sniff(buffer->at, buffer->count);
    if (input->encoding != GW_UTF8) {
        input->raw = *buffer;
        *buffer = (gw_chars){0};
        transcode(input);
    }
    if (buffer->at) input->text = (gw_slice){buffer->at, buffer->at + buffer->count};
}

static void refill(gw_input *input) {
    gw_chars *buffer = &input->buffer;
    buffer->count = gw_length(input->text);
    if (input->text.at != buffer->at) memmove(buffer->at, input->text.at, buffer->count);
    if (input->encoding == GW_UTF8) {
        pull(input, buffer);
    } else {
        pull(input, &input->raw);
        transcode(input);
    }
    input->text = (gw_slice){buffer->at, buffer->at + buffer->count};
}

bool gw_input_need(gw_input *input, size_t size) {
    if (input->encoding == GW_UNSEEN) start(input);
    while (gw_length(input->text) < size && !input->ended) refill(input);
    return gw_length(input->text) >= size;
}

/* In pieces, or a text with only one kind of line end would be searched whole for the other. */
static size_t find_line_end(gw_input *input, size_t from, size_t limit) {
    while (from < limit && gw_input_need(input, from + 1)) {
        const char *at = input->text.at + from;
        size_t size = GW_MIN(GW_MIN(gw_length(input->text), limit) - from, 1024);
        const char *feed = memchr(at, '\n', size);
        const char *end = memchr(at, '\r', feed ? (size_t)(feed - at) : size);
        if (end || feed) return from + (size_t)((end ? end : feed) - at);
        from += size;
    }
    return from;
}

gw_line gw_peek_line(gw_input *input, size_t offset, size_t limit) {
    gw_line line = {.exists = gw_input_need(input, offset + 1), .next = offset};
    if (!line.exists) {
        line.text = (gw_slice){input->text.end, input->text.end};
        return line;
    }
    size_t end = line.next = find_line_end(input, offset, offset + limit);
    line.whole = end < offset + limit;
    if (line.whole && end < gw_length(input->text)) {
        bool both = input->text.at[end] == '\r' && gw_input_need(input, end + 2) &&
                    input->text.at[end + 1] == '\n';
        line.next += both ? 2 : 1;
    }
    /* A glimpse must not end inside a character. */
    if (!line.whole && gw_input_need(input, end + 1))
        while (end > offset + limit - 3 && (input->text.at[end] & 0xC0) == 0x80) end--;
    line.text = (gw_slice){input->text.at + offset, input->text.at + end};
    return line;
}

void gw_consume(gw_input *input, size_t size) {
    input->text.at += size;
    input->consumed += size;
}

void gw_skip_line(gw_input *input) {
    gw_line line;
    do {
        line = gw_peek_line(input, 0, GW_GLIMPSE);
        gw_consume(input, line.next);
        gw_input_report(input);
    } while (line.exists && !line.whole);
    input->place = (gw_place){input->place.line + 1, 1};
}

void gw_input_report(gw_input *input) {
    if (input->consumed - input->reported < REPORT_EVERY) return;
    input->reported = input->consumed;
    if (gw_report(input->env, GW_READING, input->consumed)) return;
    stop(input, GW_CANCELLED);
    input->text.end = input->text.at;
}
