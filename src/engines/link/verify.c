/* Checks moves on a copy of the board, cell by cell; nothing here is shared with the solvers. */
#include "core/board/board.h"
#include "core/board/notation.h"
#include "core/job.h"

#include <gridwit/verify.h>

typedef struct checker {
    gw_env env;
    const gw_rules *rules;
    gw_board *board;
    gw_error *error;
    gw_positions reached;
    gw_bytes axes; /* for each cell, and those around the board: along which it has been crossed */
} checker;

enum { CROSSED_UPRIGHT = 1, CROSSED_LEVEL = 2 };

static uint8_t *axes_at(const checker *checker, gw_pos pos) {
    size_t width = (size_t)checker->board->cols + 2;
    return &checker->axes.at[(size_t)(pos.row + 1) * width + (size_t)(pos.col + 1)];
}

static bool is_open(const checker *checker, gw_pos pos) {
    if (gw_is_inside(checker->board, pos)) return gw_cell_on(checker->board, pos) == GW_EMPTY;
    return checker->rules->outside && pos.row >= -1 && pos.row <= checker->board->rows &&
           pos.col >= -1 && pos.col <= checker->board->cols;
}

/* Draws a straight line from a cell, and adds the cells that are new. The last line of a path is
 * only drawn if it can meet the goal. */
static gw_status draw_line(checker *checker, gw_pos from, unsigned direction, gw_pos goal,
                           bool is_last, bool *found) {
    bool is_level = direction % 2 == 1;
    bool is_in_line = is_level ? from.row == goal.row : from.col == goal.col;
    if (is_last && !is_in_line) return GW_OK;
    uint8_t axis = is_level ? CROSSED_LEVEL : CROSSED_UPRIGHT;
    gw_pos pos = gw_step(from, direction);
    while (is_open(checker, pos) && !(*axes_at(checker, pos) & axis)) {
        if (*axes_at(checker, pos) == 0) GW_NEED(gw_push(&checker->env, checker->reached, pos));
        *axes_at(checker, pos) |= axis;
        pos = gw_step(pos, direction);
    }
    if (gw_same_pos(pos, goal)) *found = true;
    return GW_OK;
}

/* Each pass draws straight lines from the cells that the pass before it reached. */
static gw_status find_way(checker *checker, gw_move move, bool *found) {
    checker->reached.count = 0;
    *found = false;
    GW_NEED(gw_push(&checker->env, checker->reached, move.from));
    size_t next = 0;
    for (int64_t turns = 0;
         turns <= checker->rules->turns && next < checker->reached.count && !*found; turns++) {
        bool is_last = turns == checker->rules->turns;
        size_t end = checker->reached.count;
        for (; next < end && !*found; next++)
            for (unsigned direction = 0; direction < 4; direction++)
                GW_TRY(draw_line(checker, checker->reached.at[next], direction, move.to, is_last,
                                 found));
    }
    for (size_t i = 0; i < checker->reached.count; i++)
        *axes_at(checker, checker->reached.at[i]) = 0;
    return GW_OK;
}

static void drop_column(gw_board *board, int32_t col) {
    gw_pos floor = {board->rows - 1, col};
    for (gw_pos pos = floor; pos.row >= 0; pos.row--) {
        gw_cell cell = gw_cell_on(board, pos);
        if (gw_cell_is_wall(cell)) floor.row = pos.row - 1;
        if (!gw_cell_is_tile(cell)) continue;
        gw_store_cell_on(board, pos, GW_EMPTY);
        gw_store_cell_on(board, floor, cell);
        floor.row--;
    }
}

#define reject_move(checker, number, pos, format)                                                  \
    (gw_describe((checker)->error, GW_NO_PLACE, pos, format, number, (int)(pos).row,               \
                 (int)(pos).col),                                                                  \
     GW_WRONG)

static gw_status check_move(checker *checker, gw_move move, size_t number) {
    gw_cell from = gw_board_get(checker->board, move.from.row, move.from.col);
    gw_cell to = gw_board_get(checker->board, move.to.row, move.to.col);
    if (!gw_cell_is_tile(from))
        return reject_move(checker, number, move.from, "move %zu: [%d, %d] holds no tile");
    if (!gw_cell_is_tile(to))
        return reject_move(checker, number, move.to, "move %zu: [%d, %d] holds no tile");
    if (gw_same_pos(move.from, move.to))
        return reject_move(checker, number, move.to, "move %zu: [%d, %d] cannot pair with itself");
    if (from != to)
        return reject_move(checker, number, move.to,
                           "move %zu: [%d, %d] has another label than its partner");
    bool found;
    GW_TRY(find_way(checker, move, &found));
    if (!found)
        return reject_move(checker, number, move.to,
                           "move %zu: [%d, %d] cannot be reached from its partner");
    gw_store_cell_on(checker->board, move.from, GW_EMPTY);
    gw_store_cell_on(checker->board, move.to, GW_EMPTY);
    if (!checker->rules->gravity || checker->rules->puzzle->kind != GW_SHISEN) return GW_OK;
    if (number == 1) /* tiles that were dealt floating fall now */
        for (int32_t col = 0; col < checker->board->cols; col++) drop_column(checker->board, col);
    drop_column(checker->board, move.from.col);
    drop_column(checker->board, move.to.col);
    return GW_OK;
}

static gw_status check_moves(checker *checker, const gw_board *start, const gw_move *moves,
                             size_t count) {
    GW_TRY(gw_board_copy(checker->board, start));
    GW_NEED(gw_zeroes(&checker->env, checker->axes,
                      ((size_t)start->rows + 2) * ((size_t)start->cols + 2)));
    for (size_t i = 0; i < count; i++) GW_TRY(check_move(checker, moves[i], i + 1));
    for (size_t i = 0; i < gw_board_span(checker->board); i++) {
        if (!gw_cell_is_tile(gw_cell_at(checker->board, i))) continue;
        gw_pos pos = gw_pos_of(checker->board, i);
        gw_describe(checker->error, GW_NO_PLACE, pos,
                    "the tile on [%d, %d] is left after the last move", (int)pos.row, (int)pos.col);
        return GW_WRONG;
    }
    return GW_OK;
}

gw_status gw_verify_moves(const gw_rules *rules, const gw_board *board, const gw_move *moves,
                          size_t count, gw_error *error) {
    GW_TRY(gw_rules_check(rules, error));
    if (!gw_has_moves(rules->puzzle))
        return gw_fail(error, GW_BAD_REQUEST, "this puzzle has no moves");
    checker *checker = gw_env_new(&board->env.setup, sizeof *checker);
    gw_board *copy = gw_board_new(&board->env.setup);
    gw_status status = GW_NO_MEMORY;
    if (checker && copy) {
        *checker =
            (struct checker){.env = checker->env, .rules = rules, .board = copy, .error = error};
        status = check_moves(checker, board, moves, count);
    }
    gw_board_free(copy);
    gw_env_free(checker);
    return gw_finish(error, status);
}
