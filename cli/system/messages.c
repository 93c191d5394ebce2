#include "system/messages.h"

#include <stdlib.h>
#include <string.h>

static bool speaks_korean;

void use_korean(bool wanted) {
    speaks_korean = wanted;
}

bool is_korean(void) {
    return speaks_korean;
}

/* The locale need not be installed, so its name is all that counts. */
bool locale_is_korean(void) {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < COUNT(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value) return strncmp(value, "ko", 2) == 0;
    }
    return is_display_language_korean();
}

void write_words(gw_sink sink, const char *message) {
    if (speaks_korean)
        gw_write_korean(message, sink);
    else
        sink.write(sink.context, message, strlen(message));
}

static void put_formatted(buffer *to, const char *format, va_list arguments) {
    buffer english = {0};
    buffer_vprintf(&english, format, arguments);
    write_words(buffer_sink(to), buffer_text(&english));
    buffer_free(&english);
}

void put_words(buffer *to, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    put_formatted(to, format, arguments);
    va_end(arguments);
}

void put_sentence(buffer *to, const char *format, ...) {
    buffer sentence = {0};
    va_list arguments;
    va_start(arguments, format);
    put_formatted(&sentence, format, arguments);
    va_end(arguments);
    buffer_put_printable(to, buffer_text(&sentence), false);
    buffer_put(to, "\n");
    buffer_free(&sentence);
}

void put_lines_of_words(buffer *to, const char *lines) {
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        put_words(to, "%.*s", (int)length, lines);
        lines += length;
        if (*lines == '\n') buffer_add(to, lines++, 1);
    }
}

const char *pick_words(gw_words words) {
    return speaks_korean ? words.korean : words.english;
}

gw_story *new_story(const gw_setup *setup) {
    gw_story *story = need(gw_story_new(setup));
    gw_story_use_korean(story, speaks_korean);
    return story;
}
