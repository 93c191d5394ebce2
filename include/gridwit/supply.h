/* A setter's own inputs and programs, for a problem of your own: fixed inputs, a generator and a
 * validator. The library runs no program. It calls your functions, on the thread that called it.
 *
 * With a description they add to it. With none, an input is any text that the validator passes.
 * Then a trial also tries small changes of the supplied inputs, and shrinks one that fails, by
 * asking the validator about each guess. */
#ifndef GRIDWIT_SUPPLY_H
#define GRIDWIT_SUPPLY_H

#include "problem.h"

/* With no description, nothing tells where an input ends. So this line stands between several. */
#define GW_INPUT_SEPARATOR "=== next input ===\n"

/* Start from zero; any part may be left out. A function gives GW_BAD_INPUT if its program fails or
 * refuses, and that input is left out. For the same arguments it must always do the same. */
typedef struct gw_supply {
    void *context;
    const gw_answered_sample *fixed; /* tried first; it ends in one with no input */

    gw_status (*generate)(void *context, uint64_t seed, uint64_t index, gw_sink sink);

    /* Fixed inputs that are dear to make, and are tried last. */
    size_t large_count;
    gw_status (*make_large)(void *context, size_t index, gw_sink sink);

    /* `error` may be NULL. */
    gw_status (*validate)(void *context, const char *input, size_t size, gw_error *error);
    uint64_t reserved[8];
} gw_supply;

/* For a problem that has been described. The struct is copied. What it points to must outlast the
 * problem, and each trial and hint of it. */
GW_API gw_status gw_problem_supply(gw_problem *problem, const gw_supply *supply, gw_error *error);

#endif
