#include "command/input.h"

#include "system/messages.h"
#include "system/report.h"
#include "text/files.h"

#include <stdlib.h>
#include <string.h>

enum { WORTH_MAPPING = 1 << 18, RELEASE_STEP = 1 << 21, SNIFFED = 1 << 12 };

/* Lets go of the pages well behind the reader, so that memory does not follow the file. A board
 * that still points there only faults them back in. */
static bool release_behind(void *context, gw_stage stage, uint64_t done) {
    (void)stage;
    input *in = context;
    size_t end = done / RELEASE_STEP * RELEASE_STEP;
    if (end <= in->released + RELEASE_STEP || end > in->map_size) return true;
    end -= RELEASE_STEP;
    release_pages(in->map + in->released, end - in->released);
    in->released = end;
    return true;
}

static void write_to_stderr(const char *text) {
    write_all(STANDARD_ERROR, text, strlen(text));
}

static void on_lost_page(void) {
    write_to_stderr("gridwit: ");
    write_to_stderr(translate("the input file shrank or failed while it was being read"));
    write_to_stderr("\n");
    _Exit(EXIT_USAGE);
}

static bool try_to_map(input *in) {
    file_info info = info_of_open_file(in->fd);
    if (info.kind != PLAIN_FILE || info.size < WORTH_MAPPING || info.size > SIZE_MAX / 2)
        return false;
    size_t size = (size_t)info.size;
    char *map = map_file(in->fd, size, on_lost_page);
    if (!map) return false;
    if (is_legacy_text(map, SNIFFED)) {
        unmap_file(map, size);
        return false;
    }
    in->map = map;
    in->map_size = size;
    return true;
}

int open_input(input *in, const char *path, const gw_puzzle *puzzle) {
    *in = (input){.name = display_name(path)};
    int code = open_for_reading(path, &in->fd);
    if (code != EXIT_OK) return code;
    gw_setup setup = command_setup();
    if (try_to_map(in)) {
        setup.progress = release_behind;
        setup.context = in;
        in->reader = need(gw_reader_over(&setup, puzzle, in->map, in->map_size));
    } else {
        in->stream = (text_stream){.fd = in->fd, .name = in->name};
        gw_source source = {read_text_stream, &in->stream};
        in->reader = need(gw_reader_new(&setup, puzzle, source));
    }
    return EXIT_OK;
}

void close_input(input *in) {
    gw_reader_free(in->reader);
    buffer_free(&in->stream.decoded);
    if (in->map) unmap_file(in->map, in->map_size);
    stop_reading(in->fd);
}

gw_status read_board(input *in, gw_board *board, gw_error *error) {
    gw_status status = gw_read(in->reader, board, error);
    const char *note = in_users_language(gw_reader_note_words(in->reader));
    if (note) complain(EXIT_OK, "%s: note: %s", in->name, note);
    if (status != GW_IO_ERROR) return status;
    *error = command_error("%-s", describe_errno(in->stream.read_errno));
    return GW_BAD_INPUT;
}
