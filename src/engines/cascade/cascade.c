/* Plays a cascade on the fastest engine that takes the board: chains, lanes, or else the field. */
#include "engines/cascade/cascade.h"

#include "core/board/notation.h"
#include "engines/cascade/chains.h"
#include "engines/cascade/field.h"
#include "engines/kernel/kernel.h"

enum { ROUNDS_PER_REPORT = 64 };

typedef struct workspace {
    gw_field field;
    gw_chain_labels labels;
    gw_u32s rounds;
} workspace;

size_t gw_usual_match_size(gw_match match) {
    static const size_t sizes[] = {[GW_SQUARE] = 2, [GW_LINE] = 3, [GW_GROUP] = 4};
    return sizes[match];
}

static bool takes_size_from_board(const gw_rules *rules) {
    return rules->size == 0 && gw_notation_of(rules->puzzle)->header == GW_ROWS_K;
}

size_t gw_size_by_rules(const gw_rules *rules) {
    return rules->size > 0 ? (size_t)rules->size : gw_usual_match_size(rules->match);
}

gw_status gw_match_size(const gw_rules *rules, const gw_board *board, size_t *size,
                        gw_error *error) {
    if (!takes_size_from_board(rules)) {
        *size = gw_size_by_rules(rules);
        return GW_OK;
    }
    if (board->extra_count > 0 && board->extras[0] > 0) {
        *size = board->extras[0];
        return GW_OK;
    }
    return gw_blame(error, GW_BAD_INPUT, board, ((gw_pos){0, 0}),
                    "K is missing; put the header ROWS K before the rows, or give a size");
}

bool gw_is_groups_of_four(const gw_rules *rules) {
    return rules->match == GW_GROUP && !takes_size_from_board(rules) &&
           gw_size_by_rules(rules) == 4;
}

static bool run_as_chain(const gw_job *job, workspace *workspace) {
    const gw_board *board = job->board;
    gw_chain chain;
    gw_chains_job one = {.cells = board->cells,
                         .rows = (size_t)board->rows,
                         .cols = (size_t)board->cols,
                         .stride = board->stride,
                         .count = 1,
                         .chains = &chain,
                         .rounds = workspace->rounds.at};
    if (board->wide || !gw_try_chains(job->env, &workspace->labels, &one)) return false;
    workspace->rounds.count = chain.rounds;
    job->answer->cleared = chain.cleared;
    return true;
}

static bool run_in_lanes(const gw_job *job, workspace *workspace, size_t size, gw_board *final) {
    const gw_board *board = job->board;
    bool fits = !board->wide && GW_MAX(board->rows, board->cols) <= GW_LANES_SIDE;
    if (!job->env->kernels->cascade || !fits || size != gw_usual_match_size(job->rules->match))
        return false;
    gw_lanes_job lanes = {.cells = board->cells,
                          .rows = (size_t)board->rows,
                          .cols = (size_t)board->cols,
                          .match = job->rules->match,
                          .rounds = workspace->rounds.at,
                          .final_cells = final ? final->store.at : NULL};
    if (!job->env->kernels->cascade(&lanes)) return false;
    workspace->rounds.count = lanes.round_count;
    return true;
}

static gw_status run_on_field(const gw_job *job, workspace *workspace, size_t size,
                              gw_board *final) {
    GW_NEED(gw_field_load(job->env, &workspace->field, job->board));
    gw_field_drop(&workspace->field);
    workspace->rounds.count = 0;
    for (;;) {
        size_t count;
        GW_TRY(gw_field_match(&workspace->field, job->rules->match, size, &count));
        if (count == 0) break;
        GW_NEED(gw_push(job->env, workspace->rounds, (uint32_t)count));
        bool is_time_to_report = workspace->rounds.count % ROUNDS_PER_REPORT == 0;
        if (is_time_to_report && !gw_report(job->env, GW_SEARCHING, workspace->rounds.count))
            return GW_CANCELLED;
        gw_field_drop_lazily(&workspace->field, size);
    }
    gw_field_unpark(&workspace->field);
    if (final) gw_field_store(&workspace->field, final);
    return GW_OK;
}

static gw_status solve(const gw_job *job, gw_board *final) {
    size_t size;
    GW_TRY(gw_match_size(job->rules, job->board, &size, job->error));
    workspace *workspace = gw_workspace(job, sizeof *workspace);
    GW_NEED(workspace &&
            gw_reserve(job->env, workspace->rounds, GW_LANES_SIDE * GW_LANES_SIDE / 3));
    if (final) GW_TRY(gw_board_copy(final, job->board));
    gw_answer *answer = job->answer;
    bool may_be_chain = !final && job->rules->match == GW_GROUP && size == 4;
    if (!may_be_chain || !run_as_chain(job, workspace)) {
        if (!run_in_lanes(job, workspace, size, final))
            GW_TRY(run_on_field(job, workspace, size, final));
        for (size_t i = 0; i < workspace->rounds.count; i++)
            answer->cleared += workspace->rounds.at[i];
    }
    answer->board = final;
    answer->rounds = workspace->rounds.at;
    answer->round_count = workspace->rounds.count;
    return GW_OK;
}

gw_status gw_solve_cascade(const gw_job *job) {
    return solve(job, job->rules->details ? job->result : NULL);
}

gw_status gw_solve_cascade_board(const gw_job *job) {
    return solve(job, job->result);
}
