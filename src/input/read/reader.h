/* A board is read in two stages. First form/ finds it in the text and recognises how it is written.
 * Then one of these reads it:
 *
 *     rows.c     a board written as lines, with or without a header
 *     array.c    a board written as an array
 *
 * Both hand their cells to build.c, which makes a board of them or passes them on to a sink. A
 * board in exact judge form needs neither stage: see plain.c. */
#ifndef GW_INPUT_READ_READER_H
#define GW_INPUT_READ_READER_H

#include "engines/kernel/kernel.h"
#include "input/read/form/find.h"

/* A row of another width than the first. Which of the two is at fault shows in the next rows. */
typedef struct gw_odd_row {
    size_t number, width;
    gw_place place;
    size_t like_it; /* the rows of its width */
} gw_odd_row;

/* The board being read. */
typedef struct gw_draft {
    gw_board *board;
    gw_place start;
    gw_row_layout layout;
    size_t rows, cols; /* so far; the width is 0 until a header or the first row sets it */
    size_t in_row, cells;
    gw_place first_row;
    size_t like_first; /* the rows of the first one's width */
    gw_odd_row odd;
    bool is_sized; /* a header or a call gives the sizes */
    bool has_header;
    bool has_zero;   /* which may turn out to mean an empty cell */
    bool has_oddity; /* some cell did not come from the plain alphabet */
    bool has_small_letters, has_decomposed_label;
} gw_draft;

/* A row of one of these means just what it says. Mixed cases call for a note, so each has
 * its own. */
enum { GW_CAPITAL_ALPHABET, GW_SMALL_ALPHABET, GW_ALPHABETS };

/* Takes the cells and rows of a grid that is no puzzle's board, and says what is known of them. */
typedef struct gw_cell_sink {
    gw_status (*add_cell)(void *context, gw_slice label, gw_place place);
    gw_status (*end_row)(void *context, gw_place place);
    void *context;
    uint64_t too_large;       /* as in a gw_sample */
    bool has_separator_cells; /* so the strings of an array are taken to the letter */
} gw_cell_sink;

struct gw_reader {
    gw_env env;
    gw_text_window window;
    const gw_puzzle *puzzle;
    const gw_notation *notation;
    bool is_literal; /* every label is just as it is written, as in a saved game */
    gw_alphabet alphabets[GW_ALPHABETS];
    size_t alphabet; /* that of the last plain row */

    gw_finder finder;
    gw_draft draft;
    gw_cell_sink sink; /* all zero for a board */
    gw_doubts doubts;
    gw_chars element, label; /* a string of an array, and a cell, each with its escapes undone */
    gw_chars respelled;
    gw_u64s scratch;

    gw_status failure;
    gw_error error;
};

/* plain.c */
void gw_choose_alphabets(gw_reader *reader);
bool gw_is_plain(gw_reader *reader, gw_slice row);
/* GW_END, with nothing consumed, if the shortcut does not serve. */
gw_status gw_read_plain(gw_reader *reader, gw_board *board, bool *has_header);

/* rows.c */
gw_status gw_read_headed(gw_reader *reader, const gw_sizes *header);
gw_status gw_read_bare(gw_reader *reader);
/* The steps of those. The first recognises the layout of up to `most` rows, and returns the kinds
 * of character in them. The second moves to the next row, if there is one. */
unsigned gw_start_rows(gw_reader *reader, size_t most);
bool gw_find_row(gw_reader *reader, unsigned scripts, bool is_double_spaced);
gw_status gw_read_row(gw_reader *reader);

/* array.c */
gw_status gw_read_array(gw_reader *reader, gw_list_kind kind, const gw_sizes *sizes);
/* Only its rows. `cols` is their width, or 0. GW_NO_LIST reads one row, a list or a string. */
gw_status gw_read_lists(gw_reader *reader, gw_list_kind kind, uint64_t cols);

/* build.c. A cell that is `is_literal` cannot stand for another spelling of itself, or for none. */
gw_status gw_add_cell(gw_reader *reader, gw_slice label, gw_place place, bool is_literal);
gw_status gw_end_row(gw_reader *reader, gw_place place);
/* Splits a row by the draft's layout, adds its cells and ends it. */
gw_status gw_add_row(gw_reader *reader, gw_slice row, gw_place place);
gw_status gw_end_board(gw_reader *reader);
gw_status gw_take_group_size(gw_reader *reader, uint64_t size);

#endif
