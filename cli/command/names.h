/* The problem that a word of the command line stands for, and what to say if there is none. */
#ifndef CLI_COMMAND_NAMES_H
#define CLI_COMMAND_NAMES_H

#include "command/command.h"
#include "command/naming/path.h"
#include "command/suggestion.h"

/* The name of the problem with this name, alias, title or number, or NULL. */
const char *resolve_problem(const char *typed);

/* Takes the problem that the first operand names, or else the one that its path tells. Several
 * solutions with no PUZZLE leave the command without one. */
int take_problem_name(command *command, const char **name);

/* Says that a word or a path fits all of these. Returns EXIT_USAGE. */
int refuse_ambiguous(const char *word, const candidates *candidates);

/* Says how to judge a problem that gridwit lacks. `source` may be NULL. Returns EXIT_USAGE. */
int show_other_ways(const verb *verb, const told_problem *told, const char *source);

#endif
