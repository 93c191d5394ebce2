/* The order of the passes. */
#include "judge/texts/simplify.h"

#include "judge/texts/passes.h"

enum { FINEST = 400, HOPELESS_STEPS = 14 };

typedef struct stage {
    gw_text_pass *pass;
    size_t variants;
    int64_t limit;
    bool may_be_hopeless; /* a variant is given up if none of its first guesses is legal */
    bool ends_tier;       /* if the tier has improved anything, simplifying starts over */
} stage;

static const stage stages[] = {
    {gw_cut_counted, GW_COUNTED_CUTS, 4, true, false},
    {gw_cut_uncounted, GW_TEXT_UNITS, 4, false, true},
    {gw_cut_cases, GW_CASE_CUTS, FINEST, false, false},
    {gw_cut_counted, GW_COUNTED_CUTS, 32, true, true},
    {gw_make_plain, GW_PLAIN_VALUES, 8, true, false},
    {gw_cut_uncounted, GW_TEXT_UNITS, 32, false, true},
    {gw_cut_counted, GW_COUNTED_CUTS, FINEST, true, true},
    {gw_make_plain, GW_PLAIN_VALUES, FINEST, false, false},
    {gw_lower_numbers, GW_LOWERINGS, FINEST, false, false},
    {gw_cut_uncounted, GW_TEXT_UNITS, FINEST, false, true},
};

gw_status gw_start_simplifying(gw_simplifier *simplifier, gw_env *env, const gw_chars *text) {
    *simplifier = (gw_simplifier){.env = env, .outline = simplifier->outline};
    return gw_outline_text(env, text, &simplifier->outline);
}

static void go_to_next_variant(gw_simplifier *simplifier) {
    const stage *current = &stages[simplifier->stage];
    simplifier->step = 0;
    simplifier->has_been_legal = false;
    simplifier->variant++;
    if (simplifier->variant < current->variants) return;
    simplifier->variant = 0;
    if (current->ends_tier && simplifier->has_improved) {
        simplifier->stage = 0;
        simplifier->has_improved = false;
    } else {
        simplifier->stage++;
    }
}

gw_status gw_guess_simpler_text(gw_simplifier *simplifier, gw_chars *guess) {
    while (simplifier->stage < GW_COUNT(stages)) {
        const stage *current = &stages[simplifier->stage];
        gw_text_step step = {.env = simplifier->env,
                             .outline = &simplifier->outline,
                             .variant = simplifier->variant,
                             .nth = simplifier->step,
                             .limit = current->limit};
        bool is_hopeless = current->may_be_hopeless && !simplifier->has_been_legal &&
                           simplifier->step == HOPELESS_STEPS;
        gw_status status = is_hopeless ? GW_END : current->pass(step, guess);
        if (status == GW_END)
            go_to_next_variant(simplifier);
        else if (status == GW_UNDECIDED)
            simplifier->step++;
        else
            return status;
    }
    return GW_END;
}

void gw_discard_guess(gw_simplifier *simplifier, bool is_legal) {
    simplifier->has_been_legal |= is_legal;
    simplifier->step++;
}

/* The same step is taken again, since it now means another change. */
gw_status gw_adopt_guess(gw_simplifier *simplifier, const gw_chars *text) {
    simplifier->has_been_legal = true;
    simplifier->has_improved = true;
    return gw_outline_text(simplifier->env, text, &simplifier->outline);
}

bool gw_is_simpler_text(gw_slice text, gw_slice than) {
    if (gw_length(text) != gw_length(than)) return gw_length(text) < gw_length(than);
    for (size_t i = 0; i < gw_length(text); i++)
        if (text.at[i] != than.at[i]) return gw_is_plainer(text.at[i], than.at[i]);
    return false;
}
