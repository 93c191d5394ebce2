#include "command/guess.h"

#include "judge/source/functions.h"
#include "system/report.h"
#include "text/files.h"

static int report_faulty_sample(const command *command, size_t faulty, gw_status status,
                                const gw_error *error) {
    int code = report_error(display_name(command->samples.at[faulty]), status, error);
    if (status == GW_BAD_INPUT)
        complain(code, "describe the input yourself, and give that file with --problem");
    return code;
}

static int start_as(const command *command, const char *const *texts, const char *function,
                    gw_guess **guess) {
    gw_error error;
    size_t faulty = 0;
    gw_guess_free(*guess);
    gw_status status =
        gw_guess_start(NULL, texts, command->samples.count, function, guess, &faulty, &error);
    return status == GW_OK ? EXIT_OK : report_faulty_sample(command, faulty, status, &error);
}

int start_guess(const command *command, const char *function, bool reads_stdin, gw_guess **guess) {
    const value_list *paths = &command->samples;
    buffer files[MOST_REPEATS] = {{0}};
    const char *texts[MOST_REPEATS] = {""};
    int code = EXIT_OK;
    *guess = NULL;
    for (size_t i = 0; code == EXIT_OK && i < paths->count; i++) {
        code = read_utf8_file(paths->at[i], &files[i]);
        texts[i] = buffer_text(&files[i]);
    }
    if (code == EXIT_OK) code = start_as(command, texts, NULL, guess);
    /* A sample with no brackets may be either form. Then a reference that reads no stdin tells. */
    bool may_have_function = code == EXIT_OK && function;
    if (may_have_function && gw_may_be_arguments(gw_guess_sample(*guess, 0).input, reads_stdin))
        code = start_as(command, texts, function, guess);
    for (size_t i = 0; i < paths->count; i++) buffer_free(&files[i]);
    return code;
}

int take_guess(const command *command, gw_guess *guess, gw_problem *problem) {
    gw_error error;
    size_t faulty = 0;
    gw_status status = gw_problem_take_guess(problem, guess, &faulty, &error);
    return status == GW_OK ? EXIT_OK : report_faulty_sample(command, faulty, status, &error);
}
