/* A winnable deal is a game played on blank tiles, with each pair named as it leaves. */
#include "engines/link/shisen/shisen.h"
#include "engines/link/shisen/workspace.h"

#include <assert.h>

enum { ATTEMPTS = 32, MOST_STEPS = 1 << 28 };

/* Fills the bag with a label for every two tiles. */
static gw_status fill_bag(const gw_job *job, gw_shisen *shisen, const gw_board *board) {
    gw_census *census = &shisen->layout.census;
    GW_TRY(gw_census_count(job->env, census, board, job->error));
    shisen->bag.count = 0;
    for (size_t i = 0; i < census->labels.count; i++)
        for (uint32_t pair = 0; pair < census->labels.at[i].count / 2; pair++)
            GW_NEED(gw_push(job->env, shisen->bag, census->labels.at[i].cell));
    return GW_OK;
}

/* Neighbours down each column from the top, then along an odd last row. On a full board these go
 * under any rules. */
static bool pair_neighbours(gw_shisen *shisen) {
    const gw_board *board = shisen->layout.board;
    if (shisen->layout.count != gw_board_area(board)) return false;
    shisen->order.count = 0;
    int32_t paired_rows = board->rows / 2 * 2;
    for (gw_pos pos = {0, 0}; pos.row < board->rows; pos.row += 2) {
        bool is_odd_row = pos.row == paired_rows;
        for (pos.col = 0; pos.col < board->cols; pos.col += is_odd_row ? 2 : 1) {
            gw_pos partner = {pos.row + 1, pos.col};
            if (is_odd_row) partner = (gw_pos){pos.row, pos.col + 1};
            gw_pair pair = {gw_tile_on(&shisen->layout, pos), gw_tile_on(&shisen->layout, partner)};
            shisen->order.at[shisen->order.count++] = pair;
        }
    }
    return true;
}

/* Random play can strand tiles where paths are few. Then a sure order serves, or the
 * exact search. */
static gw_status play_blank_tiles(gw_shisen *shisen, gw_random *random) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        gw_status status = gw_play_out(shisen, random, false);
        if (status != GW_END) return status;
        gw_return_all(&shisen->layout);
    }
    if (pair_neighbours(shisen)) return GW_OK;
    shisen->layout.effort = shisen->layout.search.steps + MOST_STEPS;
    return gw_find_win(shisen);
}

gw_status gw_redeal(const gw_job *job, gw_random *random, gw_board *board) {
    gw_shisen *shisen = gw_workspace(job, sizeof *shisen);
    GW_NEED(shisen && gw_board_own(board));
    GW_TRY(fill_bag(job, shisen, board));
    gw_shuffle(random, shisen->bag.at, shisen->bag.count);
    for (size_t i = 0; i < gw_board_span(board); i++)
        if (gw_cell_is_tile(gw_cell_at(board, i))) gw_store_cell(board, i, 'X');
    GW_TRY(gw_layout_reset(job->env, &shisen->layout, job->rules, board, job->error));
    shisen->layout.effort = UINT64_MAX;
    gw_status status = play_blank_tiles(shisen, random);
    if (status == GW_END)
        return gw_fail(job->error, GW_BAD_REQUEST, "no deal to these cells can be won");
    if (status == GW_UNDECIDED)
        return gw_fail(job->error, status, "no deal to these cells was found that can be won");
    GW_TRY(status);
    assert(shisen->order.count == shisen->bag.count);
    const gw_pos *dealt_to = shisen->layout.census.tiles.at;
    for (size_t i = 0; i < shisen->order.count; i++) {
        gw_store_cell_on(board, dealt_to[shisen->order.at[i].a], shisen->bag.at[i]);
        gw_store_cell_on(board, dealt_to[shisen->order.at[i].b], shisen->bag.at[i]);
    }
    return GW_OK;
}

gw_status gw_deal_shisen(const gw_job *job, const gw_recipe *recipe, gw_board *board) {
    enum { USUAL_ROWS = 8, USUAL_COLS = 18, USUAL_COPIES = 4 };
    int32_t rows = recipe->rows > 0 ? recipe->rows : USUAL_ROWS;
    int32_t cols = recipe->cols > 0 ? recipe->cols : USUAL_COLS;
    size_t copies = recipe->copies > 0 ? (size_t)recipe->copies : USUAL_COPIES;
    size_t area = (size_t)rows * (size_t)cols;
    if (area % 2 == 1)
        return gw_fail(job->error, GW_BAD_REQUEST,
                       "%d x %d is an odd number of cells, and tiles leave in pairs", (int)rows,
                       (int)cols);
    if (copies % 2 == 1)
        return gw_fail(job->error, GW_BAD_REQUEST, "the copies of a label must be an even number");
    if ((area - 1) / copies >= GW_MAX_LABELS)
        return gw_fail(job->error, GW_BAD_REQUEST,
                       "that needs more labels than the limit of %d; ask for more copies",
                       GW_MAX_LABELS);
    gw_shisen *shisen = gw_workspace(job, sizeof *shisen);
    GW_NEED(shisen && gw_reserve(job->env, shisen->bag, area));
    gw_random random = gw_random_stream(recipe->seed, recipe->index);
    for (size_t i = 0; i < area; i++) shisen->bag.at[i] = gw_number((uint32_t)(i / copies + 1));
    if (!recipe->solvable) gw_shuffle(&random, shisen->bag.at, area);
    GW_TRY(gw_board_reset(board, rows, cols, NULL));
    for (int32_t i = 0; i < rows * cols; i++)
        GW_TRY(gw_board_set(board, i / cols, i % cols, shisen->bag.at[i]));
    if (!recipe->solvable) return GW_OK;
    return gw_redeal(job, &random, board);
}
