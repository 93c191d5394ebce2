/* Linked into a C or C++ solution, and valid as either. Before any of the solution's own code has
 * run, it forks a copy of the process for each board. See program.h for the protocol. */
#undef main

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REQUESTS = 3, REPLIES = 4 };

static void reopen(int fd, const char *path, int flags) {
    close(fd);
    if (open(path, flags, 0600) != fd) _exit(126);
}

__attribute__((constructor(101))) static void serve(void) {
    signed char reply = 0;
    while (write(REPLIES, &reply, 1) == 1 && read(REQUESTS, &reply, 1) == 1) {
        int status = 0;
        pid_t child = fork();
        if (child == 0) {
            close(REQUESTS);
            close(REPLIES);
            reopen(0, "input.txt", O_RDONLY);
            reopen(1, "stdout.txt", O_WRONLY | O_CREAT | O_APPEND);
            reopen(2, "stderr.txt", O_WRONLY | O_CREAT | O_APPEND);
            return;
        }
        if (child < 0 || waitpid(child, &status, 0) < 0) _exit(126);
        int code = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
        reply = (signed char)(code < 127 ? code : 127);
    }
    _exit(0);
}

#if defined(GRIDWIT_CALLS_link) || defined(GRIDWIT_CALLS_blocks) ||                                \
    defined(GRIDWIT_CALLS_regions) || defined(GRIDWIT_CALLS_candy)
static FILE *input, *returned;

const char *gridwit_word(void) {
    static char word[256];
    return fscanf(input, "%255s", word) == 1 ? word : "0";
}

long gridwit_number(void) {
    return strtol(gridwit_word(), NULL, 10);
}

/* The file is made only now, so that its absence shows that the function never returned. */
void gridwit_put(const char *text) {
    if (!returned) returned = fopen("returned.txt", "w");
    fputs(text, returned);
}

void gridwit_put_number(long number) {
    char digits[24];
    snprintf(digits, sizeof digits, "%ld", number);
    gridwit_put(digits);
}

#ifdef __cplusplus
void gridwit_call(long rows, long cols); /* call.inc */
#else
#include <string.h>

/* A function that takes fewer of these lengths just leaves the rest unread. */
#if defined(GRIDWIT_CALLS_link)
char *solution(int rows, int cols, char **board, size_t length);
#elif defined(GRIDWIT_CALLS_blocks)
int solution(int rows, int cols, char **board, size_t length);
#elif defined(GRIDWIT_CALLS_regions)
int *solution(int rows, int cols, int **picture, size_t height, size_t width);
#else
int **candyCrush(int **board, int rows, int *widths, int *height_out, int **widths_out);
#endif

#if defined(GRIDWIT_CALLS_link) || defined(GRIDWIT_CALLS_blocks)
static void gridwit_call(int rows, int cols) {
    char **board = calloc(rows, sizeof *board);
    for (int row = 0; row < rows; row++) board[row] = strdup(gridwit_word());
#ifdef GRIDWIT_CALLS_link
    gridwit_put(solution(rows, cols, board, rows));
#else
    gridwit_put_number(solution(rows, cols, board, rows));
#endif
}
#else
static void put_numbers(const int *numbers, int count) {
    gridwit_put("[");
    for (int i = 0; i < count; i++) {
        gridwit_put(i ? "," : "");
        gridwit_put_number(numbers[i]);
    }
    gridwit_put("]");
}

static void gridwit_call(int rows, int cols) {
    int **board = calloc(rows, sizeof *board), *widths = calloc(rows, sizeof *widths);
    for (int row = 0; row < rows; row++) {
        board[row] = calloc(widths[row] = cols, sizeof **board);
        for (int col = 0; col < cols; col++) board[row][col] = (int)gridwit_number();
    }
#ifdef GRIDWIT_CALLS_regions
    put_numbers(solution(rows, cols, board, rows, cols), 2);
#else
    board = candyCrush(board, rows, widths, &rows, &widths);
    gridwit_put("[");
    for (int row = 0; row < rows; row++) {
        gridwit_put(row ? "," : "");
        put_numbers(board[row], widths[row]);
    }
    gridwit_put("]");
#endif
}
#endif
#endif

int main(void) {
    input = fopen("input.txt", "r");
    for (long rows; (rows = gridwit_number()); returned = NULL) {
        gridwit_call((int)rows, (int)gridwit_number());
        fclose(returned);
    }
    return 0;
}
#endif
