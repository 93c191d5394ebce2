/* What the programs of a problem package share. They are built with gridwit's sources. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include <gridwit/gridwit.h>

#include <stdio.h>

/* Kattis's exit codes. Any other is a failure of the judge. */
enum { VALID = 42, INVALID = 43 };

typedef struct setting {
    const char *name, *value;
} setting;

/* settings.c, which is written for each package. */
extern const char *const problem_name; /* NULL for a problem of the setter's own */
extern const char *const own_text;     /* of such a problem, as the setter wrote it */
extern const char *const description;  /* with any changed limits; NULL if there is none */
extern const setting changed_rules[];  /* it ends in one with no name */
extern const bool has_json_answers;

typedef struct text {
    char *bytes;
    size_t size;
} text;

/* support.c. Each ends the program if it fails. */
void *need(void *made, const char *what);
void require(gw_status status, const gw_error *error);
text read_stream(FILE *stream);
text read_path(const char *path);

/* rules.c. They have no puzzle if the problem is none. */
gw_rules rules_of_problem(void);

/* A program is built with one of three files. by_description.c serves most problems, and by_board.c
 * a puzzle that has no description. by_comparison.c has only the last function, and serves where
 * the answer in the package is the only right one. */
gw_status take_input(text input, gw_error *error); /* GW_BAD_INPUT unless it is one legal input */
gw_status write_answer(text input, gw_sink sink, gw_error *error);
gw_status judge_output(text input, text answer, text output, gw_error *error);

#endif
