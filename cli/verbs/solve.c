/* `gridwit solve`: an answer for each input. */
#include "command/problem.h"
#include "text/files.h"
#include "text/json.h"
#include "verbs/batch.h"

enum { MOST_THREADS = 1024 };

/* JSON is the only output that needs details. */
static gw_status answer_board(const void *context, gw_solver *solver, const gw_board *board,
                              gw_sink sink, gw_error *error) {
    const gw_rules *rules = context;
    const gw_answer *answer;
    gw_status status = gw_solve(solver, rules, board, &answer, error);
    if (status != GW_OK) return status;
    if (rules->details)
        status = write_json_answer(sink, solver, rules, board, answer);
    else
        status = gw_write_answer(solver, sink);
    if (status == GW_OK && answer->outcome == GW_UNKNOWN) return GW_UNDECIDED;
    return status;
}

/* With no file named, standard input is read. */
static size_t path_count(const command *command) {
    return command->operand_count > 0 ? command->operand_count : 1;
}

static const char *path_at(const command *command, size_t index) {
    return command->operand_count > 0 ? command->operands[index] : "-";
}

static gw_status answer_input(gw_problem *problem, bool as_json, buffer *text, gw_error *error) {
    if (!as_json) return gw_problem_write_answer(problem, buffer_sink(text), error);
    json out;
    json_start(&out, buffer_sink(text));
    json_open_object(&out, NULL);
    gw_status status = gw_problem_write_answer(problem, json_open_lines(&out, "answer"), error);
    json_close_string(&out);
    json_close_object(&out);
    json_finish_line(&out);
    return status;
}

static int answer_file(gw_problem *problem, const char *path, bool as_json) {
    input_file file;
    buffer text = {0};
    gw_error error;
    int code = open_input_file(&file, path);
    while (code == EXIT_OK) {
        gw_status status = read_next_input(&file, problem, &error);
        if (status == GW_OK) status = answer_input(problem, as_json, &text, &error);
        if (status != GW_OK && status != GW_END) code = report_error(file.name, status, &error);
        if (status != GW_OK || !print_buffer(&text)) break;
    }
    buffer_free(&text);
    buffer_free(&file.text);
    return code;
}

static int solve_problem(const command *command) {
    named_problem problem;
    int code = open_problem(&problem, command, NULL);
    for (size_t i = 0; code == EXIT_OK && i < path_count(command); i++)
        code = answer_file(problem.handle, path_at(command, i), command->values[OPT_JSON]);
    close_problem(&problem);
    return code;
}

int run_solve(const command *command) {
    uint64_t threads = 0;
    if (number_option(command, OPT_THREADS, 1, MOST_THREADS, &threads)) return EXIT_USAGE;
    if (!command->rules.puzzle) return solve_problem(command);
    if (threads == 0) threads = core_count();
    if (threads > MOST_THREADS) threads = MOST_THREADS;
    gw_rules rules = command->rules;
    rules.details = command->values[OPT_JSON];
    if (rules.certificate && !rules.details)
        return complain(EXIT_USAGE, "a certificate is part of the JSON answer; add --json");

    int code = EXIT_OK;
    for (size_t i = 0; i < path_count(command); i++) {
        input in;
        if (open_input(&in, path_at(command, i), rules.puzzle)) return EXIT_USAGE;
        if (run_batch(&in, (size_t)threads, answer_board, &rules) == EXIT_UNKNOWN)
            code = EXIT_UNKNOWN;
        close_input(&in);
    }
    return code;
}
