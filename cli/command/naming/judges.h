/* The online judges that a file's or a folder's name speaks of. */
#ifndef CLI_COMMAND_NAMING_JUDGES_H
#define CLI_COMMAND_NAMING_JUDGES_H

#include "command/naming/words.h"

/* A bit for each judge; 0 if none is named. */
typedef unsigned judge_set;

/* Those that the words name. Each such word is marked. */
judge_set mark_judges(words *words);

/* The one whose initials are the whole name, as in a folder LC. */
judge_set judge_of_initials(const words *words);

/* Whether a problem of that judge may be meant: it is among them, or none is named. */
bool allows_judge(judge_set named, const char *judge);

#endif
