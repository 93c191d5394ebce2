/* What the reference and the samples show of each other, before any solution is judged. */
#include "judge/oracle.h"
#include "judge/own/programs.h"

#include <string.h>

/* A sample that the reference cannot answer is skipped, as any such input is. */
static int try_sample(oracle_runner *oracle_runner, gw_answered_sample sample) {
    if (!gw_problem_allows_answer(oracle_runner->oracle->problem, sample.answer,
                                  strlen(sample.answer))) {
        complain(EXIT_USAGE,
                 "the answer to this sample breaks the description's 'with answer' line:");
        print_input(sample.input);
        return EXIT_USAGE;
    }
    if (ask_reference(oracle_runner, sample.input) != GW_ACCEPTED) return EXIT_OK;
    buffer answer = {0};
    buffer_put(&answer, sample.answer);
    bool agrees =
        agrees_with_answer(oracle_runner, sample.input, &oracle_runner->reference.output, &answer);
    buffer_free(&answer);
    if (agrees) return EXIT_OK;
    complain(EXIT_USAGE, "the reference %s does not give the stated answer to this sample:",
             oracle_runner->oracle->reference.path);
    print_input(sample.input);
    complain(EXIT_USAGE, "the stated answer is:");
    print_input(sample.answer);
    complain(EXIT_USAGE, "the reference says:");
    print_input(buffer_text(&oracle_runner->reference.output));
    return EXIT_USAGE;
}

/* A function's arguments may be written on several lines. */
static buffer in_judge_form(gw_problem *problem, const char *sample) {
    buffer input = {0};
    if (gw_problem_read(problem, sample, strlen(sample), &(size_t){0}, NULL) == GW_OK)
        gw_problem_write_input(problem, buffer_sink(&input));
    else
        buffer_put(&input, sample); /* it lies outside a changed limit */
    return input;
}

int try_samples(oracle *oracle, const gw_answered_sample *sample) {
    if (!sample) return EXIT_OK;
    oracle_runner oracle_runner;
    open_oracle_runner(&oracle_runner, oracle);
    int code = EXIT_OK;
    for (; code == EXIT_OK && sample->input; sample++) {
        if (!sample->answer) continue;
        buffer input = in_judge_form(oracle->problem, sample->input);
        code = try_sample(&oracle_runner, (gw_answered_sample){input.bytes, sample->answer});
        buffer_free(&input);
    }
    close_oracle_runner(&oracle_runner);
    return code;
}

static void answer_guess(oracle *oracle) {
    gw_guess *guess = oracle->named->guess;
    runner reference;
    open_runner(&reference, &oracle->reference);
    const char *input;
    gw_status status;
    while ((status = gw_guess_next(guess, &input, NULL)) == GW_OK) {
        run_reference(&reference, input);
        gw_run run = {.reference_verdict = reference.verdict,
                      .expected = buffer_text(&reference.output),
                      .expected_size = reference.output.size};
        gw_guess_report(guess, &run, NULL);
    }
    close_runner(&reference);
    if (status != GW_END) out_of_memory();
}

/* A generator knows the inputs better than a guess, which would only refuse some of them. So with
 * one, the samples are just fixed inputs. */
int finish_guess(oracle *oracle) {
    named_problem *problem = oracle->named;
    if (oracle->has_reference) answer_guess(oracle);
    if (problem->command->generators.count == 0) return settle_guess(problem);
    for (size_t i = 0; gw_guess_sample(problem->guess, i).input; i++)
        add_fixed_case(&oracle->supply, gw_guess_sample(problem->guess, i));
    end_guess(problem);
    return EXIT_OK;
}
