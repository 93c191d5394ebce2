/* The programs that judge a problem of the user's own: a reference, and perhaps a checker. */
#ifndef CLI_JUDGE_JURY_H
#define CLI_JUDGE_JURY_H

#include "command/problem.h"
#include "judge/languages/runner.h"

typedef struct jury {
    bool has_reference, has_checker;
    program reference, checker;
} jury;

program_choices choices_in(const command *command);

/* Reads the jury's sources, and opens the problem. Both must be freed, whatever this returns. */
int open_jury(jury *jury, named_problem *problem, const command *command);

/* The temporary folder must be open. A jury that does not compile is wrong usage. */
int build_jury(jury *jury);
void free_jury(jury *jury);

/* The jury, for one thread. */
typedef struct juror {
    jury *jury;
    runner reference, checker;
} juror;

void seat_juror(juror *juror, jury *jury);
void dismiss_juror(juror *juror);

/* The answer is juror->reference.output, if this returns GW_ACCEPTED. */
gw_verdict ask_reference(juror *juror, const char *input);

/* GW_ACCEPTED or GW_WRONG_ANSWER, with what the checker said in juror->checker.log; or
 * GW_NO_VERDICT if the checker itself failed. */
gw_verdict ask_checker(juror *juror, const char *input, const buffer *output, const buffer *answer);

/* These say why, and the input, on stderr. They return the exit code. */
int report_failed_reference(const jury *jury, gw_verdict verdict, const char *log,
                            const char *input);
int report_failed_checker(const juror *juror, const char *input);

#endif
