/* The way into the kernel for small boards. It keeps three bits of each tile, so it needs to know
 * which labels are about, and three bits that tell them apart. */
#ifndef GW_ENGINES_CASCADE_CHAINS_H
#define GW_ENGINES_CASCADE_CHAINS_H

#include "core/env.h"
#include "engines/kernel/kernel.h"

/* Kept from board to board, since the labels seldom change. All zero is a start. */
typedef struct gw_chain_labels {
    gw_alphabet alphabet;
    uint8_t bits[GW_CHAIN_BITS];
} gw_chain_labels;

/* Plays the job's boards, whose `bits` it fills in. False, with nothing done, if they do
 * not suit. */
bool gw_try_chains(const gw_env *env, gw_chain_labels *labels, gw_chains_job *job);

#endif
