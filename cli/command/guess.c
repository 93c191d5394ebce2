#include "command/guess.h"

#include "judge/source/functions.h"
#include "text/files.h"

static int report_faulty_sample(const named_problem *problem, size_t faulty, gw_status status,
                                const gw_error *error) {
    int code = report_error(display_name(problem->command->samples.at[faulty]), status, error);
    if (status == GW_BAD_INPUT)
        complain(code, "describe the input yourself, and give that file with --problem");
    return code;
}

static int start_as(named_problem *problem, const char *const *texts, const char *function) {
    gw_error error;
    size_t faulty = 0;
    end_guess(problem);
    gw_status status = gw_guess_start(NULL, texts, problem->command->samples.count, function,
                                      &problem->guess, &faulty, &error);
    return status == GW_OK ? EXIT_OK : report_faulty_sample(problem, faulty, status, &error);
}

int start_guess(named_problem *problem, const own_problem *own) {
    const value_list *paths = &problem->command->samples;
    buffer files[MOST_REPEATS] = {{0}};
    const char *texts[MOST_REPEATS] = {""};
    int code = EXIT_OK;
    for (size_t i = 0; code == EXIT_OK && i < paths->count; i++) {
        code = read_utf8_file(paths->at[i], &files[i]);
        texts[i] = buffer_text(&files[i]);
    }
    if (code == EXIT_OK) code = start_as(problem, texts, NULL);
    /* A sample with no brackets may be either form. Then a reference that reads no stdin decides.
     */
    if (code == EXIT_OK && own->function &&
        gw_may_be_arguments(gw_guess_sample(problem->guess, 0).input, own->reads_stdin))
        code = start_as(problem, texts, own->function);
    for (size_t i = 0; i < paths->count; i++) buffer_free(&files[i]);
    return code;
}

int take_guess(named_problem *problem) {
    gw_error error;
    size_t faulty = 0;
    gw_status status = gw_problem_take_guess(problem->handle, problem->guess, &faulty, &error);
    if (status != GW_OK) return report_faulty_sample(problem, faulty, status, &error);
    problem->own_name = translate("the guessed description");
    end_guess(problem);
    return EXIT_OK;
}

void end_guess(named_problem *problem) {
    gw_guess_free(problem->guess);
    problem->guess = NULL;
}

void show_guess(named_problem *problem) {
    const char *description = gw_problem_about(problem->handle)->description;
    buffer shown = {0};
    buffer_clear(&problem->own_text);
    buffer_put(&problem->own_text, description);
    buffer_put_printable(&shown, description, true);
    (void)fprintf(stderr, "%s\n", buffer_text(&shown));
    buffer_free(&shown);
}
