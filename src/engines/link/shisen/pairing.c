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
static void sort_out(game *game, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t tile = game->tiles[i];
        if (!gw_is_present(game->layout, tile)) continue;
        game->tiles[i] = game->tiles[kept];
        game->tiles[kept++] = tile;
    }
    assert(kept == game->layout->left);
}

static void put_back_to(game *game, size_t count) {
    while (game->layout->left < count) gw_put_back(game->layout, game->tiles[game->layout->left]);
}

/* Takes the tile with the first allowed partner that it can reach. False on a contradiction. */
static bool try_tile(game *game, uint32_t tile, bool may_change_plan, gw_pairs *order) {
    gw_matching *matching = game->matching;
    if (gw_is_buried(game->layout, tile)) return true;
    for (uint32_t i = matching->first_choice.at[tile]; i < matching->first_choice.at[tile + 1];
         i++) {
        const gw_variable *variable = &matching->variables.at[matching->choices.at[i]];
        if (variable->value == GW_FALSE || variable->tiles.a != tile) continue;
        bool is_unassigned = variable->value == GW_UNASSIGNED;
        bool was_ruled_out = is_unassigned && variable->last_value == GW_FALSE;
        if (was_ruled_out && !may_change_plan) continue;
        if (!gw_can_pair(game->layout, variable->tiles)) continue;
        if (is_unassigned) gw_matching_guess(matching, gw_together(matching->choices.at[i]));
        gw_play_pair(game->layout, variable->tiles, order);
        return gw_matching_propagate(matching);
    }
    return true;
}

/* GW_OK once no allowed move is left, GW_WRONG on a contradiction. It keeps to the pairs of its
 * last attempt while it can, so that what went well is not lost. */
static gw_status play(game *game, gw_pairs *order) {
    put_back_to(game, game->layout->count);
    order->count = 0;
    bool may_change_plan = false;
    while (game->layout->left > 0) {
        GW_TRY(gw_may_search(game->layout));
        size_t before = game->layout->left;
        bool consistent = true;
        for (size_t i = 0; i < before && consistent; i++)
            if (gw_is_present(game->layout, game->tiles[i]))
                consistent = try_tile(game, game->tiles[i], may_change_plan, order);
        sort_out(game, before);
        if (!consistent) return GW_WRONG;
        bool is_stuck = game->layout->left == before;
        if (is_stuck && may_change_plan) break;
        may_change_plan = is_stuck;
    }
    return GW_OK;
}

