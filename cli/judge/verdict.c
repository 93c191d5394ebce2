/* The outcome of a trial as data. All that a program wrote is made printable. */
#include "judge/stress.h"
#include "text/sections.h"

#include <inttypes.h>
#include <string.h>

const char *verdict_name(const stress *s) {
    return s->result ? json_verdict_name(s->result->verdict) : "compile-error";
}

buffer tidy_report(const stress *s) {
    buffer log = {0};
    if (!s->result) buffer_put(&log, buffer_text(&s->solution.log));
    if (has_failing_input(s)) buffer_put(&log, s->result->report);
    tidy_log(&s->solution, s->result ? s->result->verdict : GW_NO_VERDICT, &log);
    return log;
}

buffer diagnosis_of(const stress *s) {
    buffer sentence = {0};
    if (s->diagnosis.size > 0)
        buffer_put(&sentence, s->diagnosis.bytes);
    else if (has_failing_input(s) && s->result->diagnosis)
        buffer_put(&sentence, s->result->diagnosis);
    return sentence;
}

static void put_option(buffer *text, option_id id, const char *value) {
    buffer_printf(text, " --%s ", command_options[id].name);
    buffer_put_quoted(text, value);
}

buffer repeat_command(const stress *s, const char *verb) {
    static const option_id kept[] = {OPT_PROBLEM,      OPT_REFERENCE, OPT_CHECKER,
                                     OPT_RUN,          OPT_CASES,     OPT_TIME_LIMIT,
                                     OPT_MEMORY_LIMIT, OPT_KEEP,      OPT_PYTHON};
    const command *command = s->court->command;
    buffer text = {0};
    buffer_printf(&text, "gridwit %s", verb);
    if (command->problem_name) buffer_printf(&text, " %s", s->court->problem.about->name);
    if (command->rules.puzzle) put_rule_options(&text, &command->rules);
    buffer_printf(&text, " --seed %" PRIu64, s->court->seed);
    for (size_t i = 0; i < command->samples.count; i++)
        put_option(&text, OPT_LIKE, command->samples.at[i]);
    for (size_t i = 0; i < COUNT(kept); i++)
        if (command->values[kept[i]]) put_option(&text, kept[i], command->values[kept[i]]);
    if (command->values[OPT_NO_SANDBOX]) buffer_put(&text, " --no-sandbox");
    if (s->solution.path) {
        buffer_put(&text, *s->solution.path == '-' ? " -- " : " ");
        buffer_put_quoted(&text, s->solution.path);
    }
    return text;
}

static void json_sized_text(json *out, const char *key, const char *text, size_t size) {
    write_tidy(json_open_string(out, key), text, size);
    json_close_string(out);
}

static void json_text(json *out, const char *key, const char *text) {
    json_sized_text(out, key, text, strlen(text));
}

static void json_failure(json *out, const stress *s) {
    const gw_result *result = s->result;
    buffer command = repeat_command(s, "stress");
    if (result->board)
        json_board_rows(out, "board", result->board, result->is_numeric, result->board);
    json_text(out, "input", result->input);
    json_text(out, "expected", result->expected);
    json_sized_text(out, "got", result->output, result->output_size);
    buffer prints = {0};
    put_screenful(&prints, buffer_text(&s->prints), s->prints.size);
    if (prints.size > 0) json_text(out, "prints", prints.bytes);
    buffer_free(&prints);
    json_text(out, "repeat", command.bytes);
    buffer_free(&command);
    if (result->reason) json_text(out, "reason", result->reason);
}

void put_verdict_keys(json *out, const stress *s) {
    buffer report = tidy_report(s);
    buffer diagnosis = diagnosis_of(s);
    json_string(out, "verdict", verdict_name(s));
    json_number(out, "cases", s->result ? (int64_t)s->result->cases : 0);
    if (diagnosis.size > 0)
        json_text(out, "diagnosis", diagnosis.bytes);
    else
        json_string(out, "diagnosis", NULL);
    json_open_array(out, "notes");
    for (const char *line = buffer_text(&s->solution.notes); *line; line = strchr(line, '\n') + 1)
        json_sized_text(out, NULL, line, strcspn(line, "\n"));
    json_close_array(out);
    if (s->result && s->court->jury.has_reference)
        json_number(out, "skipped", (int64_t)s->result->skipped);
    if (report.size > 0) json_text(out, "report", report.bytes);
    if (s->line > 0) json_number(out, "line", s->line);
    if (has_failing_input(s)) json_failure(out, s);
    buffer_free(&report);
    buffer_free(&diagnosis);
}
