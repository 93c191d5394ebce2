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

static uint8_t *axes_at(const checker *c, gw_pos pos) {
    size_t width = (size_t)c->board->cols + 2;
    return &c->axes.at[(size_t)(pos.row + 1) * width + (size_t)(pos.col + 1)];
}

static bool is_open(const checker *c, gw_pos pos) {
    if (gw_is_inside(c->board, pos)) return gw_cell_on(c->board, pos) == GW_EMPTY;
    return c->rules->outside && pos.row >= -1 && pos.row <= c->board->rows && pos.col >= -1 &&
           pos.col <= c->board->cols;
}

/* Draws a straight line from a cell, and adds the cells that are new. The last line of a path is
 * only drawn if it can meet the goal. */
static gw_status draw_line(checker *c, gw_pos from, unsigned direction, gw_pos goal, bool is_last,
                           bool *found) {
    bool is_level = direction % 2 == 1;
    bool is_in_line = is_level ? from.row == goal.row : from.col == goal.col;
    if (is_last && !is_in_line) return GW_OK;
    uint8_t axis = is_level ? CROSSED_LEVEL : CROSSED_UPRIGHT;
    gw_pos pos = gw_step(from, direction);
    while (is_open(c, pos) && !(*axes_at(c, pos) & axis)) {
        if (*axes_at(c, pos) == 0) GW_NEED(gw_push(&c->env, c->reached, pos));
        *axes_at(c, pos) |= axis;
        pos = gw_step(pos, direction);
    }
    if (gw_same_pos(pos, goal)) *found = true;
    return GW_OK;
}

/* Each pass draws straight lines from the cells that the pass before it reached. */
static gw_status find_way(checker *c, gw_move move, bool *found) {
    c->reached.count = 0;
    *found = false;
    GW_NEED(gw_push(&c->env, c->reached, move.from));
    size_t next = 0;
    for (int64_t turns = 0; turns <= c->rules->turns && next < c->reached.count && !*found;
         turns++) {
        bool is_last = turns == c->rules->turns;
        size_t end = c->reached.count;
        for (; next < end && !*found; next++)
            for (unsigned direction = 0; direction < 4; direction++)
                GW_TRY(draw_line(c, c->reached.at[next], direction, move.to, is_last, found));
    }
    for (size_t i = 0; i < c->reached.count; i++) *axes_at(c, c->reached.at[i]) = 0;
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

#define reject_move(c, number, pos, format)                                                        \
    (gw_describe((c)->error, GW_NO_PLACE, pos, format, number, (int)(pos).row, (int)(pos).col),    \
     GW_WRONG)

static gw_status check_move(checker *c, gw_move move, size_t number) {
    gw_cell from = gw_board_get(c->board, move.from.row, move.from.col);
    gw_cell to = gw_board_get(c->board, move.to.row, move.to.col);
    if (!gw_cell_is_tile(from))
        return reject_move(c, number, move.from, "move %zu: [%d, %d] holds no tile");
    if (!gw_cell_is_tile(to))
        return reject_move(c, number, move.to, "move %zu: [%d, %d] holds no tile");
    if (gw_same_pos(move.from, move.to))
        return reject_move(c, number, move.to, "move %zu: [%d, %d] cannot pair with itself");
    if (from != to)
        return reject_move(c, number, move.to,
                           "move %zu: [%d, %d] has another label than its partner");
    bool found;
    GW_TRY(find_way(c, move, &found));
    if (!found)
        return reject_move(c, number, move.to,
                           "move %zu: [%d, %d] cannot be reached from its partner");
    gw_store_cell_on(c->board, move.from, GW_EMPTY);
    gw_store_cell_on(c->board, move.to, GW_EMPTY);
    if (!c->rules->gravity || c->rules->puzzle->kind != GW_SHISEN) return GW_OK;
    if (number == 1) /* tiles that were dealt floating fall now */
        for (int32_t col = 0; col < c->board->cols; col++) drop_column(c->board, col);
    drop_column(c->board, move.from.col);
    drop_column(c->board, move.to.col);
    return GW_OK;
}

static gw_status check_moves(checker *c, const gw_board *start, const gw_move *moves,
                             size_t count) {
    GW_TRY(gw_board_copy(c->board, start));
    GW_NEED(gw_zeroes(&c->env, c->axes, ((size_t)start->rows + 2) * ((size_t)start->cols + 2)));
    for (size_t i = 0; i < count; i++) GW_TRY(check_move(c, moves[i], i + 1));
    for (size_t i = 0; i < gw_board_span(c->board); i++) {
        if (!gw_cell_is_tile(gw_cell_at(c->board, i))) continue;
        gw_pos pos = gw_pos_of(c->board, i);
        gw_describe(c->error, GW_NO_PLACE, pos, "the tile on [%d, %d] is left after the last move",
                    (int)pos.row, (int)pos.col);
        return GW_WRONG;
    }
    return GW_OK;
}

gw_status gw_verify_moves(const gw_rules *rules, const gw_board *board, const gw_move *moves,
                          size_t count, gw_error *error) {
    GW_TRY(gw_rules_check(rules, error));
    if (!gw_has_moves(rules->puzzle))
        return gw_fail(error, GW_BAD_REQUEST, "this puzzle has no moves");
    checker *c = gw_env_new(&board->env.setup, sizeof *c);
    gw_board *copy = gw_board_new(&board->env.setup);
    gw_status status = GW_NO_MEMORY;
    if (c && copy) {
        *c = (checker){.env = c->env, .rules = rules, .board = copy, .error = error};
        status = check_moves(c, board, moves, count);
    }
    gw_board_free(copy);
    gw_env_free(c);
    return gw_finish(error, status);
}
