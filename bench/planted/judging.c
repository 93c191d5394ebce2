/* Whether a program passes a list of its problem's tests. */
#include "planted.h"

bool is_wanted(const char *problem) {
    const char *wanted = getenv("PROBLEMS");
    return !wanted || strstr(wanted, problem);
}

void print_variant(const variant *variant) {
    printf("| %s%s%s |", variant->problem, *variant->rules ? ", " : "", variant->rules);
}

bool is_accepted(gw_problem *problem, const char *input, const char *output) {
    size_t offset = 0;
    if (gw_problem_read(problem, input, strlen(input), &offset, NULL) != GW_OK) abort();
    return gw_problem_check_output(problem, output, strlen(output), NULL, NULL) == GW_OK;
}

bool passes(gw_problem *problem, program run, tests list) {
    for (size_t i = 0; i < list.count; i++) {
        const test *next = &list.at[i];
        const char *output = run_program(run, next->input);
        if (next->output && strcmp(output, next->output) == 0) continue;
        if (!is_accepted(problem, next->input, output)) return false;
    }
    return true;
}
