/* Messages are worded in English where they arise, and are looked up here once they are whole. So
 * no function needs to know the language, and JSON stays the same in both.
 *
 * An entry of the catalogue has the message's printf format, whose conversions match any number or
 * text. In the Korean, {1} is what the first of them matched, and {~1} is the Korean for that. */
#include "core/error.h"
#include "core/out.h"

#include <gridwit/korean.h>
#include <string.h>

typedef struct entry {
    const char *english, *korean;
} entry;

static const entry catalogue[] = {
#include "words/korean/boards.inc"
#include "words/korean/captions.inc"
#include "words/korean/checks.inc"
#include "words/korean/command.inc"
#include "words/korean/descriptions.inc"
#include "words/korean/judge.inc"
#include "words/korean/mistakes.inc"
#include "words/korean/packages.inc"
#include "words/korean/problems.inc"
};

enum { MOST_PARTS = 9, MOST_NESTING = 12, LONGEST_MESSAGE = 2000 };

typedef struct match {
    gw_slice parts[MOST_PARTS];
} match;

/* Consumes a conversion such as %d or %.*s, and gives its last letter. */
static char take_conversion(const char **format) {
    const char *letter = *format + 1 + strspn(*format + 1, "0123456789.*lz");
    *format = letter + 1;
    return *letter;
}

/* A number takes all its digits. A text takes as little as it can, which for a plural's ending may
 * be nothing. */
static bool matches(const char *format, gw_slice text, gw_slice *parts) {
    for (; *format && *format != '%'; format++, text.at++)
        if (text.at == text.end || *text.at != *format) return false;
    if (!*format) return text.at == text.end;
    bool is_number = !gw_is_one_of((uint8_t)take_conversion(&format), "sc");
    for (const char *end = text.at;; end++) {
        *parts = (gw_slice){text.at, end};
        bool is_between_digits = end < text.end && gw_is_digit((uint8_t)*end);
        bool is_possible = !is_number || (end > text.at && !is_between_digits);
        if (is_possible && matches(format, (gw_slice){end, text.end}, parts + 1)) return true;
        if (end == text.end || (is_number && !gw_is_one_of((uint8_t)*end, "0123456789-+.e")))
            return false;
    }
}

static size_t fixed_length(const char *format) {
    size_t length = 0;
    while (*format) {
        if (*format == '%') {
            take_conversion(&format);
        } else {
            format++;
            length++;
        }
    }
    return length;
}

/* The entry that accounts for the most of the text, or NULL. */
static const entry *look_up(gw_slice text, match *best_match) {
    const entry *best = NULL;
    for (size_t i = 0; i < GW_COUNT(catalogue); i++) {
        match found = {{{0}}};
        if (!matches(catalogue[i].english, text, found.parts)) continue;
        if (best && fixed_length(best->english) >= fixed_length(catalogue[i].english)) continue;
        best = &catalogue[i];
        *best_match = found;
    }
    return best;
}

/* Up to the next "; ", or all of it. */
static gw_slice first_clause(gw_slice text) {
    gw_slice rest = text;
    while (rest.at < rest.end && !gw_starts_with(rest, "; ")) rest.at++;
    return (gw_slice){text.at, rest.at};
}

/* Several notes on one text are joined by semicolons. Returns the first, or else all of
 * the text. */
static gw_slice first_message(gw_slice text) {
    gw_slice first = first_clause(text);
    if (first.end == text.end) return text;
    gw_slice second = first_clause((gw_slice){first.end + strlen("; "), text.end});
    match ignored;
    return look_up(first, &ignored) && look_up(second, &ignored) ? first : text;
}

static void put_korean(gw_out *out, gw_slice text, int nesting) {
    match found;
    bool may_be_message = nesting < MOST_NESTING && gw_length(text) <= LONGEST_MESSAGE;
    gw_slice first = may_be_message ? first_message(text) : text;
    if (first.end < text.end) {
        put_korean(out, first, nesting + 1);
        gw_put(out, "; ");
        put_korean(out, (gw_slice){first.end + strlen("; "), text.end}, nesting + 1);
        return;
    }
    const entry *known = may_be_message ? look_up(text, &found) : NULL;
    if (!known) {
        gw_put_bytes(out, text.at, gw_length(text));
        return;
    }
    for (const char *at = known->korean; *at; at++) {
        if (*at != '{') {
            gw_put_char(out, *at);
            continue;
        }
        bool is_english = at[1] == '~';
        at += is_english ? 2 : 1;
        gw_slice part = found.parts[*at++ - '1'];
        if (is_english)
            put_korean(out, part, nesting + 1);
        else
            gw_put_bytes(out, part.at, gw_length(part));
    }
}

gw_status gw_write_korean(const char *message, gw_sink sink) {
    gw_out out;
    gw_out_open(&out, sink);
    put_korean(&out, gw_slice_of(message), 0);
    return gw_out_flush(&out);
}
