/* The test oracle of a problem of the user's own: a reference, and perhaps a checker. */
#ifndef CLI_JUDGE_ORACLE_H
#define CLI_JUDGE_ORACLE_H

#include "command/problem.h"
#include "judge/languages/runner.h"

typedef struct oracle {
    bool has_reference, has_checker;
    program reference, checker;
    gw_problem *problem;
    bool is_built;
} oracle;

program_choices choices_in(const command *command);

/* Reads the oracle's sources, and opens the problem. Both must be freed, whatever this returns. */
int open_oracle(oracle *oracle, named_problem *problem, const command *command);

/* Unless it is built already. The temporary folder must be open. A program that does not compile is
 * wrong usage, and so is a reference that contradicts the answer of a sample. */
int build_oracle(oracle *oracle);
void free_oracle(oracle *oracle);

/* The oracle, for one thread. */
typedef struct oracle_runner {
    oracle *oracle;
    runner reference, checker;
} oracle_runner;

void open_oracle_runner(oracle_runner *oracle_runner, oracle *oracle);
void close_oracle_runner(oracle_runner *oracle_runner);

/* The answer is oracle_runner->reference.output, if this returns GW_ACCEPTED. */
gw_verdict ask_reference(oracle_runner *oracle_runner, const char *input);

/* GW_ACCEPTED or GW_WRONG_ANSWER, with what the checker said in oracle_runner->checker.log; or
 * GW_NO_VERDICT if the checker itself failed. */
gw_verdict ask_checker(oracle_runner *oracle_runner, const char *input, const buffer *output,
                       const buffer *answer);

/* These say why, and the input, on stderr. They return the exit code. */
int report_failed_reference(const oracle *oracle, gw_verdict verdict, const char *log,
                            const char *input);
int report_failed_checker(const oracle_runner *oracle_runner, const char *input);

#endif
