#include "input/read/window.h"

enum { CHUNK = 1 << 16, REPORT_EVERY = 1 << 20 };

gw_text_window gw_open_window(gw_env *env, gw_source source, gw_slice memory) {
    return (gw_text_window){
        .env = env, .text = gw_slice_of(""), .place = {1, 1}, .source = source, .memory = memory};
}

gw_text_window gw_open_utf8_window(gw_env *env, gw_slice text) {
    return (gw_text_window){.env = env,
                            .text = text,
                            .place = {1, 1},
                            .lasting = true,
                            .encoding = GW_UTF8,
                            .ended = true};
}

static bool stop(gw_text_window *window, gw_status failure) {
    if (window->failure == GW_OK) window->failure = failure;
    window->ended = true;
    return false;
}

/* Adds a chunk of the source to the end of `to`. */
static bool pull(gw_text_window *window, gw_chars *to) {
    if (!gw_reserve(window->env, *to, to->count + CHUNK)) return stop(window, GW_NO_MEMORY);
    ptrdiff_t got;
    if (window->source.read) {
        got = window->source.read(window->source.context, to->at + to->count, CHUNK);
    } else {
        got = (ptrdiff_t)GW_MIN(gw_length(window->memory), CHUNK);
        memcpy(to->at + to->count, window->memory.at, (size_t)got);
        window->memory.at += got;
    }
    if (got < 0) return stop(window, GW_IO_ERROR);
    if (got == 0) return stop(window, GW_OK);
    to->count += (size_t)got;
    return true;
}

/* By the byte-order mark or, without one, by the zero byte of a first ASCII character. */
static gw_encoding sniff(const char *bytes, size_t size) {
    if (size < 2) return GW_UTF8;
    uint8_t first = (uint8_t)bytes[0];
    uint8_t second = (uint8_t)bytes[1];
    if (first == 0xFF && second == 0xFE) return GW_UTF16_LITTLE;
    if (first == 0xFE && second == 0xFF) return GW_UTF16_BIG;
    if (first != 0 && second == 0) return GW_UTF16_LITTLE;
    if (first == 0 && second != 0) return GW_UTF16_BIG;
    return GW_UTF8;
}

static uint32_t unit_at(const gw_text_window *window, size_t at) {
    uint32_t first = (uint8_t)window->raw.at[at];
    uint32_t second = (uint8_t)window->raw.at[at + 1];
    if (window->encoding == GW_UTF16_BIG) return first << 8 | second;
    return second << 8 | first;
}

static bool is_high_surrogate(uint32_t unit) {
    return unit >= 0xD800 && unit <= 0xDBFF;
}

/* Moves whole characters from `raw` to `buffer`. A broken one becomes broken UTF-8, which is then
 * refused in its place. */
static bool transcode(gw_text_window *window) {
    gw_chars *raw = &window->raw;
    gw_chars *to = &window->buffer;
    if (!gw_reserve(window->env, *to, to->count + raw->count * 2 + 1))
        return stop(window, GW_NO_MEMORY);
    size_t at = 0;
    while (at + 2 <= raw->count) {
        uint32_t c = unit_at(window, at);
        bool has_next = at + 4 <= raw->count;
        if (is_high_surrogate(c) && !has_next && !window->ended) break;
        at += 2;
        uint32_t joined = has_next ? gw_join_surrogates(c, unit_at(window, at)) : 0;
        if (joined != 0) {
            c = joined;
            at += 2;
        }
        to->count += gw_encode_char(c, to->at + to->count);
    }
    raw->count -= at;
    memmove(raw->at, raw->at + at, raw->count);
    bool ends_in_odd_byte = window->ended && raw->count > 0;
    if (ends_in_odd_byte) {
        to->at[to->count] = '\xFF';
        to->count++;
    }
    return true;
}

