/* The metadata.yaml of a testcase.ac folder. Its keys stand one to a line, as the entries of a
 * problem.txt do, so the same reader serves. */
#include "judge/own/files.h"
#include "problem/entries.h"
#include "system/report.h"
#include "text/files.h"

#include <inttypes.h>
#include <string.h>

typedef struct metadata {
    uint64_t milliseconds, mebibytes; /* 0 if they are not known */
    bool has_many_answers;
} metadata;

/* The first word, less its quotes, and so without any comment after it. */
static gw_slice take_value(gw_slice *text) {
    return gw_skip_back(gw_skip(gw_take_prose_word(text), "\"'"), "\"':");
}

/* The map has pairs of a file's name and its language. */
static void find_reference_tag(own_files *files, gw_slice codes) {
    const char *slash = strrchr(buffer_text(&files->reference), '/');
    while (slash && codes.at < codes.end) {
        gw_slice line = gw_skip(gw_take_file_line(&codes), GW_WHITESPACE);
        if (!gw_equals(take_value(&line), slash + 1)) continue;
        gw_slice tag = take_value(&line);
        buffer_add(&files->reference_tag, tag.at, gw_length(tag));
        return;
    }
}

static gw_status read_limit(gw_slice whole, gw_slice text, uint64_t *limit, gw_error *error) {
    enum { MOST = 1000000 };
    gw_slice value = take_value(&text);
    if (gw_parse_number(value, limit) && *limit <= MOST) return GW_OK;
    *error = command_error("a limit must be a whole number, up to a million");
    gw_place place = gw_place_of(whole, value.at);
    error->line = place.line;
    error->column = place.column;
    return GW_BAD_INPUT;
}

static gw_status read_entry(own_files *files, metadata *read, gw_slice whole, gw_file_entry entry,
                            gw_error *error) {
    if (gw_equals(entry.head, "timeLimitMs"))
        return read_limit(whole, entry.text, &read->milliseconds, error);
    if (gw_equals(entry.head, "memoryLimitMb"))
        return read_limit(whole, entry.text, &read->mebibytes, error);
    if (gw_equals(entry.head, "codes")) find_reference_tag(files, entry.text);
    bool is_true = gw_equals(take_value(&entry.text), "true");
    if (gw_equals(entry.head, "isSpecialJudge")) read->has_many_answers = is_true;
    if (gw_equals(entry.head, "outputOnly")) files->has_no_input = is_true;
    return GW_OK;
}

static int read_entries(own_files *files, metadata *read, const char *path) {
    buffer text = {0};
    int code = read_text(path, &text);
    gw_slice whole = gw_skip_byte_order_mark(gw_sized(text.bytes, text.size));
    gw_slice rest = whole;
    if (gw_starts_with(rest, "---")) gw_take_file_line(&rest);
    gw_error error;
    gw_status status = code == EXIT_OK ? GW_OK : GW_END;
    while (status == GW_OK) {
        gw_file_entry entry;
        status = gw_take_file_entry(whole, &rest, &entry, &error);
        if (status == GW_OK) status = read_entry(files, read, whole, entry, &error);
    }
    buffer_free(&text);
    return status == GW_END ? code : report_error(path, status, &error);
}

/* That site builds and compares as Baekjoon does, whichever judge a problem is from. */
int read_metadata(own_files *files, const char *path) {
    metadata read = {0};
    int code = path ? read_entries(files, &read, path) : EXIT_OK;
    files->is_of_testcase_ac = true;
    files->lacks_checker = read.has_many_answers && files->checker.size == 0;
    buffer_put(&files->terms, EMPTY_PROBLEM_FILE "judge: baekjoon\n");
    if (read.milliseconds > 0)
        buffer_printf(&files->terms, "time: %" PRIu64 ".%03" PRIu64 " s\n",
                      read.milliseconds / 1000, read.milliseconds % 1000);
    if (read.mebibytes > 0)
        buffer_printf(&files->terms, "memory: %" PRIu64 " MB\n", read.mebibytes);
    return code;
}
