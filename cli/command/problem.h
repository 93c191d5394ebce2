/* The problem that a command line names: one of gridwit's, or the user's own. */
#ifndef CLI_COMMAND_PROBLEM_H
#define CLI_COMMAND_PROBLEM_H

#include "command/command.h"
#include "system/report.h"

typedef struct named_problem {
    gw_problem *handle;
    const gw_problem_info *about;
    buffer own_text; /* the problem.txt or the description of a problem of one's own */
    buffer samples;  /* those of --like, one after another */
} named_problem;

/* What the source of a reference tells of the form of its input. */
typedef struct reference_form {
    const char *function; /* the one that a judge would call, or NULL */
    bool reads_stdin;
} reference_form;

/* `reference` may be NULL. If given, it helps to tell what samples are. The problem must be closed,
 * whatever this returns. */
int open_problem(named_problem *problem, const command *command, const reference_form *reference);
void close_problem(named_problem *problem);

/* Reports a failure of the problem itself, which may have a place in its description. */
int report_problem_error(const command *command, gw_status status, const gw_error *error);

/* A file of inputs of a problem that is not a puzzle. */
typedef struct input_file {
    const char *name;
    buffer text;
    size_t offset;
} input_file;

int open_input_file(input_file *file, const char *path);
/* Makes the next input the problem's. GW_END if there is none. */
gw_status read_next_input(input_file *file, gw_problem *problem, gw_error *error);

#endif
