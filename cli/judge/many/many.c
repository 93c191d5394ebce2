/* Whatever one file does, the others still get their rows. */
#include "judge/many/many.h"

#include "judge/many/rows.h"
#include "judge/many/table.h"
#include "system/messages.h"
#include "text/files.h"

#include <string.h>

#define NOT_JUDGED N_("not-judged")

typedef struct batch {
    command command; /* with the problem of the file at hand */
    harness harness; /* for that problem */
    submissions submissions;
    test_cases failing; /* kept only at the end, so that every file meets the same suite */
    bool has_failure, has_doubt;
} batch;

static void judge_submission(batch *batch, submission *submission, const row_format *format,
                             buffer *text) {
    stress stress;
    int code = judge_solution(&stress, &batch->harness, submission->path.bytes);
    bool has_verdict = is_verdict(code);
    submission->verdict = has_verdict ? verdict_name(&stress) : NOT_JUDGED;
    submission->is_accepted = code == EXIT_OK;
    put_row(text, format, submission, has_verdict ? &stress : NULL);
    if (code == EXIT_UNKNOWN)
        batch->has_doubt = true;
    else if (code != EXIT_OK)
        batch->has_failure = true;
    if (code == EXIT_REJECTED && has_failing_input(&stress))
        add_case(&batch->failing, stress.result->input, NULL, NULL);
    close_stress(&stress);
}

static int turn_to_problem(batch *batch, const char *problem) {
    if (!problem || strcmp(problem, batch->command.problem_name) == 0) return EXIT_OK;
    int code = choose_problem(&batch->command, problem);
    if (code != EXIT_OK) return code;
    free_harness(&batch->harness);
    return prepare_harness(&batch->harness, &batch->command);
}

static int judge_each(batch *batch) {
    const command *command = &batch->command;
    const submissions *submissions = &batch->submissions;
    row_format format = row_format_for(command, submissions);
    buffer text = {0};
    put_header(&text, &format);
    int code = EXIT_OK;
    for (size_t i = 0; code == EXIT_OK && i < submissions->count && print_buffer(&text); i++) {
        code = turn_to_problem(batch, submissions->at[i].problem);
        if (code == EXIT_OK) judge_submission(batch, &submissions->at[i], &format, &text);
    }
    bool is_complete = submissions->at[submissions->count - 1].verdict != NULL;
    bool is_plain = !command->values[OPT_CSV] && !command->values[OPT_JSON];
    if (is_complete && is_plain && command->goes_by_paths) put_group_table(&text, submissions);
    print_buffer(&text);
    buffer_free(&text);
    if (is_complete) report_unknown(submissions);
    return code;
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

static int exit_code_of(const batch *batch) {
    if (batch->submissions.has_missing_path) return EXIT_USAGE;
    if (batch->has_failure) return EXIT_REJECTED;
    return batch->has_doubt ? EXIT_UNKNOWN : EXIT_OK;
}

static int judge_batch(batch *batch) {
    const command *command = &batch->command;
    harness *harness = &batch->harness;
    int code = open_harness(harness, command);
    if (code == EXIT_OK && !command->goes_by_paths)
        code = gather_all(&batch->submissions, command, &harness->oracle.files);
    if (code == EXIT_OK && names_many_solutions(command)) code = require_sandbox(harness);
    if (code == EXIT_OK) code = build_oracle(&harness->oracle);
    if (code == EXIT_OK) code = judge_each(batch);
    for (size_t i = 0; code == EXIT_OK && i < batch->failing.count; i++)
        code = keep_input(harness, batch->failing.at[i].input.bytes);
    close_harness(harness);
    return code == EXIT_OK ? exit_code_of(batch) : code;
}

/* The first option that makes sense for only one problem, or NULL. */
static const char *option_for_one_problem(const command *command) {
    if (command->values[OPT_KEEP]) return command_options[OPT_KEEP].name;
    if (command->values[OPT_LIMIT]) return command_options[OPT_LIMIT].name;
    return command->setting_count > 0 ? command->settings[0].name : NULL;
}

static int choose_first_problem(batch *batch) {
    const submissions *submissions = &batch->submissions;
    const char *first = submissions->at[0].problem;
    const char *option = option_for_one_problem(&batch->command);
    for (size_t i = 1; option && i < submissions->count; i++)
        if (strcmp(submissions->at[i].problem, first) != 0)
            return complain(
                EXIT_USAGE,
                "--%s is for the files of one problem, but %s solves %s, and %s solves %s", option,
                submissions->at[0].path.bytes, first, submissions->at[i].path.bytes,
                submissions->at[i].problem);
    return choose_problem(&batch->command, first);
}

int judge_many(const command *command) {
    batch batch = {.command = *command};
    int code = EXIT_OK;
    if (command->goes_by_paths) {
        code = gather_by_paths(&batch.submissions, command);
        if (code == EXIT_OK) code = choose_first_problem(&batch);
    }
    if (code == EXIT_OK) code = judge_batch(&batch);
    free_cases(&batch.failing);
    free_submissions(&batch.submissions);
    return code;
}
