/* How judging systems call a checker, and how it answers them. */
#ifndef CLI_VERBS_CHECK_PROTOCOL_H
#define CLI_VERBS_CHECK_PROTOCOL_H

#include "command/command.h"

typedef enum outcome {
    ACCEPTED,
    WRONG,
    MALFORMED,
    SETTER_FAULT,
    UNDECIDED,
    SYSTEM_FAULT,
    OUTCOME_COUNT
} outcome;

typedef enum protocol { OWN_PROTOCOL, TESTLIB, KATTIS, UNKNOWN_PROTOCOL } protocol;

/* The name may be NULL. */
protocol protocol_named(const char *name);
int exit_code_of(protocol protocol, outcome outcome);

/* Before the words are parsed, takes out those that only the protocol's judging system knows.
 * Returns the exit code for wrong usage. */
int take_protocol_words(command *command, int *argc, char **argv);

/* What is not given is NULL. With no output, the input is to be validated. */
typedef struct check_files {
    const char *input, *output, *answer;
    const char *report; /* testlib's file, or Kattis's folder */
} check_files;

int name_files(protocol protocol, const command *command, check_files *files);

/* False if it cannot be written. */
bool write_report(protocol protocol, const command *command, const char *path, outcome outcome,
                  const char *message);

#endif
