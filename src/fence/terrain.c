#include "fence/terrain.h"

#include "board/census.h"
#include "board/notation.h"

static bool has_letter_prices(const gw_rules *rules) {
    return gw_notation_of(rules->puzzle)->header == GW_COLS_ROWS_PRICES;
}

bool gw_is_goal(const gw_rules *rules, const gw_board *board, gw_pos pos) {
    bool on_edge = !pos.row || !pos.col || pos.row == board->rows - 1 || pos.col == board->cols - 1;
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
    return cell == GW_EMPTY ? GW_NO_PRICE : board->extras[cell - 'a'];
}

gw_status gw_check_terrain(const gw_rules *rules, const gw_board *board, gw_error *error) {
    for (size_t i = 0; has_letter_prices(rules) && !rules->prices && i < gw_board_span(board);
         i++) {
        gw_cell cell = gw_cell_at(board, i);
        if (cell >= 'a' + board->extra_count)
            return gw_blame(error, GW_BAD_INPUT, board, gw_pos_of(board, i), "%c has no price",
                            (char)cell);
    }
    for (const char *single = gw_notation_of(rules->puzzle)->singles; single && *single; single++) {
        if (gw_find_copy(board, (gw_cell)*single, 0).row < 0) {
            gw_place start = gw_board_place(board, (gw_pos){0, 0});
            return gw_refuse(error, start, "the board has no %c; it needs exactly one", *single);
        }
        gw_pos second = gw_find_copy(board, (gw_cell)*single, 1);
        if (second.row >= 0)
            return gw_blame(error, GW_BAD_INPUT, board, second,
                            "a second %c; the board needs exactly one", *single);
    }
    return GW_OK;
}
