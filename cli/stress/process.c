#include "stress/process.h"

#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#define WATCH_SECONDS 0.015
enum { STACK_BYTES = 1 << 28, REQUEST_FD = 3, REPLY_FD = 4, FIRST_FREE_FD = 10 };

static buffer workshop;
static volatile sig_atomic_t interruption;
static const int fatal_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

static void on_signal(int number) {
    interruption = number;
}

static void clean_up(void) {
    if (!workshop.size) return;
    kill_family(0);
    remove_tree(workshop.bytes);
    buffer_free(&workshop);
}

void leave_workshop(void) {
    clean_up();
    clear_progress();
    for (size_t i = 0; i < COUNT(fatal_signals); i++) (void)signal(fatal_signals[i], SIG_DFL);
    if (interruption) (void)raise(interruption);
}

int enter_workshop(void) {
    for (size_t i = 0; i < COUNT(fatal_signals); i++)
        sigaction(fatal_signals[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
    (void)signal(SIGCHLD, SIG_DFL);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER,
          1); /* so that a process stays in the family when its parent ends */
#endif
    const char *temporary = getenv("TMPDIR");
    char *parent = realpath(temporary && *temporary ? temporary : "/tmp", NULL);
    buffer_printf(&workshop, "%s/gridwit-XXXXXX", parent ? parent : "/tmp");
    free(parent);
    if (atexit(clean_up) == 0 && mkdtemp(workshop.bytes) && chdir(workshop.bytes) == 0 &&
        setenv("TMPDIR", workshop.bytes, 1) == 0)
        return EXIT_OK;
    return complain(EXIT_SYSTEM, "cannot make %s: %s", workshop.bytes, strerror(errno));
}

static void set_limit(int resource, rlim_t wanted) {
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0) return;
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    setrlimit(resource, &limit);
}

static void redirect(int fd, const char *path, int flags) {
    int opened = open(path, flags | O_CREAT, 0600);
    if (opened < 0 || dup2(opened, fd) < 0) _exit(126);
    if (opened != fd) close(opened);
}

static _Noreturn void become(const char *const *argv, const int *channel, const char *folder) {
    setsid();
    (void)signal(SIGPIPE, SIG_DFL);
    (void)signal(SIGXFSZ, SIG_DFL);
    set_limit(RLIMIT_CORE, 0);
    set_limit(RLIMIT_FSIZE, 2 * OUTPUT_LIMIT);
    set_limit(RLIMIT_STACK, STACK_BYTES); /* as judges do, so that deep recursion is no fault */
    redirect(STDIN_FILENO, INPUT_FILE, O_RDONLY);
    redirect(STDOUT_FILENO, STDOUT_FILE, O_WRONLY | O_TRUNC | O_APPEND);
    redirect(STDERR_FILENO, STDERR_FILE, O_WRONLY | O_TRUNC | O_APPEND);
    if (channel && (dup2(channel[0], REQUEST_FD) < 0 || dup2(channel[1], REPLY_FD) < 0)) _exit(126);
    if (folder && chdir(folder) != 0) _exit(126);
    execvp(argv[0], (char *const *)argv);
    perror(argv[0]);
    _exit(127);
}

/* Both ends are moved clear of the numbers that a host is given, and close when a program starts.
 */
static bool make_pipe(int ends[2]) {
    int low[2];
    if (pipe(low) != 0) return false;
    for (int i = 0; i < 2; i++) {
        ends[i] = fcntl(low[i], F_DUPFD_CLOEXEC, FIRST_FREE_FD);
        close(low[i]);
    }
    return ends[0] >= 0 && ends[1] >= 0;
}

process start_process(const char *const *argv, bool is_host, const char *folder) {
    int requests[2], replies[2];
    pid_t pid = make_pipe(requests) && make_pipe(replies) ? fork() : -1;
    if (pid < 0) exit(complain(EXIT_SYSTEM, "cannot start %s: %s", argv[0], strerror(errno)));
    if (pid == 0) become(argv, is_host ? (int[]){requests[0], replies[1]} : NULL, folder);
    close(requests[0]);
    close(replies[1]);
    return (process){pid, requests[1], replies[0]};
}

size_t file_size(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 ? (size_t)about.st_size : 0;
}

/* A reply is one signed byte. With no host on the pipe, this is only a short sleep. */
static bool await_reply(const process *process, int *status) {
    struct pollfd reply = {.fd = process->replies, .events = POLLIN};
    signed char byte;
    if (poll(&reply, 1, 2) <= 0) return false;
    if (read(process->replies, &byte, 1) != 1) return usleep(200), false;
    *status = (int)byte;
    return true;
}

ending await_process(process *process, double seconds, size_t memory, int *status) {
    double start = seconds_now(), watched = start;
    for (;;) {
        if (interruption) leave_workshop();
        if (await_reply(process, status)) return REPLIED;
        siginfo_t info = {0}; /* it is not reaped yet, so that its group cannot become another's */
        if (waitid(P_PID, (id_t)process->pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
            info.si_pid) {
            *status = info.si_code == CLD_EXITED ? info.si_status : -info.si_status;
            return EXITED;
        }
        double now = seconds_now();
        if (now - start > seconds) return TIMED_OUT;
        if (now - watched < WATCH_SECONDS) continue;
        if (file_size(STDOUT_FILE) + file_size(STDERR_FILE) > OUTPUT_LIMIT) return TOO_MUCH_OUTPUT;
        if (family_memory() > memory) return TOO_MUCH_MEMORY;
        watched = seconds_now();
    }
}

void stop_process(process *process) {
    if (!process->pid) return;
    kill(-process->pid, SIGKILL);
    kill_family(0);
    close(process->requests);
    close(process->replies);
    process->pid = 0;
}

bool is_installed(const char *program) {
    bool found = false;
    for (const char *folders = getenv("PATH"); folders && !found; folders = strchr(folders, ':')) {
        folders += *folders == ':';
        buffer path = {0};
        buffer_printf(&path, "%.*s/%s", (int)strcspn(folders, ":"), folders, program);
        found = access(path.bytes, X_OK) == 0;
        buffer_free(&path);
    }
    return found;
}
