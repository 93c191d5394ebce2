/* The `with` lines about the answer. Whoever has an input's answer tests it here, since checking
 * and mending know only the input. */
#ifndef GW_INPUT_ANSWER_BOUND_H
#define GW_INPUT_ANSWER_BOUND_H

#include "input/input.h"

bool gw_bounds_answer(const gw_description *description);

/* Whether every whole number in the answer, which is text or JSON, keeps to the bounds. If not, the
 * input is not legal. Other words, such as IMPOSSIBLE or the #1 before a case, are passed over. */
bool gw_allows_answer(const gw_format *format, const gw_input *input, gw_slice answer);

#endif
