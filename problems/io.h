/* Each problem's plain.c is a right solution, written as a learner would write it. These are the
 * readers that they share. */
#ifndef PROGRAMS_IO_H
#define PROGRAMS_IO_H

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static const int step_row[8] = {-1, 0, 1, 0, -1, -1, 1, 1};
static const int step_col[8] = {0, 1, 0, -1, -1, 1, -1, 1};

static inline int read_symbol(void) {
    int c = getchar();
    while (isspace(c)) c = getchar();
    return c;
}

/* Skips whatever comes before the digits. -1 at the end of the input. */
static inline int read_number(void) {
    int c = getchar();
    while (c != EOF && !isdigit(c)) c = getchar();
    if (c == EOF) return -1;
    int number = 0;
    for (; isdigit(c); c = getchar()) number = number * 10 + (c - '0');
    (void)ungetc(c, stdin);
    return number;
}

static inline int read_signed(void) {
    int c = read_symbol();
    (void)ungetc(c, stdin);
    return c == '-' ? -read_number() : read_number();
}

/* Reads a JSON array of rows into `cells`, whose rows are `width` apart. Returns the rows. */
static inline int read_array(int *cells, int width, int *cols) {
    int rows = 0;
    do {
        *cols = 0;
        do {
            cells[rows * width + *cols] = read_number();
            *cols += 1;
        } while (read_symbol() == ',');
        rows++;
    } while (read_symbol() == ',');
    return rows;
}

#endif
