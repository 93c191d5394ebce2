/* How an input, or the reference's answer to it, departs from the samples of a settled guess. */
#ifndef GW_INPUT_LIKE_DEPARTURE_H
#define GW_INPUT_LIKE_DEPARTURE_H

#include "input/like/guess.h"

typedef struct gw_departure {
    size_t count;     /* of the ways; 0 in the inner circle */
    bool is_of_range; /* the first is a number that a limit could allow */
} gw_departure;

/* Stops counting once it is past `most`. `how` gets the first way as a clause, and may be NULL. */
gw_status gw_find_departure(gw_guess *guess, const gw_input *input, size_t most,
                            gw_departure *departure, gw_error *how);

/* A set of the kinds of answer that may only mean that there is none: -1, 0, a huge number,
 * nothing. */
typedef unsigned gw_answer_kinds;

gw_answer_kinds gw_kinds_of_answer(gw_slice answer);

/* Whether the answer is of a kind that those of the samples are not. `how` is as above. */
bool gw_is_strange_answer(const gw_guess *guess, const gw_input *input, gw_slice answer,
                          gw_answer_kinds usual, gw_error *how);

#endif
