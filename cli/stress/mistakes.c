#include "stress/mistakes.h"

#include <stdlib.h>
#include <string.h>

#define CASCADES " blocks puyo mooyo candy "
#define RINGS " fence cf-948a "
#define GRIDS CASCADES "regions" RINGS

const mistake mistakes[] = {
    {" link ", ROW_FIRST_ONLY, 0,
     "Only one of the two L-shaped paths is tried: the one along the upper tile's row first."},
    {" link ", COLUMN_FIRST_ONLY, 0,
     "Only one of the two L-shaped paths is tried: the one down the upper tile's column first."},
    {" link ", CORNER_UNCHECKED, 0,
     "The corner of the path is not checked, so a path may turn on a tile or a wall."},
    {" link ", WHOLE_PASS, 0,
     "A whole pass over the labels ends before the smallest is tried again; start over after each "
     "removal."},
    {" link ", ALL_AT_ONCE, 0,
     "Every pair that can go is removed in one pass, before a smaller label that one of them "
     "frees."},
    {" link ", TWO_TURNS, 0, "Paths with two turns are allowed; this puzzle allows one."},
    {" link ", NO_TURNS, 0, "Only straight paths are tried; one turn is allowed."},
    {" link ", WALLS_IGNORED, 0, "Paths run through walls."},
    {" link ", NEVER_IMPOSSIBLE, 0,
     "The labels removed so far are returned when the board is stuck, instead of IMPOSSIBLE."},
    {CASCADES, SHORT_DROP, 1, "Tiles drop only one cell after a clear, so they are left floating."},
    {CASCADES, SHORT_DROP, 2,
     "Tiles drop at most two cells after a clear, so some are left floating."},
    {CASCADES, SHORT_DROP, 3,
     "Tiles drop at most three cells after a clear, so some are left floating."},
    {CASCADES, ONE_ROUND, 0,
     "Only one round is played; matches that form after the drop are missed."},
    {" mooyo candy ", NO_DROP, 0, "Tiles do not drop after a clear."},
    {" blocks ", OVERLAPS_TWICE, 0, "Tiles where squares overlap are counted twice."},
    {" puyo ", GROUPS_COUNTED, 0,
     "Groups are counted, not rounds; groups that pop together are one round."},
    {" puyo ", LAST_ROUND_COUNTED, 0, "The last round, in which nothing pops, is counted too."},
    {CASCADES, ONE_AT_A_TIME, 0,
     "Matches are cleared one at a time, with a drop after each; all must clear at once."},
    {" blocks candy ", CLEARED_WHILE_SCANNING, 0,
     "Matches are cleared one at a time during the scan, so those that overlap them are missed."},
    {CASCADES, EMPTIES_MATCH, 0, "Empty cells match one another as if they were tiles."},
    {" puyo mooyo candy ", SIZE_EXCLUDED, 0, "A match of exactly the least size is not cleared."},
    {" puyo mooyo regions ", DIAGONALS, 0, "Cells that touch only diagonally are taken as joined."},
    {" regions ", COLOUR_IGNORED, 0,
     "The colour is ignored, so touching regions of different colours become one."},
    {" regions ", ZERO_COUNTED, 0, "Uncoloured cells are counted as regions."},
    {" regions ", COLOURS_COUNTED, 0,
     "All cells of a colour are counted as one region, even where they do not touch."},
    {" regions ", VALUES_CUT, 16,
     "Colours are kept in too small a type, so different values look alike."},
    {GRIDS, EDGE_SKIPPED, 0, "The top edge row is skipped."},
    {GRIDS, EDGE_SKIPPED, 1, "The right edge column is skipped."},
    {GRIDS, EDGE_SKIPPED, 2, "The bottom edge row is skipped."},
    {GRIDS, EDGE_SKIPPED, 3, "The left edge column is skipped."},
    {RINGS, DIAGONALS, 0, "Wolves are taken to move diagonally too."},
    {RINGS, FENCE_ON_SHEEP, 0, "A fence is put over a sheep."},
    {RINGS, FENCE_ON_WOLF, 0, "A fence is put over a wolf."},
    {RINGS, ROWS_WRAP, 0,
     "A step off one edge wraps around to the opposite edge, as index -1 does in Python."},
    {RINGS, SIDE_SKIPPED, 0, "The neighbour above is never looked at."},
    {RINGS, SIDE_SKIPPED, 1, "The neighbour to the right is never looked at."},
    {RINGS, SIDE_SKIPPED, 2, "The neighbour below is never looked at."},
    {RINGS, SIDE_SKIPPED, 3, "The neighbour to the left is never looked at."},
    {" boj-1420 ", EDGE_CUT, 0,
     "This is an edge cut: it parts neighbouring cells, where a wall takes a whole cell. Split "
     "each cell in two."},
    {" boj-1420 cops-and-robbers ", ONLY_NEIGHBOURS, 0,
     "Only the cells next to the start or the goal are blocked; a narrower place may lie further "
     "off."},
    {" cops-and-robbers ", PRICES_IGNORED, 0, "Barricades are counted, and their prices ignored."},
};

