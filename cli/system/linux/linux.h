/* The sandbox on Linux. It takes no privilege and no namespace, which some systems deny their
 * users.
 *
 * Landlock decides which files a program may open. It does not cover the network, signals, or a
 * file's mode and times, or only in its newer versions. So a seccomp filter lets through only the
 * system calls that concern the program itself. Two kinds of call cannot be judged by their
 * arguments alone: starting a task, and sending a signal. Those wait for a supervisor.
 *
 * All of it is inherited by whatever the program starts, and none of it can be undone. */
#ifndef CLI_SYSTEM_LINUX_LINUX_H
#define CLI_SYSTEM_LINUX_LINUX_H

#include "system/posix/posix.h"

/* The functions that restrict are for a fork, and allocate nothing. */

/* files.c. A ruleset is a descriptor, or -1 on a failure. */
bool has_landlock(void);
int make_ruleset(sandbox_plan plan);
bool restrict_files(int ruleset);

/* calls.c. Prepare once, before any fork. The listener is the supervisor's descriptor, or -1 if the
 * system gives none. Then no signal can be sent, and tasks are only counted now and then. */
bool prepare_filters(void);
bool restrict_calls(int *listener);

/* supervisor.c: from the fork to the command. */
bool hand_over_listener(int channel, int listener);

#endif
