/* Walks through a text from one board to the next, past titles, prose, code and answers. */
#ifndef GW_INPUT_READ_FORM_FIND_H
#define GW_INPUT_READ_FORM_FIND_H

#include "input/read/form/form.h"

typedef enum gw_section { GW_IN_BOARDS, GW_IN_OUTPUT, GW_IN_EXPLANATION } gw_section;

/* The board that was read last. */
typedef struct gw_last_board {
    size_t rows, cols;
    bool has_header;
    bool is_bare; /* lines with no header */
} gw_last_board;

typedef struct gw_finder {
    gw_text_window *window;
    const gw_puzzle *puzzle;
    const gw_notation *notation;
    gw_doubts *doubts;
    gw_error *error;

    /* The reader keeps these up. */
    uint64_t board_count;
    gw_last_board last;
    bool is_mid_line;  /* just after a list */
    bool adjoins_rows; /* nothing has come between the rows under a header and the next line */
    bool is_double_spaced, is_spacing_known;

    gw_section section;
    bool has_remarks; /* some line that is not blank has been skipped */
    bool has_titles;  /* so an output goes on up to the next title */
    bool is_program;  /* so only what is plainly a board is one */
    bool is_surveyed;
    bool is_last_resort; /* nothing in the text is plainly a board */
    bool follows_blank;
    gw_separator stated_separator; /* by a spreadsheet's sep= */
    uint64_t count, count_line;    /* of a number before the first board, until it is explained */
    gw_sizes sizes;
} gw_finder;

typedef enum gw_start_kind { GW_HEADER_START, GW_ROW_START, GW_LIST_START } gw_start_kind;

/* The window is at the start of the board's first line, or just before its list. */
typedef struct gw_start {
    gw_start_kind kind;
    gw_place place;
    gw_sizes sizes;
    gw_list_kind list;
} gw_start;

/* GW_END if there are no more boards. */
gw_status gw_find_board(gw_finder *finder, gw_start *start);

#endif
