/* gridwit's problems by their names. */
#ifndef CLI_COMMAND_NAMES_H
#define CLI_COMMAND_NAMES_H

#include "system/printable.h"

/* What is known of the problem at an index; NULL past the last. It lasts until the next call with
 * that handle, but its name and its alias last for good. */
const gw_problem_info *problem_at(gw_problem *handle, size_t index);

/* The name of the problem with this name, alias, title or number, or NULL. */
const char *resolve_problem(const char *typed);

/* The problem whose number, name or title is in the path of a source, or NULL. */
const char *guess_problem(const char *path);

/* The name, alias or Korean title that is nearest to what was typed. */
buffer nearest_problem(const char *typed);

/* Offer each right name, and `best` ends as the one nearest to what was typed. */
typedef struct suggestion {
    const char *typed, *best;
    size_t distance;
} suggestion;

void suggest(suggestion *suggestion, const char *candidate);

#endif
