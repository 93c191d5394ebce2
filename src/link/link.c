/* A label that was found blocked sleeps until a removal could have opened a path for it. Any new
 * path crosses a freed cell, and one of its two halves has at most half of the turns: so waking
 * the labels that the freed cells see within that many turns misses none. Looking round corners is
 * dear, though, and a label with a tile closed in needs none of it: a neighbour must go first. */
#include "link/link.h"

#include "board/census.h"
#include "board/notation.h"
#include "link/search.h"

typedef struct workspace {
    gw_census census;
    gw_search search;
    gw_set awake;
    gw_set exposed; /* asleep, with neither tile closed in */
    size_t exposed_count;
    GW_ARRAY(gw_move) moves;
    GW_ARRAY(gw_cell) labels;
    gw_paths paths;
} workspace;

static gw_status check_pairs(const gw_job *job, const gw_census *census) {
    const gw_board *board = job->board;
    for (size_t i = 0; i < census->labels.count; i++) {
        gw_tally label = census->labels.at[i];
        if (label.count == 2) continue;
        gw_scratch scratch;
        const char *text = gw_board_label(board, label.cell, scratch);
        gw_pos pos = gw_find_copy(board, label.cell, label.count == 1 ? 0 : 2);
        if (label.count == 1)
            return gw_blame(job->error, GW_BAD_INPUT, board, pos, "%s has no partner", text);
        return gw_blame(job->error, GW_BAD_INPUT, board, pos,
                        "%s appears %u times; link needs exactly 2, shisen takes any even number",
                        text, (unsigned)label.count);
    }
    return GW_OK;
}

static bool is_closed_in(const gw_sight *sight, gw_pos pos) {
    gw_span across = gw_look(sight, pos, GW_ACROSS), down = gw_look(sight, pos, GW_DOWN);
    return across.high - across.low == 2 && down.high - down.low == 2;
}

static void wake(workspace *w, size_t label) {
    w->exposed_count -= gw_set_has(&w->exposed, label);
    gw_set_remove(&w->exposed, label);
    gw_set_add(&w->awake, label);
}

static void wake_around(workspace *w, const gw_board *board, gw_pos freed) {
    enum { FEW = 8 };
    int32_t turns = w->search.turns / 2;
    if (turns && w->exposed_count <= FEW) {
        GW_EACH (label, &w->exposed) wake(w, label);
        turns = 0;
    }
    gw_cast_rays(&w->search, freed, turns);
    for (size_t i = 0; i < 2 * w->search.rays.count; i++) {
        gw_pos end = gw_ray_end(&w->search.rays.at[i / 2], i % 2);
        if (gw_is_inside(board, end) && gw_cell_is_tile(gw_cell_on(board, end)))
            wake(w, gw_census_find(&w->census, gw_cell_on(board, end)));
    }
}

static bool can_go(gw_search *search, gw_move move, gw_method method) {
    switch (method) {
    case GW_BFS: return gw_join_by_rays(search, move);
    case GW_DIJKSTRA: return gw_join_by_walking(search, move);
    default: return gw_join(search, move);
    }
}

static gw_status play(const gw_job *job, workspace *w) {
    size_t labels = w->census.labels.count, moves = 0;
    GW_NEED(gw_set_reset(job->env, &w->awake, labels) &&
            gw_set_reset(job->env, &w->exposed, labels));
    for (size_t label = 0; label < labels; label++) gw_set_add(&w->awake, label);
    w->exposed_count = 0;
    for (size_t label, tests = 1; (label = gw_set_next(&w->awake, 0)) != GW_NONE; tests++) {
        if (tests % 256 == 0 && !gw_report(job->env, GW_SEARCHING, tests)) return GW_CANCELLED;
        gw_set_remove(&w->awake, label);
        gw_move move = {w->census.tiles.at[2 * label], w->census.tiles.at[2 * label + 1]};
        if (!can_go(&w->search, move, job->rules->method)) {
            if (is_closed_in(&w->search.sight, move.from) ||
                is_closed_in(&w->search.sight, move.to))
                continue;
            gw_set_add(&w->exposed, label);
            w->exposed_count++;
            continue;
        }
        if (job->rules->details) GW_TRY(gw_trace(&w->search, move, &w->paths));
        w->moves.at[moves] = move;
        w->labels.at[moves++] = w->census.labels.at[label].cell;
        gw_sight_vacate(&w->search.sight, move.from);
        gw_sight_vacate(&w->search.sight, move.to);
        wake_around(w, job->board, move.from);
        wake_around(w, job->board, move.to);
    }
    GW_NEED(!w->search.starved);
    job->answer->outcome = moves == labels ? GW_SOLVED : GW_IMPOSSIBLE;
    job->answer->move_count = moves;
    return GW_OK;
}

static gw_status solve_any(const gw_job *job, workspace *w) {
    gw_env *env = job->env;
    GW_TRY(gw_census_count(env, &w->census, job->board, job->error));
    GW_TRY(check_pairs(job, &w->census));
    GW_NEED(gw_census_locate(env, &w->census, job->board) &&
            gw_search_reset(env, &w->search, job->board, job->rules));
    GW_NEED(gw_reserve(env, w->moves, w->census.labels.count) &&
            gw_reserve(env, w->labels, w->census.labels.count));
    gw_paths_reset(&w->paths);
    GW_TRY(play(job, w));
    job->answer->paths = gw_paths_seal(&w->paths);
    job->answer->path_count = w->paths.list.count;
    return GW_OK;
}

gw_status gw_solve_link(const gw_job *job) {
    const gw_rules *rules = job->rules;
    workspace *w = gw_workspace(job, sizeof *w);
    GW_NEED(w && gw_reserve(job->env, w->moves, GW_LETTERS) &&
            gw_reserve(job->env, w->labels, GW_LETTERS));
    bool judges_game =
        rules->turns == 1 && !rules->outside && rules->method <= GW_DIRECT && !rules->details;
    if (!judges_game || !gw_solve_letters(job, w->moves.at, w->labels.at))
        GW_TRY(solve_any(job, w));
    job->answer->moves = w->moves.at;
    job->answer->labels = w->labels.at;
    return GW_OK;
}

void gw_put_order(gw_out *out, const gw_job *job) {
    const gw_answer *answer = job->answer;
    if (answer->outcome != GW_SOLVED) {
        gw_put(out, "IMPOSSIBLE\n");
        return;
    }
    bool spaced = !gw_board_is_packed(job->board);
    for (size_t i = 0; i < answer->move_count; i++) {
        if (i && spaced) gw_put_char(out, ' ');
        gw_put_label(out, job->board, answer->labels[i]);
    }
    gw_put_char(out, '\n');
}
