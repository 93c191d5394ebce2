/* On GW_OK, each function here leaves its input legal and selected. GW_BAD_INPUT says that the text
 * is not a legal input, or that its maker failed. */
#ifndef GW_PROBLEM_SUPPLY_H
#define GW_PROBLEM_SUPPLY_H

#include "problem/problem.h"

/* The text is one input, as a person or a program may have written it. */
gw_status gw_take_whole_text(gw_problem *problem, gw_slice text, gw_input *input, gw_error *error);

/* These two are for a problem that takes any text. The second consumes an input of `rest`, which
 * lies in `whole`, and the separator after it. */
gw_status gw_take_text_as_it_is(gw_problem *problem, gw_slice text, gw_input *input,
                                gw_error *error);
gw_status gw_take_separated_text(gw_problem *problem, gw_slice whole, gw_slice *rest,
                                 gw_input *input, gw_error *error);

/* The supply must have that function. */
gw_status gw_take_generated(gw_problem *problem, uint64_t seed, uint64_t index, gw_input *input,
                            gw_error *error);
gw_status gw_take_large(gw_problem *problem, size_t index, gw_input *input);

/* It selects nothing. GW_OK if there is no validator. */
gw_status gw_ask_validator(gw_problem *problem, const gw_input *input, gw_error *error);

#endif
