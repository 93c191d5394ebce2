/* A choice of partner for every tile, as a satisfiability problem with clause learning. A variable
 * says that two copies of a label leave together, and each tile has exactly one that is true.
 * Nothing here knows the board: pairing.c plays, and brings a clause whenever play gets stuck. */
#ifndef GW_ENGINES_LINK_SHISEN_MATCHING_H
#define GW_ENGINES_LINK_SHISEN_MATCHING_H

#include "engines/link/shisen/layout.h"

/* A literal is twice the variable for "these leave together", plus one for "they do not". */
static inline uint32_t gw_together(uint32_t variable) {
    return 2 * variable;
}

static inline uint32_t gw_negation(uint32_t literal) {
    return literal ^ 1;
}

static inline bool gw_is_negative(uint32_t literal) {
    return literal % 2 == 1;
}

static inline uint32_t gw_variable_in(uint32_t literal) {
    return literal / 2;
}

/* A literal is true when its variable's value equals its lowest bit. */
typedef enum gw_truth { GW_TRUE, GW_FALSE, GW_UNASSIGNED } gw_truth;

typedef struct gw_variable {
    gw_pair tiles;
    uint32_t watches[2]; /* by literal: the first clause that watches it */
    uint32_t level;      /* the number of guesses when it was assigned */
    uint32_t reason;     /* why it was assigned; see matching.c */
    uint32_t activity;   /* how much it has been in recent conflicts */
    uint8_t value, last_value;
    bool marked; /* while a conflict is analysed */
} gw_variable;

typedef struct gw_matching {
    gw_env *env;
    GW_ARRAY(gw_variable) variables;
    gw_u32s choices, first_choice; /* the variables of each tile */
    gw_u32s clauses;
    size_t given_size; /* of `clauses`, before any was learned */
    size_t learned, most_learned;
    gw_u32s trail;        /* the true literals, in the order of their assignment */
    gw_u32s level_starts; /* where on the trail each guess stands */
    size_t propagated;    /* how many of the trail have had their consequences drawn */
    gw_u32s conflict;     /* a clause whose literals are all false */
    gw_u32s learned_clause;
    gw_u32s active; /* the variables that have been in a conflict */
    uint32_t bump;  /* what the next conflict adds to an activity */
    uint64_t *steps;
} gw_matching;

/* The number of variables that a board needs. */
uint64_t gw_count_pairs(const gw_census *census);

bool gw_matching_reset(gw_env *env, gw_matching *matching, gw_layout *layout);

/* Opens a level with a guess. */
void gw_matching_guess(gw_matching *matching, uint32_t literal);

/* Guesses on the unassigned variable most involved in recent conflicts; false if there is none. */
bool gw_matching_guess_active(gw_matching *matching);

/* Draws the consequences. False, with `conflict` filled, if they contradict. */
bool gw_matching_propagate(gw_matching *matching);

/* Learns from `conflict` and takes guesses back. GW_END if none was to blame: nothing satisfies. */
gw_status gw_matching_learn(gw_matching *matching);

/* Takes all guesses back, and forgets clauses if there are too many. */
void gw_matching_restart(gw_matching *matching);

#endif
