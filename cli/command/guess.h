/* The samples of --like, and the problem that is guessed from them. */
#ifndef CLI_COMMAND_GUESS_H
#define CLI_COMMAND_GUESS_H

#include "command/command.h"

/* `function` is the one that a judge would call in the reference, or NULL. The guess must be freed,
 * whatever this returns. */
int start_guess(const command *command, const char *function, bool reads_stdin, gw_guess **guess);

/* Makes the problem the guessed one. */
int take_guess(const command *command, gw_guess *guess, gw_problem *problem);

#endif
