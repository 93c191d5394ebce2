#include "read/reader.h"

enum { LOOK_AHEAD_LINES = 16 };

gw_reader *gw_reader_new(const gw_setup *setup, const gw_puzzle *puzzle, gw_source source) {
    gw_reader *reader = gw_env_new(setup, sizeof *reader);
    if (!reader) return NULL;
    gw_slice nothing = gw_slice_of("");
    reader->input = (gw_input){
        .env = &reader->env, .text = nothing, .memory = nothing, .place = {1, 1}, .source = source};
    reader->puzzle = puzzle;
    reader->notation = gw_notation_of(puzzle);
    gw_choose_alphabet(reader);
    return reader;
}

gw_reader *gw_reader_over(const gw_setup *setup, const gw_puzzle *puzzle, const char *text,
                          size_t size) {
    gw_reader *reader = gw_reader_new(setup, puzzle, (gw_source){0});
    if (reader && size) reader->input.memory = (gw_slice){text, text + size};
    return reader;
}

void gw_reader_free(gw_reader *reader) {
    gw_env_free(reader);
}

bool gw_reader_ready(const gw_reader *reader) {
    const gw_input *input = &reader->input;
    return input->ended || !input->source.read || gw_length(input->text) > 2 /* a blank line */;
}

const char *gw_reader_note(gw_reader *reader) {
    const char *note = reader->note;
    reader->note = NULL;
    return note;
}

/* Whether the current line only introduces an array: code, a comment or the heading of a table. */
static bool introduces_array(gw_input *input) {
    gw_line line = gw_peek_line(input, 0, GW_GLIMPSE);
    gw_slice text = gw_trim(line.text);
    char column_mark = gw_contains(text, '|') ? '|' : '\t';
    bool heading = gw_contains(text, column_mark), code = gw_is_comment(text) || gw_is_code(text);
    for (int i = 0; (code || heading) && line.whole && i < LOOK_AHEAD_LINES; i++) {
        line = gw_peek_line(input, line.next, GW_GLIMPSE);
        text = gw_trim(line.text);
        if (gw_is_comment(text) || text.at == text.end || gw_is_table_rule(text)) continue;
        if (gw_find_array(text, &(gw_sizes){0})) return code || gw_contains(text, column_mark);
        if (!code || !gw_is_code(text)) break;
    }
    return false;
}

/* Reads a board that starts on the current line; GW_END if the line turns out to be a remark. */
static gw_status read_content(gw_reader *reader, gw_sizes *sizes) {
    gw_input *input = &reader->input;
    gw_slice text = gw_trim(gw_peek_line(input, 0, GW_GLIMPSE).text);
    gw_sizes found;
    if (gw_parse_header(reader, text, &found)) return gw_read_headed(reader, &found);
    if (reader->header_rows)
        return gw_refuse(&reader->error, input->place, "the header says %zu row%s and more follow",
                         reader->header_rows, gw_plural(reader->header_rows));
    if (reader->notation->header == GW_COLS_ROWS_PRICES)
        return gw_refuse(&reader->error, input->place, "the header COLS ROWS C belongs here");
    bool comment = gw_is_comment(text);
    found = *sizes;
    const char *bracket = comment ? NULL : gw_find_array(text, &found);
    if (bracket) return gw_read_array(reader, bracket, &found);
    bool code = !comment && text.at < text.end && gw_is_code(text);
    if ((reader->after_array && (comment || code)) || introduces_array(input)) {
        if (code) *sizes = found;
        return GW_END;
    }
    reader->after_array = false;
    return gw_read_bare(reader);
}

static gw_status find_board(gw_reader *reader) {
    gw_input *input = &reader->input;
    gw_sizes sizes = {0};
    size_t gap = 0;
    for (gw_line line; (line = gw_peek_line(input, 0, GW_GLIMPSE)).exists; gw_skip_line(input)) {
        gw_slice text = gw_trim(line.text);
        gw_line_kind kind = gw_classify(text);
        reader->draft.start = gw_place_in(line.text, input->place, text.at);
        if (kind == GW_TITLE || kind == GW_OUTPUT) {
            reader->in_output = kind == GW_OUTPUT;
            reader->spacing_known = false;
            sizes.count = 0;
        }
        if (kind != GW_CONTENT && (kind != GW_BLANK || ++gap > reader->double_spaced))
            reader->header_rows = 0;
        if (reader->in_output) continue;
        const char *bracket = kind == GW_TITLE ? gw_find_array(text, &sizes) : NULL;
        if (bracket) return gw_read_array(reader, bracket, &sizes);
        if (kind == GW_TITLE && text.end[-1] != ',') sizes.count = 0;
        if (kind == GW_CONTENT || (kind == GW_BLANK && gw_is_empty_row(reader))) {
            gw_status status = read_content(reader, &sizes);
            if (status != GW_END) return status;
        }
    }
    if (reader->has_read) return GW_END;
    return gw_refuse(&reader->error, ((gw_place){1, 1}), "there is no board");
}

static gw_status read_board(gw_reader *reader, gw_board *board) {
    gw_input_report(&reader->input);
    gw_input_need(&reader->input, 1);
    gw_status status = reader->in_output ? GW_END : gw_read_plain(reader, board);
    if (status == GW_END) {
        reader->draft = (gw_draft){.board = board};
        status = find_board(reader);
    }
    /* Text that was cut short by a failure says nothing about the board. */
    return reader->input.failure != GW_OK ? reader->input.failure : status;
}

gw_status gw_read(gw_reader *reader, gw_board *board, gw_error *error) {
    gw_board_clear(board);
    if (reader->failure == GW_OK)
        reader->failure = gw_finish(&reader->error, read_board(reader, board));
    if (reader->failure == GW_OK) {
        reader->has_read = reader->spacing_known = true;
    } else {
        gw_board_clear(board);
        if (error) *error = reader->error;
    }
    return reader->failure;
}

gw_status gw_parse_board(const gw_puzzle *puzzle, const char *text, size_t size, gw_board *board,
                         gw_error *error) {
    gw_reader *reader = gw_reader_over(&board->env.setup, puzzle, text, size);
    gw_board *second = gw_board_new(&board->env.setup);
    gw_status status = reader && second ? gw_read(reader, board, error) : GW_NO_MEMORY;
    if (status == GW_OK && !gw_board_own(board)) status = GW_NO_MEMORY;
    if (status == GW_OK) {
        status = gw_read(reader, second, error);
        if (status == GW_OK)
            status = gw_refuse(error, gw_board_place(second, (gw_pos){0, 0}),
                               "a second board is here, and only one is wanted");
        if (status == GW_END) status = GW_OK;
    }
    if (status != GW_OK) gw_board_clear(board);
    gw_board_free(second);
    gw_reader_free(reader);
    return gw_finish(error, status);
}
