/* The right name that is nearest to a mistyped one. */
#ifndef CLI_COMMAND_SUGGESTION_H
#define CLI_COMMAND_SUGGESTION_H

#include <stdbool.h>
#include <stddef.h>

/* Offer each right name, and `best` ends as the one nearest to what was typed. */
typedef struct suggestion {
    const char *typed, *best;
    size_t distance;
} suggestion;

void suggest(suggestion *suggestion, const char *candidate);

/* Whether the best is so near that it was probably meant. */
bool is_typo(const suggestion *suggestion);

#endif
