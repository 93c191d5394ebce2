/* Each program of this folder is run once for each problem, whose name is in $PROBLEM. */
#ifndef TESTS_PROBLEM_SUBJECT_H
#define TESTS_PROBLEM_SUBJECT_H

#include "folder.h"
#include "trials.h"

static inline const char *subject(void) {
    return must(getenv("PROBLEM"));
}

static inline const problem_folder *subject_folder(void) {
    return must((void *)read_folder(subject()));
}

#endif
