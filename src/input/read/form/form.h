/* The stage that recognises how a text is written. It looks a bounded way ahead, and builds
 * nothing.
 *
 *     titles.c   the headings of judges' pages; add a site's words here
 *     look.c     what one line looks like
 *     header.c   the sizes above a board
 *     sample.c   the first few rows of a board
 *     table.c    their layout: separator, frame, index and padding
 *     lists.c    which brackets of a line hold a board
 *     weigh.c    whether a line is a first row or a remark
 *     page.c     where the samples of a whole page begin
 *     find.c     walks through the text with all of these */
#ifndef GW_INPUT_READ_FORM_FORM_H
#define GW_INPUT_READ_FORM_FORM_H

#include "core/board/notation.h"
#include "input/read/cells.h"
#include "input/read/doubts.h"
#include "input/read/window.h"

/* titles.c */

typedef enum gw_title {
    GW_NO_TITLE,
    GW_STATEMENT_TITLE,   /* heads a part of a problem's statement */
    GW_SAMPLE_TITLE,      /* heads samples, and never a part of a statement */
    GW_INPUT_TITLE,       /* either of those */
    GW_CASE_TITLE,        /* heads one sample, or one part of an explanation */
    GW_OUTPUT_TITLE,      /* heads an expected answer */
    GW_EXPLANATION_TITLE, /* heads remarks on the samples */
    GW_VERDICT_TITLE      /* the word that begins an answer */
} gw_title;

/* `rest` gets what follows the title on its line. */
gw_title gw_title_of(gw_slice line, gw_slice *rest);

static inline bool gw_heads_input(gw_title title) {
    return title == GW_SAMPLE_TITLE || title == GW_INPUT_TITLE || title == GW_CASE_TITLE;
}

/* look.c */

typedef enum gw_line_kind {
    GW_BLANK_LINE,
    GW_EMPTY_CELLS, /* only separators, as in a spreadsheet's empty row */
    GW_FENCE_LINE,  /* around a block of code */
    GW_RULE_LINE,   /* -----, or a border of a table */
    GW_TITLE_LINE,
    GW_CODE_LINE, /* or a comment */
    GW_NUMBER_LINE,
    GW_PROSE_LINE, /* or a row whose labels are words */
    GW_ROW_LINE
} gw_line_kind;

/* The kinds of character in a line. A remark mostly has one that the board lacks. */
enum {
    GW_CAPITALS = 1,
    GW_SMALL_LETTERS = 2,
    GW_DIGITS = 4,
    GW_HANGUL = 8,
    GW_MARKS = 16,
    GW_OTHERS = 32
};

typedef struct gw_line_look {
    gw_line_kind kind;
    gw_title title;
    unsigned scripts;
    bool is_sentence; /* or a capitalised word, or a caption; hardly ever a row */
    uint64_t number;
} gw_line_look;

gw_line_look gw_look_at(gw_slice line);

/* Whether a data tool writes this for a missing value. */
bool gw_is_null_word(gw_slice word);

/* header.c */

/* The numbers of a header, or the last two before an array. */
typedef struct gw_sizes {
    uint64_t at[3];
    size_t count;
    bool starts_with_width; /* the only one so far was named as the width, so it will go second */
} gw_sizes;

/* Whether the line is exactly the notation's numbers, with blanks between them. */
bool gw_parse_header(const gw_notation *notation, gw_slice line, gw_sizes *header);

/* Whether the line at `offset` is a header, in any spelling, and the rows below bear it out. */
bool gw_confirm_header(gw_text_window *window, size_t offset, const gw_notation *notation,
                       gw_sizes *header);

uint64_t gw_rows_in(const gw_notation *notation, const gw_sizes *header);
/* 0 if the header does not say. */
uint64_t gw_cols_in(const gw_notation *notation, const gw_sizes *header);

/* sample.c */

enum { GW_SAMPLE_ROWS = 16 };

/* What can be told of a row without knowing the board's layout. */
typedef struct gw_outline {
    gw_separator separator;
    size_t width;
} gw_outline;

gw_outline gw_outline_of(gw_slice line);

static inline bool gw_is_same_outline(gw_outline a, gw_outline b) {
    return a.separator == b.separator && a.width == b.width;
}

/* The slices are good until the window moves. */
typedef struct gw_sample {
    gw_slice rows[GW_SAMPLE_ROWS];
    size_t count;
    unsigned scripts;
    bool has_markdown_rule; /* below the first row */
    bool has_full_cells;    /* it is known that none is empty */
    uint64_t too_large;     /* a number that no cell reaches, or 0 if none is known */
} gw_sample;

