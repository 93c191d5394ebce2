/* Watching a process until it replies, ends or passes a limit. */
#include "judge/running.h"
#include "system/platform.h"

#include <stdlib.h>

#define SECONDS_BETWEEN_LOOKS 0.02

/* A process is asleep once it has had less than this share of a core for a whole window. That is
 * far below what one gets on a busy machine. */
#define SLEEPING_SHARE 0.01

typedef struct watch {
    limits limits;
    double last_look;
    bool has_baseline;
    double baseline; /* CPU time that is not this case's */
    double seconds;
    double window_start, seconds_before_window;
} watch;

process start_process(launch launch) {
    return (process){.child = start_child(launch),
                     .streams = launch.streams,
                     .is_confined = launch.sandbox != NULL,
                     .is_fresh = true};
}

void send_request(const process *host) {
    ask_child(host->child);
}

void stop_process(process *process) {
    if (process->child) stop_child(process->child);
    process->child = NULL;
}

static bool is_asleep(watch *watch, double now) {
    double window = 2 * watch->limits.seconds + 1;
    if (watch->seconds - watch->seconds_before_window >= SLEEPING_SHARE * window) {
        watch->window_start = now;
        watch->seconds_before_window = watch->seconds;
    }
    return now - watch->window_start > window;
}

/* Most cases end before the first look, so a host's baseline is only taken then. */
static bool passes_a_limit(watch *watch, const process *process, ending *ending) {
    double now = seconds_now();
    if (now - watch->last_look < SECONDS_BETWEEN_LOOKS) return false;
    tree_usage usage = measure_child(process->child);
    watch->last_look = seconds_now();
    if (!watch->has_baseline) watch->baseline = usage.seconds;
    watch->has_baseline = true;
    if (usage.seconds - watch->baseline > watch->seconds)
        watch->seconds = usage.seconds - watch->baseline;

    size_t written =
        file_size(process->streams, STDOUT_FILE) + file_size(process->streams, STDERR_FILE);
    if (written > GW_MOST_OUTPUT_BYTES)
        *ending = TOO_MUCH_OUTPUT;
    else if (process->is_confined && usage.tasks > MOST_TASKS)
        *ending = TOO_MANY_TASKS;
    else if (usage.memory > watch->limits.memory)
        *ending = TOO_MUCH_MEMORY;
    else if (watch->seconds > watch->limits.seconds)
        *ending = TIMED_OUT;
    else if (is_asleep(watch, now))
        *ending = SLEPT;
    else
        return false;
    return true;
}

/* Whether it has replied or exited. If so, `peak` is that of a host's fork, or else 0. */
static bool has_finished(const process *process, wait_result *result, size_t *peak) {
    char reply[REPLY_BYTES];
    *peak = 0;
    if (await_reply(process->child, reply)) {
        char *rest;
        result->ending = REPLIED;
        result->status = (int)strtol(reply, &rest, 10);
        *peak = (size_t)strtoull(rest, NULL, 10) * 1024;
        return true;
    }
    result->ending = EXITED;
    return has_exited(process->child, &result->status);
}

wait_result await_process(process *process, limits limits) {
    double start = seconds_now();
    watch watch = {.limits = limits,
                   .last_look = start,
                   .has_baseline = process->is_fresh,
                   .window_start = start};
    process->is_fresh = false;
    wait_result result = {0};
    size_t peak;
    for (;;) {
        obey_interruption();
        if (has_finished(process, &result, &peak)) break;
        if (passes_a_limit(&watch, process, &result.ending)) break;
    }

    /* The looks stop a program that goes on growing, but may miss a short peak. */
    if (peak == 0) peak = peak_memory(process->child);
    bool has_ended = result.ending == REPLIED || result.ending == EXITED;
    if (has_ended && peak > limits.memory) result.ending = TOO_MUCH_MEMORY;
    result.seconds = watch.seconds;
    return result;
}
