/* A description in words, as the input section of a statement. */
#ifndef GW_INPUT_EXPLAIN_H
#define GW_INPUT_EXPLAIN_H

#include "core/out.h"
#include "input/description.h"

/* In the form that gw_problem_explain_input() promises. */
void gw_explain(gw_out *out, const gw_description *description, bool as_arguments,
                const gw_words *catalogue);

#endif
