/* Sets a runner's folder up for each case. */
#include "judge/languages/case_files.h"

#include "judge/languages/language.h"
#include "text/files.h"

#include <string.h>

#define WORKING_FOLDER "work"

static void add_judges_link(runner *r, const char *extension, const char *target) {
    buffer name = {0};
    buffer_printf(&name, "%s%s", r->program->problem->file_stem, extension);
    make_link(r->working_folder.bytes, name.bytes, target);
    add_text(&r->judges_files, name.bytes);
    buffer_free(&name);
}

static void link_judges_files(runner *r) {
    /* Baekjoon's runner happens to make this relative path work, and solutions rely on it. */
    make_folder(r->working_folder.bytes, "dev");
    make_link(r->working_folder.bytes, "dev/stdin", "../../" INPUT_FILE);
    add_text(&r->judges_files, "dev");
    if (!r->program->problem->file_stem) return;
    add_judges_link(r, ".in", "../" INPUT_FILE);
    add_judges_link(r, ".out", "../" JUDGES_OUTPUT_FILE);
}

static void put_settings(runner *r) {
    run_settings s = r->settings;
    char line[160];
    (void)snprintf(line, sizeof line, "%ld %ld %ld %ld %ld %ld %ld", s.variant, s.most_ticks,
                   s.last_ticks, s.prints_at_once, s.trace_rows, s.trace_cols, s.skips_test_calls);
    put_text_file(r->folder.bytes, SETTINGS_FILE, line);
    r->written_settings = s;
}

void make_runner_folders(runner *r) {
    program *program = r->program;
    char name[32];
    (void)snprintf(name, sizeof name, "run-%d", atomic_fetch_add(&program->runner_count, 1));
    make_folder(program->folder.bytes, name);
    buffer_printf(&r->folder, "%s/%s", program->folder.bytes, name);
    make_folder(r->folder.bytes, WORKING_FOLDER);
    buffer_printf(&r->working_folder, "%s/" WORKING_FOLDER, r->folder.bytes);
    link_judges_files(r);
    put_settings(r);
}

/* So that no case finds a file of an earlier one's. */
void tidy_working_folder(runner *r) {
    text_list names = {0};
    list_names(r->working_folder.bytes, &names);
    for (size_t i = 0; i < names.count; i++) {
        if (has_text(&r->judges_files, names.at[i])) continue;
        buffer path = {0};
        buffer_printf(&path, "%s/%s", r->working_folder.bytes, names.at[i]);
        remove_tree(path.bytes);
        buffer_free(&path);
    }
    free_texts(&names);
}

static void add_call(buffer *calls, const char *arguments) {
    buffer_put(calls, "[");
    buffer_put(calls, arguments);
    buffer_trim_end(calls);
    buffer_put(calls, "]\n");
}

static void put_calls(const runner *r, run_request request) {
    buffer calls = {0};
    if (request.earlier_arguments) add_call(&calls, request.earlier_arguments);
    add_call(&calls, request.arguments);
    put_file(r->folder.bytes, CALLS_FILE, calls.bytes, calls.size);
    buffer_free(&calls);
}

/* Of a JSON string, number or boolean. */
static const char *end_of_scalar(const char *at) {
    if (*at != '"') return at + strcspn(at, "[],");
    for (at++; *at && *at != '"'; at++)
        if (*at == '\\' && at[1]) at++;
    return *at ? at + 1 : at;
}

/* The solution can read this file, so none of the answer's values may be in it. */
static void put_shape(const runner *r, const char *expected) {
    buffer shape = {0};
    for (const char *at = expected; *at;) {
        bool is_scalar = !strchr("[], \n", *at);
        buffer_add(&shape, is_scalar ? "0" : at, 1);
        at = is_scalar ? end_of_scalar(at) : at + 1;
    }
    put_text_file(r->folder.bytes, SHAPE_FILE, buffer_text(&shape));
    buffer_free(&shape);
}

void put_case_files(runner *r, run_request request) {
    const program *program = r->program;
    const char *folder = r->folder.bytes;
    r->settings.skips_test_calls = program->stuck_call.verdict != GW_ACCEPTED;
    if (memcmp(&r->settings, &r->written_settings, sizeof r->settings) != 0) put_settings(r);
    clear_file(folder, STDOUT_FILE);
    clear_file(folder, STDERR_FILE);
    if (program->problem->file_stem) clear_file(folder, JUDGES_OUTPUT_FILE);
    put_text_file(folder, INPUT_FILE, program->function ? "" : request.input);
    if (!program->function) return;
    put_calls(r, request);
    remove_file(folder, RETURNED_FILE);
    remove_file(folder, TEST_CALL_FILE);
    if (program->needs_shape) put_shape(r, request.expected ? request.expected : "");
}
