#include "command/problem.h"

#include "command/guess.h"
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

static int describe_own(named_problem *problem, const own_problem *own) {
    int code = EXIT_OK;
    if (own->path) {
        problem->own_name = display_name(own->path);
        code = read_utf8_file(own->path, &problem->own_text);
    } else {
        buffer_put(&problem->own_text, own->terms ? own->terms : EMPTY_PROBLEM_FILE);
    }
    if (code != EXIT_OK) return code;
    const buffer *text = &problem->own_text;
    gw_error error;
    gw_status status = gw_problem_describe(problem->handle, text->bytes, text->size, &error);
    return status == GW_OK ? EXIT_OK : report_problem_error(problem, status, &error);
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

static int apply_limits(named_problem *problem) {
    const value_list *limits = &problem->command->limits;
    int code = EXIT_OK;
    for (size_t i = 0; code == EXIT_OK && i < limits->count; i++)
        code = apply_limit(problem, limits->at[i]);
    return code;
}

/* As a file for --problem. */
static void show_description(const char *description) {
    buffer shown = {0};
    buffer_put_printable(&shown, description, true);
    (void)fprintf(stderr, "%s\n", buffer_text(&shown));
    buffer_free(&shown);
}

void end_guess(named_problem *problem) {
    gw_guess_free(problem->guess);
    problem->guess = NULL;
}

int settle_guess(named_problem *problem) {
    int code = take_guess(problem->command, problem->guess, problem->handle);
    end_guess(problem);
    if (code == EXIT_OK) code = apply_limits(problem);
    if (code != EXIT_OK) return code;
    problem->own_name = translate("the guessed description");
    buffer_clear(&problem->own_text);
    buffer_put(&problem->own_text, problem->about->description);
    show_description(problem->about->description);
    return EXIT_OK;
}

int open_problem(named_problem *problem, const command *command, const own_problem *own) {
    gw_setup setup = command_setup();
    setup.progress = NULL; /* each of the many inputs is solved in an instant */
    *problem = (named_problem){.command = command, .handle = need(gw_problem_new(&setup))};
    int code = command->problem_name ? load_known(problem, command) : describe_own(problem, own);
    problem->about = gw_problem_about(problem->handle);
    if (code != EXIT_OK) return code;
    if (command->samples.count == 0) return apply_limits(problem);
    code = start_guess(command, own->function, own->reads_stdin, &problem->guess);
    if (code != EXIT_OK) return code;
    bool has_function = gw_guess_has_function(problem->guess);
    if (command->generators.count == 0)
        return own->has_reference && !has_function ? EXIT_OK : settle_guess(problem);
    if (!has_function) return apply_limits(problem);
    return complain(EXIT_USAGE,
                    "for a function, --generator needs a description; give one with --problem");
}

void close_problem(named_problem *problem) {
    gw_problem_free(problem->handle);
    end_guess(problem);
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
