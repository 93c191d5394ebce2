#include "setup.h"

#include <stdlib.h>
#include <string.h>

static void *need(void *made, const char *what) {
    if (made) return made;
    perror(what);
    exit(EXIT_FAILURE);
}

void require(gw_status status, const gw_error *error) {
    if (status == GW_OK) return;
    (void)fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

setup set_up(void) {
    setup setup = {.problem = need(gw_problem_new(NULL), "problem"),
                   .rules = gw_default_rules(gw_puzzle_find(problem_name)),
                   .solver = need(gw_solver_new(NULL), "solver"),
                   .board = need(gw_board_new(NULL), "board")};
    gw_error error;
    for (const setting *rule = changed_rules; rule->name; rule++)
        require(gw_rules_set(&setup.rules, rule->name, rule->value, &error), &error);
    if (problem_name)
        require(gw_problem_load(setup.problem, problem_name, &setup.rules, &error), &error);
    else
        require(
            gw_problem_describe(setup.problem, own_description, strlen(own_description), &error),
            &error);
    for (const setting *limit = changed_limits; limit->name; limit++)
        require(gw_problem_set_limit(setup.problem, limit->name, limit->value, &error), &error);
    setup.has_description = gw_problem_about(setup.problem)->description != NULL;
    return setup;
}

text read_stream(FILE *stream) {
    text all = {0};
    size_t capacity = 0;
    while (all.size == capacity) {
        capacity = 2 * capacity + BUFSIZ;
        all.bytes = need(realloc(all.bytes, capacity), "reading");
        all.size += fread(all.bytes + all.size, 1, capacity - all.size, stream);
    }
    if (ferror(stream)) need(NULL, "reading");
    return all;
}

text read_path(const char *path) {
    FILE *file = need(fopen(path, "rb"), path);
    text all = read_stream(file);
    (void)fclose(file);
    return all;
}

gw_status take_input(const setup *setup, text input, gw_error *error) {
    if (setup->has_description)
        return gw_problem_read(setup->problem, input.bytes, input.size, NULL, error);
    return gw_check_input(setup->rules.puzzle, input.bytes, input.size, setup->board, error);
}
