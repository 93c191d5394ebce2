/* Running other people's programs within limits, in a folder of their own, and leaving nothing
 * behind. These are limits, not a sandbox. */
#ifndef CLI_STRESS_PROCESS_H
#define CLI_STRESS_PROCESS_H

#include "buffer.h"

#include <sys/types.h>

/* The files of the working folder. */
#define INPUT_FILE "input.txt"
#define STDOUT_FILE "stdout.txt"
#define STDERR_FILE "stderr.txt"
#define RETURN_FILE "returned.txt"

#define OUTPUT_LIMIT ((size_t)32 << 20)

/* Makes the folder and enters it. From then on, however the command ends, the folder goes and so
 * does every process that it started. */
int enter_workshop(void);
void leave_workshop(void);

typedef struct process {
    pid_t pid;             /* 0 once it has been stopped */
    int requests, replies; /* its descriptors 3 and 4, if it is a host */
} process;

typedef enum ending { REPLIED, EXITED, TIMED_OUT, TOO_MUCH_MEMORY, TOO_MUCH_OUTPUT } ending;

/* With the folder's files as its standard streams. `folder` may name another to run in. */
process start_process(const char *const *argv, bool is_host, const char *folder);

/* Waits for a reply or the end. The status is an exit code, or minus a signal. */
ending await_process(process *process, double seconds, size_t memory, int *status);

/* With all that it started. */
void stop_process(process *process);

size_t file_size(const char *path);
bool is_installed(const char *program);

/* family.c: the processes that descend from this one. Those under `spared` are left out. */
size_t family_memory(void);
void kill_family(pid_t spared);

#endif
