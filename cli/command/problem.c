#include "command/problem.h"

#include "judge/source/functions.h"
#include "text/files.h"

#include <string.h>

int report_problem_error(const named_problem *problem, gw_status status, const gw_error *error) {
    return report_error(error->line > 0 ? problem->own_name : NULL, status, error);
}

/* A description may leave its sizes implied, and then only a blank line ends an input. */
const char *gap_between_inputs(const named_problem *problem) {
    const gw_problem_info *about = problem->about;
    if (about->name || about->function) return "";
    return about->description ? "\n" : GW_INPUT_SEPARATOR;
}

static int read_text_file(const char *path, buffer *text) {
    int code = read_text(path, text);
    if (code != EXIT_OK || strlen(buffer_text(text)) == text->size) return code;
    return complain(EXIT_USAGE, "%s: save the file as UTF-8", display_name(path));
}

static void show_description(const buffer *description) {
    buffer shown = {0};
    buffer_put_printable(&shown, buffer_text(description), true);
    (void)fprintf(stderr, "%s\n", buffer_text(&shown));
    buffer_free(&shown);
}

/* A sample with no brackets may be either form. Then a reference that reads no stdin decides. */
static const char *function_for(const own_problem *own, const char *sample) {
    return gw_may_be_arguments(sample, own->reads_stdin) ? own->function : NULL;
}

static int guess_description(named_problem *problem, const command *command, const own_problem *own,
                             buffer *description) {
    buffer texts[MOST_REPEATS] = {{0}};
    const char *samples[MOST_REPEATS] = {""};
    int code = EXIT_OK;
    for (size_t i = 0; code == EXIT_OK && i < command->samples.count; i++) {
        code = read_text_file(command->samples.at[i], &texts[i]);
        samples[i] = buffer_text(&texts[i]);
        buffer_printf(&problem->samples, "%s\n\n", samples[i]);
    }
    if (code == EXIT_OK) {
        gw_error error;
        size_t faulty = 0;
        gw_status status = gw_guess_description(NULL, samples, command->samples.count,
                                                function_for(own, samples[0]),
                                                buffer_sink(description), &faulty, &error);
        if (status == GW_OK) show_description(description);
        if (status != GW_OK)
            code = report_error(display_name(command->samples.at[faulty]), status, &error);
        if (status == GW_BAD_INPUT)
            complain(code, "describe the input yourself, and give that file with --problem");
    }
    for (size_t i = 0; i < command->samples.count; i++) buffer_free(&texts[i]);
    return code;
}

static int describe_own(named_problem *problem, const command *command, const own_problem *own) {
    buffer *text = &problem->own_text;
    int code = EXIT_OK;
    if (command->samples.count > 0) {
        problem->own_name = translate("the guessed description");
        code = guess_description(problem, command, own, text);
    } else if (own->path) {
        problem->own_name = display_name(own->path);
        code = read_text_file(own->path, text);
    } else {
        buffer_put(text, own->terms ? own->terms : EMPTY_PROBLEM_FILE);
    }
    if (code == EXIT_OK) {
        gw_error error;
        gw_status status = gw_problem_describe(problem->handle, text->bytes, text->size, &error);
        if (status != GW_OK) code = report_problem_error(problem, status, &error);
    }
    return code;
}

static int load_known(named_problem *problem, const command *command) {
    gw_error error;
    const gw_rules *rules = command->rules.puzzle ? &command->rules : NULL;
    gw_status status = gw_problem_load(problem->handle, command->problem_name, rules, &error);
    if (status == GW_OK) return EXIT_OK;
    return report_error(NULL, status, &error);
}

static int apply_limit(named_problem *problem, const char *limit) {
    const char *equals = strchr(limit, '=');
    if (!equals)
        return complain(EXIT_USAGE, "--limit takes a name and a range, as in N=2..50, not '%s'",
                        limit);
    buffer name = {0};
    buffer_add(&name, limit, (size_t)(equals - limit));
    gw_error error;
    gw_status status = gw_problem_set_limit(problem->handle, name.bytes, equals + 1, &error);
    buffer_free(&name);
    if (status == GW_OK) return EXIT_OK;
    return complain(EXIT_USAGE, "--limit %s: %s", limit, cause_of(&error));
}

int open_problem(named_problem *problem, const command *command, const own_problem *own) {
    gw_setup setup = command_setup();
    setup.progress = NULL; /* each of the many inputs is solved in an instant */
    *problem = (named_problem){.handle = need(gw_problem_new(&setup))};
    int code;
    if (command->problem_name)
        code = load_known(problem, command);
    else
        code = describe_own(problem, command, own);
    for (size_t i = 0; code == EXIT_OK && i < command->limits.count; i++)
        code = apply_limit(problem, command->limits.at[i]);
    problem->about = gw_problem_about(problem->handle);
    return code;
}

void close_problem(named_problem *problem) {
    gw_problem_free(problem->handle);
    buffer_free(&problem->samples);
    buffer_free(&problem->own_text);
}

int open_input_file(input_file *file, const char *path) {
    *file = (input_file){.name = display_name(path)};
    return read_text(path, &file->text);
}

gw_status read_next_input(input_file *file, gw_problem *problem, gw_error *error) {
    gw_status status =
        gw_problem_read(problem, file->text.bytes, file->text.size, &file->offset, error);
    const char *note = in_users_language(gw_problem_note(problem));
    if (note) complain(EXIT_OK, "%s: note: %s", file->name, note);
    return status;
}
