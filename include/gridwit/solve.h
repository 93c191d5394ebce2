/* Answers. */
#ifndef GRIDWIT_SOLVE_H
#define GRIDWIT_SOLVE_H

#include "board.h"
#include "puzzle.h"

/* GW_IMPOSSIBLE is always proved; a search that gives up says GW_UNKNOWN. */
typedef enum gw_outcome { GW_SOLVED, GW_IMPOSSIBLE, GW_UNKNOWN } gw_outcome;

/* A pair leaves the board. The solvers give the earlier cell first. */
typedef struct gw_move {
    gw_pos from, to;
} gw_move;

typedef struct gw_path {
    const gw_pos *cells;
    size_t length;
    uint64_t amount; /* what a route of a certificate carries */
} gw_path;

/* Fields marked (details) are filled only if gw_rules.details is set. */
typedef struct gw_answer {
    gw_outcome outcome;

    /* link, shisen. An impossible link lists the moves that it could make. */
    size_t move_count;
    const gw_move *moves;
    const gw_cell *labels; /* of each move */

    /* link, shisen: the ends and corners of each move's path (details).
     * Fences: every cell of each route of the certificate. */
    size_t path_count;
    const gw_path *paths;

    /* cascades */
    size_t cleared;
    size_t round_count;
    const uint32_t *rounds; /* tiles cleared in each */

    /* regions */
    size_t region_count, largest;

    /* fences (details, or a minimum) */
    size_t fence_count;
    const gw_pos *fences; /* row by row */
    uint64_t cost;

    /* cascades: the final board (details, or a puzzle whose answer it is) */
    const gw_board *board;
} gw_answer;

/* A workspace. Once it has seen a board of some size, others like it cost no allocation. */
typedef struct gw_solver gw_solver;

GW_API gw_solver *gw_solver_new(const gw_setup *setup);
GW_API void gw_solver_free(gw_solver *solver);

/* `*answer` belongs to the solver, and lasts until its next use. */
GW_API gw_status gw_solve(gw_solver *solver, const gw_rules *rules, const gw_board *board,
                          const gw_answer **answer, gw_error *error);

/* Writes the latest answer as the puzzle's judge wants it. Its board must not have changed. */
GW_API gw_status gw_write_answer(gw_solver *solver, gw_sink sink);

#endif
