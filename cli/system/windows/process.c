/* Starting a process, talking to it, and stopping it.
 *
 * A program cannot be given a descriptor here, so a host opens a named pipe. The command's end of
 * it is overlapped, so that one wait covers both a reply and the host's death. */
#include "system/windows/win32.h"

#include "system/report.h"

#include <errno.h>
#include <psapi.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { WAIT_MILLISECONDS = 10 };

struct child {
    HANDLE job, process;
    HANDLE input; /* shares its position with the child's stdin */

    HANDLE pipe;        /* NULL unless it is a host */
    OVERLAPPED pending; /* the connecting, and after that each read */
    bool is_connected, is_pending;
    char reply[REPLY_BYTES];

    child *next;
};

/* Under lock_system(). */
static child *living;

static void open_pipe(child *host, launch launch) {
    static atomic_uint pipes_made;
    char name[64];
    (void)snprintf(name, sizeof name, "\\\\.\\pipe\\gridwit-%lu-%u", GetCurrentProcessId(),
                   atomic_fetch_add(&pipes_made, 1));
    put_text_file(launch.streams, PIPE_FILE, name);
    DWORD mode = PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE;
    SECURITY_ATTRIBUTES *attributes = launch.sandbox ? attributes_for_confined() : NULL;
    host->pipe = CreateNamedPipeA(name, mode, PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1,
                                  REPLY_BYTES, REPLY_BYTES, 0, attributes);
    host->pending.hEvent = CreateEventA(NULL, TRUE, FALSE, NULL);
    ConnectNamedPipe(host->pipe, &host->pending);
    host->is_pending = GetLastError() == ERROR_IO_PENDING;
}

static HANDLE open_stream(const char *folder, const char *name, bool is_output) {
    buffer path = {0};
    buffer_printf(&path, "%s/%s", folder, name);
    if (is_output) discard_contents(path.bytes);
    DWORD access = is_output ? FILE_APPEND_DATA | FILE_READ_ATTRIBUTES | SYNCHRONIZE : GENERIC_READ;
    HANDLE stream = open_shared(path.bytes, access, OPEN_ALWAYS);
    SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    buffer_free(&path);
    return stream;
}

/* Each variable ends in a zero byte, and the buffer's own ends them all. Empty for NULL. */
static buffer join_variables(const char *const *variables) {
    buffer block = {0};
    for (; variables && *variables; variables++)
        buffer_add(&block, *variables, strlen(*variables) + 1);
    return block;
}

/* It starts suspended, to be in its job before it can start another; and in a group of its own, to
 * be spared the user's Ctrl-C. */
static bool create_suspended(launch launch, STARTUPINFOA *startup, PROCESS_INFORMATION *made) {
    const DWORD flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP;
    buffer program = find_program(launch.argv[0]);
    buffer_replace(&program, "/", "\\");
    buffer line = join_words(launch.argv);
    buffer variables = join_variables(launch.environment);
    bool is_made;
    if (launch.sandbox)
        is_made =
            CreateProcessAsUserA(token_of(launch.sandbox), program.bytes, line.bytes, NULL, NULL,
                                 TRUE, flags, variables.bytes, launch.folder, startup, made);
    else
        is_made = CreateProcessA(program.bytes, line.bytes, NULL, NULL, TRUE, flags,
                                 variables.bytes, launch.folder, startup, made);
    if (!is_made) fail_with_errno();
    buffer_free(&program);
    buffer_free(&line);
    buffer_free(&variables);
    return is_made;
}

/* With the lock held, so that no other child inherits these streams. */
static bool create_process(child *child, launch launch) {
    STARTUPINFOA startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = open_stream(launch.streams, INPUT_FILE, false),
                            .hStdOutput = open_stream(launch.streams, STDOUT_FILE, true),
                            .hStdError = open_stream(launch.streams, STDERR_FILE, true)};
    PROCESS_INFORMATION made;
    bool is_made = create_suspended(launch, &startup, &made);
    if (is_made) {
        child->process = made.hProcess;
        AssignProcessToJobObject(child->job, made.hProcess);
        ResumeThread(made.hThread);
        CloseHandle(made.hThread);
    }
    child->input = startup.hStdInput;
    SetHandleInformation(child->input, HANDLE_FLAG_INHERIT, 0);
    CloseHandle(startup.hStdOutput);
    CloseHandle(startup.hStdError);
    return is_made;
}

