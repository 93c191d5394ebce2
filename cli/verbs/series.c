#include "verbs/series.h"

#include <string.h>

static const option_id board_options[] = {OPT_ROWS, OPT_COLS, OPT_COPIES, OPT_SOLVABLE};

bool asks_for_random_inputs(const command *command) {
    if (command->values[OPT_SUITE]) return false;
    for (size_t i = 0; i < COUNT(board_options); i++)
        if (command->values[board_options[i]]) return true;
    return command->values[OPT_FIRST] != NULL;
}

static int read_recipe(series *s) {
    const command *command = s->command;
    uint64_t rows = 0;
    uint64_t cols = 0;
    uint64_t copies = 0;
    uint64_t least_count = command->values[OPT_PACKAGE] ? 1 : 0;
    if (number_option(command, OPT_SEED, 0, UINT64_MAX, &s->recipe.seed) ||
        number_option(command, OPT_FIRST, 0, INT64_MAX, &s->recipe.index) ||
        number_option(command, OPT_COUNT, least_count, INT64_MAX, &s->left) ||
        number_option(command, OPT_ROWS, 1, GW_MAX_CELLS, &rows) ||
        number_option(command, OPT_COLS, 1, GW_MAX_CELLS, &cols) ||
        number_option(command, OPT_COPIES, 2, GW_MAX_CELLS, &copies))
        return EXIT_USAGE;
    s->recipe.rows = (int32_t)rows;
    s->recipe.cols = (int32_t)cols;
    s->recipe.copies = (int32_t)copies;
    s->recipe.solvable = command->values[OPT_SOLVABLE];
    return EXIT_OK;
}

static void start_series(series *s, const command *command, named_problem *problem,
                         uint64_t count) {
    gw_setup setup = command_setup();
    *s = (series){.command = command,
                  .problem = problem,
                  .left = count,
                  .solver = need(gw_solver_new(&setup)),
                  .board = need(gw_board_new(&setup))};
}

int open_random_series(series *s, const command *command, named_problem *problem,
                       uint64_t usual_count) {
    static const option_id suite_options[] = {OPT_CASES, OPT_LIMIT};
    start_series(s, command, problem, usual_count);
    int code = refuse_options(command, suite_options, COUNT(suite_options), "without --suite");
    if (code == EXIT_OK && !command->rules.puzzle)
        code = refuse_options(command, board_options, COUNT(board_options), "for this problem");
    if (code != EXIT_OK) return code;
    return read_recipe(s);
}

int open_suite(series *s, const command *command, named_problem *problem, uint64_t usual_cases) {
    start_series(s, command, problem, UINT64_MAX);
    gw_trial_options options = {.cases = usual_cases};
    if (command->limits.count == 0) options.first_inputs = problem->samples.bytes;
    int code = refuse_options(command, board_options, COUNT(board_options), "with --suite");
    if (code == EXIT_OK) code = read_recipe(s);
    if (code == EXIT_OK) code = number_option(command, OPT_CASES, 1, INT32_MAX, &options.cases);
    if (code != EXIT_OK) return code;
    options.seed = s->recipe.seed;
    gw_error error;
    gw_status status = gw_trial_start(problem->handle, &options, &s->suite, &error);
    if (status == GW_OK) return EXIT_OK;
    return report_problem_error(command, status, &error);
}

void close_series(series *s) {
    gw_trial_free(s->suite);
    gw_solver_free(s->solver);
    gw_board_free(s->board);
}

/* A solution that is always right is shown the whole suite. */
static gw_status next_in_suite(series *s, buffer *text, gw_error *error) {
    const gw_puzzle *puzzle = s->command->rules.puzzle;
    for (; s->suite_index <= s->recipe.index; s->suite_index++) {
        const gw_case *next;
        gw_status status = gw_trial_next(s->suite, &next, error);
        bool is_wanted = status == GW_OK && s->suite_index == s->recipe.index;
        if (is_wanted && puzzle)
            status = gw_parse_board(puzzle, next->input, strlen(next->input), s->board, error);
        else if (is_wanted)
            buffer_put(text, next->input);
        if (status == GW_OK)
            status =
                gw_trial_report(s->suite, &(gw_run){.id = next->id, .is_checked = true}, error);
        if (status != GW_OK) return status;
    }
    return GW_OK;
}

static gw_status next_at_random(series *s, buffer *text, gw_error *error) {
    gw_problem *problem = s->problem->handle;
    if (s->command->rules.puzzle)
        return gw_generate(s->solver, &s->command->rules, &s->recipe, s->board, error);
    gw_status status = gw_problem_generate(problem, s->recipe.seed, s->recipe.index, error);
    if (status != GW_OK) return status;
    return gw_problem_write_input(problem, buffer_sink(text));
}

gw_status next_in_series(series *s, buffer *text, gw_error *error) {
    const gw_puzzle *puzzle = s->command->rules.puzzle;
    if (s->left == 0) return GW_END;
    gw_status status = s->suite ? next_in_suite(s, text, error) : next_at_random(s, text, error);
    if (status != GW_OK) return status;
    s->left--;
    s->recipe.index++;
    if (!puzzle) return GW_OK;
    return gw_write_board(puzzle, s->board, buffer_sink(text));
}
