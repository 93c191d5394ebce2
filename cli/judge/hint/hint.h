/* Finding the faulty line, by trying small edits.
 *
 * There are about a thousand, and building each as a solution is built would take an hour. So they
 * are built in batches, as the variants of one program, and screened on the failing input and then
 * on some small ones. The few that survive are judged as any solution is, and only one that passes
 * is offered. */
#ifndef CLI_JUDGE_HINT_HINT_H
#define CLI_JUDGE_HINT_HINT_H

#include "judge/stress.h"

enum { MOST_HINTED_LINES = 3 };

typedef struct edit {
    long line;
    size_t offset;
    buffer from, to;
    bool survives; /* the screening */
} edit;

typedef struct finding {
    bool has_searched;
    bool is_unsafe; /* to search, on a system with no sandbox */
    size_t edits_tried;
    edit cure;                     /* with a line of 0 if there is none */
    long lines[MOST_HINTED_LINES]; /* the cure's, and those of other survivors of its batch */
    size_t line_count;
} finding;

/* search.c. The solution has a failing input. */
finding search_edits(const stress *failed);
void free_edit(edit *edit);

/* screen.c */
typedef struct screen {
    const stress *failed;
    test_cases tests; /* the failing one first */
    long most_ticks;  /* on that one */
    size_t batch_size;
} screen;

/* False if it cannot tell the solution from a cured one. It must be closed in any case. */
bool open_screen(screen *screen, const stress *failed);
void close_screen(screen *screen);

/* Sets `survives`. Several threads may do so at once. */
void screen_edits(const screen *screen, edit *edits, size_t count);

buffer apply_edit(const program *solution, const edit *edit);

#endif
