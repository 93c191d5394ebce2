/* Looks a fixed text up: in the catalogue, and among the mistakes of the problems that are built
 * in. */
#include "core/out.h"
#include "problem/definition.h"
#include "problem/entries.h"

#include <gridwit/korean.h>

static bool has_same_words(gw_slice a, gw_slice b) {
    for (;;) {
        gw_slice word = gw_take_prose_word(&a);
        if (!gw_is_same_text(word, gw_take_prose_word(&b))) return false;
        if (gw_length(word) == 0) return true;
    }
}

static bool find_mistake(const gw_definition *definition, gw_slice english, gw_slice *korean) {
    gw_slice whole = gw_slice_of(definition->file);
    gw_slice rest = gw_entries_of(whole);
    bool follows_it = false;
    gw_file_entry entry;
    while (gw_take_file_entry(whole, &rest, &entry, NULL) == GW_OK) {
        if (follows_it && gw_equals(entry.head, "ko")) {
            *korean = entry.text;
            return true;
        }
        gw_slice name;
        follows_it =
            gw_is_named_head(entry.head, "mistake", &name) && has_same_words(entry.text, english);
    }
    return false;
}

/* On one line. */
static void put_prose(gw_out *out, gw_slice text) {
    while (text.at < text.end) {
        gw_slice word = gw_take_prose_word(&text);
        gw_put_bytes(out, word.at, gw_length(word));
        if (text.at < text.end) gw_put_char(out, ' ');
    }
}

static void put_korean(gw_out *out, const char *english) {
    for (size_t i = 0; gw_definitions[i]; i++) {
        gw_slice korean;
        if (!find_mistake(gw_definitions[i], gw_slice_of(english), &korean)) continue;
        put_prose(out, korean);
        return;
    }
    gw_put(out, gw_translate(gw_korean, english));
}

gw_status gw_write_korean(const char *message, gw_sink sink) {
    gw_out out;
    gw_out_open(&out, sink);
    put_korean(&out, message);
    return gw_out_flush(&out);
}
