/* A line for each solution: plain, CSV or JSON. */
#ifndef CLI_JUDGE_MANY_ROWS_H
#define CLI_JUDGE_MANY_ROWS_H

#include "judge/many/submissions.h"
#include "judge/stress.h"

typedef struct row_format {
    const command *command;
    int path_width, problem_width;
} row_format;

row_format row_format_for(const command *command, const submissions *submissions);

/* Only CSV has one. */
void put_header(buffer *text, const row_format *format);

/* `stress` is NULL if the solution could not be judged. */
void put_row(buffer *text, const row_format *format, const submission *submission,
             const stress *stress);

#endif
