#include "engines/fence/terrain.h"

#include "core/board/census.h"
#include "core/board/notation.h"

#include <assert.h>

static bool has_letter_prices(const gw_rules *rules) {
    return gw_notation_of(rules->puzzle)->header == GW_COLS_ROWS_PRICES;
}

bool gw_is_goal(const gw_rules *rules, const gw_board *board, gw_pos pos) {
    bool on_edge =
        pos.row == 0 || pos.col == 0 || pos.row == board->rows - 1 || pos.col == board->cols - 1;
    return gw_role_of(gw_cell_on(board, pos)) == GW_SHEEP || (rules->edge && on_edge);
}

bool gw_has_prices(const gw_rules *rules) {
    return rules->prices || has_letter_prices(rules);
}

uint32_t gw_price_of(const gw_rules *rules, const gw_board *board, gw_pos pos) {
    if (rules->prices)
        return rules->prices[(size_t)pos.row * (size_t)board->cols + (size_t)pos.col];
    if (!has_letter_prices(rules)) return 1;
    gw_cell cell = gw_cell_on(board, pos);
    if (cell == GW_EMPTY) return GW_NO_PRICE;
    assert(cell - 'a' < board->extra_count);
    return board->extras[cell - 'a'];
}

static gw_status check_prices(const gw_board *board, gw_error *error) {
    gw_cell first_without_price = 'a' + (gw_cell)board->extra_count;
    for (size_t i = 0; i < gw_board_span(board); i++) {
        gw_cell cell = gw_cell_at(board, i);
        if (cell >= first_without_price)
            return gw_blame(error, GW_BAD_INPUT, board, gw_pos_of(board, i), "%c has no price",
                            (char)cell);
    }
    return GW_OK;
}

static gw_status check_single(const gw_board *board, char symbol, gw_error *error) {
    if (gw_find_copy(board, (gw_cell)symbol, 0).row < 0) {
        gw_place start = gw_board_place(board, (gw_pos){0, 0});
        return gw_refuse(error, start, "the board has no %c; it needs exactly one", symbol);
    }
    gw_pos second = gw_find_copy(board, (gw_cell)symbol, 1);
    if (second.row < 0) return GW_OK;
    return gw_blame(error, GW_BAD_INPUT, board, second, "a second %c; the board needs exactly one",
                    symbol);
}

gw_status gw_check_terrain(const gw_rules *rules, const gw_board *board, gw_error *error) {
    if (has_letter_prices(rules) && !rules->prices) GW_TRY(check_prices(board, error));
    const char *singles = gw_notation_of(rules->puzzle)->singles;
    for (size_t i = 0; singles && singles[i]; i++) GW_TRY(check_single(board, singles[i], error));
    return GW_OK;
}
