/* A file of boards. */
#ifndef CLI_COMMAND_INPUT_H
#define CLI_COMMAND_INPUT_H

#include "system/printable.h"

typedef struct input {
    const char *name;
    gw_reader *reader;
    int fd, read_errno;
    char *map; /* the file, if it could be mapped; boards then point into it */
    size_t map_size, released;

    bool is_encoding_known;
    buffer decoded; /* the rest of a stream that has turned out not to be UTF-8 */
    size_t decoded_offset;
} input;

/* The struct must stay where it is until it is closed. */
int open_input(input *in, const char *path, const gw_puzzle *puzzle);
void close_input(input *in);

/* gw_read(), with the reader's note passed on to the user, and a failed read as bad input. */
gw_status read_board(input *in, gw_board *board, gw_error *error);

#endif
