/* What the POSIX files behind system.h share. */
#ifndef CLI_SYSTEM_POSIX_POSIX_H
#define CLI_SYSTEM_POSIX_POSIX_H

#include "system/platform.h"

/* From here on, a descriptor is clear of those that a program is given. */
enum { FIRST_FREE_FD = 10 };

/* watchdog.c. Should the command be killed, the groups are killed and the folders removed. The list
 * of folders ends in NULL. Start it before there are threads. */
void start_watchdog(const char *const *folders);
void watch_group(long group);
void forget_group(long group);

/* process_tree.c. The tree of a process is its descendants, and the orphans of its group. */
tree_usage measure_tree(long root);
void kill_tree(long root);
/* For a tree whose root is not our child. */
void kill_abandoned_tree(long root);
void kill_orphans(long root);

/* process_tree.c: the most that a living process has had resident, or 0 if there is no telling. */
size_t peak_of_process(long id);

/* The sandbox, from linux/ or else from no_sandbox.c. Some of what a confined program asks of the
 * system waits for the command's word, which it gives through a supervisor. */

typedef struct supervisor {
    int fd; /* has something to read when a program waits; -1 if there is none */
    long group;
    size_t tasks; /* at least as many as the program has */
} supervisor;

/* In a fork that is about to become the program, so it allocates nothing. `channel` is a socket
 * whose other end is given to start_supervisor(). */
bool enter_sandbox(const sandbox *sandbox, int channel);

supervisor start_supervisor(int channel, long group);
void supervise(supervisor *supervisor);

#endif
