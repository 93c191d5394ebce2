/* The problem that a command line names: one of gridwit's, or the user's own. */
#ifndef CLI_COMMAND_PROBLEM_H
#define CLI_COMMAND_PROBLEM_H

#include "command/command.h"
#include "system/report.h"

/* The first line of a problem.txt, which is all that a problem with only programs needs. */
#define EMPTY_PROBLEM_FILE "gridwit problem 1\n"

typedef struct named_problem {
    const command *command;
    gw_problem *handle;
    const gw_problem_info *about;
    const char *own_name; /* for messages about the text below, or NULL */
    buffer own_text;      /* the problem.txt or the description of a problem of one's own */
    gw_guess *guess;      /* of --like, while it waits for the programs to be built; until then the
                             problem is empty */
} named_problem;

/* What is known of a problem of one's own, besides the samples of --like. Any text may be NULL. */
typedef struct own_problem {
    const char *path;  /* of its description or its problem.txt */
    const char *terms; /* a problem.txt, in place of that */

    /* What the source of its reference tells of the form of its input. */
    const char *function; /* the one that a judge would call */
    bool has_reference, reads_stdin;
} own_problem;

/* `own` may be NULL if the command names one of gridwit's. Its texts must outlast the problem,
 * which must be closed, whatever this returns. */
int open_problem(named_problem *problem, const command *command, const own_problem *own);
void close_problem(named_problem *problem);

/* Makes a problem whose guess has waited the guessed one. */
int settle_guess(named_problem *problem);
/* Drops the guess instead, and leaves the problem empty. */
void end_guess(named_problem *problem);

/* Reports a failure of the problem itself, which may have a place in its description. */
int report_problem_error(const named_problem *problem, gw_status status, const gw_error *error);

/* What stands between two of its inputs in one text. */
const char *gap_between_inputs(const named_problem *problem);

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
