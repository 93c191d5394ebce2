/* The samples of a statement. One shows a rule if the answer without that rule is wrong for it,
 * and something happens on it under the rule. */
#include "verbs/package/package.h"

#include <string.h>

enum { LEAST_SIDE = 3, MOST_SIDE = 12, BOARDS_OF_A_SIZE = 300 };

typedef struct workbench {
    const gw_rules *rules;
    gw_solver *solver;
    gw_board *board;
    bool needs_action;
} workbench;

static bool is_legal_input(package *package, const char *input) {
    if (!package->about->description) return true;
    return gw_problem_read(package->harness.problem.handle, input, strlen(input), NULL, NULL) ==
           GW_OK;
}

static void add_if_legal(package *package, buffer *input, text_list *samples) {
    end_in_one_newline(input);
    if (is_legal_input(package, input->bytes)) add_text(samples, input->bytes);
    buffer_clear(input);
}

static void add_stated_samples(package *package, text_list *samples) {
    buffer input = {0};
    for (const gw_answered_sample *sample = package->about->answered_samples;
         sample && sample->input; sample++) {
        buffer_put(&input, sample->input);
        add_if_legal(package, &input, samples);
    }
    buffer_free(&input);
}

static bool shows_difference(workbench *bench, const gw_rules *other_rules, const char *input) {
    const gw_answer *answer;
    buffer other_answer = {0};
    gw_status status =
        gw_parse_board(bench->rules->puzzle, input, strlen(input), bench->board, NULL);
    if (status == GW_OK) status = gw_solve(bench->solver, other_rules, bench->board, &answer, NULL);
    if (status == GW_OK) status = gw_write_answer(bench->solver, buffer_sink(&other_answer));
    if (status == GW_OK)
        status = gw_check_output(bench->solver, bench->rules, bench->board, other_answer.bytes,
                                 other_answer.size, NULL, NULL);
    buffer_free(&other_answer);
    return status == GW_WRONG;
}

/* Of the board on the bench. Under a stricter rule most boards just stand still. */
static bool has_action(workbench *bench) {
    const gw_answer *answer;
    if (gw_solve(bench->solver, bench->rules, bench->board, &answer, NULL) != GW_OK) return false;
    if (answer->outcome != GW_SOLVED) return false;
    return answer->move_count > 0 || answer->round_count > 0 || answer->fence_count > 0;
}

static bool shows_rule(workbench *bench, const gw_rules *other_rules, const char *input) {
    if (!shows_difference(bench, other_rules, input)) return false;
    return !bench->needs_action || has_action(bench);
}

/* A puzzle without a judge has no largest size. */
static int32_t nearest_side(int32_t side, int32_t least, int32_t most) {
    if (side < least) return least;
    if (most > 0 && side > most) return most;
    return side;
}

/* Tries random boards, the small ones first. */
static bool add_board_that_shows(package *package, workbench *bench, const gw_rules *other_rules,
                                 text_list *samples) {
    const gw_puzzle *puzzle = bench->rules->puzzle;
    size_t count_before = samples->count;
    buffer input = {0};
    for (int32_t side = LEAST_SIDE; side <= MOST_SIDE && samples->count == count_before; side++) {
        gw_recipe recipe = {.seed = (uint64_t)side,
                            .rows = nearest_side(side, puzzle->smallest.row, puzzle->largest.row),
                            .cols = nearest_side(side, puzzle->smallest.col, puzzle->largest.col)};
        for (; recipe.index < BOARDS_OF_A_SIZE && samples->count == count_before; recipe.index++) {
            if (gw_generate(bench->solver, bench->rules, &recipe, bench->board, NULL) != GW_OK)
                break;
            buffer_clear(&input);
            gw_write_board(puzzle, bench->board, buffer_sink(&input));
            if (shows_rule(bench, other_rules, input.bytes)) add_if_legal(package, &input, samples);
        }
    }
    buffer_free(&input);
    return samples->count > count_before;
}

/* The same rules, with one of them as the puzzle's judge has it. */
static gw_rules without_rule(const gw_rules *rules, const char *name) {
    gw_rules other = gw_default_rules(rules->puzzle);
    for (size_t i = 0; gw_option_at(rules->puzzle, i); i++) {
        const char *each = gw_option_at(rules->puzzle, i)->name;
        buffer value = changed_rule(rules, each);
        if (value.size > 0 && strcmp(each, name) != 0)
            gw_rules_set(&other, each, value.bytes, NULL);
        buffer_free(&value);
    }
    other.certificate = false;
    return other;
}

static bool find_or_add_sample(package *package, workbench *bench, const gw_rules *other_rules,
                               text_list *samples) {
    for (size_t i = 0; i < samples->count; i++)
        if (shows_rule(bench, other_rules, samples->at[i])) return true;
    return add_board_that_shows(package, bench, other_rules, samples);
}

/* A board on which nothing happens is the last resort. */
static void illustrate_rule(package *package, workbench *bench, const char *name,
                            text_list *samples) {
    gw_rules other_rules = without_rule(bench->rules, name);
    bench->needs_action = true;
    if (find_or_add_sample(package, bench, &other_rules, samples)) return;
    bench->needs_action = false;
    if (!find_or_add_sample(package, bench, &other_rules, samples))
        complain(EXIT_OK, "note: no small board was found on which --%s changes the answer", name);
}

void choose_samples(package *package, text_list *samples) {
    const gw_rules *rules = &package->command->rules;
    add_stated_samples(package, samples);
    if (!rules->puzzle) return;
    workbench bench = {
        .rules = rules, .solver = need(gw_solver_new(NULL)), .board = need(gw_board_new(NULL))};
    for (size_t i = 0; gw_option_at(rules->puzzle, i); i++) {
        const char *name = gw_option_at(rules->puzzle, i)->name;
        if (changes_problem(rules, name)) illustrate_rule(package, &bench, name, samples);
    }
    gw_solver_free(bench.solver);
    gw_board_free(bench.board);
}