static void start(gw_text_window *window) {
    if (!window->source.read && sniff(window->memory.at, gw_length(window->memory)) == GW_UTF8) {
        *window = gw_open_utf8_window(window->env, window->memory);
        return;
    }
    gw_chars *buffer = &window->buffer;
    while (buffer->count < 2 && pull(window, buffer)) continue;
    window->encoding = sniff(buffer->at, buffer->count);
    if (window->encoding != GW_UTF8) {
        window->raw = *buffer;
        *buffer = (gw_chars){0};
        transcode(window);
    }
    if (buffer->at) window->text = (gw_slice){buffer->at, buffer->at + buffer->count};
}

static void refill(gw_text_window *window) {
    gw_chars *buffer = &window->buffer;
    buffer->count = gw_length(window->text);
    if (window->text.at != buffer->at) memmove(buffer->at, window->text.at, buffer->count);
    if (window->encoding == GW_UTF8) {
        pull(window, buffer);
    } else {
        pull(window, &window->raw);
        transcode(window);
    }
    window->text = (gw_slice){buffer->at, buffer->at + buffer->count};
}

bool gw_need_text(gw_text_window *window, size_t size) {
    if (window->encoding == GW_UNSEEN) start(window);
    while (gw_length(window->text) < size && !window->ended) refill(window);
    return gw_length(window->text) >= size;
}

/* In pieces, or a text with only one kind of line end would be searched whole for the other. */
static size_t find_line_end(gw_text_window *window, size_t from, size_t limit) {
    while (from < limit && gw_need_text(window, from + 1)) {
        const char *at = window->text.at + from;
        size_t size = GW_MIN(GW_MIN(gw_length(window->text), limit) - from, 1024);
        const char *feed = memchr(at, '\n', size);
        if (feed) size = (size_t)(feed - at);
        const char *carriage_return = memchr(at, '\r', size);
        if (carriage_return) return from + (size_t)(carriage_return - at);
        from += size;
        if (feed) break;
    }
    return from;
}

gw_line gw_peek_line(gw_text_window *window, size_t offset, size_t limit) {
    gw_line line = {.exists = gw_need_text(window, offset + 1), .next = offset};
    if (!line.exists) {
        line.text = (gw_slice){window->text.end, window->text.end};
        return line;
    }
    size_t end = find_line_end(window, offset, offset + limit);
    line.next = end;
    line.whole = end < offset + limit;
    if (line.whole && end < gw_length(window->text)) {
        bool is_crlf = window->text.at[end] == '\r' && gw_need_text(window, end + 2) &&
                       window->text.at[end + 1] == '\n';
        line.next += is_crlf ? 2 : 1;
    }
    /* A glimpse must not end inside a character. */
    if (!line.whole && gw_need_text(window, end + 1))
        while (end > offset + limit - 3 && gw_continues_character(window->text.at[end])) end--;
    line.text = (gw_slice){window->text.at + offset, window->text.at + end};
    return line;
}

void gw_consume(gw_text_window *window, size_t size) {
    window->text.at += size;
    window->consumed += size;
}

void gw_advance(gw_text_window *window, size_t size) {
    const char *bytes = window->text.at;
    for (size_t i = 0; i < size; i++) {
        bool ends_crlf = bytes[i] == '\n' && i > 0 && bytes[i - 1] == '\r';
        if (ends_crlf || gw_continues_character(bytes[i])) continue;
        if (bytes[i] == '\n' || bytes[i] == '\r')
            window->place = (gw_place){window->place.line + 1, 1};
        else
            window->place.column++;
    }
    gw_consume(window, size);
}

void gw_skip_line(gw_text_window *window) {
    gw_line line;
    do {
        line = gw_peek_line(window, 0, GW_GLIMPSE);
        gw_consume(window, line.next);
        gw_report_reading(window);
    } while (line.exists && !line.whole);
    window->place = (gw_place){window->place.line + 1, 1};
}

void gw_report_reading(gw_text_window *window) {
    if (window->consumed - window->reported < REPORT_EVERY) return;
    window->reported = window->consumed;
    if (gw_report(window->env, GW_READING, window->consumed)) return;
    stop(window, GW_CANCELLED);
    window->text.end = window->text.at;
}
