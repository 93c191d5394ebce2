/* A choice of partner for every tile, as a satisfiability problem with clause learning. A variable
 * says that two copies of a label leave together, and each tile has exactly one that is true.
 * Nothing here knows the board: pairing.c plays, and brings a clause whenever play gets stuck. */
#ifndef GW_SHISEN_MATCHING_H
#define GW_SHISEN_MATCHING_H

#include "link/shisen/layout.h"

/* A literal is twice the variable for "these leave together", plus one for "they do not". */
static inline uint32_t gw_together(uint32_t variable) {
    return 2 * variable;
}

typedef enum gw_truth { GW_TRUE, GW_FALSE, GW_OPEN } gw_truth;

typedef struct gw_variable {
    gw_pair tiles;
    uint32_t watches[2]; /* by literal: the first clause that watches it */
    uint32_t level, reason;
    uint32_t activity;
    uint8_t value, last_value;
    bool marked;
} gw_variable;

typedef struct gw_matching {
    gw_env *env;
    GW_ARRAY(gw_variable) variables;
    gw_u32s choices, first_choice; /* the variables of each tile */
    gw_u32s clauses;
    size_t given_size, learned, most_learned;
    gw_u32s trail, level_starts;
    size_t propagated;
    gw_u32s conflict; /* a clause whose literals are all false */
    gw_u32s lesson;
    gw_u32s active; /* the variables that have been in a conflict */
    uint32_t bump;
    uint64_t *steps;
} gw_matching;

/* The number of variables that a board needs. */
uint64_t gw_count_pairs(const gw_census *census);

bool gw_matching_reset(gw_env *env, gw_matching *m, gw_layout *layout);

/* Opens a level with a guess. */
void gw_matching_guess(gw_matching *m, uint32_t literal);

/* Guesses on the open variable most involved in recent conflicts; false if there is none. */
bool gw_matching_guess_active(gw_matching *m);

/* Draws the consequences. False, with `conflict` filled, if they contradict. */
bool gw_matching_propagate(gw_matching *m);

/* Learns from `conflict` and takes guesses back. GW_END if none was to blame: nothing satisfies. */
gw_status gw_matching_learn(gw_matching *m);

/* Takes all guesses back, and forgets clauses if there are too many. */
void gw_matching_restart(gw_matching *m);

#endif
