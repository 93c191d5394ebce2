/* What cannot be seen in an output: its whitespace, and characters that print as nothing. `check`
 * lets a saved file off for most of it, but a trial judges what a solution prints as its judge
 * would. */
#ifndef GW_JUDGE_SPACING_H
#define GW_JUDGE_SPACING_H

#include "core/env.h"
#include "core/error.h"

/* Which whitespace may stand for that of the expected output. CRLF is a line end in all of them. In
 * the last two, the indentation, blank lines and runs of spaces of a picture must be kept. */
typedef enum gw_spacing {
    GW_ANY_SPACING,
    /* A space and a line end are alike, a line may end in one space, and the end is free. */
    GW_SINGLE_SPACING,
    /* Only the last line end may be left out. */
    GW_EXACT_SPACING
} gw_spacing;

/* Of a judge in gw_problem_info, which may be NULL. */
gw_spacing gw_spacing_of(const char *judge);

/* GW_WRONG, with the line and what is amiss in it. The two must have the same words. */
gw_status gw_check_spacing(gw_spacing spacing, gw_slice expected, gw_slice output, gw_error *error);

/* The output's words, with one space or one line end between them. */
gw_status gw_tidy_spacing(gw_env *env, gw_slice output, gw_chars *tidy);

/* GW_WRONG, with the line and the character, if one prints as nothing and is not whitespace. */
gw_status gw_check_visible(gw_slice output, gw_error *error);

#endif
