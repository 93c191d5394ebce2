#include "stress/mistakes.h"

#include <stdlib.h>
#include <string.h>

enum { AROUND_SHEEP, AROUND_WOLVES, EVERYWHERE };

/* False if the animal there meets the other kind. */
static bool fence_around(const mistake *mistake, int style, sketch *s, int row, int col) {
    flaw flaw = mistake->flaw;
    gw_cell other = CELL(s, row, col) == 'S' ? 'W' : 'S';
    for (int side = 0; side < (flaw == DIAGONALS ? 8 : 4); side++) {
        int r = row + step_rows[side], c = col + step_cols[side];
        if (flaw == ROWS_WRAP) r += r < 0 ? s->rows : 0, c += c < 0 ? s->cols : 0;
        if (!has_cell(s, r, c) || is_on_skipped_edge(mistake, s, r, c) ||
            (flaw == SIDE_SKIPPED && side == mistake->detail))
            continue;
        gw_cell *cell = &CELL(s, r, c);
        bool covers =
            (flaw == FENCE_ON_SHEEP && *cell == 'S') || (flaw == FENCE_ON_WOLF && *cell == 'W');
        if (*cell == other && !covers) return false;
        if (covers || (*cell == GW_EMPTY && style != EVERYWHERE)) *cell = 'D';
    }
    return true;
}

void fence_wrongly(const mistake *mistake, int style, const gw_rules *rules, sketch *board,
                   buffer *answer) {
    bool safe = true, in_words = strcmp(rules->puzzle->name, "fence") != 0;
    for (int i = 0; safe && i < area_of(board); i++)
        if (board->cells[i] == (style == AROUND_WOLVES ? 'W' : 'S'))
            safe = fence_around(mistake, style, board, i / board->cols, i % board->cols);
    buffer_put(answer, in_words ? (safe ? "Yes\n" : "No\n") : (safe ? "1\n" : "0\n"));
    for (int i = 0; safe && i < area_of(board); i++) {
        char cell[] = {
            (char)(style == EVERYWHERE && board->cells[i] == GW_EMPTY ? 'D' : board->cells[i]),
            '\n'};
        buffer_add(answer, cell, i % board->cols == board->cols - 1 ? 2 : 1);
    }
}

static int64_t cheapest_cut(gw_rules rules, const sketch *s, const uint32_t *prices) {
    gw_board *board = need(gw_board_new(NULL));
    gw_solver *solver = need(gw_solver_new(NULL));
    const gw_answer *answer;
    load_sketch(board, s);
    rules.prices = prices;
    if (gw_solve(solver, &rules, board, &answer, NULL) != GW_OK) out_of_memory();
    int64_t cost = answer->outcome == GW_SOLVED ? (int64_t)answer->cost : -1;
    gw_solver_free(solver);
    gw_board_free(board);
    return cost;
}

/* On a board with a new cell between every two, where only the new ones can be walled up. */
static int64_t edge_cut(const gw_rules *rules, const sketch *s) {
    sketch spread = blank_sketch(s, 2 * s->rows - 1, 2 * s->cols - 1);
    uint32_t *prices = need(calloc((size_t)area_of(&spread), sizeof *prices));
    for (int i = 0; i < area_of(&spread); i++) {
        int row = i / spread.cols, col = i % spread.cols, between = row % 2 + col % 2;
        spread.cells[i] = between == 0   ? CELL(s, row / 2, col / 2)
                          : between == 1 ? GW_EMPTY
                                         : GW_WALL;
        prices[i] = between ? 1 : GW_NO_PRICE;
    }
    int64_t cost = cheapest_cut(*rules, &spread, prices);
    free(spread.cells);
    free(prices);
    return cost;
}

/* The cheaper of closing in the start and closing in the goal, or -1 if neither can be. */
static int64_t close_in(const sketch *s) {
    int64_t least = -1;
    for (int i = 0; i < area_of(s); i++) {
        if (s->cells[i] < 'A' || s->cells[i] > 'Z') continue;
        int64_t cost = 0;
        for (int side = 0; side < 4 && cost >= 0; side++) {
            int row = i / s->cols + step_rows[side], col = i % s->cols + step_cols[side];
            gw_cell cell = has_cell(s, row, col) ? CELL(s, row, col) : GW_WALL;
            cost = !s->extra_count ? cost + (cell == GW_EMPTY)
                   : cell >= 'a'   ? cost + s->extras[cell - 'a']
                                   : -1;
        }
        if (least < 0 || cost < least) least = cost;
    }
    return least;
}

void cut_wrongly(const mistake *mistake, const gw_rules *rules, sketch *board, buffer *answer) {
    for (size_t i = 0; mistake->flaw == PRICES_IGNORED && i < board->extra_count; i++)
        board->extras[i] = 1;
    int64_t cost = cheapest_cut(*rules, board, NULL);
    if (cost >= 0 && mistake->flaw == EDGE_CUT) cost = edge_cut(rules, board);
    if (cost >= 0 && mistake->flaw == ONLY_NEIGHBOURS) cost = close_in(board);
    buffer_printf(answer, "%lld", (long long)cost);
}
