/* Boards from text, in any of the forms that people bring them in, and back to text. */
#ifndef GRIDWIT_TEXT_H
#define GRIDWIT_TEXT_H

#include "board.h"
#include "puzzle.h"

/* Where text comes from. `read` returns the bytes it stored, 0 at the end, or -1 on failure. */
typedef struct gw_source {
    ptrdiff_t (*read)(void *context, char *bytes, size_t size);
    void *context;
} gw_source;

typedef struct gw_reader gw_reader;

/* A reader of a stream. Its memory follows the longest line, not the length of the stream. */
GW_API gw_reader *gw_reader_new(const gw_setup *setup, const gw_puzzle *puzzle, gw_source source);
/* A reader of text in memory. Boards may point into the text, so it must outlive their use. */
GW_API gw_reader *gw_reader_over(const gw_setup *setup, const gw_puzzle *puzzle, const char *text,
                                 size_t size);
GW_API void gw_reader_free(gw_reader *reader);

/* The next board, or GW_END. Text without any board is GW_BAD_INPUT. A failure is final. */
GW_API gw_status gw_read(gw_reader *reader, gw_board *board, gw_error *error);

/* Whether text is at hand, so that gw_read() can start without waiting for the source. */
GW_API bool gw_reader_ready(const gw_reader *reader);

/* A remark for the user on how a doubtful text was read, given once; otherwise NULL. Ask after each
 * gw_read(), the last included. It is one line, and lasts until the next gw_read(). */
GW_API const char *gw_reader_note(gw_reader *reader);
/* In its place, for the remark in both languages, or two NULLs. */
GW_API gw_words gw_reader_note_words(gw_reader *reader);

/* Reads a text that holds exactly one board. The board keeps no pointer to it. */
GW_API gw_status gw_parse_board(const gw_puzzle *puzzle, const char *text, size_t size,
                                gw_board *board, gw_error *error);

/* Writes a board in the puzzle's judge form. */
GW_API gw_status gw_write_board(const gw_puzzle *puzzle, const gw_board *board, gw_sink sink);

#endif
