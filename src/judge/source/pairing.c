/* Puts a solution's steps beside the right frames. The two need not go in step, so they are aligned
 * as a diff aligns lines: a step goes beside the frame that changes the most of the same cells. */
#include "judge/source/trace.h"

#include "core/counter.h"

/* What one step or frame does to a grid. */
typedef struct changes {
    int rows, cols;
    uint32_t *cells; /* 0, or the fingerprint of what the cell has become */
} changes;

typedef struct side {
    changes at[GW_MOST_PAIRED];
    int count;
} side;

typedef struct alignment {
    side steps, frames;
    int best[GW_MOST_PAIRED + 1][GW_MOST_PAIRED + 1]; /* the worth of pairing those from these on */
} alignment;

/* NULL if there is no memory. */
static changes *add_changes(gw_env *env, side *to, int rows, int cols) {
    uint32_t *cells = gw_alloc(env, (size_t)rows * (size_t)cols * sizeof *cells);
    if (!cells) return NULL;
    changes *added = &to->at[to->count++];
    *added = (changes){rows, cols, cells};
    return added;
}

/* It is never 0. */
static uint32_t fingerprint_of(const char *label) {
    uint32_t hash = (uint32_t)gw_hash_text(gw_slice_of(label));
    return GW_MAX(hash, 1);
}

static gw_status add_step(gw_env *env, side *steps, const gw_trace_step *step) {
    changes *added = add_changes(env, steps, step->after[0]->rows, step->after[0]->cols);
    GW_NEED(added);
    for (size_t grid = 0; grid < step->grid_count; grid++) {
        const gw_snapshot *after = step->after[grid];
        if (after->rows != added->rows || after->cols != added->cols) continue;
        for (int cell = 0; cell < added->rows * added->cols; cell++)
            if (gw_step_changes(step, grid, cell))
                added->cells[cell] = fingerprint_of(after->cells[cell]);
    }
    return GW_OK;
}

static gw_status add_frame(gw_env *env, side *frames, const gw_frame *frame,
                           const gw_board *before) {
    changes *added =
        add_changes(env, frames, gw_board_rows(frame->board), gw_board_cols(frame->board));
    GW_NEED(added);
    if (frame->scene == GW_SCENE_START) return GW_OK;
    for (int cell = 0; cell < added->rows * added->cols; cell++) {
        int row = cell / added->cols;
        int col = cell % added->cols;
        gw_cell now = gw_board_get(frame->board, row, col);
        if (now == gw_board_get(before, row, col) && frame->marks[cell] != GW_CHOSEN) continue;
        gw_scratch scratch;
        const char *label = now == GW_EMPTY ? "." : gw_board_label(frame->board, now, scratch);
        added->cells[cell] = fingerprint_of(label);
    }
    return GW_OK;
}

static gw_status add_frames(gw_env *env, side *frames, gw_story *story) {
    gw_board *before = gw_board_new(&env->setup);
    gw_status status = before ? GW_OK : GW_NO_MEMORY;
    while (status == GW_OK && frames->count < GW_MOST_PAIRED) {
        const gw_frame *frame;
        status = gw_story_next(story, &frame);
        if (status == GW_OK) status = add_frame(env, frames, frame, before);
        if (status == GW_OK) status = gw_board_copy(before, frame->board);
    }
    gw_board_free(before);
    gw_story_rewind(story);
    return status == GW_NO_MEMORY ? status : GW_OK; /* a user's own problem has no frames */
}

/* Any pair is worth a little, so that few steps stand alone. */
static int worth_of_pair(const changes *a, const changes *b) {
    enum { FOR_SAME_CELL = 30, FOR_SAME_CHANGE = 100 };
    int sum = 0;
    int changed_cells = 0;
    for (int row = 0; row < a->rows && row < b->rows; row++) {
        for (int col = 0; col < a->cols && col < b->cols; col++) {
            uint32_t in_a = a->cells[row * a->cols + col];
            uint32_t in_b = b->cells[row * b->cols + col];
            if (in_a && in_b) sum += in_a == in_b ? FOR_SAME_CHANGE : FOR_SAME_CELL;
            if (in_a || in_b) changed_cells++;
        }
    }
    return changed_cells > 0 ? 1 + sum / changed_cells : 1;
}

static int best_if_paired(const alignment *alignment, int step, int frame) {
    return worth_of_pair(&alignment->steps.at[step], &alignment->frames.at[frame]) +
           alignment->best[step + 1][frame + 1];
}

static void weigh(alignment *alignment) {
    for (int step = alignment->steps.count - 1; step >= 0; step--) {
        for (int frame = alignment->frames.count - 1; frame >= 0; frame--) {
            int if_paired = best_if_paired(alignment, step, frame);
            int if_apart =
                GW_MAX(alignment->best[step + 1][frame], alignment->best[step][frame + 1]);
            alignment->best[step][frame] = GW_MAX(if_paired, if_apart);
        }
    }
}

static gw_trace_page best_page(const alignment *alignment, int step, int frame) {
    if (step == alignment->steps.count) return (gw_trace_page){GW_UNPAIRED, frame};
    if (frame == alignment->frames.count) return (gw_trace_page){step, GW_UNPAIRED};
    int best = alignment->best[step][frame];
    if (best == best_if_paired(alignment, step, frame)) return (gw_trace_page){step, frame};
    if (best == alignment->best[step + 1][frame]) return (gw_trace_page){step, GW_UNPAIRED};
    return (gw_trace_page){GW_UNPAIRED, frame};
}

gw_status gw_pair_with_frames(gw_grid_trace *trace, gw_story *story) {
    gw_env *env = &trace->env;
    alignment *alignment = gw_alloc(env, sizeof *alignment);
    GW_NEED(alignment);
    for (size_t i = 0; i < trace->steps.count && i < GW_MOST_PAIRED; i++)
        GW_TRY(add_step(env, &alignment->steps, &trace->steps.at[i]));
    GW_TRY(add_frames(env, &alignment->frames, story));
    weigh(alignment);
    for (int step = 0, frame = 0;
         step < alignment->steps.count || frame < alignment->frames.count;) {
        gw_trace_page next = best_page(alignment, step, frame);
        GW_NEED(gw_push(env, trace->pages, next));
        if (next.step != GW_UNPAIRED) step++;
        if (next.frame != GW_UNPAIRED) frame++;
    }
    return GW_OK;
}
