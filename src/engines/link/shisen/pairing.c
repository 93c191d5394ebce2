/* Without gravity a removal only opens paths. So the order of play is free, and all that can lose
 * the game is which copies are paired. This guesses a pairing and plays it.
 *
 * If play stops with a set of tiles left, take any winning game and its first move that removes one
 * of them. All of them are still there, so that pair can be joined with only them on the board.
 * Hence "one of the pairs that touch the set, and can be joined now, is chosen" holds in every win.
 * That clause is the only pruning there is. */
#include "engines/link/shisen/solvers.h"

#include <assert.h>

enum { CONFLICTS_PER_RESTART = 32, EASY_CONFLICTS = 30 };

typedef struct game {
    gw_layout *layout;
    gw_matching *matching;
    uint32_t *tiles;
    uint8_t *released;
    uint32_t *culprits; /* labels */
    size_t culprit_count;
} game;

/* With `tile` second, since it is the one sure to be present. */
static gw_pair partnered(const gw_variable *variable, uint32_t tile) {
    gw_pair pair = variable->tiles;
    assert(tile == pair.a || tile == pair.b);
    return tile == pair.b ? pair : (gw_pair){pair.b, pair.a};
}

/* Moves the tiles that have left to just behind those present, among the first `count`. */
static void sort_out(game *g, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t tile = g->tiles[i];
        if (!gw_is_present(g->layout, tile)) continue;
        g->tiles[i] = g->tiles[kept];
        g->tiles[kept++] = tile;
    }
    assert(kept == g->layout->left);
}

static void put_back_to(game *g, size_t count) {
    while (g->layout->left < count) gw_put_back(g->layout, g->tiles[g->layout->left]);
}

/* Takes the tile with the first allowed partner that it can reach. False on a contradiction. */
static bool try_tile(game *g, uint32_t tile, bool may_change_plan, gw_pairs *order) {
    gw_matching *m = g->matching;
    if (gw_is_buried(g->layout, tile)) return true;
    for (uint32_t i = m->first_choice.at[tile]; i < m->first_choice.at[tile + 1]; i++) {
        const gw_variable *variable = &m->variables.at[m->choices.at[i]];
        if (variable->value == GW_FALSE || variable->tiles.a != tile) continue;
        bool is_unassigned = variable->value == GW_UNASSIGNED;
        bool was_ruled_out = is_unassigned && variable->last_value == GW_FALSE;
        if (was_ruled_out && !may_change_plan) continue;
        if (!gw_can_pair(g->layout, variable->tiles)) continue;
        if (is_unassigned) gw_matching_guess(m, gw_together(m->choices.at[i]));
        gw_play_pair(g->layout, variable->tiles, order);
        return gw_matching_propagate(m);
    }
    return true;
}

/* GW_OK once no allowed move is left, GW_WRONG on a contradiction. It keeps to the pairs of its
 * last attempt while it can, so that what went well is not lost. */
static gw_status play(game *g, gw_pairs *order) {
    put_back_to(g, g->layout->count);
    order->count = 0;
    bool may_change_plan = false;
    while (g->layout->left > 0) {
        GW_TRY(gw_may_search(g->layout));
        size_t before = g->layout->left;
        bool consistent = true;
        for (size_t i = 0; i < before && consistent; i++)
            if (gw_is_present(g->layout, g->tiles[i]))
                consistent = try_tile(g, g->tiles[i], may_change_plan, order);
        sort_out(g, before);
        if (!consistent) return GW_WRONG;
        bool is_stuck = g->layout->left == before;
        if (is_stuck && may_change_plan) break;
        may_change_plan = is_stuck;
    }
    return GW_OK;
}

static bool could_leave(game *g, uint32_t tile) {
    const gw_matching *m = g->matching;
    if (gw_is_buried(g->layout, tile)) return false;
    for (uint32_t i = m->first_choice.at[tile]; i < m->first_choice.at[tile + 1]; i++) {
        const gw_variable *variable = &m->variables.at[m->choices.at[i]];
        bool is_allowed = variable->value != GW_FALSE || g->released[m->choices.at[i]];
        if (is_allowed && gw_can_pair(g->layout, partnered(variable, tile))) return true;
    }
    return false;
}

static bool has_gone(const gw_layout *layout, gw_tally label) {
    for (uint32_t tile = label.first; tile < label.first + label.count; tile++)
        if (gw_is_present(layout, tile)) return false;
    return true;
}

/* Freeing a culprit was seen to clear the board. So once one has gone anyway, the rest
 * will follow. */
static bool will_clear(const game *g) {
    for (size_t i = 0; i < g->culprit_count; i++)
        if (has_gone(g->layout, g->layout->census.labels.at[g->culprits[i]])) return true;
    return g->layout->left == 0;
}

