/* Answers the input on stdin with gridwit's own solver. */
#include "setup.h"

static bool print(void *context, const char *bytes, size_t size) {
    (void)context;
    return fwrite(bytes, 1, size, stdout) == size;
}

int main(void) {
    const gw_sink output = {print, NULL};
    setup setup = set_up();
    gw_error error;
    require(take_input(&setup, read_stream(stdin), &error), &error);
    if (setup.has_description) {
        require(gw_problem_write_answer(setup.problem, output, &error), &error);
        return 0;
    }
    const gw_answer *answer;
    require(gw_solve(setup.solver, &setup.rules, setup.board, &answer, &error), &error);
    return gw_write_answer(setup.solver, output) == GW_OK ? 0 : 1;
}
