/* The outcome of a trial, for people and as JSON. All that the solution wrote is made printable. */
#include "files.h"
#include "frame.h"
#include "json.h"
#include "stress/trial.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LOG_LINES = 14, MOST_SHOWN = 1 << 20, MOST_DRAWN_CELLS = 150 };

static const char *const verdict_names[] = {"accepted",     "wrong-answer", "runtime-error",
                                            "time-limit",   "memory-limit", "output-limit",
                                            "compile-error"};

static bool is_library_frame(const char *line, const char *file) {
    return line[strspn(line, " ")] == '#' && (!strstr(line, file) || strstr(line, "gridwit_"));
}

/* From the report's first line on, less the frames of other people's code, and by the user's name.
 */
static buffer tidy_log(const trial *t) {
    static const char *const openings[] = {"ERROR: ", "runtime error", "Traceback",
                                           "error",   "Error",         "Exception"};
    const char *file = t->program.file ? t->program.file : "\n";
    buffer all = {0}, kept = {0};
    buffer_put(&all, buffer_text(&t->failure.log));
    buffer_replace(&all, "\r", "");
    char *start = NULL, *rest;
    for (size_t i = 0; !start && t->failure.verdict == RUNTIME_ERROR && i < COUNT(openings); i++)
        start = strstr(all.bytes, openings[i]);
    while (start && start > all.bytes && start[-1] != '\n') start--;
    int lines = 0;
    for (char *line = strtok_r(start ? start : all.bytes, "\n", &rest);
         line && lines < MOST_LOG_LINES; line = strtok_r(NULL, "\n", &rest)) {
        if (!strncmp(line, "SUMMARY: ", 9)) break;
        if (is_library_frame(line, file)) continue;
        buffer_printf(&kept, "%.400s\n", line);
        lines++;
    }
    buffer_clear(&all);
    buffer_printf(&all, "%s/", getenv("TMPDIR"));
    buffer_replace(&kept, all.bytes, "");
    if (t->program.file) buffer_replace(&kept, t->program.file, t->program.path);
    buffer_free(&all);
    return kept;
}

/* As the arguments of the judge's function, where it has one. */
static void put_arguments(buffer *text, const trial *t) {
    const gw_puzzle *puzzle = t->cases.rules->puzzle;
    int32_t rows = gw_board_rows(t->board), cols = gw_board_cols(t->board);
    if (!strcmp(t->program.function, "solution")) buffer_printf(text, "%d, %d, ", rows, cols);
    for (int32_t i = 0; i < rows * cols; i++) {
        gw_cell cell = gw_board_get(t->board, i / cols, i % cols);
        if (puzzle->numeric)
            buffer_printf(text, "%s%d", i % cols ? "," : i ? "],[" : "[[", gw_number_of(cell));
        else
            buffer_printf(text, "%s%c", i % cols ? "" : i ? "\", \"" : "[\"", (char)cell);
    }
    buffer_put(text, puzzle->numeric ? "]]" : "\"]");
}

static void put_repeat_command(buffer *text, const trial *t) {
    static const option_id kept[] = {OPT_RUN, OPT_CASES, OPT_TIME_LIMIT, OPT_MEMORY_LIMIT};
    buffer_printf(text, "gridwit stress %s", t->cases.rules->puzzle->name);
    put_rule_options(text, t->cases.rules);
    buffer_printf(text, " --seed %" PRIu64, t->cases.seed);
    for (size_t i = 0; i < COUNT(kept); i++) {
        if (!t->command->values[kept[i]]) continue;
        buffer_printf(text, " --%s ", command_options[kept[i]].name);
        buffer_put_quoted(text, t->command->values[kept[i]]);
    }
    if (!t->program.path) return;
    buffer_put(text, *t->program.path == '-' ? " -- " : " ");
    buffer_put_quoted(text, t->program.path);
}

static void put_tidy(buffer *to, const buffer *text) {
    size_t size = text->size < MOST_SHOWN ? text->size : MOST_SHOWN;
    while (size && strchr(" \t\r\n", text->bytes[size - 1])) size--;
    write_printable(buffer_sink(to), buffer_text(text), size, true);
}

static void put_section(buffer *text, const char *title, const buffer *body) {
    buffer_printf(text, "\n%s:\n", title);
    put_tidy(text, body);
    buffer_put(text, body->size ? "\n" : "(nothing)\n");
}