static bool could_leave(game *game, uint32_t tile) {
    const gw_matching *matching = game->matching;
    if (gw_is_buried(game->layout, tile)) return false;
    for (uint32_t i = matching->first_choice.at[tile]; i < matching->first_choice.at[tile + 1];
         i++) {
        const gw_variable *variable = &matching->variables.at[matching->choices.at[i]];
        bool is_allowed = variable->value != GW_FALSE || game->released[matching->choices.at[i]];
        if (is_allowed && gw_can_pair(game->layout, partnered(variable, tile))) return true;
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
static bool will_clear(const game *game) {
    for (size_t i = 0; i < game->culprit_count; i++)
        if (has_gone(game->layout, game->layout->census.labels.at[game->culprits[i]])) return true;
    return game->layout->left == 0;
}

/* Lets every tile leave that can reach an allowed partner, even one that has gone. */
static gw_status relax(game *game) {
    for (size_t before = SIZE_MAX; game->layout->left < before && !will_clear(game);) {
        GW_TRY(gw_may_search(game->layout));
        before = game->layout->left;
        for (size_t i = 0; i < before; i++)
            if (could_leave(game, game->tiles[i])) gw_lift(game->layout, game->tiles[i]);
        sort_out(game, before);
    }
    return GW_OK;
}

/* Whether a literal of the trail forbids a pair that would let play go on. */
static bool holds_back(game *game, uint32_t literal) {
    if (!gw_is_negative(literal)) return false;
    const gw_variable *variable = &game->matching->variables.at[gw_variable_in(literal)];
    uint32_t tile = variable->tiles.a;
    if (!gw_is_present(game->layout, tile)) tile = variable->tiles.b;
    return gw_is_present(game->layout, tile) &&
           gw_can_pair(game->layout, partnered(variable, tile));
}

/* Of the literal at that place on the trail. */
static uint32_t label_at(const game *game, size_t at) {
    const gw_matching *matching = game->matching;
    const gw_variable *variable = &matching->variables.at[gw_variable_in(matching->trail.at[at])];
    return game->layout->label.at[variable->tiles.a];
}

/* Allows the pairs of a stretch of the trail again, unless that would let the whole board clear. */
static gw_status try_release(game *game, size_t start, size_t end) {
    const uint32_t *trail = game->matching->trail.at;
    bool matters = false;
    for (size_t at = start; at < end; at++) {
        game->released[gw_variable_in(trail[at])] = true;
        matters = matters || holds_back(game, trail[at]);
    }
    size_t before = game->layout->left;
    if (matters) GW_TRY(relax(game));
    if (!matters || !will_clear(game)) return GW_OK;
    put_back_to(game, before);
    game->culprits[game->culprit_count++] = label_at(game, start);
    for (size_t at = start; at < end; at++) game->released[gw_variable_in(trail[at])] = false;
    return GW_OK;
}

/* Shrinks the stuck set, and so its clause, by taking back choices that are not to blame: a label
 * at a time, the latest first. */
static gw_status explain(game *game) {
    gw_matching *matching = game->matching;
    /* The start of the trail holds whatever is guessed. */
    size_t facts =
        matching->level_starts.count > 0 ? matching->level_starts.at[0] : matching->trail.count;
    memset(game->released, false, matching->variables.count);
    game->culprit_count = 0;
    size_t most_culprits =
        2 + matching->learned / 4; /* short clauses repay their cost only on hard deals */
    size_t end = matching->trail.count;
    while (end > facts && game->culprit_count < most_culprits) {
        size_t start = end - 1;
        while (start > facts && label_at(game, start - 1) == label_at(game, end - 1)) start--;
        GW_TRY(try_release(game, start, end));
        end = start;
    }
    matching->conflict.count = 0;
    for (size_t at = facts; at < matching->trail.count; at++) {
        uint32_t literal = matching->trail.at[at];
        if (!game->released[gw_variable_in(literal)] && holds_back(game, literal))
            matching->conflict.at[matching->conflict.count++] = gw_negation(literal);
    }
    return game->layout->search.is_out_of_memory ? GW_NO_MEMORY : GW_OK;
}

gw_status gw_start_pairings(gw_pairing *work, gw_layout *layout) {
    assert(!layout->gravity);
    gw_env *env = layout->search.env;
    gw_matching *matching = &work->matching;
    GW_NEED(gw_matching_reset(env, matching, layout) &&
            gw_reserve(env, work->tiles, layout->count) &&
            gw_reserve(env, work->released, matching->variables.count) &&
            gw_reserve(env, work->culprits, matching->variables.count));
    for (uint32_t tile = 0; tile < layout->count; tile++) work->tiles.at[tile] = tile;
    work->restarts = 1;
    work->patience = CONFLICTS_PER_RESTART;
    return GW_OK;
}

gw_status gw_search_pairings(gw_pairing *work, gw_layout *layout, uint64_t last_step,
                             gw_pairs *order) {
    gw_matching *matching = &work->matching;
    game game = {layout, matching, work->tiles.at, work->released.at, work->culprits.at, 0};
    gw_return_all(layout);
    while (layout->search.steps < last_step) {
        GW_TRY(gw_may_search(layout));
        if (gw_matching_propagate(matching)) {
            if (work->patience == 0) {
                gw_matching_restart(matching);
                work->restarts++;
                work->patience = CONFLICTS_PER_RESTART * gw_luby(work->restarts);
            }
            if (matching->learned > EASY_CONFLICTS && gw_matching_guess_active(matching)) continue;
            gw_status played = play(&game, order);
            if (played != GW_OK && played != GW_WRONG) return played;
            if (played == GW_OK && layout->left == 0) return GW_OK;
            if (played == GW_OK) GW_TRY(explain(&game));
        }
        GW_TRY(gw_matching_learn(matching));
        if (work->patience > 0) work->patience--;
    }
    return GW_WRONG;
}
