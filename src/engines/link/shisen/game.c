/* A game in progress: its moves are checked, made and taken back on a layout. */
#include "engines/link/shisen/game.h"

#include "engines/link/shisen/shisen.h"

#include <assert.h>

static void free_table(gw_table *table) {
    if (!table) return;
    gw_board_free(table->dealt);
    gw_board_free(table->current);
    gw_env_free(table);
}

/* With no board, one of no cells. */
static gw_status lay_table(gw_table *table, const gw_rules *rules, const gw_board *board,
                           gw_error *error) {
    table->rules = *rules;
    table->lost_from = SIZE_MAX;
    table->dealt = gw_board_new(&table->env.setup);
    table->current = gw_board_new(&table->env.setup);
    GW_NEED(table->dealt && table->current);
    if (board) GW_TRY(gw_board_copy(table->dealt, board));
    GW_TRY(gw_board_copy(table->current, table->dealt));
    /* Errors point into the text of the caller's board; after that the copy stands in for it. */
    GW_TRY(
        gw_layout_reset(&table->env, &table->layout, rules, board ? board : table->dealt, error));
    table->layout.board = table->dealt;
    GW_NEED(gw_reserve(&table->env, table->played, table->layout.count / 2) &&
            gw_reserve(&table->env, table->history, table->layout.count / 2));
    return GW_OK;
}

static gw_status replace_table(gw_game *game, const gw_rules *rules, const gw_board *board,
                               gw_error *error) {
    gw_table *table = gw_env_new(&game->env.setup, sizeof *table);
    if (!table) return gw_finish(error, GW_NO_MEMORY);
    gw_status status = lay_table(table, rules, board, error);
    if (status != GW_OK) {
        free_table(table);
        return gw_finish(error, status);
    }
    free_table(game->table);
    game->table = table;
    return GW_OK;
}

gw_game *gw_game_new(const gw_setup *setup) {
    gw_game *game = gw_env_new(setup, sizeof *game);
    if (!game) return NULL;
    gw_rules rules = gw_default_rules(gw_puzzle_find("shisen"));
    game->solver = gw_solver_new(setup);
    if (game->solver && replace_table(game, &rules, NULL, NULL) == GW_OK) return game;
    gw_game_free(game);
    return NULL;
}

void gw_game_free(gw_game *game) {
    if (!game) return;
    free_table(game->table);
    gw_solver_free(game->solver);
    gw_env_free(game);
}

gw_status gw_game_start(gw_game *game, const gw_rules *rules, const gw_board *board,
                        gw_error *error) {
    GW_TRY(gw_rules_check(rules, error));
    if (rules->puzzle->kind != GW_SHISEN)
        return gw_fail(error, GW_BAD_REQUEST, "a game needs the rules of shisen");
    return replace_table(game, rules, board, error);
}

const gw_rules *gw_game_rules(const gw_game *game) {
    return &game->table->rules;
}

const gw_board *gw_game_board(const gw_game *game) {
    return game->table->current;
}

const gw_move *gw_game_history(const gw_game *game, size_t *count) {
    *count = game->table->history.count;
    return game->table->history.at;
}

size_t gw_game_tiles_left(const gw_game *game) {
    return game->table->layout.left;
}

gw_status gw_game_moves(gw_game *game, const gw_move **moves, size_t *count) {
    gw_table *table = game->table;
    gw_layout *layout = &table->layout;
    table->legal.count = 0;
    layout->search.is_out_of_memory = false;
    for (uint32_t tile = 0; tile < layout->count; tile++) {
        if (!gw_is_present(layout, tile)) continue;
        gw_tally copies = layout->census.labels.at[layout->label.at[tile]];
        for (uint32_t other = tile + 1; other < copies.first + copies.count; other++) {
            gw_pair pair = {tile, other};
            if (gw_is_present(layout, other) && gw_can_pair(layout, pair))
                GW_NEED(gw_push(&table->env, table->legal, gw_move_of(layout, pair)));
        }
    }
    *moves = table->legal.at;
    *count = table->legal.count;
    return layout->search.is_out_of_memory ? GW_NO_MEMORY : GW_OK;
}

