/* A file of boards. */
#ifndef CLI_COMMAND_INPUT_H
#define CLI_COMMAND_INPUT_H

#include "text/encoding.h"

typedef struct input {
    const char *name;
    gw_reader *reader;
    int fd;
    char *map; /* the file, if it could be mapped; boards then point into it */
    size_t map_size, released;
    text_stream stream; /* the file, if it could not */
} input;

/* The struct must stay where it is until it is closed. */
int open_input(input *in, const char *path, const gw_puzzle *puzzle);
void close_input(input *in);

/* gw_read(), with the reader's note passed on to the user, and a failed read as bad input. */
gw_status read_board(input *in, gw_board *board, gw_error *error);

#endif
