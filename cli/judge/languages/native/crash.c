/* A sanitizer's report is pages long, and starts with addresses. What a learner needs is their own
 * line, and the cause in the words of whoever found it. */
#include "judge/languages/native/native.h"
#include "text/lines.h"

#include <string.h>

/* A function's name, without its template arguments, its parameters or its return type. */
static void put_short_name(buffer *to, const char *at, const char *end) {
    buffer name = {0};
    int depth = 0;
    for (; at < end && (*at != '(' || depth > 0); at++) {
        if (*at == '<') depth++;
        if (depth == 0 && *at == ' ' && at + 1 < end) buffer_clear(&name);
        if (depth == 0 && *at != ' ') buffer_add(&name, at, 1);
        if (*at == '>' && depth > 0) depth--;
    }
    buffer_put(to, buffer_text(&name));
    buffer_free(&name);
}

/* "FILE:LINE: FUNCTION: Assertion 'TEST' failed.", from the standard library or from assert(). */
static void put_assertion(buffer *to, const char *log, const char *assertion) {
    const char *line = start_of_line(log, assertion);
    const char *function = line;
    for (const char *at = line; at + 2 < assertion; at++)
        if (at[0] == ':' && at[1] == ' ') function = at + 2;
    buffer name = {0};
    put_short_name(&name, function, assertion);
    int length = (int)(end_of_line(assertion) - assertion);
    put_words(to, "%.*s It is a check of %s().", length, assertion, buffer_text(&name));
    buffer_free(&name);
}

/* "ERROR: AddressSanitizer: KIND on address ...", and perhaps "READ of size 4 at ...". */
static void put_memory_error(buffer *to, const char *report) {
    const char *end = end_of_line(report);
    const char *address = strstr(report, " on ");
    if (address && address < end) end = address;
    int length = (int)(end - report);
    if (strstr(report, "\nREAD of size"))
        put_words(to, "%.*s, in a read", length, report);
    else if (strstr(report, "\nWRITE of size"))
        put_words(to, "%.*s, in a write", length, report);
    else
        buffer_add(to, report, (size_t)length);
}

static bool put_cause(buffer *to, const char *log) {
    const char *assertion = strstr(log, ": Assertion ");
    const char *exception = strstr(log, "terminate called");
    const char *undefined = strstr(log, "runtime error: ");
    const char *memory = strstr(log, "ERROR: AddressSanitizer");
    if (assertion) {
        put_assertion(to, log, assertion + strlen(": "));
    } else if (exception) {
        const char *what = strstr(exception, "what():");
        const char *last_line = what ? what : exception;
        buffer_add(to, exception, (size_t)(end_of_line(last_line) - exception));
    } else if (undefined) {
        buffer_add(to, undefined, (size_t)(end_of_line(undefined) - undefined));
    } else if (memory) {
        put_memory_error(to, memory + strlen("ERROR: "));
    }
    return to->size > 0;
}

/* A frame is "#3 0x55d0 in FUNCTION FILE:LINE". Only the first stack is of the fault itself. */
static void put_own_frames(buffer *frames, buffer *first_place, const char *log, const char *file) {
    const char *line = strstr(log, "    #0 ");
    for (; line && strncmp(line, "    #", 5) == 0;
         line = end_of_line(line) + strspn(end_of_line(line), "\n")) {
        const char *end = end_of_line(line);
        const char *function = strstr(line, " in ");
        const char *place = strstr(line, file);
        if (!function || !place || place > end || function > place) continue;
        function += strlen(" in ");
        if (strncmp(function, "gridwit_", strlen("gridwit_")) == 0) continue;
        if (first_place->size == 0) buffer_add(first_place, place, (size_t)(end - place));
        buffer_put(frames, "    in ");
        put_short_name(frames, function, place);
        buffer_printf(frames, ", at %.*s\n", (int)(end - place), place);
    }
}

void tidy_crash(const program *program, buffer *log) {
    buffer cause = {0};
    buffer frames = {0};
    buffer place = {0};
    if (put_cause(&cause, log->bytes)) {
        put_own_frames(&frames, &place, log->bytes, program->language->file);
        buffer_clear(log);
        if (place.size > 0) buffer_printf(log, "%s: ", place.bytes);
        buffer_printf(log, "%s\n%s", cause.bytes, buffer_text(&frames));
    }
    buffer_free(&cause);
    buffer_free(&frames);
    buffer_free(&place);
}
