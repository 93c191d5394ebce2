#include "input/read/reader.h"

#include "input/read/program.h"

#include <inttypes.h>

static gw_reader *new_reader(const gw_setup *setup, const gw_puzzle *puzzle, gw_source source,
                             gw_slice memory) {
    gw_reader *reader = gw_env_new(setup, sizeof *reader);
    if (!reader) return NULL;
    reader->window = gw_open_window(&reader->env, source, memory);
    reader->failure = gw_resolve_puzzle(&puzzle, &reader->error);
    if (reader->failure != GW_OK) return reader;
    reader->puzzle = puzzle;
    reader->notation = gw_notation_of(puzzle);
    reader->finder = (gw_finder){.window = &reader->window,
                                 .puzzle = puzzle,
                                 .notation = reader->notation,
                                 .doubts = &reader->doubts,
                                 .error = &reader->error};
    gw_choose_alphabets(reader);
    return reader;
}

gw_reader *gw_reader_new(const gw_setup *setup, const gw_puzzle *puzzle, gw_source source) {
    return new_reader(setup, puzzle, source, gw_slice_of(""));
}

gw_reader *gw_reader_over(const gw_setup *setup, const gw_puzzle *puzzle, const char *text,
                          size_t size) {
    return new_reader(setup, puzzle, (gw_source){0}, gw_sized(text, size));
}

void gw_reader_free(gw_reader *reader) {
    gw_env_free(reader);
}

bool gw_reader_ready(const gw_reader *reader) {
    enum { BLANK_LINE = 2 };
    const gw_text_window *window = &reader->window;
    if (window->ended || !window->source.read) return true;
    gw_slice text = window->text;
    if (reader->finder.is_mid_line) /* the rest of that line is seldom a board */
        while (text.at < text.end && *text.at != '\n' && *text.at != '[') text.at++;
    return gw_length(text) > BLANK_LINE;
}

gw_words gw_reader_note_words(gw_reader *reader) {
    return gw_take_note(&reader->doubts);
}

const char *gw_reader_note(gw_reader *reader) {
    return gw_reader_note_words(reader).english;
}

static gw_status end_text(gw_reader *reader) {
    gw_finder *finder = &reader->finder;
    if (finder->board_count == 0)
        return gw_refuse(&reader->error, ((gw_place){1, 1}), "there is no board");
    if (finder->count_line > 0 && finder->count != finder->board_count)
        gw_tell(&reader->doubts, GW_DOUBT_COUNT,
                "the number on line %" PRIu64
                " was skipped, and is not the count of boards, which is %" PRIu64,
                finder->count_line, finder->board_count);
    return GW_END;
}

static gw_status find_and_read(gw_reader *reader, gw_board *board) {
    if (reader->finder.board_count == 0) GW_TRY(gw_uncover_boards(reader));
    gw_start start;
    gw_status status = gw_find_board(&reader->finder, &start);
    if (status == GW_END) return end_text(reader);
    GW_TRY(status);

    reader->draft = (gw_draft){.board = board, .start = start.place};
    switch (start.kind) {
    case GW_HEADER_START: return gw_read_headed(reader, &start.sizes);
    case GW_LIST_START: return gw_read_array(reader, start.list, &start.sizes);
    default: return gw_read_bare(reader);
    }
}

/* The next line is judged by what stands above it. */
static void remember_board(gw_finder *finder, const gw_board *board, bool has_header) {
    finder->last = (gw_last_board){(size_t)board->rows, (size_t)board->cols, has_header,
                                   !has_header && !finder->is_mid_line};
    finder->adjoins_rows = has_header;
    finder->follows_blank = false;
    finder->is_spacing_known = true;
    finder->is_last_resort = false;
    bool explains_count = finder->count == finder->last.rows || finder->count == finder->last.cols;
    if (finder->board_count == 0 && (explains_count || finder->count == 1)) finder->count_line = 0;
    finder->board_count++;
}

static gw_status read_board(gw_reader *reader, gw_board *board) {
    gw_finder *finder = &reader->finder;
    gw_report_reading(&reader->window);
    gw_need_text(&reader->window, 1);
    bool may_be_plain = finder->section == GW_IN_BOARDS && !finder->is_mid_line;
    bool has_header = false;
    gw_status status = may_be_plain ? gw_read_plain(reader, board, &has_header) : GW_END;
    if (status == GW_END) {
        status = find_and_read(reader, board);
        has_header = reader->draft.has_header;
    }
    if (status == GW_OK) remember_board(finder, board, has_header);
    /* Text that was cut short by a failure says nothing about the board. */
    return reader->window.failure != GW_OK ? reader->window.failure : status;
}

gw_status gw_read(gw_reader *reader, gw_board *board, gw_error *error) {
    gw_board_clear(board);
    if (reader->failure == GW_OK)
        reader->failure = gw_finish(&reader->error, read_board(reader, board));
    if (reader->failure != GW_OK) {
        gw_board_clear(board);
        if (error) *error = reader->error;
    }
    return reader->failure;
}

static gw_status read_only_board(gw_reader *reader, gw_board *board, gw_board *second,
                                 gw_error *error) {
    GW_TRY(gw_read(reader, board, error));
    GW_NEED(gw_board_own(board));
    gw_status status = gw_read(reader, second, error);
    if (status == GW_END) return GW_OK;
    GW_TRY(status);
    return gw_refuse(error, gw_board_place(second, (gw_pos){0, 0}),
                     "a second board is here, and only one is wanted");
}

gw_status gw_parse_board(const gw_puzzle *puzzle, const char *text, size_t size, gw_board *board,
                         gw_error *error) {
    gw_reader *reader = gw_reader_over(&board->env.setup, puzzle, text, size);
    gw_board *second = gw_board_new(&board->env.setup);
    gw_status status = GW_NO_MEMORY;
    if (reader && second) status = read_only_board(reader, board, second, error);
    if (status != GW_OK) gw_board_clear(board);
    gw_board_free(second);
    gw_reader_free(reader);
    return gw_finish(error, status);
}
