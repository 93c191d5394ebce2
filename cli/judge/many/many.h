/* Many solutions: a teacher's, a study group's, or a whole repository's. */
#ifndef CLI_JUDGE_MANY_MANY_H
#define CLI_JUDGE_MANY_MANY_H

#include "command/command.h"

/* A row for each solution among the operands, which may be folders. */
int judge_many(const command *command);

#endif
