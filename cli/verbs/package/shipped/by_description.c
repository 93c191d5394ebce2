#include "support.h"

#include "problem/strict_reading.h"

static gw_problem *problem;

gw_status take_input(text input, gw_error *error) {
    problem = need(gw_problem_new(NULL), "problem");
    if (problem_name) {
        gw_rules rules = rules_of_problem();
        require(gw_problem_load(problem, problem_name, &rules, error), error);
    } else {
        require(gw_problem_describe(problem, own_text, strlen(own_text), error), error);
    }
    require(gw_redescribe(problem, gw_slice_of(description), error), error);
    return gw_read_strictly(problem, input.bytes, input.size, error);
}

gw_status write_answer(text input, gw_sink sink, gw_error *error) {
    require(take_input(input, error), error);
    return gw_problem_write_answer(problem, sink, error);
}

gw_status judge_output(text input, text answer, text output, gw_error *error) {
    (void)answer;
    require(take_input(input, error), error);
    return gw_problem_check_output(problem, output.bytes, output.size, NULL, error);
}
