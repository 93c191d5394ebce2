/* What the programs of a problem package share. They are built with gridwit's sources. */
#ifndef SETUP_H
#define SETUP_H

#include <gridwit/gridwit.h>

#include <stdio.h>

/* Kattis's exit codes. Any other is a failure of the judge. */
enum { VALID = 42, INVALID = 43 };

typedef struct setting {
    const char *name, *value;
} setting;

/* settings.c, which is written for each package. A list ends in a setting with no name. */
extern const char *const problem_name;    /* NULL for a problem of the setter's own */
extern const char *const own_description; /* NULL for any other */
extern const setting changed_rules[], changed_limits[];

/* A puzzle without a judge has no description, and goes by its rules and a board instead. */
typedef struct setup {
    gw_problem *problem;
    bool has_description;
    gw_rules rules;
    gw_solver *solver;
    gw_board *board;
} setup;

typedef struct text {
    char *bytes;
    size_t size;
} text;

/* Each of these ends the program if it fails. */
void require(gw_status status, const gw_error *error);
setup set_up(void);
text read_stream(FILE *stream);
text read_path(const char *path);

/* GW_BAD_INPUT unless it is exactly one legal input. */
gw_status take_input(const setup *setup, text input, gw_error *error);

#endif
