/* How a puzzle's boards are written down. */
#ifndef GW_CORE_BOARD_NOTATION_H
#define GW_CORE_BOARD_NOTATION_H

#include "core/out.h"

#include <gridwit/text.h>

typedef enum gw_header {
    GW_ROWS_COLS,
    GW_NO_HEADER, /* in the judge form; ROWS COLS is still read */
    GW_ROWS_K,
    GW_COLS_ROWS_PRICES /* and the prices follow the rows */
} gw_header;

typedef struct gw_notation {
    gw_header header;
    const char *symbols; /* all that a field may hold; NULL for tiles, which take any label */
    const char *singles; /* symbols that must stand exactly once */
    bool fold_case;      /* lower-case letters stand for the symbols */
    bool spaced;         /* the judge form has spaces between cells */
    bool zero_is_empty;  /* the judge form writes an empty cell as 0 */
    bool any_label_count;
    const char *advice_on_letters; /* for a puzzle of numbers that is given some; or NULL */
    const char *function;          /* that the judge calls, unless that is "solution"; or NULL */
} gw_notation;

/* Every gw_puzzle is the start of one of these. */
typedef struct gw_written_puzzle {
    gw_puzzle about;
    gw_notation notation;
} gw_written_puzzle;

static inline const gw_notation *gw_notation_of(const gw_puzzle *puzzle) {
    return &((const gw_written_puzzle *)puzzle)->notation;
}

/* Link and shisen. */
static inline bool gw_has_moves(const gw_puzzle *puzzle) {
    return puzzle->kind == GW_LINK || puzzle->kind == GW_SHISEN;
}

/* Replaces a caller's copy of a puzzle with the library's own, which is the start of a larger
 * struct. GW_BAD_REQUEST for NULL, or for a puzzle that the library lacks. */
gw_status gw_resolve_puzzle(const gw_puzzle **puzzle, gw_error *error);

/* GW_BAD_REQUEST unless the puzzle is the library's own. */
gw_status gw_require_own_puzzle(const gw_puzzle *puzzle, gw_error *error);

/* Refuses a board with no cells, or with a cell that the puzzle lacks. */
gw_status gw_check_symbols(const gw_puzzle *puzzle, const gw_board *board, gw_error *error);

gw_status gw_write_in_notation(const gw_notation *notation, const gw_board *board, gw_sink sink);

void gw_put_label(gw_out *out, const gw_board *board, gw_cell cell);

/* The rows alone, in a form that reads back the same after a header. */
void gw_put_rows(gw_out *out, const gw_board *board, bool spaced, char empty);

#endif
