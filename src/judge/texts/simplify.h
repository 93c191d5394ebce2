/* Guesses at a simpler form of a text, one after another, coarse before fine. Most are not legal
 * inputs, so the caller asks the validator about each, and says what came of it. */
#ifndef GW_JUDGE_TEXTS_SIMPLIFY_H
#define GW_JUDGE_TEXTS_SIMPLIFY_H

#include "judge/texts/outline.h"

/* All zero is ready to be started. */
typedef struct gw_simplifier {
    gw_env *env;
    gw_outline outline; /* of the simplest text so far */

    /* Where it stands: a stage has some variants, such as the ways of each count, and each of those
     * has steps. */
    size_t stage, variant;
    int64_t step;
    bool has_improved;   /* in this tier of stages */
    bool has_been_legal; /* some guess of this variant */
} gw_simplifier;

/* The text must stay as it is, until another is adopted. */
gw_status gw_start_simplifying(gw_simplifier *simplifier, gw_env *env, const gw_chars *text);

/* GW_END once there is no other. A guess need not be simpler, nor new. */
gw_status gw_guess_simpler_text(gw_simplifier *simplifier, gw_chars *guess);

/* One of these must follow each guess. */
void gw_discard_guess(gw_simplifier *simplifier, bool is_legal);
gw_status gw_adopt_guess(gw_simplifier *simplifier, const gw_chars *text);

/* Shorter, or else plainer at the first character that differs. So simplifying always ends. */
bool gw_is_simpler_text(gw_slice text, gw_slice than);

#endif