static void put_steps(buffer *text, const trial *t) {
    if (gw_board_rows(t->board) * gw_board_cols(t->board) > MOST_DRAWN_CELLS) return;
    gw_story *story = need(gw_story_new(NULL));
    look look = {.rules = t->cases.rules, .colour = wants_colour(stdout)};
    gw_story_start(story, look.rules, t->board, NULL);
    buffer_put(text, "\nThe right answer, step by step:\n");
    for (const gw_frame *frame; gw_story_next(story, &frame) == GW_OK;) {
        if (frame->scene == GW_SCENE_START) continue;
        buffer_put(text, "\n");
        put_frame(text, frame, &look);
    }
    gw_story_free(story);
}

static void put_failure(buffer *text, const trial *t) {
    const result *failure = &t->failure;
    buffer piece = {0};
    if (t->mistake) buffer_printf(text, "\nLikely mistake: %s\n", t->mistake->sentence);
    put_section(text, "Smallest failing board found", &failure->input);
    if (t->program.function) {
        put_arguments(&piece, t);
        put_section(text, "As the judge's arguments", &piece);
    }
    put_section(text, "Expected", &failure->expected);
    if (failure->verdict == WRONG_ANSWER) put_section(text, "Got", &failure->got);
    if (failure->verdict == WRONG_ANSWER)
        buffer_printf(text, "\nWhy: %s\n", failure->reason.message);
    put_steps(text, t);
    buffer_clear(&piece);
    put_repeat_command(&piece, t);
    put_section(text, "To repeat", &piece);
    buffer_free(&piece);
}

void print_verdict(const trial *t) {
    verdict verdict = t->failure.verdict;
    buffer text = {0}, log = tidy_log(t);
    bool colour = wants_colour(stdout);
    buffer_printf(&text, "%s%s%s",
                  !colour   ? ""
                  : verdict ? "\033[1;31m"
                            : "\033[1;32m",
                  verdict_names[verdict], colour ? "\033[0m" : "");
    if (verdict == ACCEPTED) buffer_printf(&text, ": right on all %" PRIu64 " boards", t->tried);
    if (verdict != ACCEPTED && verdict != COMPILE_ERROR)
        buffer_printf(&text, " on board %" PRIu64, t->tried);
    if (verdict == TIME_LIMIT)
        buffer_printf(&text, ": no answer in %g seconds", t->program.time_limit);
    if (verdict == MEMORY_LIMIT)
        buffer_printf(&text, ": more than %zu MiB", t->program.memory_limit >> 20);
    buffer_put(&text, "\n");
    if (log.size) put_section(&text, "Report", &log);
    if (verdict != ACCEPTED && verdict != COMPILE_ERROR) put_failure(&text, t);
    if (t->notes.size) put_section(&text, "Notes", &t->notes);
    print_buffer(&text);
    buffer_free(&text);
    buffer_free(&log);
}

static void set_text(json_t *object, const char *key, const buffer *text) {
    buffer tidy = {0};
    put_tidy(&tidy, text);
    json_object_set_new(object, key, need(json_string(buffer_text(&tidy))));
    buffer_free(&tidy);
}

void print_verdict_json(const trial *t) {
    verdict verdict = t->failure.verdict;
    json_t *notes = need(json_array());
    for (const char *line = buffer_text(&t->notes); *line; line = strchr(line, '\n') + 1)
        json_array_append_new(notes, need(json_stringn(line, strcspn(line, "\n"))));
    json_t *object = need(json_pack("{ss sI ss? so}", "verdict", verdict_names[verdict], "cases",
                                    (json_int_t)t->tried, "diagnosis",
                                    t->mistake ? t->mistake->sentence : NULL, "notes", notes));
    buffer text = tidy_log(t);
    if (text.size) set_text(object, "report", &text);
    if (verdict != ACCEPTED && verdict != COMPILE_ERROR) {
        json_object_set_new(object, "board", json_board(t->board, t->cases.rules->puzzle->numeric));
        set_text(object, "input", &t->failure.input);
        set_text(object, "expected", &t->failure.expected);
        set_text(object, "got", &t->failure.got);
        buffer_clear(&text);
        put_repeat_command(&text, t);
        set_text(object, "repeat", &text);
    }
    buffer_clear(&text);
    put_json_line(&text, object);
    print_buffer(&text);
    buffer_free(&text);
}
