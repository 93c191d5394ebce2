#include "stress/cases.h"

#include <string.h>

enum { LARGE_SHARE = 25, GROWING_CASES = 120, MOST_GROWTH = 10 };

uint64_t first_large_case(const cases *cases) {
    return cases->count - (cases->count + LARGE_SHARE / 2) / LARGE_SHARE;
}

static bool read_sample(const gw_puzzle *puzzle, uint64_t index, gw_board *board) {
    gw_reader *reader =
        need(gw_reader_over(NULL, puzzle, puzzle->samples, strlen(puzzle->samples)));
    gw_status status;
    while ((status = gw_read(reader, board, NULL)) == GW_OK && index--) continue;
    gw_reader_free(reader);
    return status == GW_OK;
}

static int32_t grown(int32_t least, int32_t most, uint64_t growth) {
    return least + (int32_t)growth < most ? least + (int32_t)growth : most;
}

void make_case(const cases *cases, uint64_t index, gw_solver *solver, gw_board *board) {
    const gw_puzzle *puzzle = cases->rules->puzzle;
    if (read_sample(puzzle, index, board)) return;
    gw_recipe recipe = {.seed = cases->seed, .index = index};
    if (index < first_large_case(cases)) {
        uint64_t reach =
            index < GROWING_CASES ? 3 + index * (MOST_GROWTH - 3) / GROWING_CASES : MOST_GROWTH + 1;
        uint64_t scrambled = index * 0x9E3779B97F4A7C15U >> 40;
        recipe.rows = grown(puzzle->smallest.row, puzzle->largest.row, scrambled % reach);
        recipe.cols = grown(puzzle->smallest.col, puzzle->largest.col, scrambled / reach % reach);
    } else if ((index - first_large_case(cases)) % 2 == 0) {
        recipe.rows = puzzle->largest.row;
        recipe.cols = puzzle->largest.col;
    }
    gw_status status = gw_generate(solver, cases->rules, &recipe, board, NULL);
    recipe.cols++; /* one cell cannot hold a pair */
    if (status == GW_BAD_REQUEST) status = gw_generate(solver, cases->rules, &recipe, board, NULL);
    if (status != GW_OK) out_of_memory();
}
