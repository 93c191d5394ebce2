/* The members of a study group, each of whom has a folder. */
#ifndef CLI_JUDGE_MANY_MEMBERS_H
#define CLI_JUDGE_MANY_MEMBERS_H

#include "judge/many/submissions.h"

/* For each submission the name of its member's folder, or "" if it is in none. The list is empty
 * if the folders are not a group's. */
text_list find_members(const submissions *submissions);

#endif
