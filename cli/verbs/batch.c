/* Each worker reads a share of the boards, answers them into its own buffer, and prints that when
 * its turn comes. Reading by one thus overlaps solving by the others, and nothing is queued. */
#include "verbs/batch.h"

#include "system/report.h"
#include "text/files.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>

enum {
    MOST_BOARDS = 512,
    MOST_CELLS = 1 << 18, /* a share stays in the cache from reading to solving */
    KEPT_CELLS = 1024,    /* larger boards give their memory back, or every slot would grow large */
    LARGE_WRITE = 1 << 16,
    MOST_BUFFERED = 1 << 20,
    STACK_SIZE = 1 << 20
};
#define SHARE_SECONDS 0.002

typedef struct batch {
    input *in;
    board_task task;
    const void *context;
    gw_setup setup;

    pthread_mutex_t reading;
    uint64_t next_ticket;
    bool exhausted;
    pthread_t *helpers;
    size_t helper_count, most_helpers;

    pthread_mutex_t writing;
    pthread_cond_t turn_passed;
    uint64_t turn;
    int code; /* only the worker whose turn it is may touch it */
} batch;

typedef struct worker {
    batch *batch;
    gw_solver *solver;
    gw_board *boards[MOST_BOARDS];
    size_t count, wanted;
    uint64_t ticket;
    bool has_turn, undecided;
    buffer output;
    gw_status status; /* of the first board that failed */
    gw_error error;
} worker;

static void *work(void *shared);

static size_t area_of(const gw_board *board) {
    return (size_t)gw_board_rows(board) * (size_t)gw_board_cols(board);
}

/* If a thread cannot be had, the others do its work. */
static void add_helper(batch *batch) {
    pthread_attr_t attributes;
    if (batch->helper_count == batch->most_helpers || pthread_attr_init(&attributes) != 0) return;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    if (pthread_create(&batch->helpers[batch->helper_count], &attributes, work, batch) == 0)
        batch->helper_count++;
    pthread_attr_destroy(&attributes);
}

static gw_status read_into_slot(worker *worker, gw_board **slot) {
    if (!*slot) *slot = gw_board_new(&worker->batch->setup);
    if (!*slot || !worker->solver) return GW_NO_MEMORY;
    return read_board(worker->batch->in, *slot, &worker->error);
}

/* It stops early rather than wait for more text, so that a typed board gets its answer. */
static void read_share(worker *worker) {
    assert(worker->wanted >= 1 && worker->wanted <= MOST_BOARDS);
    size_t cells = 0;
    worker->count = 0;
    do {
        worker->status = read_into_slot(worker, &worker->boards[worker->count]);
        if (worker->status != GW_OK) return;
        cells += area_of(worker->boards[worker->count]);
        worker->count++;
    } while (worker->count < worker->wanted && cells < MOST_CELLS &&
             gw_reader_ready(worker->batch->in->reader));
}

static bool take_share(worker *worker) {
    batch *batch = worker->batch;
    pthread_mutex_lock(&batch->reading);
    bool more = !batch->exhausted;
    if (more) {
        worker->ticket = batch->next_ticket;
        batch->next_ticket++;
        read_share(worker);
        batch->exhausted = worker->status != GW_OK;
        if (!batch->exhausted) add_helper(batch);
    }
    pthread_mutex_unlock(&batch->reading);
    return more;
}

static bool flush(worker *worker) {
    batch *batch = worker->batch;
    pthread_mutex_lock(&batch->writing);
    while (batch->turn != worker->ticket) pthread_cond_wait(&batch->turn_passed, &batch->writing);
    pthread_mutex_unlock(&batch->writing);
    worker->has_turn = true;
    return print_buffer(&worker->output);
}

static bool write_output(void *context, const char *bytes, size_t size) {
    worker *worker = context;
    bool direct = (worker->has_turn || worker->batch->most_helpers == 0) && size >= LARGE_WRITE;
    bool fits = worker->output.size + size <= MOST_BUFFERED;
    if (!direct && fits && buffer_try_add(&worker->output, bytes, size)) return true;
    return flush(worker) && write_stdout(bytes, size);
}

static void answer_share(worker *worker) {
    batch *batch = worker->batch;
    double start = seconds_now();
    for (size_t i = 0; i < worker->count; i++) {
        gw_error error;
        gw_status status = batch->task(batch->context, worker->solver, worker->boards[i],
                                       (gw_sink){write_output, worker}, &error);
        worker->undecided |= status == GW_UNDECIDED;
        if (status != GW_OK && status != GW_UNDECIDED) {
            worker->status = status;
            worker->error = error;
            return;
        }
        if (i == 0 || area_of(worker->boards[i]) <= KEPT_CELLS) continue;
        gw_board_free(worker->boards[i]);
        worker->boards[i] = NULL;
    }
    /* Shares of quick boards grow, to lock less often; those of slow ones shrink, to stay even. */
    if (seconds_now() - start > SHARE_SECONDS)
        worker->wanted = worker->count < 2 ? 1 : worker->count / 2;
    else if (worker->wanted * 2 <= MOST_BOARDS)
        worker->wanted *= 2;
}

/* Ends the process, since another thread may be deep in a search or waiting for a terminal. */
static _Noreturn void fail(const worker *worker, bool written) {
    const char *name = worker->batch->in->name;
    int code = EXIT_SYSTEM;
    if (written && worker->status == GW_NO_MEMORY)
        complain(code, "%s: out of memory", name);
    else if (written)
        code = report_error(name, worker->status, &worker->error);
    _Exit(finish_stdout(code));
}

static void finish_share(worker *worker) {
    batch *batch = worker->batch;
    bool written = flush(worker);
    if (!written || (worker->status != GW_OK && worker->status != GW_END)) fail(worker, written);
    if (worker->undecided) batch->code = EXIT_UNKNOWN;
    worker->has_turn = false;
    pthread_mutex_lock(&batch->writing);
    assert(batch->turn == worker->ticket);
    batch->turn++;
    pthread_cond_broadcast(&batch->turn_passed);
    pthread_mutex_unlock(&batch->writing);
}

static void *work(void *shared) {
    batch *batch = shared;
    worker worker = {.batch = batch, .solver = gw_solver_new(&batch->setup), .wanted = 1};
    while (take_share(&worker)) {
        answer_share(&worker);
        finish_share(&worker);
    }
    for (size_t i = 0; i < MOST_BOARDS; i++) gw_board_free(worker.boards[i]);
    gw_solver_free(worker.solver);
    buffer_free(&worker.output);
    return NULL;
}

int run_batch(input *in, size_t threads, board_task task, const void *context) {
    batch batch = {.in = in,
                   .task = task,
                   .context = context,
                   .setup = command_setup(),
                   .reading = PTHREAD_MUTEX_INITIALIZER,
                   .helpers = need(calloc(threads, sizeof(pthread_t))),
                   .most_helpers = threads - 1,
                   .writing = PTHREAD_MUTEX_INITIALIZER,
                   .turn_passed = PTHREAD_COND_INITIALIZER};
    work(&batch);
    for (size_t i = 0; i < batch.helper_count; i++) pthread_join(batch.helpers[i], NULL);
    free(batch.helpers);
    return batch.code;
}
