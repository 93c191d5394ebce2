/* The problem of --like. It is guessed in two steps, since its reference has a say, and can be run
 * only once the temporary folder is open. */
#ifndef CLI_COMMAND_GUESS_H
#define CLI_COMMAND_GUESS_H

#include "command/problem.h"

/* Reads the samples into problem->guess. */
int start_guess(named_problem *problem, const own_problem *own);

/* Makes the handle the guessed problem, and ends the guess. */
int take_guess(named_problem *problem);
void end_guess(named_problem *problem);

/* Shows the description on stderr, as a file for --problem. */
void show_guess(named_problem *problem);

#endif
