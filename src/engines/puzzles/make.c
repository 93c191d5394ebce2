#include "engines/puzzles/make.h"

#include "engines/puzzles/entry.h"

/* A side of 0 is left open. */
static bool is_open_or_between(int32_t side, int32_t low, int32_t high) {
    return side == 0 || (side >= low && side <= high);
}

gw_status gw_check_recipe(const gw_puzzle *puzzle, const gw_recipe *recipe, gw_error *error) {
    enum { USUAL_ROWS = 8, USUAL_COLS = 18 }; /* of a deal, which has no judge to limit it */
    if (recipe->rows < 0 || recipe->cols < 0 || recipe->copies < 0)
        return gw_fail(error, GW_BAD_REQUEST, "sizes and copies cannot be negative");
    int32_t rows = recipe->rows > 0 ? recipe->rows : USUAL_ROWS;
    int32_t cols = recipe->cols > 0 ? recipe->cols : USUAL_COLS;
    if (!gw_size_fits((uint64_t)rows, (uint64_t)cols))
        return gw_fail(error, GW_BAD_REQUEST, "that is more cells than the limit of %ld",
                       GW_MAX_CELLS);
    gw_pos low = puzzle->smallest;
    gw_pos high = puzzle->largest;
    bool fits_judge = is_open_or_between(recipe->rows, low.row, high.row) &&
                      is_open_or_between(recipe->cols, low.col, high.col);
    if (gw_has_judge(puzzle) && !fits_judge)
        return gw_fail(error, GW_BAD_REQUEST,
                       "the judge's boards for %s are from %d x %d to %d x %d", puzzle->name,
                       (int)low.row, (int)low.col, (int)high.row, (int)high.col);
    if (recipe->copies && puzzle->kind != GW_SHISEN)
        return gw_fail(error, GW_BAD_REQUEST, "copies mean nothing for %s", puzzle->name);
    if (recipe->solvable && (puzzle->kind == GW_CASCADE || puzzle->kind == GW_REGIONS))
        return gw_fail(error, GW_BAD_REQUEST,
                       "solvable means nothing for %s, where every board has an answer",
                       puzzle->name);
    return GW_OK;
}

typedef enum side_kind { LEAST, MOST, SMALL, ANY } side_kind;

typedef struct shape {
    side_kind rows, cols;
} shape;

/* The boards of a series go round these. */
static const shape shapes[] = {{SMALL, SMALL}, {MOST, MOST},   {LEAST, LEAST}, {LEAST, ANY},
                               {ANY, LEAST},   {SMALL, SMALL}, {ANY, ANY},     {SMALL, SMALL},
                               {LEAST, MOST},  {MOST, LEAST},  {SMALL, SMALL}};

static int32_t choose_side(gw_random *random, side_kind kind, int32_t low, int32_t high) {
    switch (kind) {
    case LEAST: return low;
    case MOST: return high;
    case SMALL: return gw_between(random, low, GW_MIN(low + 8, high));
    default: return gw_between(random, low, high);
    }
}

gw_status gw_start_making(gw_maker *maker, const gw_job *job, const gw_recipe *recipe,
                          gw_board *board, int32_t least, int32_t cells) {
    shape wanted = shapes[recipe->index % GW_COUNT(shapes)];
    gw_pos low = job->rules->puzzle->smallest;
    gw_pos high = job->rules->puzzle->largest;
    *maker = (gw_maker){.random = gw_random_stream(recipe->seed, recipe->index),
                        .board = board,
                        .rows = recipe->rows,
                        .cols = recipe->cols};
    bool are_rows_open = recipe->rows == 0;
    bool are_cols_open = recipe->cols == 0;
    if (are_rows_open)
        maker->rows = choose_side(&maker->random, wanted.rows, GW_MAX(low.row, least), high.row);
    if (are_cols_open)
        maker->cols = choose_side(&maker->random, wanted.cols, GW_MAX(low.col, least), high.col);

    while (are_cols_open && maker->rows * maker->cols < cells) maker->cols++;
    while (are_rows_open && maker->rows * maker->cols < cells) maker->rows++;
    if (GW_MIN(maker->rows, maker->cols) < least || maker->rows * maker->cols < cells)
        return gw_fail(job->error, GW_BAD_REQUEST, "%d x %d is too small for such a board",
                       (int)maker->rows, (int)maker->cols);
    return gw_board_reset(board, maker->rows, maker->cols, NULL);
}

static int32_t any_offset(gw_random *random, int32_t size) {
    switch (gw_below(random, 6)) {
    case 0: return 0;
    case 1: return size - 1;
    default: return gw_between(random, 0, size - 1);
    }
}

gw_pos gw_any_cell(gw_maker *maker) {
    int32_t row = any_offset(&maker->random, maker->rows);
    int32_t col = any_offset(&maker->random, maker->cols);
    return (gw_pos){row, col};
}

void gw_sprinkle(gw_maker *maker, gw_cell cell, uint32_t per_thousand) {
    for (gw_pos pos = {0, 0}; pos.row < maker->rows; pos.row++)
        for (pos.col = 0; pos.col < maker->cols; pos.col++)
            if (gw_below(&maker->random, 1000) < per_thousand) gw_maker_set(maker, pos, cell);
}
