/* Link boards are built backwards: each new pair has a clear path, so it can go before all that are
 * already there. Pieces keep to a few rows and columns, so they block one another on large boards
 * too. */
#include "puzzles/make.h"

enum { LETTERS = 26, MOST_LINES = 9, TRIES = 60 };

typedef struct lattice {
    int32_t rows[MOST_LINES], cols[MOST_LINES];
} lattice;

static gw_pos any_crossing(gw_maker *maker, const lattice *lines) {
    if (maker->rows <= MOST_LINES && maker->cols <= MOST_LINES) return gw_any_cell(maker);
    int32_t row = lines->rows[gw_below(&maker->random, MOST_LINES)];
    return (gw_pos){row, lines->cols[gw_below(&maker->random, MOST_LINES)]};
}

static bool is_clear(const gw_maker *maker, gw_pos a, gw_pos b) {
    for (int32_t row = GW_MIN(a.row, b.row); row <= GW_MAX(a.row, b.row); row++)
        for (int32_t col = GW_MIN(a.col, b.col); col <= GW_MAX(a.col, b.col); col++)
            if (gw_peek(maker, (gw_pos){row, col}) != GW_EMPTY) return false;
    return true;
}

/* With fewer than 0 turns, anywhere. */
static bool place_pair(gw_maker *maker, const lattice *lines, gw_cell label, int32_t turns) {
    for (int i = 0; i < TRIES; i++) {
        gw_pos a = any_crossing(maker, lines);
        gw_pos b = any_crossing(maker, lines), corner = {a.row, b.col};
        if (gw_same_pos(a, b) || !is_clear(maker, a, a) || !is_clear(maker, b, b)) continue;
        if (turns == 0 && a.row != b.row && a.col != b.col) continue;
        if (turns >= 0 && !(is_clear(maker, a, corner) && is_clear(maker, corner, b))) continue;
        gw_poke(maker, a, label);
        gw_poke(maker, b, label);
        return true;
    }
    return false;
}

gw_status gw_make_pairs(const gw_job *job, const gw_recipe *recipe, gw_board *board) {
    gw_maker maker;
    GW_TRY(gw_start_making(&maker, job, recipe, board, 1, 2));
    gw_random *random = &maker.random;
    lattice lines;
    for (int i = 0; i < MOST_LINES; i++) {
        gw_pos pos = gw_any_cell(&maker);
        lines.rows[i] = pos.row;
        lines.cols[i] = pos.col;
    }
    /* In alphabetical order of building, the last letters must go first: the longest waits. */
    uint32_t letters[LETTERS];
    for (uint32_t i = 0; i < LETTERS; i++) letters[i] = 'A' + i;
    if (gw_chance(random, 80)) gw_shuffle(random, letters, LETTERS);
    if (gw_chance(random, 50))
        gw_sprinkle(&maker, '*', gw_below(random, 1 + 1000 / (size_t)(maker.rows + maker.cols)));

    int32_t wanted = gw_chance(random, 50) ? LETTERS : gw_between(random, 1, LETTERS), placed = 0;
    int32_t careless =
        recipe->solvable ? 0 : gw_between(random, -2, 2); /* 1: a stray wall; 2: stray pairs */
    for (int32_t i = 0; i < wanted; i++)
        placed += place_pair(&maker, &lines, letters[i],
                             (careless == 2 && gw_chance(random, 25)) ? -1 : job->rules->turns);
    if (careless == 1) { /* one wall away from a board that can be cleared */
        gw_pos pos = any_crossing(&maker, &lines);
        if (gw_peek(&maker, pos) == GW_EMPTY) gw_poke(&maker, pos, '*');
    }
    if (!placed) {
        gw_poke(&maker, (gw_pos){0, 0}, letters[0]);
        gw_poke(&maker, gw_step((gw_pos){0, 0}, maker.cols > 1 ? 1 : 2), letters[0]);
    }
    return GW_OK;
}
