/* Whether a game can still be won, and how. The last winning line mostly survives a move with small
 * changes, and a lost game stays lost, so a search is seldom needed. */
#include "engines/link/shisen/game.h"

static void learn_line(gw_advisor *advisor, const gw_layout *layout) {
    for (size_t tile = 0; tile < layout->count; tile++) advisor->ranks.at[tile] = GW_NO_TILE;
    for (uint32_t rank = 0; rank < advisor->line.count; rank++) {
        gw_pair pair = advisor->line.at[rank];
        bool is_whole = GW_MAX(pair.a, pair.b) < layout->count && gw_is_present(layout, pair.a) &&
                        gw_is_present(layout, pair.b);
        if (!is_whole) continue;
        advisor->ranks.at[pair.a] = rank;
        advisor->ranks.at[pair.b] = rank;
    }
}

/* The move that is least against the line: its own earliest, or else one of tiles that it has no
 * use for. */
static gw_pair likeliest_move(const gw_advisor *advisor, const gw_pairs *moves) {
    gw_pair best = moves->at[0];
    uint64_t least = UINT64_MAX;
    for (size_t i = 0; i < moves->count; i++) {
        gw_pair move = moves->at[i];
        uint32_t first = advisor->ranks.at[move.a];
        uint32_t second = advisor->ranks.at[move.b];
        uint64_t broken_pairs = (uint64_t)(first != GW_NO_TILE) + (second != GW_NO_TILE);
        uint64_t reluctance = first == second ? first : UINT32_MAX + broken_pairs;
        if (reluctance < least) best = move;
        least = GW_MIN(least, reluctance);
    }
    return best;
}

static void take_back(gw_layout *layout, const gw_pairs *played) {
    for (size_t i = played->count; i > 0; i--) gw_return_pair(layout, played->at[i - 1]);
}

/* Plays along the old line into `attempt`. GW_END if that gets stuck. */
static gw_status follow_line(gw_advisor *advisor, gw_table *table) {
    gw_layout *layout = &table->layout;
    gw_pairs *moves = &table->listed;
    learn_line(advisor, layout);
    gw_status status = GW_OK;
    advisor->attempt.count = 0;
    while (status == GW_OK && layout->left > 0) {
        moves->count = 0;
        status = gw_list_moves(&table->lister, layout, moves);
        if (status == GW_OK && moves->count == 0) status = GW_END;
        if (status != GW_OK) break;
        gw_play_pair(layout, likeliest_move(advisor, moves), &advisor->attempt);
    }
    take_back(layout, &advisor->attempt);
    return status;
}

static uint64_t effort_of(const gw_game *game) {
    uint64_t effort = game->table->rules.effort > 0 ? game->table->rules.effort : UINT64_MAX;
    return game->most_effort > 0 ? GW_MIN(effort, game->most_effort) : effort;
}

/* Leaves a win in `attempt`. */
static gw_status search(gw_game *game, gw_outcome *outcome) {
    gw_layout *layout = &game->table->layout;
    gw_pairs *attempt = &game->advisor.attempt;
    gw_rules rules = game->table->rules;
    rules.effort = effort_of(game);
    rules.details = false;
    const gw_answer *answer;
    GW_TRY(gw_solve(game->solver, &rules, game->table->current, &answer, NULL));
    attempt->count = 0;
    for (size_t i = 0; i < answer->move_count; i++) {
        gw_move move = answer->moves[i];
        gw_pair pair = {gw_tile_on(layout, move.from), gw_tile_on(layout, move.to)};
        gw_play_pair(layout, pair, attempt);
    }
    take_back(layout, attempt);
    *outcome = answer->outcome;
    return GW_OK;
}

static gw_status look_ahead(gw_game *game, gw_outcome *outcome) {
    enum { MOST_FOLLOWED = 2048 }; /* tiles; following costs their square */
    gw_advisor *advisor = &game->advisor;
    gw_table *table = game->table;
    gw_layout *layout = &table->layout;
    GW_NEED(gw_reserve(&game->env, advisor->attempt, layout->count / 2 + 1) &&
            gw_reserve(&game->env, advisor->ranks, layout->count));
    layout->search.is_out_of_memory = false;
    layout->effort =
        layout->search.steps + GW_MIN(effort_of(game), UINT64_MAX - layout->search.steps);
    gw_status status = GW_END;
    if (advisor->line.count > 0 && layout->count <= MOST_FOLLOWED)
        status = follow_line(advisor, table);

    *outcome = GW_SOLVED;
    if (status == GW_END || status == GW_UNDECIDED) status = search(game, outcome);
    GW_TRY(status);
    if (*outcome == GW_SOLVED) GW_NEED(gw_copy_array(&game->env, advisor->line, advisor->attempt));
    return GW_OK;
}

gw_status gw_game_outlook(gw_game *game, gw_outcome *outcome) {
    gw_table *table = game->table;
    if (!table->is_outlook_known) {
        table->outlook = table->layout.left == 0 ? GW_SOLVED : GW_IMPOSSIBLE;
        if (table->layout.left > 0 && table->history.count < table->lost_from)
            GW_TRY(look_ahead(game, &table->outlook));
        if (table->outlook == GW_IMPOSSIBLE)
            table->lost_from = GW_MIN(table->lost_from, table->history.count);
        table->is_outlook_known = true;
    }
    *outcome = table->outlook;
    return GW_OK;
}

gw_status gw_game_hint(gw_game *game, gw_move *move) {
    gw_outcome outcome;
    GW_TRY(gw_game_outlook(game, &outcome));
    if (outcome == GW_UNKNOWN) return GW_UNDECIDED;
    if (outcome == GW_IMPOSSIBLE || gw_game_tiles_left(game) == 0) return GW_END;
    *move = gw_move_of(&game->table->layout, game->advisor.line.at[0]);
    return GW_OK;
}

void gw_game_limit_effort(gw_game *game, uint64_t steps) {
    game->most_effort = steps;
    if (game->table->outlook == GW_UNKNOWN) game->table->is_outlook_known = false;
}
