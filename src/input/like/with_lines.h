/* Guessing the `with` lines. They shape every input that is made, so a line needs evidence that
 * chance is unlikely to give. What the samples merely allow is a trait, and at most a comment. */
#ifndef GW_INPUT_LIKE_WITH_LINES_H
#define GW_INPUT_LIKE_WITH_LINES_H

#include "input/like/guess.h"

typedef enum gw_confidence {
    GW_POSSIBLE, /* it is offered as a comment */
    GW_LIKELY,   /* a wider circle gives it up */
    GW_CERTAIN
} gw_confidence;

typedef struct gw_proposer {
    gw_guess *guess;
    size_t field; /* that the lines go under */
    bool held;    /* the line that was proposed last */
} gw_proposer;

/* Adds the line, which is given without its `with`, if every sample meets it. */
gw_status gw_propose_line(gw_proposer *proposer, gw_confidence confidence, const char *format, ...)
    GW_PRINTF(3);

/* grid_lines.c */
gw_status gw_guess_grid_lines(gw_guess *guess, size_t grid);

#endif