/* Lets every tile leave that can reach an allowed partner, even one that has gone. */
static gw_status relax(game *g) {
    for (size_t before = SIZE_MAX; g->layout->left < before && !will_clear(g);) {
        GW_TRY(gw_may_search(g->layout));
        before = g->layout->left;
        for (size_t i = 0; i < before; i++)
            if (could_leave(g, g->tiles[i])) gw_lift(g->layout, g->tiles[i]);
        sort_out(g, before);
    }
    return GW_OK;
}

/* Whether a literal of the trail forbids a pair that would let play go on. */
static bool holds_back(game *g, uint32_t literal) {
    if (!gw_is_negative(literal)) return false;
    const gw_variable *variable = &g->matching->variables.at[gw_variable_in(literal)];
    uint32_t tile = variable->tiles.a;
    if (!gw_is_present(g->layout, tile)) tile = variable->tiles.b;
    return gw_is_present(g->layout, tile) && gw_can_pair(g->layout, partnered(variable, tile));
}

/* Of the literal at that place on the trail. */
static uint32_t label_at(const game *g, size_t at) {
    const gw_matching *m = g->matching;
    const gw_variable *variable = &m->variables.at[gw_variable_in(m->trail.at[at])];
    return g->layout->label.at[variable->tiles.a];
}

/* Allows the pairs of a stretch of the trail again, unless that would let the whole board clear. */
static gw_status try_release(game *g, size_t start, size_t end) {
    const uint32_t *trail = g->matching->trail.at;
    bool matters = false;
    for (size_t at = start; at < end; at++) {
        g->released[gw_variable_in(trail[at])] = true;
        matters = matters || holds_back(g, trail[at]);
    }
    size_t before = g->layout->left;
    if (matters) GW_TRY(relax(g));
    if (!matters || !will_clear(g)) return GW_OK;
    put_back_to(g, before);
    g->culprits[g->culprit_count++] = label_at(g, start);
    for (size_t at = start; at < end; at++) g->released[gw_variable_in(trail[at])] = false;
    return GW_OK;
}

/* Shrinks the stuck set, and so its clause, by taking back choices that are not to blame: a label
 * at a time, the latest first. */
static gw_status explain(game *g) {
    gw_matching *m = g->matching;
    /* The start of the trail holds whatever is guessed. */
    size_t facts = m->level_starts.count > 0 ? m->level_starts.at[0] : m->trail.count;
    memset(g->released, false, m->variables.count);
    g->culprit_count = 0;
    size_t most_culprits =
        2 + m->learned / 4; /* short clauses repay their cost only on hard deals */
    size_t end = m->trail.count;
    while (end > facts && g->culprit_count < most_culprits) {
        size_t start = end - 1;
        while (start > facts && label_at(g, start - 1) == label_at(g, end - 1)) start--;
        GW_TRY(try_release(g, start, end));
        end = start;
    }
    m->conflict.count = 0;
    for (size_t at = facts; at < m->trail.count; at++) {
        uint32_t literal = m->trail.at[at];
        if (!g->released[gw_variable_in(literal)] && holds_back(g, literal))
            m->conflict.at[m->conflict.count++] = gw_negation(literal);
    }
    return g->layout->search.is_out_of_memory ? GW_NO_MEMORY : GW_OK;
}

gw_status gw_start_pairings(gw_pairing *work, gw_layout *layout) {
    assert(!layout->gravity);
    gw_env *env = layout->search.env;
    gw_matching *m = &work->matching;
    GW_NEED(gw_matching_reset(env, m, layout) && gw_reserve(env, work->tiles, layout->count) &&
            gw_reserve(env, work->released, m->variables.count) &&
            gw_reserve(env, work->culprits, m->variables.count));
    for (uint32_t tile = 0; tile < layout->count; tile++) work->tiles.at[tile] = tile;
    work->restarts = 1;
    work->patience = CONFLICTS_PER_RESTART;
    return GW_OK;
}

gw_status gw_search_pairings(gw_pairing *work, gw_layout *layout, uint64_t last_step,
                             gw_pairs *order) {
    gw_matching *m = &work->matching;
    game g = {layout, m, work->tiles.at, work->released.at, work->culprits.at, 0};
    gw_return_all(layout);
    while (layout->search.steps < last_step) {
        GW_TRY(gw_may_search(layout));
        if (gw_matching_propagate(m)) {
            if (work->patience == 0) {
                gw_matching_restart(m);
                work->restarts++;
                work->patience = CONFLICTS_PER_RESTART * gw_luby(work->restarts);
            }
            if (m->learned > EASY_CONFLICTS && gw_matching_guess_active(m)) continue;
            gw_status played = play(&g, order);
            if (played != GW_OK && played != GW_WRONG) return played;
            if (played == GW_OK && layout->left == 0) return GW_OK;
            if (played == GW_OK) GW_TRY(explain(&g));
        }
        GW_TRY(gw_matching_learn(m));
        if (work->patience > 0) work->patience--;
    }
    return GW_WRONG;
}
