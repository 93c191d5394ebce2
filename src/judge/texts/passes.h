/* The ways to make a text simpler. Each numbers its guesses, so it keeps no state. */
#ifndef GW_JUDGE_TEXTS_PASSES_H
#define GW_JUDGE_TEXTS_PASSES_H

#include "judge/texts/recount.h"

typedef struct gw_text_step {
    gw_env *env;
    const gw_outline *outline;
    size_t variant;
    int64_t nth;
    int64_t limit; /* the most chunks that the text may be divided into */
} gw_text_step;

/* GW_END past the variant's last step, and GW_UNDECIDED for a step that comes to nothing. */
typedef gw_status gw_text_pass(gw_text_step step, gw_chars *guess);

/* How many variants the passes have. The first has one for each way of each count. */
enum {
    GW_COUNTED_CUTS = GW_MOST_COUNTS * GW_WAY_COUNT,
    GW_TEXT_UNITS = 3,
    GW_CASE_CUTS = 5,
    GW_PLAIN_VALUES = 8,
    GW_LOWERINGS = 2
};

/* cuts.c */
gw_text_pass gw_cut_counted, gw_cut_uncounted, gw_cut_cases;

/* values.c */
gw_text_pass gw_make_plain, gw_lower_numbers;

/* A dot is the usual empty cell. Other characters go by their codes. */
static inline bool gw_is_plainer(char symbol, char than) {
    if (symbol == '.' || than == '.') return than != '.';
    return (uint8_t)symbol < (uint8_t)than;
}

#endif
