/* Inputs that are chosen by what a user's reference has answered.
 *
 * Random inputs may nearly all have one answer, such as -1, or be refused. So a part of the suite
 * gives way to small changes of the inputs with rare answers, and each refused input is replaced by
 * a change of one that was answered.
 *
 * Reports come in any order. So the input at an index follows only from the answers that are at
 * least `lag` places before it, and is not made until those are in. */
#ifndef GW_JUDGE_BREEDING_H
#define GW_JUDGE_BREEDING_H

#include "judge/suite.h"

typedef struct gw_parent {
    gw_input input;
    uint64_t index;      /* in the suite */
    size_t answer_count; /* of the different answers up to its own */
} gw_parent;

typedef GW_ARRAY(gw_parent) gw_parents;

typedef struct gw_breeder {
    gw_suite *suite;
    uint64_t lag;
    gw_counter answers;
    gw_parents answered, rare;
} gw_breeder;

/* In the order of the suite. */
gw_status gw_note_answer(gw_breeder *breeder, uint64_t index, const gw_input *input,
                         gw_slice answer);

/* These fill and select the input. GW_END if the suite's own should stay, or no new one is found.
 */
gw_status gw_breed_rare(gw_breeder *breeder, uint64_t index, gw_input *input);
gw_status gw_breed_replacement(gw_breeder *breeder, uint64_t index, gw_input *input);

#endif
