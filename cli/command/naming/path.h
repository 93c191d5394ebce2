/* The problem that the path of a solution tells. docs/repositories.md has the rules. */
#ifndef CLI_COMMAND_NAMING_PATH_H
#define CLI_COMMAND_NAMING_PATH_H

#include "command/naming/clue.h"

typedef struct told_problem {
    candidates candidates;
    uint64_t number;  /* that of a problem which gridwit lacks, or 0 */
    judge_set judges; /* those that the path names */
} told_problem;

/* The path must exist. The folders around it are looked at too. */
told_problem problem_of_path(const catalogue *catalogue, const char *path);

/* The same for a word that was typed as PUZZLE, such as BOJ_7576. It has a number only if it starts
 * with one, or with a judge and one. */
told_problem problem_of_word(const catalogue *catalogue, const char *typed);

/* An extension is a dot and letters, so "22.03.15" has none. */
gw_slice without_extension(gw_slice name);

/* Whether a file's or a folder's own name tells a problem, known or not, that is none of these. */
bool tells_other_problem(const catalogue *catalogue, const char *name, const candidates *these);

#endif
