/* Each worker reads a share of the boards, answers them into its own buffer, and prints that when
 * its turn comes. Reading by one thus overlaps solving by the others, and nothing is queued. */
#include "verbs/batch.h"

#include "text/files.h"
#include "text/report.h"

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
static void add_helper(batch *b) {
    pthread_attr_t attributes;
    if (b->helper_count == b->most_helpers || pthread_attr_init(&attributes) != 0) return;
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    if (pthread_create(&b->helpers[b->helper_count], &attributes, work, b) == 0) b->helper_count++;
    pthread_attr_destroy(&attributes);
}

static gw_status read_into_slot(worker *w, gw_board **slot) {
    if (!*slot) *slot = gw_board_new(&w->batch->setup);
    if (!*slot || !w->solver) return GW_NO_MEMORY;
    return read_board(w->batch->in, *slot, &w->error);
}

/* It stops early rather than wait for more text, so that a typed board gets its answer. */
static void read_share(worker *w) {
    assert(w->wanted >= 1 && w->wanted <= MOST_BOARDS);
    size_t cells = 0;
    w->count = 0;
    do {
        w->status = read_into_slot(w, &w->boards[w->count]);
        if (w->status != GW_OK) return;
        cells += area_of(w->boards[w->count]);
        w->count++;
    } while (w->count < w->wanted && cells < MOST_CELLS && gw_reader_ready(w->batch->in->reader));
}

static bool take_share(worker *w) {
    batch *b = w->batch;
    pthread_mutex_lock(&b->reading);
    bool more = !b->exhausted;
    if (more) {
        w->ticket = b->next_ticket;
        b->next_ticket++;
        read_share(w);
        b->exhausted = w->status != GW_OK;
        if (!b->exhausted) add_helper(b);
    }
    pthread_mutex_unlock(&b->reading);
    return more;
}

static bool flush(worker *w) {
    batch *b = w->batch;
    pthread_mutex_lock(&b->writing);
    while (b->turn != w->ticket) pthread_cond_wait(&b->turn_passed, &b->writing);
    pthread_mutex_unlock(&b->writing);
    w->has_turn = true;
    return print_buffer(&w->output);
}

static bool write_output(void *context, const char *bytes, size_t size) {
    worker *w = context;
    bool direct = (w->has_turn || w->batch->most_helpers == 0) && size >= LARGE_WRITE;
    bool fits = w->output.size + size <= MOST_BUFFERED;
    if (!direct && fits && buffer_try_add(&w->output, bytes, size)) return true;
    return flush(w) && write_stdout(bytes, size);
}

static void answer_share(worker *w) {
    batch *b = w->batch;
    double start = seconds_now();
    for (size_t i = 0; i < w->count; i++) {
        gw_error error;
        gw_status status =
            b->task(b->context, w->solver, w->boards[i], (gw_sink){write_output, w}, &error);
        w->undecided |= status == GW_UNDECIDED;
        if (status != GW_OK && status != GW_UNDECIDED) {
            w->status = status;
            w->error = error;
            return;
        }
        if (i == 0 || area_of(w->boards[i]) <= KEPT_CELLS) continue;
        gw_board_free(w->boards[i]);
        w->boards[i] = NULL;
    }
    /* Shares of quick boards grow, to lock less often; those of slow ones shrink, to stay even. */
    if (seconds_now() - start > SHARE_SECONDS)
        w->wanted = w->count < 2 ? 1 : w->count / 2;
    else if (w->wanted * 2 <= MOST_BOARDS)
        w->wanted *= 2;
}

/* Ends the process, since another thread may be deep in a search or waiting for a terminal. */
static _Noreturn void fail(const worker *w, bool written) {
    const char *name = w->batch->in->name;
    int code = EXIT_SYSTEM;
    if (written && w->status == GW_NO_MEMORY)
        complain(code, "%s: out of memory", name);
    else if (written)
        code = report_error(name, w->status, &w->error);
    _Exit(finish_stdout(code));
}

static void finish_share(worker *w) {
    batch *b = w->batch;
    bool written = flush(w);
    if (!written || (w->status != GW_OK && w->status != GW_END)) fail(w, written);
    if (w->undecided) b->code = EXIT_UNKNOWN;
    w->has_turn = false;
    pthread_mutex_lock(&b->writing);
    assert(b->turn == w->ticket);
    b->turn++;
    pthread_cond_broadcast(&b->turn_passed);
    pthread_mutex_unlock(&b->writing);
}

static void *work(void *shared) {
    batch *b = shared;
    worker w = {.batch = b, .solver = gw_solver_new(&b->setup), .wanted = 1};
    while (take_share(&w)) {
        answer_share(&w);
        finish_share(&w);
    }
    for (size_t i = 0; i < MOST_BOARDS; i++) gw_board_free(w.boards[i]);
    gw_solver_free(w.solver);
    buffer_free(&w.output);
    return NULL;
}

int run_batch(input *in, size_t threads, board_task task, const void *context) {
    batch b = {.in = in,
               .task = task,
               .context = context,
               .setup = command_setup(),
               .reading = PTHREAD_MUTEX_INITIALIZER,
               .helpers = need(calloc(threads, sizeof(pthread_t))),
               .most_helpers = threads - 1,
               .writing = PTHREAD_MUTEX_INITIALIZER,
               .turn_passed = PTHREAD_COND_INITIALIZER};
    work(&b);
    for (size_t i = 0; i < b.helper_count; i++) pthread_join(b.helpers[i], NULL);
    free(b.helpers);
    return b.code;
}
