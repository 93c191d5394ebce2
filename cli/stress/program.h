/* Somebody's solution, built and ready to be given boards.
 *
 * Starting an interpreter for each board would take longer than answering it. So a solution runs in
 * a host (see hosts/), which gives every board fresh state: a fork, a class loader or a closure.
 * The host replies with a byte once it is up. Then for each byte that it is sent, it runs the
 * solution on INPUT_FILE and replies with the exit status. A function is called for each board in
 * that file, and what it last returned goes to RETURN_FILE. */
#ifndef CLI_STRESS_PROGRAM_H
#define CLI_STRESS_PROGRAM_H

#include "stress/process.h"

typedef enum verdict {
    ACCEPTED,
    WRONG_ANSWER,
    RUNTIME_ERROR,
    TIME_LIMIT,
    MEMORY_LIMIT,
    OUTPUT_FLOOD,
    COMPILE_ERROR
} verdict;

enum { MOST_WORDS = 12 };

typedef struct program {
    const gw_puzzle *puzzle;
    const char *path; /* as the user gave it */
    buffer source;
    const char *function; /* its name, or NULL for a program that reads stdin */
    const char *file;     /* the name of the copy that was built */

    const char *host[MOST_WORDS];  /* may be empty */
    const char *alone[MOST_WORDS]; /* a process for one board: the slow way, but the judge's own */
    const char *folder;            /* where that runs, if not in the workshop */
    char heap_option[48];
    bool runs_alone;
    process running;
    double swept;

    double time_limit, slowness;
    size_t memory_limit, overhead; /* of the runtime or the sanitizers */
    bool lacks_sanitizers;
    buffer log; /* what the compiler or the last run wrote to stderr */
} program;

/* language.c */
int load_program(program *program, const char *path);
/* EXIT_REJECTED, with the log, if it does not compile. */
int build_program(program *program);

/* program.c. ACCEPTED only means that it ran to its end; `output` is its answer. */
verdict run_program(program *program, const buffer *input, double seconds, buffer *output);
bool start_host(program *program);
void read_log(program *program);
void close_program(program *program);

void put_workshop_file(const char *name, const char *bytes, size_t size);

#endif
