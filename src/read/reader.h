/* The reader's parts:
 *
 *     reader.c   finds the next board among titles and remarks
 *     lines.c    tells what kind of line it is
 *     plain.c    the shortcut for a board in exact judge form
 *     rows.c     a board written as lines, with or without a header
 *     literal.c  a board written as an array
 *     split.c    one row into cells
 *     build.c    cells into a board */
#ifndef GW_READ_READER_H
#define GW_READ_READER_H

#include "board/board.h"
#include "board/notation.h"
#include "board/unicode.h"
#include "kernel/kernel.h"
#include "read/input.h"

/* In rising priority. */
typedef enum gw_separator { GW_PACKED, GW_SPACE, GW_COMMA, GW_SEMICOLON, GW_TAB } gw_separator;

/* The integers of a header, or the last two before an array. */
typedef struct gw_sizes {
    uint64_t at[3];
    size_t count;
} gw_sizes;

/* The board being read. */
typedef struct gw_draft {
    gw_board *board;
    gw_place start;
    size_t rows, cols; /* so far; the width is 0 until a header or the first row sets it */
    size_t in_row, cells;
    gw_separator separator;
    bool sized; /* a header or a call gives the sizes */
    bool quoted_rows;
    bool has_zero;   /* which may turn out to mean an empty cell */
    bool has_oddity; /* some cell did not come from the plain alphabet */
} gw_draft;

struct gw_reader {
    gw_env env;
    gw_input input;
    const gw_puzzle *puzzle;
    const gw_notation *notation;
    gw_alphabet plain; /* what a row can be made of and still mean just what it says */
    gw_draft draft;
    gw_chars element;  /* of an array */
    gw_chars unquoted; /* a cell of a row, which may be in `element` */

    bool has_read;      /* any board */
    bool in_output;     /* skipping an expected output */
    bool spacing_known; /* since the start, or the last title */
    bool double_spaced;
    bool after_array;
    size_t header_rows; /* of the board just read, if it had a header */
    bool keeps_zero;    /* 0 is a label like any other */

    const char *note;
    bool noted;
    gw_status failure;
    gw_error error;
};

/* lines.c; each takes a trimmed line */
typedef enum gw_line_kind { GW_BLANK, GW_CODE_FENCE, GW_TITLE, GW_OUTPUT, GW_CONTENT } gw_line_kind;
gw_line_kind gw_classify(gw_slice line);
bool gw_parse_header(const gw_reader *reader, gw_slice line, gw_sizes *header);
/* The bracket that opens an array, or NULL. Adds the integers before it to `sizes`. */
const char *gw_find_array(gw_slice line, gw_sizes *sizes);
bool gw_is_comment(gw_slice line);
bool gw_is_code(gw_slice line);
bool gw_is_table_rule(gw_slice line);

/* plain.c */
void gw_choose_alphabet(gw_reader *reader);
bool gw_is_plain(const gw_reader *reader, gw_slice row);
/* GW_END, with nothing consumed, if the shortcut does not serve. */
gw_status gw_read_plain(gw_reader *reader, gw_board *board);

/* rows.c; each starts at the beginning of its line */
gw_status gw_read_headed(gw_reader *reader, const gw_sizes *header);
gw_status gw_read_bare(gw_reader *reader);
/* Whether a line of only tabs is a spreadsheet's row of empty cells. */
bool gw_is_empty_row(gw_reader *reader);

/* literal.c; `bracket` is in the current line */
gw_status gw_read_array(gw_reader *reader, const char *bracket, const gw_sizes *sizes);

/* split.c */
gw_separator gw_find_separator(gw_slice row);
bool gw_is_quoted(gw_slice row, gw_slice *inside);
gw_status gw_split_row(gw_reader *reader, gw_slice row, gw_place place);

/* build.c */
gw_status gw_add_cell(gw_reader *reader, gw_slice label, gw_place place);
gw_status gw_add_plain(gw_reader *reader, gw_slice row, gw_place place);
gw_status gw_end_row(gw_reader *reader, gw_place place);
gw_status gw_end_board(gw_reader *reader);
gw_status gw_take_group_size(gw_reader *reader, uint64_t size);

/* Where `at` is, in a text that starts at `place`. */
static inline gw_place gw_place_in(gw_slice text, gw_place place, const char *at) {
    return (gw_place){place.line, place.column + gw_count_chars((gw_slice){text.at, at})};
}

#endif