/* Up to `most` rows, from the line at `offset` to the end of their board. */
gw_sample gw_take_sample(gw_text_window *window, size_t offset, size_t most, bool is_double_spaced);

/* The same for the elements of a list, after `skipped` lexemes. */
gw_sample gw_sample_strings(gw_text_window *window, size_t skipped);

/* Whether a line ends the rows above it, even if it has as many cells as they have. */
bool gw_is_caption_below(gw_slice line, gw_line_look look, unsigned scripts);

/* Whether a line that does not fit the rows above it is a remark, and not a faulty row. */
bool gw_is_remark_below(gw_slice line, gw_line_look look, unsigned scripts, gw_separator separator);

/* Whether the tabs at the ends of the line at `offset` are empty cells, and not indentation. */
bool gw_has_tab_cells(gw_text_window *window, size_t offset);
size_t gw_count_tabs(gw_slice text);

/* The offset of the first line from `offset` on that is neither blank nor a code fence. */
size_t gw_skip_gap(gw_text_window *window, size_t offset, size_t *gap_lines);

/* table.c */

typedef struct gw_table_form {
    gw_row_layout layout;
    bool has_heading;      /* the first row names the columns */
    bool may_have_heading; /* it counts up as a heading does, but is kept */
    bool may_have_index;   /* the same for the first column */
} gw_table_form;

/* Whether the line has a header's width when it is taken to the letter; then gives that layout.
 * This outranks every guess, since any character can be a label. */
bool gw_fits_literally(gw_slice line, uint64_t cols, gw_separator least, gw_row_layout *layout);

/* `cols` is the width that a header gives, or 0. The separator is at least `least`. */
gw_table_form gw_recognise_table(const gw_sample *lines, uint64_t cols, gw_separator least);

/* The same for the strings of an array, which the window is at after `skipped` lexemes. */
gw_row_layout gw_recognise_strings(gw_text_window *window, size_t skipped, uint64_t cols);

/* Whether the cells of the line, after the first, count up like the names of columns. */
bool gw_names_columns(gw_slice line);

/* lists.c */

typedef enum gw_list_kind {
    GW_NO_LIST,
    GW_LIST_OF_ROWS,    /* ["AB", "CD"] */
    GW_LIST_OF_LISTS,   /* [[1, 2], [3, 4]] */
    GW_LOOSE_ROWS,      /* "AB", "CD" */
    GW_LOOSE_LISTS,     /* [1, 2], [3, 4] */
    GW_MATRIX,          /* [1 2; 3 4] */
    GW_LIST_OF_NUMBERS, /* [1, 2]: an answer, or at most a column */
    GW_ANSWER_LIST,     /* whatever follows == or "expected": */
    GW_DEEP_LIST        /* more than GW_MOST_BRACKETS brackets open here */
} gw_list_kind;

enum { GW_MOST_BRACKETS = 8 };

typedef struct gw_list {
    gw_list_kind kind;
    size_t offset; /* from which the next lexeme is its first */
} gw_list;

/* Searches from `offset` to the end of its line, and keeps up `sizes` on the way. `follows_board`
 * says that a board ends at `offset`. */
gw_list gw_find_list(gw_text_window *window, size_t offset, bool follows_board, gw_sizes *sizes);

/* The same, where the sizes before it are not wanted and no board ends at `offset`. */
static inline gw_list gw_list_at(gw_text_window *window, size_t offset) {
    return gw_find_list(window, offset, false, &(gw_sizes){0});
}

static inline bool gw_holds_board(gw_list_kind kind) {
    return kind != GW_NO_LIST && kind != GW_LIST_OF_NUMBERS && kind != GW_ANSWER_LIST;
}

/* Consumes the next list, with all that is in it. */
void gw_skip_list(gw_text_window *window);

/* weigh.c */

typedef enum gw_weight {
    GW_REMARK,
    GW_LIKELY_REMARK,
    GW_LONE_NUMBER, /* a count of boards, a size or an answer */
    GW_LONE_ROW,    /* with no row like it below */
    GW_LIKELY_FIRST_ROW,
    GW_FIRST_ROW
} gw_weight;

/* For the line at `offset`, which is neither blank, a title, a header nor the start of an array. */
gw_weight gw_weigh_line(gw_text_window *window, size_t offset, const gw_notation *notation);

/* page.c */

typedef struct gw_survey {
    size_t samples; /* the offset of the title of the samples, if a statement comes first; or 0 */
    bool has_board; /* anything that is plainly one, before `samples` if there are such */
} gw_survey;

/* Whether one starts on the line at `offset`. */
bool gw_is_plainly_a_board(gw_text_window *window, size_t offset, const gw_notation *notation);

gw_survey gw_survey_page(gw_text_window *window, const gw_notation *notation);

#endif
