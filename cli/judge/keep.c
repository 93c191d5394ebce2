/* Adds a failing input to the file of --keep.
 *
 * The file may be in any form, and not every form takes more at its end: on a pasted page, what
 * follows the last sample's output is not read. So each place is tried on a copy, and the first
 * from which the reader gives back all the inputs is taken. */
#include "judge/harness.h"
#include "system/messages.h"
#include "text/files.h"

#include <string.h>

#define COPY_FILE "kept"

typedef enum place { AT_THE_END, UNDER_A_TITLE, AT_THE_START, PLACE_COUNT } place;

static bool has_input(const test_cases *list, const char *input) {
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->at[i].input.bytes, input) == 0) return true;
    return false;
}

static bool read_quietly(harness *harness, const char *text, test_cases *list) {
    put_text_file(temporary_folder(), COPY_FILE, text);
    buffer path = {0};
    buffer_printf(&path, "%s/" COPY_FILE, temporary_folder());
    mute_reports(true);
    int code = read_cases(harness, path.bytes, true, list);
    mute_reports(false);
    buffer_free(&path);
    return code == EXIT_OK;
}

static bool gives_all(harness *harness, const char *text, const test_cases *earlier,
                      const char *input) {
    test_cases found = {0};
    bool is_whole = read_quietly(harness, text, &found) && found.count == earlier->count + 1 &&
                    has_input(&found, input);
    for (size_t i = 0; is_whole && i < earlier->count; i++)
        is_whole = has_input(&found, earlier->at[i].input.bytes);
    free_cases(&found);
    return is_whole;
}

static void put_with_input(buffer *to, const char *old, const char *gap, const char *input,
                           place place) {
    const char *title = translate("Sample");
    if (place == AT_THE_END) buffer_printf(to, "%s\n%s%s", old, *gap ? gap : "\n", input);
    if (place == UNDER_A_TITLE) buffer_printf(to, "%s\n\n%s\n%s", old, title, input);
    if (place == AT_THE_START) buffer_printf(to, "%s\n%s\n", input, old);
}

/* Empty if there is no such place. */
static buffer with_input(harness *harness, const char *old, const char *input) {
    buffer text = {0};
    if (!*old) {
        buffer_put(&text, input);
        return text;
    }
    test_cases earlier = {0};
    read_quietly(harness, old, &earlier);
    for (place place = 0; text.size == 0 && place < PLACE_COUNT; place++) {
        put_with_input(&text, old, gap_between_inputs(&harness->problem), input, place);
        if (!gives_all(harness, text.bytes, &earlier, input)) buffer_clear(&text);
    }
    free_cases(&earlier);
    return text;
}

static int add_to_file(harness *harness, const char *path, const char *input) {
    buffer old = {0};
    int code = path_exists(path) ? read_text(path, &old) : EXIT_OK;
    buffer_trim_end(&old);
    buffer text = with_input(harness, buffer_text(&old), input);
    if (code == EXIT_OK && text.size == 0)
        code = complain(EXIT_USAGE,
                        "%s has a form that takes no further input, so it was left as it is; give "
                        "--keep a file of its own",
                        path);
    allow_rewriting(path);
    if (code == EXIT_OK) code = write_file(path, &text);
    buffer_free(&text);
    buffer_free(&old);
    return code;
}

int keep_input(harness *harness, const char *input) {
    const char *path = harness->command->values[OPT_KEEP];
    if (!path || has_input(&harness->kept, input)) return EXIT_OK;
    add_case(&harness->kept, input, NULL, NULL);
    return add_to_file(harness, path, input);
}
