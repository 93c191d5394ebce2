/* Chooses among the searches of solvers.h, and turns a winning order into an answer. */
#include "engines/link/shisen/shisen.h"

#include "core/board/unicode.h"
#include "engines/link/shisen/workspace.h"

#include <assert.h>

/* Past this, the pairs of a label are too many to name one by one. */
enum { MOST_PAIRS = 1 << 18 };
enum { MANY_PAIRS_PER_TILE = 16 };

enum { PLAYOUTS = 4, MOST_UNSWEPT = 4096, FIRST_TURN = 1 << 19, MOST_BEAM_TILES = 1 << 21 };

/* With very many copies nearly any play wins, and finding a move is all the work. */
static gw_status play_at_random(gw_shisen *shisen) {
    gw_layout *layout = &shisen->layout;
    for (uint64_t attempt = 0; attempt < PLAYOUTS; attempt++) {
        gw_random random = gw_random_stream(0, attempt);
        shisen->order.count = 0;
        if (attempt == 0 && layout->count > MOST_UNSWEPT)
            GW_TRY(gw_sweep_out(layout, &shisen->order));
        gw_status status = gw_play_out(shisen, &random, true);
        if (status != GW_END) return status;
        gw_return_all(layout);
    }
    return GW_WRONG;
}

/* The exact search proves losses, and the local one finds hard wins. They take ever
 * longer turns. */
static gw_status search_without_gravity(gw_shisen *shisen) {
    gw_layout *layout = &shisen->layout;
    GW_TRY(gw_start_pairings(&shisen->pairing, layout));
    gw_start_annealing(&shisen->annealing);
    for (uint64_t turn = FIRST_TURN;; turn += turn / 2) {
        gw_status status = gw_search_pairings(&shisen->pairing, layout, layout->search.steps + turn,
                                              &shisen->order);
        if (status == GW_WRONG)
            status =
                gw_anneal(&shisen->annealing, layout, layout->search.steps + turn, &shisen->order);
        if (status != GW_WRONG) return status;
    }
}

/* With few turns most lines of play lose, and a beam does far better than going deep. */
static gw_status search_by_positions(gw_shisen *shisen) {
    gw_layout *layout = &shisen->layout;
    GW_TRY(gw_start_positions(&shisen->positions, layout));
    bool wants_beam = layout->gravity && layout->search.turns < 2;
    for (size_t width = 1; wants_beam && width * layout->count <= MOST_BEAM_TILES; width *= 2) {
        uint64_t last_step = layout->search.steps + layout->search.steps / 8 + FIRST_TURN / 16;
        gw_status status =
            gw_search_positions(&shisen->positions, layout, last_step, &shisen->order);
        if (status == GW_WRONG)
            status = gw_search_beam(&shisen->beam, layout, width, &shisen->order);
        if (status != GW_WRONG) return status;
    }
    return gw_search_positions(&shisen->positions, layout, UINT64_MAX, &shisen->order);
}

gw_status gw_find_win(gw_shisen *shisen) {
    gw_layout *layout = &shisen->layout;
    GW_NEED(gw_reserve(layout->search.env, shisen->order, layout->count / 2 + 1));
    shisen->order.count = 0;
    if (layout->count == 0) return GW_OK;
    uint64_t pairs = gw_count_pairs(&layout->census);
    if (pairs > MANY_PAIRS_PER_TILE * (uint64_t)layout->count) {
        gw_status status = play_at_random(shisen);
        if (status != GW_WRONG) return status;
    }
    if (layout->gravity || pairs > MOST_PAIRS) return search_by_positions(shisen);
    return search_without_gravity(shisen);
}

/* A move names the cells that its tiles are on by then, so the order is played once more. */
static gw_status tell_moves(const gw_job *job, gw_shisen *shisen) {
    gw_layout *layout = &shisen->layout;
    GW_NEED(gw_reserve(job->env, shisen->moves, shisen->order.count) &&
            gw_reserve(job->env, shisen->labels, shisen->order.count));
    gw_return_all(layout);
    gw_paths_reset(&shisen->paths);
    for (size_t i = 0; i < shisen->order.count; i++) {
        gw_pair pair = shisen->order.at[i];
        shisen->moves.at[i] = gw_move_of(layout, pair);
        shisen->labels.at[i] = gw_label_of_tile(layout, pair.a);
        if (job->rules->details)
            GW_TRY(gw_trace(&layout->search, shisen->moves.at[i], &shisen->paths));
        assert(gw_are_alike(layout, pair));
        gw_take_pair(layout, pair);
    }
    assert(layout->left == 0);
    *job->answer = (gw_answer){.move_count = shisen->order.count,
                               .moves = shisen->moves.at,
                               .labels = shisen->labels.at,
                               .path_count = shisen->paths.list.count,
                               .paths = gw_paths_seal(&shisen->paths)};
    return GW_OK;
}

gw_status gw_solve_shisen(const gw_job *job) {
    gw_shisen *shisen = gw_workspace(job, sizeof *shisen);
    GW_NEED(shisen);
    GW_TRY(gw_layout_reset(job->env, &shisen->layout, job->rules, job->board, job->error));
    gw_status status = gw_find_win(shisen);
    GW_NEED(!shisen->layout.search.is_out_of_memory);
    if (status == GW_OK) return tell_moves(job, shisen);
    if (status != GW_END && status != GW_UNDECIDED) return status;
    job->answer->outcome = status == GW_END ? GW_IMPOSSIBLE : GW_UNKNOWN;
    return GW_OK;
}

void gw_put_move(gw_out *out, gw_move move) {
    const int32_t numbers[] = {move.from.row, move.from.col, move.to.row, move.to.col};
    for (size_t i = 0; i < GW_COUNT(numbers); i++) {
        gw_put_number(out, (uint64_t)numbers[i]);
        gw_put_char(out, i + 1 < GW_COUNT(numbers) ? ' ' : '\n');
    }
}

bool gw_parse_move(gw_slice line, gw_move *move) {
    int32_t *numbers[] = {&move->from.row, &move->from.col, &move->to.row, &move->to.col};
    for (size_t i = 0; i < GW_COUNT(numbers); i++) {
        uint64_t value;
        if (!gw_take_number(&line, &value) || value > INT32_MAX) return false;
        *numbers[i] = (int32_t)value;
        line = gw_skip_blanks(line);
    }
    return line.at == line.end;
}

void gw_put_move_list(gw_out *out, const gw_job *job) {
    static const char *const verdicts[] = {"SOLVABLE\n", "IMPOSSIBLE\n", "UNKNOWN\n"};
    gw_put(out, verdicts[job->answer->outcome]);
    for (size_t i = 0; i < job->answer->move_count; i++) gw_put_move(out, job->answer->moves[i]);
}
