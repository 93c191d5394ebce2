#include "core/board/notation.h"

#include "core/board/board.h"

gw_status gw_check_symbols(const gw_puzzle *puzzle, const gw_board *board, gw_error *error) {
    if (!board->rows) return gw_fail(error, GW_BAD_INPUT, "the board has no cells");
    const char *symbols = gw_notation_of(puzzle)->symbols;
    if (!symbols || board->symbols == symbols) return GW_OK;
    for (size_t i = 0, span = gw_board_span(board); i < span; i++) {
        gw_cell cell = gw_cell_at(board, i);
        if (cell == GW_ROW_END || gw_is_one_of(cell, symbols)) continue;
        gw_scratch scratch;
        return gw_blame(error, GW_BAD_INPUT, board, gw_pos_of(board, i),
                        "%s is not a symbol of this puzzle, which takes %s",
                        gw_board_label(board, cell, scratch), symbols);
    }
    return GW_OK;
}
