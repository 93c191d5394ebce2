/* Link boards are built backwards: each new pair has a clear path, so it can go before all that are
 * already there. Pieces keep to a few rows and columns, so they block one another on large boards
 * too. */
#include "engines/puzzles/make.h"

enum { LETTERS = 26, MOST_LINES = 9, TRIES = 60 };

/* In place of a number of turns: the pair needs no path. */
enum { ANYWHERE = -1 };

/* What may keep a board from being cleared. A draw below the first stands for it too. */
enum { NO_FLAW, STRAY_WALL, STRAY_PAIRS };

typedef struct lattice {
    int32_t rows[MOST_LINES], cols[MOST_LINES];
} lattice;

static gw_pos any_crossing(gw_maker *maker, const lattice *lines) {
    if (maker->rows <= MOST_LINES && maker->cols <= MOST_LINES) return gw_any_cell(maker);
    int32_t row = lines->rows[gw_below(&maker->random, MOST_LINES)];
    int32_t col = lines->cols[gw_below(&maker->random, MOST_LINES)];
    return (gw_pos){row, col};
}

static bool is_clear(const gw_maker *maker, gw_pos a, gw_pos b) {
    for (int32_t row = GW_MIN(a.row, b.row); row <= GW_MAX(a.row, b.row); row++)
        for (int32_t col = GW_MIN(a.col, b.col); col <= GW_MAX(a.col, b.col); col++)
            if (gw_maker_get(maker, (gw_pos){row, col}) != GW_EMPTY) return false;
    return true;
}

static bool place_pair(gw_maker *maker, const lattice *lines, gw_cell label, int32_t turns) {
    for (int i = 0; i < TRIES; i++) {
        gw_pos a = any_crossing(maker, lines);
        gw_pos b = any_crossing(maker, lines);
        gw_pos corner = {a.row, b.col};
        if (gw_same_pos(a, b) || !is_clear(maker, a, a) || !is_clear(maker, b, b)) continue;
        if (turns == 0 && a.row != b.row && a.col != b.col) continue;
        bool has_path = is_clear(maker, a, corner) && is_clear(maker, corner, b);
        if (turns != ANYWHERE && !has_path) continue;
        gw_maker_set(maker, a, label);
        gw_maker_set(maker, b, label);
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
    if (gw_chance(random, 50)) {
        size_t most_per_thousand = 1000 / (size_t)(maker.rows + maker.cols);
        gw_sprinkle(&maker, '*', gw_below(random, most_per_thousand + 1));
    }

    int32_t wanted = gw_chance(random, 50) ? LETTERS : gw_between(random, 1, LETTERS);
    int32_t flaw = recipe->solvable ? NO_FLAW : gw_between(random, -2, STRAY_PAIRS);
    bool has_pair = false;
    for (int32_t i = 0; i < wanted; i++) {
        int32_t turns = job->rules->turns;
        if (flaw == STRAY_PAIRS && gw_chance(random, 25)) turns = ANYWHERE;
        if (place_pair(&maker, &lines, letters[i], turns)) has_pair = true;
    }
    if (flaw == STRAY_WALL) {
        gw_pos pos = any_crossing(&maker, &lines);
        if (gw_maker_get(&maker, pos) == GW_EMPTY) gw_maker_set(&maker, pos, '*');
    }
    if (!has_pair) {
        gw_pos beside = maker.cols > 1 ? (gw_pos){0, 1} : (gw_pos){1, 0};
        gw_maker_set(&maker, (gw_pos){0, 0}, letters[0]);
        gw_maker_set(&maker, beside, letters[0]);
    }
    return GW_OK;
}
