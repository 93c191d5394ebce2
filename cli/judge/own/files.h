/* The files of a problem of one's own: those that options name, and those in the folder of
 * --problem. A folder is gridwit's own kind if it has a problem.txt, and else testcase.ac's. Both
 * tell a file's job by its name; docs/generators.md has the table. */
#ifndef CLI_JUDGE_OWN_FILES_H
#define CLI_JUDGE_OWN_FILES_H

#include "command/problem.h"
#include "system/text_list.h"

/* Paths, each of which may be empty. */
typedef struct own_files {
    buffer problem; /* a description or a problem.txt */
    buffer reference, checker, validator;
    text_list generators;
    text_list large_makers;                /* each prints one fixed input */
    text_list fixed_inputs, fixed_answers; /* in pairs; an answer may be "" */

    /* What a testcase.ac folder says besides. */
    bool is_of_testcase_ac;
    buffer second_reference;
    buffer terms;         /* its limits, as the text of a problem.txt */
    buffer reference_tag; /* such as "cpp14" or "pypy3" */
    bool lacks_checker;   /* though it has many right answers */
    bool has_no_input;
} own_files;

/* Options come before the folder's files. They must be freed, whatever this returns. */
int find_own_files(own_files *files, const command *command);
void free_own_files(own_files *files);

/* Whether the file is one of these. */
bool is_a_reference(const own_files *files, const char *path);
bool is_own_program(const own_files *files, const char *path);

/* metadata.c: reads a testcase.ac folder's metadata.yaml, once the other files are known. `path` is
 * NULL if it has none. */
int read_metadata(own_files *files, const char *path);

#endif
