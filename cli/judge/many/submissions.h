/* The solutions among the operands, and the problem of each. */
#ifndef CLI_JUDGE_MANY_SUBMISSIONS_H
#define CLI_JUDGE_MANY_SUBMISSIONS_H

#include "judge/own/files.h"

typedef struct submission {
    buffer path;
    const char *problem; /* the one that its path tells; NULL if the command names it */
    const char *verdict; /* NULL until it is judged */
    bool is_accepted;
} submission;

/* All zero is empty. */
typedef struct submissions {
    submission *at;
    size_t count;
    size_t unknown_count;  /* of sources that were left out, since they tell no known problem */
    bool has_missing_path; /* among the operands, which has been reported */
} submissions;

/* For the problem that the command names: each file that it names, and the sources in each folder
 * but for the problem's own programs. */
int gather_all(submissions *found, const command *command, const own_files *own);

/* With no PUZZLE: the sources whose paths tell a problem. */
int gather_by_paths(submissions *found, const command *command);

void free_submissions(submissions *submissions);

/* Says how many were left out, if any. */
void report_unknown(const submissions *submissions);

#endif
