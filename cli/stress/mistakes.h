/* Known mistakes, as wrong rules that can be run. */
#ifndef CLI_STRESS_MISTAKES_H
#define CLI_STRESS_MISTAKES_H

#include "buffer.h"
#include "stress/sketch.h"

typedef enum flaw {
    /* link */
    ROW_FIRST_ONLY,
    COLUMN_FIRST_ONLY,
    CORNER_UNCHECKED,
    WHOLE_PASS,
    ALL_AT_ONCE,
    TWO_TURNS,
    NO_TURNS,
    WALLS_IGNORED,
    NEVER_IMPOSSIBLE,
    /* cascades */
    SHORT_DROP,
    NO_DROP,
    OVERLAPS_TWICE,
    ONE_AT_A_TIME,
    CLEARED_WHILE_SCANNING,
    ONE_ROUND,
    EMPTIES_MATCH,
    GROUPS_COUNTED,
    LAST_ROUND_COUNTED,
    SIZE_EXCLUDED,
    /* regions */
    COLOUR_IGNORED,
    ZERO_COUNTED,
    COLOURS_COUNTED,
    VALUES_CUT,
    /* fences */
    FENCE_ON_SHEEP,
    FENCE_ON_WOLF,
    ROWS_WRAP,
    SIDE_SKIPPED,
    EDGE_CUT,
    ONLY_NEIGHBOURS,
    PRICES_IGNORED,
    /* several */
    EDGE_SKIPPED,
    DIAGONALS
} flaw;

typedef struct mistake {
    const char *puzzles; /* each between spaces */
    flaw flaw;
    int detail; /* which edge or side, or how many */
    const char *sentence;
} mistake;

extern const mistake mistakes[];
extern const size_t mistake_count;

bool is_mistake_of(const mistake *mistake, const gw_puzzle *puzzle);

/* A right fence can be built in this many ways, and each can go wrong. Other puzzles have one. */
int styles_of(const gw_rules *rules);

/* What a program with the mistake would answer; false if it would never end. */
bool answer_wrongly(const mistake *mistake, int style, const gw_rules *rules, const sketch *board,
                    buffer *answer);

/* One for each family. They change the board. */
void link_wrongly(const mistake *mistake, sketch *board, buffer *answer);
bool cascade_wrongly(const mistake *mistake, const gw_rules *rules, sketch *board, buffer *answer);
void regions_wrongly(const mistake *mistake, sketch *board, buffer *answer);
void fence_wrongly(const mistake *mistake, int style, const gw_rules *rules, sketch *board,
                   buffer *answer);
void cut_wrongly(const mistake *mistake, const gw_rules *rules, sketch *board, buffer *answer);

bool is_on_skipped_edge(const mistake *mistake, const sketch *board, int row, int col);

/* What was seen of a program, and which mistakes could explain all of it. */
typedef struct diagnosis {
    buffer sightings;
    size_t checked[128]
                  [3]; /* by mistake and style: how many agree, or SIZE_MAX after one did not */
} diagnosis;

/* With no answer, it did not end. */
void observe(diagnosis *diagnosis, const gw_board *board, const char *answer);

/* The first mistake that reproduces every answer so far, or NULL. */
const mistake *diagnose(diagnosis *diagnosis, const gw_rules *rules);
void free_diagnosis(diagnosis *diagnosis);

#endif
