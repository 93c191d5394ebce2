/* One row of text into its cells. Nothing here consumes input or builds a board, so the stage that
 * recognises a form can try a layout with the very code that will read it. */
#ifndef GW_INPUT_READ_CELLS_H
#define GW_INPUT_READ_CELLS_H

#include "core/board/unicode.h"

/* In rising priority. */
typedef enum gw_separator {
    GW_PACKED,
    GW_SPACE,
    GW_BAR,
    GW_COMMA,
    GW_SEMICOLON,
    GW_TAB
} gw_separator;

/* How the rows of a board are written. All zero is the judge's packed form. */
typedef struct gw_row_layout {
    gw_separator separator;
    bool is_literal;       /* bars and full-width separators are labels */
    bool spaces_are_cells; /* empty ones, in packed rows */
    bool is_one_column;    /* so a packed number or quoted word is one cell */

    /* What stands around the cells, from the outside in. `outer` sets off the first three. */
    gw_separator outer;
    bool has_frame;   /* | A | B | */
    bool has_index;   /* 0,A,B */
    bool has_padding; /* A, B,   and   AB,,, */
    bool has_quotes;  /* "AB" */
} gw_row_layout;

gw_separator gw_separator_for(uint32_t c, bool is_literal);

/* The one of highest priority that stands inside the row, outside quotes. */
gw_separator gw_find_separator(gw_slice row, bool is_literal);

/* Whether all of the text is one non-empty quotation. */
bool gw_is_quoted(gw_slice text, gw_slice *inside);

/* The line without a comment at its end, or the quotes that close a string of several lines. */
gw_slice gw_strip_comment(gw_slice line);

/* The part of a line that holds the cells. */
gw_slice gw_unwrap_row(gw_slice line, const gw_row_layout *layout);

typedef struct gw_cell_text {
    gw_slice label; /* empty for an empty cell */
    const char *at;
    char quote; /* the kind around it, which is doubled inside it; or 0 */
} gw_cell_text;

typedef struct gw_cells {
    gw_slice rest;
    gw_row_layout layout;
    size_t dots_left; /* of an ellipsis */
    bool has_ended;
} gw_cells;

/* The row has been unwrapped. */
gw_cells gw_cells_of(gw_slice row, const gw_row_layout *layout);
bool gw_next_cell(gw_cells *cells, gw_cell_text *cell);

typedef struct gw_width {
    size_t cells;
    size_t filled; /* up to the last that is not empty */
} gw_width;

gw_width gw_width_of(gw_slice row, const gw_row_layout *layout);

/* A spreadsheet pads a short row with empty cells. */
static inline bool gw_can_have_width(gw_width width, uint64_t cols) {
    return width.filled <= cols && cols <= width.cells;
}

#endif