const size_t mistake_count = COUNT(mistakes);
_Static_assert(COUNT(mistakes) <= COUNT(((diagnosis *)0)->checked),
               "a diagnosis has room for each");

bool is_mistake_of(const mistake *mistake, const gw_puzzle *puzzle) {
    char word[32];
    (void)snprintf(word, sizeof word, " %s ", puzzle->name);
    return strstr(mistake->puzzles, word);
}

bool is_on_skipped_edge(const mistake *mistake, const sketch *board, int row, int col) {
    return mistake->flaw == EDGE_SKIPPED &&
           !has_cell(board, row + step_rows[mistake->detail], col + step_cols[mistake->detail]);
}

static bool is_ring(const gw_puzzle *puzzle) {
    return puzzle->kind == GW_FENCE && !gw_default_rules(puzzle).minimum;
}

int styles_of(const gw_rules *rules) {
    return is_ring(rules->puzzle) ? 3 : 1;
}

bool answer_wrongly(const mistake *mistake, int style, const gw_rules *rules, const sketch *board,
                    buffer *answer) {
    sketch copy = copy_sketch(board);
    bool ends = true;
    gw_kind kind = rules->puzzle->kind;
    buffer_clear(answer);
    if (kind == GW_LINK) link_wrongly(mistake, &copy, answer);
    if (kind == GW_CASCADE) ends = cascade_wrongly(mistake, rules, &copy, answer);
    if (kind == GW_REGIONS) regions_wrongly(mistake, &copy, answer);
    if (is_ring(rules->puzzle)) fence_wrongly(mistake, style, rules, &copy, answer);
    if (kind == GW_FENCE && !is_ring(rules->puzzle)) cut_wrongly(mistake, rules, &copy, answer);
    free(copy.cells);
    return ends;
}

typedef struct sighting {
    sketch board;
    char *answer;
} sighting;

void observe(diagnosis *diagnosis, const gw_board *board, const char *answer) {
    sighting seen = {sketch_of(board), answer ? need(strdup(answer)) : NULL};
    buffer_add(&diagnosis->sightings, (const char *)&seen, sizeof seen);
}

static bool same_but_for_whitespace(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, " \t\r\n");
        b += strspn(b, " \t\r\n");
        if (*a != *b || !*a) return *a == *b;
    }
}

const mistake *diagnose(diagnosis *diagnosis, const gw_rules *rules) {
    const sighting *seen = (const sighting *)(void *)diagnosis->sightings.bytes;
    size_t count = diagnosis->sightings.size / sizeof *seen;
    const mistake *found = NULL;
    buffer answer = {0};
    for (size_t m = 0; !found && m < mistake_count; m++) {
        for (int style = 0; style < styles_of(rules) && is_mistake_of(&mistakes[m], rules->puzzle);
             style++) {
            size_t *next = &diagnosis->checked[m][style];
            while (*next < count) {
                const char *theirs = seen[*next].answer;
                bool ends = answer_wrongly(&mistakes[m], style, rules, &seen[*next].board, &answer);
                *next = (ends ? theirs && same_but_for_whitespace(buffer_text(&answer), theirs)
                              : !theirs)
                            ? *next + 1
                            : SIZE_MAX;
            }
            if (*next == count) found = &mistakes[m];
        }
    }
    buffer_free(&answer);
    return found;
}

void free_diagnosis(diagnosis *diagnosis) {
    sighting *seen = (sighting *)(void *)diagnosis->sightings.bytes;
    for (size_t i = 0; i < diagnosis->sightings.size / sizeof *seen; i++) {
        free(seen[i].board.cells);
        free(seen[i].answer);
    }
    buffer_free(&diagnosis->sightings);
}
