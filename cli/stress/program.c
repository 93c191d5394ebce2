#include "stress/program.h"

#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define STARTUP_SECONDS 30
#define SWEEP_SECONDS 0.1

/* A new file each time, so that a stray process cannot go on writing to it. */
void put_workshop_file(const char *name, const char *bytes, size_t size) {
    unlink(name);
    int fd = open(name, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (fd < 0 || !write_all(fd, bytes, size) || close(fd) != 0)
        exit(complain(EXIT_SYSTEM, "cannot write a temporary file: %s", strerror(errno)));
}

/* The last `limit` bytes. */
static void read_workshop_file(const char *name, buffer *into, size_t limit) {
    buffer_clear(into);
    int fd = open(name, O_RDONLY | O_NONBLOCK);
    if (fd < 0) return;
    if (file_size(name) > limit) lseek(fd, -(off_t)limit, SEEK_END);
    read_all(fd, into, limit);
    close(fd);
}

void read_log(program *program) {
    read_workshop_file(STDERR_FILE, &program->log, 1 << 20);
}

bool start_host(program *program) {
    int status;
    program->running = start_process(program->host, true, NULL);
    if (await_process(&program->running, STARTUP_SECONDS, SIZE_MAX, &status) == REPLIED)
        return true;
    stop_process(&program->running);
    read_log(program);
    return false;
}

static bool ran_out_of_memory(const char *log) {
    static const char *const signs[] = {
        "MemoryError",    "out of memory",           "out-of-memory",
        "std::bad_alloc", "allocation-size-too-big", "Array buffer allocation failed"};
    for (size_t i = 0; i < COUNT(signs); i++)
        if (strstr(log, signs[i])) return true;
    return false;
}

static verdict classify(program *program, ending ending, int status) {
    enum { FLOOD_IN_PROGRESS = 1 << 20 };
    size_t written = file_size(STDOUT_FILE) + file_size(STDERR_FILE);
    if (written > OUTPUT_LIMIT || (ending == TIMED_OUT && written > FLOOD_IN_PROGRESS))
        return OUTPUT_FLOOD;
    if (ending == TOO_MUCH_MEMORY) return MEMORY_LIMIT;
    if (ending == TIMED_OUT) return TIME_LIMIT;
    if (status == 0 && (!program->function || access(RETURN_FILE, F_OK) == 0)) return ACCEPTED;
    read_log(program);
    if (ran_out_of_memory(buffer_text(&program->log))) return MEMORY_LIMIT;
    if (status < 0)
        buffer_printf(&program->log, "\nIt was ended by a signal: %s.\n", strsignal(-status));
    if (status > 0 && !program->log.size)
        buffer_printf(&program->log, "It ended with exit code %d.\n", status);
    if (status == 0)
        buffer_printf(&program->log, "It ended before %s returned.\n", program->function);
    return RUNTIME_ERROR;
}

verdict run_program(program *program, const buffer *input, double seconds, buffer *output) {
    process *running = &program->running;
    if (program->runs_alone) stop_process(running);
    if (!program->runs_alone && !running->pid && !start_host(program))
        exit(complain(EXIT_SYSTEM, "%s did not start: %.400s", program->host[0],
                      buffer_text(&program->log)));
    put_workshop_file(INPUT_FILE, input->bytes, input->size);
    unlink(STDOUT_FILE);
    unlink(STDERR_FILE);
    unlink(RETURN_FILE);
    buffer_clear(&program->log);
    if (program->runs_alone)
        *running = start_process(program->alone, false, program->folder);
    else
        write_all(running->requests, "\n", 1);

    int status = 0;
    ending ending =
        await_process(running, seconds, program->memory_limit + program->overhead, &status);
    if (ending != REPLIED) {
        stop_process(running);
    } else if (seconds_now() - program->swept > SWEEP_SECONDS) {
        kill_family(running->pid);
        program->swept = seconds_now();
    }
    verdict verdict = classify(program, ending, status);
    read_workshop_file(program->function ? RETURN_FILE : STDOUT_FILE, output,
                       verdict == ACCEPTED ? OUTPUT_LIMIT : 0);
    return verdict;
}

void close_program(program *program) {
    stop_process(&program->running);
    buffer_free(&program->source);
    buffer_free(&program->log);
}
