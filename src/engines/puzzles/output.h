/* Someone's output, while it is being read. */
#ifndef GW_ENGINES_PUZZLES_OUTPUT_H
#define GW_ENGINES_PUZZLES_OUTPUT_H

#include "core/job.h"
#include "core/slice.h"

typedef struct gw_output {
    gw_slice whole;
    gw_slice rest;     /* what has not been read yet */
    gw_chars expected; /* the solver's own answer, where only one is right */
    gw_positions fences;
    GW_ARRAY(gw_move) moves;
} gw_output;

/* Consumes a line, and gives it without its trailing whitespace. */
gw_slice gw_take_line(gw_output *output);

/* Consumes the blank lines that may stand between two answers. */
void gw_skip_blank_lines(gw_output *output);

#define gw_reject(job, output, status, at, cell, ...)                                              \
    (gw_describe((job)->error, gw_place_of((output)->whole, at), cell, __VA_ARGS__), status)

#endif
