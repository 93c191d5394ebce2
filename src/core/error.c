#include "core/error.h"

#include <gridwit/korean.h>
#include <stdio.h>

/* A gw_error cannot grow, so the Korean follows the English in its message. This one of its
 * reserved numbers says where. Rather than cut either, a very long message has only its English. */
enum { KOREAN_OFFSET = 0 };

_Static_assert(sizeof((gw_error *)0)->message == GW_MESSAGE_SIZE, "the English always fits");

gw_place gw_place_after(gw_place place, gw_slice text) {
    for (; text.at < text.end; text.at++) {
        if (*text.at == '\n')
            place = (gw_place){place.line + 1, 1};
        else if (!gw_continues_character(*text.at))
            place.column++;
    }
    return place;
}

gw_place gw_place_of(gw_slice text, const char *at) {
    return gw_place_after((gw_place){1, 1}, (gw_slice){text.at, at});
}

gw_error gw_error_of(gw_place place, gw_pos cell, gw_words cause) {
    gw_error error = {.line = place.line, .column = place.column, .cell = cell};
    size_t english_size = strlen(cause.english) + 1;
    size_t korean_size = strlen(cause.korean) + 1;
    (void)snprintf(error.message, sizeof error.message, "%s", cause.english);
    if (english_size + korean_size <= sizeof error.message) {
        memcpy(error.message + english_size, cause.korean, korean_size);
        error.reserved[KOREAN_OFFSET] = english_size;
    }
    return error;
}

const char *gw_error_in_korean(const gw_error *error) {
    return error->message + error->reserved[KOREAN_OFFSET];
}

void gw_describe(gw_error *error, gw_place place, gw_pos cell, const char *format, ...) {
    if (!error) return;
    gw_message cause;
    va_list arguments;
    va_start(arguments, format);
    gw_word_message(&cause, format, arguments);
    va_end(arguments);
    *error = gw_error_of(place, cell, (gw_words){cause.english, cause.korean});
}

static const char *message_for(gw_status status) {
    switch (status) {
    case GW_NO_MEMORY: return N_("out of memory");
    case GW_IO_ERROR: return N_("reading or writing failed");
    case GW_CANCELLED: return N_("cancelled");
    default: return NULL;
    }
}

void gw_describe_system(gw_error *error, gw_status status) {
    const char *message = message_for(status);
    if (message) gw_describe(error, GW_NO_PLACE, GW_NO_CELL, "%-s", message);
}
