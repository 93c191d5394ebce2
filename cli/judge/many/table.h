/* A study group's table of folders by problems. */
#ifndef CLI_JUDGE_MANY_TABLE_H
#define CLI_JUDGE_MANY_TABLE_H

#include "judge/many/submissions.h"

/* Nothing, unless the folders are a group's. Every submission has a problem and a verdict. */
void put_group_table(buffer *text, const submissions *submissions);

#endif
