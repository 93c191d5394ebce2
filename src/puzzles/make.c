#include "puzzles/make.h"

gw_status gw_check_recipe(const gw_puzzle *puzzle, const gw_recipe *recipe, gw_error *error) {
    gw_pos low = puzzle->smallest, high = puzzle->largest;
    if (recipe->rows < 0 || recipe->cols < 0 || recipe->copies < 0)
        return gw_fail(error, GW_BAD_REQUEST, "sizes and copies cannot be negative");
    if (!gw_size_fits((uint64_t)(recipe->rows ? recipe->rows : 8),
                      (uint64_t)(recipe->cols ? recipe->cols : 18)))
        return gw_fail(error, GW_BAD_REQUEST, "that is more cells than the limit of %ld",
                       GW_MAX_CELLS);
    if (high.row &&
        ((recipe->rows && recipe->rows < low.row) || (recipe->cols && recipe->cols < low.col) ||
         recipe->rows > high.row || recipe->cols > high.col))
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

static int32_t choose_side(gw_random *random, char shape, int32_t low, int32_t high) {
    switch (shape) {
    case '<': return low;
    case '>': return high;
    case 's': return gw_between(random, low, GW_MIN(low + 8, high));
    default: return gw_between(random, low, high);
    }
}

gw_status gw_start_making(gw_maker *maker, const gw_job *job, const gw_recipe *recipe,
                          gw_board *board, int32_t least, int32_t cells) {
    /* Of the rows and the columns: the least, the most, small, or any. */
    static const char shapes[][3] = {"ss", ">>", "<<", "<?", "?<", "ss",
                                     "??", "ss", "<>", "><", "ss"};
    const char *shape = shapes[recipe->index % GW_COUNT(shapes)];
    gw_pos low = job->rules->puzzle->smallest, high = job->rules->puzzle->largest;
    *maker = (gw_maker){gw_random_stream(recipe->seed, recipe->index), board, recipe->rows,
                        recipe->cols};
    if (!recipe->rows)
        maker->rows = choose_side(&maker->random, shape[0], GW_MAX(low.row, least), high.row);
    if (!recipe->cols)
        maker->cols = choose_side(&maker->random, shape[1], GW_MAX(low.col, least), high.col);
    while (maker->rows * maker->cols < cells && !(recipe->rows && recipe->cols))
        ++*(recipe->cols ? &maker->rows : &maker->cols);
    if (GW_MIN(maker->rows, maker->cols) < least || maker->rows * maker->cols < cells)
        return gw_fail(job->error, GW_BAD_REQUEST, "%d x %d is too small for such a board",
                       (int)maker->rows, (int)maker->cols);
    return gw_board_reset(board, maker->rows, maker->cols, NULL);
}

static int32_t any_offset(gw_random *random, int32_t size) {
    uint32_t where = gw_below(random, 6);
    return where == 0 ? 0 : where == 1 ? size - 1 : gw_between(random, 0, size - 1);
}

gw_pos gw_any_cell(gw_maker *maker) {
    int32_t row = any_offset(&maker->random, maker->rows);
    return (gw_pos){row, any_offset(&maker->random, maker->cols)};
}

void gw_sprinkle(gw_maker *maker, gw_cell cell, uint32_t per_thousand) {
    for (gw_pos pos = {0, 0}; pos.row < maker->rows; pos.row++)
        for (pos.col = 0; pos.col < maker->cols; pos.col++)
            if (gw_below(&maker->random, 1000) < per_thousand) gw_poke(maker, pos, cell);
}
