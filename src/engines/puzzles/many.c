/* Many boards of a cascade in one call, so that the checks are made once. */
#include "core/board/board.h"
#include "engines/puzzles/solver.h"

#include <gridwit/cascade.h>

static gw_status solve_one(gw_solver *solver, const gw_rules *rules, gw_pos size, const char *cells,
                           gw_chain *chain, gw_error *error) {
    gw_status status = gw_board_reset(solver->spare, size.row, size.col, cells);
    if (status == GW_BAD_INPUT)
        return gw_fail(error, status, "a cell is not a printable ASCII character");
    GW_TRY(status);
    const gw_answer *answer;
    GW_TRY(gw_solve(solver, rules, solver->spare, &answer, error));
    *chain = (gw_chain){(uint32_t)answer->round_count, (uint32_t)answer->cleared};
    return GW_OK;
}

static gw_status solve_all(gw_solver *solver, const gw_rules *rules, gw_pos size, const char *cells,
                           size_t count, gw_chain *chains, gw_error *error) {
    enum { BATCH = 64 }; /* boards that stay in the cache from being checked to being played */
    size_t area = (size_t)size.row * (size_t)size.col;
    for (size_t first = 0; first < count; first += BATCH) {
        gw_chains_job job = {.cells = (const uint8_t *)cells + first * area,
                             .rows = (size_t)size.row,
                             .cols = (size_t)size.col,
                             .stride = (size_t)size.col,
                             .count = GW_MIN(count - first, BATCH),
                             .chains = chains + first};
        if (gw_is_groups_of_four(rules) && gw_try_chains(&solver->env, &solver->chain_labels, &job))
            continue;
        for (size_t i = first; i < first + job.count; i++)
            GW_TRY(solve_one(solver, rules, size, cells + i * area, &chains[i], error));
    }
    return GW_OK;
}

gw_status gw_solve_cascades(gw_solver *solver, const gw_rules *rules, int32_t rows, int32_t cols,
                            const char *cells, size_t count, gw_chain *chains, gw_error *error) {
    GW_TRY(gw_rules_check(rules, error));
    if (rules->puzzle->kind != GW_CASCADE)
        return gw_fail(error, GW_BAD_REQUEST, "this puzzle is not a cascade");
    if (rows < 1 || cols < 1 || !gw_size_fits((uint64_t)rows, (uint64_t)cols))
        return gw_fail(error, GW_BAD_REQUEST, "a board has from 1 to %ld cells", GW_MAX_CELLS);
    if (!solver->spare) solver->spare = gw_board_new(&solver->env.setup);
    if (!solver->spare) return gw_finish(error, GW_NO_MEMORY);
    gw_status status = solve_all(solver, rules, (gw_pos){rows, cols}, cells, count, chains, error);
    solver->job.board = NULL;
    return gw_finish(error, status);
}
