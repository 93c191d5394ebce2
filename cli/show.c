#include "command.h"
#include "files.h"
#include "input.h"
#include "pager.h"

enum { MOST_SIDE = 500 };

static gw_status print_frames(gw_story *story, look *look) {
    buffer text = {0};
    const gw_frame *frame;
    gw_status status;
    while ((status = gw_story_next(story, &frame)) == GW_OK) {
        if (frame->scene != GW_SCENE_START) buffer_put(&text, "\n");
        put_frame(&text, frame, look);
        if (!print_buffer(&text)) break;
    }
    buffer_free(&text);
    return status;
}

static bool gave_up(gw_story *story) {
    const gw_frame *frame;
    gw_story_rewind(story);
    for (int i = 0; i < 2; i++)
        if (gw_story_next(story, &frame) != GW_OK) return false;
    return frame->scene == GW_SCENE_GAVE_UP;
}

static int tell(const command *command, gw_story *story) {
    if (command->values[OPT_SVG]) {
        buffer picture = {0};
        gw_error error;
        gw_status status =
            gw_write_svg(story, command->values[OPT_ANIMATE], buffer_sink(&picture), &error);
        int code = status ? report_error(NULL, status, &error)
                          : write_file(command->values[OPT_SVG], &picture);
        buffer_free(&picture);
        return code;
    }
    look look = {.rules = &command->rules, .colour = wants_colour(stdout)};
    if (!page_through(story, &look) && print_frames(story, &look) == GW_NO_MEMORY) out_of_memory();
    return EXIT_OK;
}

static int show_first_board(const command *command, input *in, gw_board *board, gw_story *story) {
    gw_error error;
    gw_status status = read_board(in, board, &error);
    if (status) return report_error(in->name, status, &error);
    int32_t rows = gw_board_rows(board), cols = gw_board_cols(board),
            most = command->values[OPT_SVG] ? GW_MAX_SVG_SIDE : MOST_SIDE;
    if (rows > most || cols > most)
        return complain(EXIT_USAGE,
                        "%s: the board is %d x %d, and the limit for drawing is %d x %d", in->name,
                        rows, cols, most, most);
    status = gw_story_start(story, &command->rules, board, &error);
    if (status) return report_error(in->name, status, &error);
    status = read_board(in, board, &error);
    if (status == GW_OK) complain(EXIT_OK, "%s: note: only the first board is shown", in->name);
    int code = tell(command, story);
    if (status != GW_OK && status != GW_END) return report_error(in->name, status, &error);
    return !code && gave_up(story) ? EXIT_UNKNOWN : code;
}

int run_show(const command *command) {
    if (command->values[OPT_ANIMATE] && !command->values[OPT_SVG])
        return complain(EXIT_USAGE, "--animate is for a picture; add --svg OUT");
    input in;
    int code =
        open_input(&in, command->operand_count ? command->operands[0] : "-", command->rules.puzzle);
    if (code) return code;
    gw_setup setup = command_setup();
    gw_board *board = need(gw_board_new(&setup));
    gw_story *story = need(gw_story_new(&setup));
    code = show_first_board(command, &in, board, story);
    gw_story_free(story);
    gw_board_free(board);
    close_input(&in);
    return code;
}
