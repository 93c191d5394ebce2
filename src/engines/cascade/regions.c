/* Counts regions a row at a time. A row is cut into runs of one colour, and a union-find joins them
 * to the runs above. Only two rows of runs exist at once: a region that has no run in the new row
 * is complete. Runs that touch neither row beside them are counted in bulk and never made. */
#include "core/bits.h"
#include "core/board/board.h"
#include "engines/cascade/cascade.h"
#include "engines/kernel/kernel.h"

#include <assert.h>

typedef struct run {
    uint32_t parent, size; /* a root is its own parent, and has the size of the region so far */
} run;

/* A bit for each cell of a row. */
typedef struct row {
    uint64_t *starts;      /* a run that is made starts here */
    uint64_t *same_left;   /* the cell continues a run */
    uint64_t *same_below;  /* it is a tile, and so is the one below */
    uint32_t *runs_before; /* each word */
    uint32_t first, end;   /* its runs */
} row;

typedef struct workspace {
    gw_u64s bits;
    gw_u32s ranks;
    GW_ARRAY(run) runs;
} workspace;

typedef struct counter {
    const gw_job *job;
    size_t words;
    run *runs;
    uint64_t *tiles, *same_right; /* of the row that is being cut */
    size_t regions;
    uint32_t largest;
} counter;

static void compare(const counter *counter, size_t a, size_t b, size_t count, uint64_t *same) {
    const gw_board *board = counter->job->board;
    const uint8_t *cells = board->cells;
    size_t width = gw_cell_size(board);
    counter->job->env->kernels->same_tiles(cells + a * width, cells + b * width, count, board->wide,
                                           same);
}

static uint32_t column_of(size_t word, uint64_t bits) {
    return (uint32_t)(word * 64) + gw_lowest(bits);
}

/* Makes the runs of a row. `same_above` is the last row's `same_below`. */
static void cut_row(counter *counter, row *row, int32_t y, const uint64_t *same_above) {
    const gw_board *board = counter->job->board;
    size_t at = (size_t)y * board->stride;
    size_t cols = (size_t)board->cols;
    compare(counter, at, at, cols, counter->tiles);
    compare(counter, at, at + 1, cols, counter->same_right);
    memset(row->same_below, 0, counter->words * sizeof(uint64_t));
    if (y + 1 < board->rows) compare(counter, at, at + board->stride, cols, row->same_below);

    uint32_t begun = row->first;
    uint32_t ended = row->first;
    uint64_t carry = 0;
    for (size_t w = 0; w < counter->words; w++) {
        uint64_t same_right = counter->same_right[w];
        uint64_t same_left = (same_right << 1) | carry;
        carry = same_right >> 63;
        uint64_t alone =
            counter->tiles[w] & ~(same_left | same_right | same_above[w] | row->same_below[w]);
        uint64_t kept = counter->tiles[w] & ~alone;
        counter->regions += gw_popcount(alone);
        row->same_left[w] = same_left;
        row->runs_before[w] = begun;
        row->starts[w] = kept & ~same_left;
        /* Until a run has ended, its size holds its first column. */
        for (uint64_t starts = row->starts[w]; starts != 0; starts &= starts - 1) {
            counter->runs[begun] = (run){.parent = begun, .size = column_of(w, starts)};
            begun++;
        }
        for (uint64_t ends = kept & ~same_right; ends != 0; ends &= ends - 1) {
            uint32_t first_col = counter->runs[ended].size;
            counter->runs[ended].size = column_of(w, ends) - first_col + 1;
            ended++;
        }
    }
    assert(ended == begun);
    row->end = begun;
    counter->regions += begun - row->first;
}

/* The run of the last cell among the bits `up_to` of a word. */
static uint32_t run_at(const row *row, size_t word, uint64_t up_to) {
    return row->runs_before[word] + gw_popcount(row->starts[word] & up_to) - 1;
}

/* It halves the path as it goes. */
static uint32_t root_of(run *runs, uint32_t at) {
    while (runs[at].parent != at) {
        uint32_t grandparent = runs[runs[at].parent].parent;
        runs[at].parent = grandparent;
        at = grandparent;
    }
    return at;
}

/* The lower run's root stays the root, so that the upper row can be forgotten. */
static void join_rows(counter *counter, const row *upper, const row *lower) {
    uint64_t carry = 0;
    for (size_t w = 0; w < counter->words; w++) {
        uint64_t touching = upper->same_below[w];
        uint64_t repeated = lower->same_left[w] & ((touching << 1) | carry); /* by the same runs */
        carry = touching >> 63;
        for (uint64_t rest = touching & ~repeated; rest != 0; rest &= rest - 1) {
            uint64_t up_to = rest ^ (rest - 1);
            uint32_t above = root_of(counter->runs, run_at(upper, w, up_to));
            uint32_t below = root_of(counter->runs, run_at(lower, w, up_to));
            bool are_apart = above != below; /* which cannot be predicted, so there is no branch */
            counter->regions -= are_apart;
            counter->runs[below].size += are_apart ? counter->runs[above].size : 0;
            counter->runs[above].parent = below;
        }
    }
    /* Sizes only grow, so those of runs that are no longer roots do no harm. */
    for (uint32_t i = lower->first; i < lower->end; i++)
        counter->largest = GW_MAX(counter->largest, counter->runs[i].size);
}

gw_status gw_solve_regions(const gw_job *job) {
    enum { COUNTER_ARRAYS = 2, ROW_ARRAYS = 3 };
    const gw_board *board = job->board;
    size_t cols = (size_t)board->cols;
    size_t words = (cols + 63) / 64;
    workspace *workspace = gw_workspace(job, sizeof *workspace);
    GW_NEED(workspace);
    GW_NEED(gw_zeroes(job->env, workspace->bits, (COUNTER_ARRAYS + 2 * ROW_ARRAYS) * words));
    GW_NEED(gw_reserve(job->env, workspace->ranks, 2 * words));
    GW_NEED(gw_reserve(job->env, workspace->runs, 2 * cols));
    counter counter = {.job = job,
                       .words = words,
                       .runs = workspace->runs.at,
                       .tiles = workspace->bits.at,
                       .same_right = workspace->bits.at + words};
    row rows[2];
    for (size_t i = 0; i < 2; i++) {
        uint64_t *bits = workspace->bits.at + (COUNTER_ARRAYS + i * ROW_ARRAYS) * words;
        rows[i] = (row){.starts = bits,
                        .same_left = bits + words,
                        .same_below = bits + 2 * words,
                        .runs_before = workspace->ranks.at + i * words,
                        .first = (uint32_t)(i * cols)};
    }
    for (int32_t y = 0; y < board->rows; y++) {
        const row *upper = &rows[(y + 1) % 2];
        row *lower = &rows[y % 2];
        cut_row(&counter, lower, y, upper->same_below);
        join_rows(&counter, upper, lower);
    }
    bool has_only_lone_tiles = counter.regions > 0 && counter.largest == 0;
    job->answer->region_count = counter.regions;
    job->answer->largest = has_only_lone_tiles ? 1 : counter.largest;
    return GW_OK;
}
