/* Many solutions on one suite, for a teacher or a study group. Whatever one file does, the others
 * still get their rows. */
#include "judge/languages/build.h"
#include "judge/stress.h"
#include "system/messages.h"
#include "text/files.h"
#include "text/sections.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define NOT_JUDGED N_("not-judged")

/* The sources in a folder, but for the oracle's own. */
static void add_solutions_in(const oracle *oracle, const char *folder, text_list *paths) {
    text_list files = {0};
    list_files(folder, &files);
    for (size_t i = 0; i < files.count; i++) {
        const char *path = files.at[i];
        if (is_source_file(path) && !is_own_program(&oracle->files, path)) add_text(paths, path);
    }
    free_texts(&files);
}

static int widest_of(const text_list *paths) {
    int widest = 0;
    for (size_t i = 0; i < paths->count; i++)
        if (display_width(paths->at[i]) > widest) widest = display_width(paths->at[i]);
    return widest;
}

typedef struct row {
    const char *path, *verdict;
    uint64_t passed, cases;
    buffer diagnosis;
} row;

/* A spreadsheet would run a cell that starts like a formula, and a quote before it keeps
 * it text. */
static void put_csv_cell(buffer *text, const char *cell) {
    buffer safe = {0};
    if (*cell && strchr("=+-@", cell[strspn(cell, " ")])) buffer_put(&safe, "'");
    buffer_put_printable(&safe, cell, false);
    bool needs_quotes = strpbrk(buffer_text(&safe), "\",;") != NULL;
    if (needs_quotes) buffer_replace(&safe, "\"", "\"\"");
    buffer_printf(text, needs_quotes ? "\"%s\"" : "%s", buffer_text(&safe));
    buffer_free(&safe);
}

static void put_csv_row(buffer *text, const row *row) {
    put_csv_cell(text, row->path);
    buffer_printf(text, ",%s,%" PRIu64 ",%" PRIu64 ",", row->verdict, row->passed, row->cases);
    put_csv_cell(text, buffer_text(&row->diagnosis));
    buffer_put(text, "\r\n");
}

/* `s` is NULL without a verdict. */
static void put_json_row(buffer *text, const row *row, const stress *stress) {
    json out;
    json_start(&out, buffer_sink(text));
    json_open_object(&out, NULL);
    write_printable(json_open_string(&out, "file"), row->path, strlen(row->path), false);
    json_close_string(&out);
    if (stress)
        put_verdict_keys(&out, stress);
    else
        json_string(&out, "verdict", row->verdict);
    json_close_object(&out);
    json_finish_line(&out);
}

static void put_plain_row(buffer *text, const row *row, int width) {
    enum { VERDICT_WIDTH = 14, KOREAN_VERDICT_WIDTH = 30 };
    buffer cell = {0};
    buffer_put_printable(&cell, row->path, false);
    buffer_put_padded(text, cell.bytes, width);
    buffer_clear(&cell);
    put_verdict_word(&cell, row->verdict, row->cases > 0 && row->passed == row->cases);
    int column_width = is_korean() ? KOREAN_VERDICT_WIDTH : VERDICT_WIDTH;
    int gap = column_width - width_of_block(cell.bytes);
    buffer_printf(text, "  %s%*s%4" PRIu64 "/%" PRIu64, cell.bytes, gap, "", row->passed,
                  row->cases);
    if (row->diagnosis.size > 0) buffer_put(text, "  ");
    put_sentence(text, "%s", buffer_text(&row->diagnosis));
    buffer_free(&cell);
}

static row row_of(const stress *stress, const char *path, int code) {
    if (!is_verdict(code)) return (row){.path = path, .verdict = NOT_JUDGED};
    row row = {.path = path, .verdict = verdict_name(stress), .diagnosis = diagnosis_of(stress)};
    if (!stress->result) return row;
    row.passed = stress->result->cases - has_failing_input(stress);
    row.cases = stress->result->planned - stress->result->skipped;
    return row;
}

/* Failing inputs are kept only at the end, so that every file meets the same suite. */
static int judge_each(harness *harness, const text_list *paths) {
    int width = widest_of(paths);
    const char *const *values = harness->command->values;
    buffer text = {0};
    test_cases failing = {0};
    int code = EXIT_OK;
    /* Without the mark, Korean Excel reads UTF-8 as CP949. */
    if (values[OPT_CSV])
        buffer_put(&text, "\xEF\xBB\xBF"
                          "file,verdict,passed,cases,diagnosis\r\n");
    for (size_t i = 0; i < paths->count && print_buffer(&text); i++) {
        stress stress;
        int own_code = judge_solution(&stress, harness, paths->at[i]);
        row line = row_of(&stress, paths->at[i], own_code);
        if (values[OPT_CSV])
            put_csv_row(&text, &line);
        else if (values[OPT_JSON])
            put_json_row(&text, &line, is_verdict(own_code) ? &stress : NULL);
        else
            put_plain_row(&text, &line, width);
        if (own_code != EXIT_OK) code = EXIT_REJECTED;
        if (own_code == EXIT_REJECTED && has_failing_input(&stress))
            add_case(&failing, stress.result->input, NULL, NULL);
        buffer_free(&line.diagnosis);
        close_stress(&stress);
    }
    print_buffer(&text);
    int keeping = EXIT_OK;
    for (size_t i = 0; keeping == EXIT_OK && i < failing.count; i++)
        keeping = keep_input(harness, failing.at[i].input.bytes);
    free_cases(&failing);
    buffer_free(&text);
    return keeping == EXIT_OK ? code : keeping;
}

/* These are other people's programs. */
static int require_sandbox(const harness *harness) {
    if (lacks_sandbox(harness))
        return complain(EXIT_SYSTEM,
                        "this system has no sandbox, so any of these programs could change or send "
                        "your files; if you trust them all, add --no-sandbox");
    if (!harness->choices.goes_without_sandbox && system_confinement() == CONFINES_WRITING)
        complain(EXIT_OK, "note: on this system the programs cannot change your files, but can "
                          "read them, and one another, and use the network");
    return EXIT_OK;
}

int judge_many(harness *harness) {
    const command *command = harness->command;
    text_list paths = {0};
    for (size_t i = 0; i < command->operand_count; i++) {
        if (is_folder(command->operands[i]))
            add_solutions_in(&harness->oracle, command->operands[i], &paths);
        else
            add_text(&paths, command->operands[i]);
    }
    if (paths.count == 0)
        return complain(EXIT_USAGE, "%s holds no .c, .cpp, .py, .java or .js file",
                        command->operands[0]);
    bool is_one_named_file = command->operand_count == 1 && !is_folder(command->operands[0]);
    int code = is_one_named_file ? EXIT_OK : require_sandbox(harness);
    if (code == EXIT_OK) code = build_oracle(&harness->oracle);
    if (code == EXIT_OK) code = judge_each(harness, &paths);
    free_texts(&paths);
    return code;
}
