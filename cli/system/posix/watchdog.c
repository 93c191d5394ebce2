/* A command that is killed cannot clean up. So a second process waits for the end of a pipe that
 * only the command holds open, and then does it. Meanwhile the pipe tells it which process groups
 * live. */
#include "system/posix/posix.h"

#include "system/report.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_GROUPS = 4096, REMOVAL_TRIES = 20, NAP_MICROSECONDS = 50000 };

static int news = -1;

/* A message is the number of a group that has started, or minus that of one that has ended. */
static size_t follow_groups(int fd, long *groups) {
    size_t count = 0;
    long message;
    while (read(fd, &message, sizeof message) == sizeof message) {
        if (message > 0 && count < MOST_GROUPS) groups[count++] = message;
        for (size_t i = 0; message < 0 && i < count; i++)
            if (groups[i] == -message) groups[i] = groups[--count];
    }
    return count;
}

static _Noreturn void watch(int fd, const char *const *folders) {
    static long groups[MOST_GROUPS];
    setsid(); /* out of reach of what is sent to the command's group */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) close(stream);
    size_t count = follow_groups(fd, groups);
    for (size_t i = 0; i < count; i++) kill_abandoned_tree(groups[i]);

    /* A process that is dying may still make a file. */
    for (; *folders; folders++)
        for (int tries = 0; !remove_tree(*folders) && tries < REMOVAL_TRIES; tries++)
            usleep(NAP_MICROSECONDS);
    _exit(EXIT_OK);
}

void start_watchdog(const char *const *folders) {
    int ends[2];
    if (pipe(ends) != 0) return;
    pid_t pid = fork();
    if (pid == 0) {
        close(ends[1]);
        watch(ends[0], folders);
    }
    if (pid > 0) news = fcntl(ends[1], F_DUPFD_CLOEXEC, FIRST_FREE_FD);
    close(ends[0]);
    close(ends[1]);
}

static void tell(long message) {
    if (news >= 0) write_all(news, (const char *)&message, sizeof message);
}

void watch_group(long group) {
    tell(group);
}

void forget_group(long group) {
    tell(-group);
}