child *start_child(launch launch) {
    child *started = need(calloc(1, sizeof *started));
    started->job = create_job();
    if (launch.is_host) open_pipe(started, launch);
    lock_system();
    bool is_made = create_process(started, launch);
    int cause = errno;
    started->next = living;
    living = started;
    unlock_system();
    if (!is_made)
        exit(complain(EXIT_SYSTEM, "cannot start %s: %-s", launch.argv[0], describe_errno(cause)));
    return started;
}

/* Node cannot reopen its stdin, so that is rewound for it. If the host has died, the wait will
 * tell. */
void ask_child(child *host) {
    DWORD written;
    SetFilePointer(host->input, 0, NULL, FILE_BEGIN);
    bool is_done = WriteFile(host->pipe, "\n", 1, NULL, &host->pending);
    if (!is_done && GetLastError() == ERROR_IO_PENDING)
        GetOverlappedResult(host->pipe, &host->pending, &written, TRUE);
}

bool await_reply(child *child, char reply[REPLY_BYTES]) {
    if (child->is_connected && !child->is_pending) {
        bool is_done = ReadFile(child->pipe, child->reply, REPLY_BYTES - 1, NULL, &child->pending);
        child->is_pending = is_done || GetLastError() == ERROR_IO_PENDING;
    }
    HANDLE events[] = {child->process, child->pending.hEvent};
    DWORD count = child->is_pending ? 2 : 1;
    if (WaitForMultipleObjects(count, events, FALSE, WAIT_MILLISECONDS) != WAIT_OBJECT_0 + 1)
        return false;

    DWORD size = 0;
    bool succeeded = GetOverlappedResult(child->pipe, &child->pending, &size, FALSE);
    bool was_read = child->is_connected;
    child->is_connected = true;
    child->is_pending = false;
    if (!was_read || !succeeded || size == 0) return false;
    memcpy(reply, child->reply, size);
    reply[size] = '\0';
    return true;
}

/* A crash ends a process with the code of its exception, which is below zero as an int. */
bool has_exited(child *child, int *status) {
    enum { SEVERITY_SHIFT = 28, SEVERITY_OF_ERRORS = 0xC };
    DWORD code;
    if (WaitForSingleObject(child->process, 0) != WAIT_OBJECT_0) return false;
    GetExitCodeProcess(child->process, &code);
    bool is_crash = code >> SEVERITY_SHIFT == SEVERITY_OF_ERRORS;
    *status = (int)code;
    if (*status < 0 && !is_crash) *status = UINT8_MAX;
    return true;
}

tree_usage measure_child(const child *child) {
    return measure_job(child->job);
}

size_t peak_memory(const child *child) {
    PROCESS_MEMORY_COUNTERS counters = {0};
    GetProcessMemoryInfo(child->process, &counters, sizeof counters);
    return counters.PeakWorkingSetSize;
}

static void forget_child(const child *gone) {
    lock_system();
    child **link = &living;
    while (*link != gone) link = &(*link)->next;
    *link = gone->next;
    unlock_system();
}

void stop_child(child *child) {
    end_job(child->job);
    forget_child(child);
    if (child->is_pending) {
        DWORD size;
        CancelIoEx(child->pipe, &child->pending);
        GetOverlappedResult(child->pipe, &child->pending, &size, TRUE);
    }
    if (child->pipe) {
        CloseHandle(child->pipe);
        CloseHandle(child->pending.hEvent);
    }
    CloseHandle(child->input);
    CloseHandle(child->process);
    CloseHandle(child->job);
    free(child);
}

/* Their inputs are closed too, or those files could not be removed. */
void kill_all_descendants(void) {
    for (child *each = living; each; each = each->next) {
        end_job(each->job);
        CloseHandle(each->input);
        each->input = INVALID_HANDLE_VALUE;
    }
}

const char *describe_crash(int status) {
    switch ((DWORD)status) {
    case STATUS_ACCESS_VIOLATION: return N_("access violation");
    case STATUS_STACK_OVERFLOW: return N_("stack overflow");
    case STATUS_INTEGER_DIVIDE_BY_ZERO: return N_("division by zero");
    default: return N_("unhandled exception");
    }
}
