#include "judge/source/trace.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SIDE = 200 };

static gw_pos size_of_grid(gw_problem *problem, gw_board *board, gw_story *story) {
    if (gw_problem_get_board(problem, board) == GW_OK)
        return (gw_pos){gw_board_rows(board), gw_board_cols(board)};
    const gw_frame *frame;
    if (gw_problem_start_story(problem, story, NULL) == GW_OK &&
        gw_story_next(story, &frame) == GW_OK)
        return (gw_pos){gw_board_rows(frame->board), gw_board_cols(frame->board)};
    return (gw_pos){0, 0};
}

gw_status gw_size_to_trace(const gw_setup *setup, gw_problem *problem, gw_pos *size) {
    gw_board *board = gw_board_new(setup);
    gw_story *story = gw_story_new(setup);
    gw_status status = board && story ? GW_OK : GW_NO_MEMORY;
    *size = status == GW_OK ? size_of_grid(problem, board, story) : (gw_pos){0, 0};
    if (GW_MAX(size->row, size->col) > GW_MOST_TRACED_SIDE) *size = (gw_pos){0, 0};
    gw_story_free(story);
    gw_board_free(board);
    return status;
}

/* Cuts off the text up to the separator. `*rest` is NULL if there was none. */
static char *take_until(char **rest, char separator) {
    char *start = *rest;
    char *end = start ? strchr(start, separator) : NULL;
    if (end) *end = '\0';
    *rest = end ? end + 1 : NULL;
    return start;
}

static char *take_field(char **line) {
    return take_until(line, '\t');
}

static long take_number(char **line) {
    const char *field = take_field(line);
    return field ? strtol(field, NULL, 10) : 0;
}

/* The solution could have written to the file, so nothing in it is taken on trust. */
static gw_status parse_snapshot(gw_env *env, char *line, gw_snapshot *into) {
    *into = (gw_snapshot){.line = take_number(&line)};
    into->name = take_field(&line);
    long rows = take_number(&line);
    long cols = take_number(&line);
    if (!line || rows < 1 || cols < 1 || rows > MOST_SIDE || cols > MOST_SIDE) return GW_BAD_INPUT;
    into->rows = (int)rows;
    into->cols = (int)cols;
    into->cells = (const char **)gw_alloc(env, (size_t)(rows * cols) * sizeof *into->cells);
    GW_NEED(into->cells);
    for (long i = 0; i < rows * cols; i++) into->cells[i] = line ? take_field(&line) : "";
    return GW_OK;
}

static gw_status parse_snapshots(gw_grid_trace *trace, const char *text) {
    GW_NEED(gw_empty_text(&trace->env, &trace->text));
    for (const char *at = text; *at; at++)
        if (*at != '\r') GW_NEED(gw_append(&trace->env, &trace->text, at, 1));
    char *rest = trace->text.at;
    for (char *line = take_until(&rest, '\n'); rest; line = take_until(&rest, '\n')) {
        if (strcmp(line, "cut") == 0) trace->is_cut = true;
        gw_snapshot snapshot;
        gw_status status = parse_snapshot(&trace->env, line, &snapshot);
        if (status == GW_BAD_INPUT) continue;
        GW_TRY(status);
        GW_NEED(gw_push(&trace->env, trace->snapshots, snapshot));
    }
    return GW_OK;
}

static void link_to_previous(gw_snapshot *all, size_t index) {
    for (size_t left = index; left > 0; left--) {
        gw_snapshot *earlier = &all[left - 1];
        if (strcmp(earlier->name, all[index].name) != 0) continue;
        earlier->has_next = true;
        all[index].previous = earlier;
        return;
    }
}

static void add_to_step(gw_trace_step *step, const gw_snapshot *change) {
    size_t line = 0;
    while (line < step->line_count && step->lines[line] != change->line) line++;
    if (line == step->line_count && line < GW_MOST_STEP_LINES)
        step->lines[step->line_count++] = change->line;

    size_t grid = 0;
    while (grid < step->grid_count && strcmp(step->after[grid]->name, change->name) != 0) grid++;
    if (grid == GW_MOST_STEP_GRIDS) return;
    if (grid == step->grid_count) step->before[step->grid_count++] = change->previous;
    step->after[grid] = change;
}

/* A variable that never changes is most likely a table of directions. */
static gw_status group_into_steps(gw_grid_trace *trace, const gw_code *code) {
    long sweep = 0;
    for (size_t i = 0; i < trace->snapshots.count; i++) {
        const gw_snapshot *change = &trace->snapshots.at[i];
        if (!change->previous && !change->has_next) continue;
        long own_sweep = gw_sweep_of(code, change->line);
        if (own_sweep != sweep || trace->steps.count == 0)
            GW_NEED(gw_push(&trace->env, trace->steps, (gw_trace_step){0}));
        sweep = own_sweep;
        add_to_step(&trace->steps.at[trace->steps.count - 1], change);
    }
    return GW_OK;
}

static gw_status read_trace(gw_grid_trace *trace, const gw_code *code, const char *text,
                            gw_story *story) {
    GW_TRY(parse_snapshots(trace, text));
    for (size_t i = 0; i < trace->snapshots.count; i++) link_to_previous(trace->snapshots.at, i);
    GW_TRY(group_into_steps(trace, code));
    if (trace->steps.count > GW_MOST_PAIRED) trace->is_cut = true;
    return trace->steps.count > 0 ? gw_pair_with_frames(trace, story) : GW_OK;
}

gw_grid_trace *gw_grid_trace_new(const gw_code *code, const char *text, gw_story *story) {
    gw_grid_trace *trace = gw_env_new(&code->env.setup, sizeof *trace);
    if (!trace || read_trace(trace, code, text, story) == GW_OK) return trace;
    gw_grid_trace_free(trace);
    return NULL;
}

void gw_grid_trace_free(gw_grid_trace *trace) {
    gw_env_free(trace);
}

bool gw_step_changes(const gw_trace_step *step, size_t grid, int cell) {
    const gw_snapshot *before = step->before[grid];
    const gw_snapshot *after = step->after[grid];
    if (!before || before->rows != after->rows || before->cols != after->cols) return false;
    return strcmp(before->cells[cell], after->cells[cell]) != 0;
}
