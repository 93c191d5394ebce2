/* The changes to a solution's own grids, grouped into steps and put beside the right frames. */
#ifndef GW_JUDGE_SOURCE_TRACE_H
#define GW_JUDGE_SOURCE_TRACE_H

#include "judge/source/code.h"

#include <gridwit/problem.h>

enum { GW_MOST_TRACED_SIDE = 30, GW_MOST_STEP_GRIDS = 3, GW_MOST_STEP_LINES = 4 };
enum { GW_MOST_PAIRED = 300, GW_UNPAIRED = -1 };

/* A variable at one moment. Its texts point into the trace's. */
typedef struct gw_snapshot {
    long line; /* that changed it */
    const char *name;
    int rows, cols;
    const char **cells;
    const struct gw_snapshot *previous; /* of the same variable, or NULL */
    bool has_next;
} gw_snapshot;

/* A run of changes that one sweep over the grid has made. */
typedef struct gw_trace_step {
    long lines[GW_MOST_STEP_LINES];
    size_t line_count;
    const gw_snapshot *before[GW_MOST_STEP_GRIDS]; /* NULL for a new one */
    const gw_snapshot *after[GW_MOST_STEP_GRIDS];
    size_t grid_count;
} gw_trace_step;

/* Indexes, of which one may be GW_UNPAIRED. Both rise from page to page, and leave none out. */
typedef struct gw_trace_page {
    int step, frame;
} gw_trace_page;

typedef struct gw_grid_trace {
    gw_env env;
    gw_chars text;
    GW_ARRAY(gw_snapshot) snapshots;
    GW_ARRAY(gw_trace_step) steps;
    GW_ARRAY(gw_trace_page) pages;
    bool is_cut; /* the solution ran on for too long to follow */
} gw_grid_trace;

/* The rows and columns of the grids to follow for the problem's input. They are 0, 0 if it has
 * none, or if that is too large. */
gw_status gw_size_to_trace(const gw_setup *setup, gw_problem *problem, gw_pos *size);

/* `text` has a line for each change: LINE, NAME, ROWS, COLS and the cells, with tabs between. The
 * story need not have been started, and is rewound. NULL if there is no memory. */
gw_grid_trace *gw_grid_trace_new(const gw_code *code, const char *text, gw_story *story);
void gw_grid_trace_free(gw_grid_trace *trace);

bool gw_step_changes(const gw_trace_step *step, size_t grid, int cell);

/* pairing.c: fills the pages from the first GW_MOST_PAIRED steps and frames. */
gw_status gw_pair_with_frames(gw_grid_trace *trace, gw_story *story);

/* sweeps.c: the line of the loop that sweeps the grid while that line runs. */
long gw_sweep_of(const gw_code *code, long line);

#endif