/* NULL if the pair can go. */
static const char *fault_of(gw_layout *layout, gw_pair pair) {
    if (pair.a == GW_NO_TILE || pair.b == GW_NO_TILE) return N_("there is no tile on that cell");
    if (pair.a == pair.b) return N_("a tile cannot pair with itself");
    if (!gw_are_alike(layout, pair)) return N_("the two tiles are not alike");
    if (!gw_can_pair(layout, pair)) return N_("no path joins the two tiles");
    return NULL;
}

static gw_status check_move(gw_layout *layout, gw_move move, gw_pair *pair, gw_error *error) {
    *pair = (gw_pair){gw_tile_on(layout, move.from), gw_tile_on(layout, move.to)};
    layout->search.is_out_of_memory = false;
    const char *fault = fault_of(layout, *pair);
    GW_NEED(!layout->search.is_out_of_memory);
    if (!fault) return GW_OK;
    gw_pos blamed = pair->a == GW_NO_TILE ? move.from : move.to;
    gw_describe(error, GW_NO_PLACE, blamed, "%-s", fault);
    return GW_WRONG;
}

gw_status gw_game_path(gw_game *game, gw_move move, gw_path *path, gw_error *error) {
    gw_table *table = game->table;
    gw_pair pair;
    gw_paths_reset(&table->path);
    gw_status status = check_move(&table->layout, move, &pair, error);
    if (status == GW_OK) status = gw_trace(&table->layout.search, move, &table->path);
    if (status == GW_OK) *path = *gw_paths_seal(&table->path);
    return gw_finish(error, status);
}

static void show_column(gw_table *table, int32_t col) {
    for (gw_pos pos = {0, col}; pos.row < table->current->rows; pos.row++) {
        if (gw_cell_is_wall(gw_cell_on(table->current, pos))) continue;
        uint32_t tile = gw_tile_on(&table->layout, pos);
        gw_cell cell = GW_EMPTY;
        if (tile != GW_NO_TILE) cell = gw_label_of_tile(&table->layout, tile);
        gw_store_cell_on(table->current, pos, cell);
    }
}

/* Brings `current` up to date after a move was made or taken back. */
static void show_change(gw_table *table, gw_move move) {
    table->is_outlook_known = false;
    if (table->history.count < table->lost_from) table->lost_from = SIZE_MAX;
    if (table->history.count <= 1) /* the first move lets the floating tiles of every column fall */
        for (int32_t col = 0; col < table->current->cols; col++) show_column(table, col);
    show_column(table, move.from.col);
    show_column(table, move.to.col);
}

gw_status gw_game_play(gw_game *game, gw_move move, gw_error *error) {
    gw_table *table = game->table;
    gw_pair pair;
    GW_TRY(gw_finish(error, check_move(&table->layout, move, &pair, error)));
    gw_play_pair(&table->layout, pair, &table->played);
    table->history.at[table->history.count++] = move;
    show_change(table, move);
    return GW_OK;
}

gw_status gw_game_undo(gw_game *game) {
    gw_table *table = game->table;
    assert(table->played.count == table->history.count);
    if (table->history.count == 0) return GW_END;
    table->history.count--;
    table->played.count--;
    gw_return_pair(&table->layout, table->played.at[table->played.count]);
    show_change(table, table->history.at[table->history.count]);
    return GW_OK;
}

gw_status gw_game_reshuffle(gw_game *game, uint64_t seed, gw_error *error) {
    gw_board *board = gw_board_new(&game->env.setup);
    if (!board) return gw_finish(error, GW_NO_MEMORY);
    gw_rules rules = game->table->rules;
    gw_job job = {.env = &game->env, .rules = &rules, .error = error, .workspace = &game->dealer};
    gw_random random = gw_random_stream(seed, 0);
    gw_status status = gw_board_copy(board, game->table->current);
    if (status == GW_OK) status = gw_redeal(&job, &random, board);
    if (status == GW_OK) status = replace_table(game, &rules, board, error);
    gw_board_free(board);
    return gw_finish(error, status);
}
