/* What a problem's folder holds for its tests: a right program, and in tests.txt the patches that
 * plant mistakes in it. They share no code with the wrong rules of solve.c. The tests and the
 * benchmarks both use them. docs/architecture.md gives the form of tests.txt. */
#ifndef TESTS_FOLDER_H
#define TESTS_FOLDER_H

#include "core/slice.h"

#include <gridwit/gridwit.h>

enum { MOST_SOURCE = 1 << 15, MOST_VARIANTS = 8, MOST_PATCHES = 64, LINE_SIZE = 120 };

/* The problem under some rules, such as "turns=2 outside=yes". The first variant changes none. */
typedef struct variant {
    const char *problem;
    char rules[LINE_SIZE];
    char options[LINE_SIZE];   /* for the command */
    char flags[4 * LINE_SIZE]; /* with which plain.c is compiled */
    bool suits_plain;          /* plain.c follows those rules */
} variant;

typedef struct patch {
    bool is_near_miss; /* it need only be caught; another must also be named */
    char name[LINE_SIZE];
    const variant *variant;
    gw_slice lines;
} patch;

typedef struct problem_folder {
    char plain[MOST_SOURCE], tests[MOST_SOURCE];
    char inputs[LINE_SIZE], narrowed[LINE_SIZE], raised[LINE_SIZE];
    variant variants[MOST_VARIANTS];
    patch patches[MOST_PATCHES];
    size_t variant_count, patch_count;
} problem_folder;

/* Each of these ends the program, with the reason, if it fails. */

/* A path below the root of the project. */
void read_source(const char *file, char source[MOST_SOURCE]);

/* It lasts until the next call. NULL for a problem that cannot be put on trial. */
const problem_folder *read_folder(const char *problem);

void apply_patch(const problem_folder *folder, const patch *patch, char source[MOST_SOURCE]);

/* The rules have no puzzle if the problem is none. Free the problem. */
gw_problem *load_variant(const variant *variant, gw_rules *rules);

#endif
