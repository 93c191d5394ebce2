/* A game crosses as its saved text, so JavaScript holds no handle that it would have to free. */
#include "call.h"

#include <string.h>

static gw_status put_game(call *call) {
    size_t count;
    const gw_move *moves;
    GW_TRY(gw_game_save(call->game, json_open_string(call->out, "saved")));
    json_close_string(call->out);
    put_board(call->out, "board", gw_game_board(call->game));
    json_number(call->out, "tilesLeft", (int64_t)gw_game_tiles_left(call->game));
    json_bool(call->out, "gravity", gw_game_rules(call->game)->gravity);
    gw_game_history(call->game, &count);
    json_number(call->out, "played", (int64_t)count);
    GW_TRY(gw_game_moves(call->game, &moves, &count));
    put_moves(call->out, moves, count);
    return GW_OK;
}

gw_status start_game(call *call) {
    GW_TRY(take_board(call));
    GW_TRY(gw_game_start(call->game, &call->rules, call->board, &call->error));
    return put_game(call);
}

static gw_status play(call *call) {
    gw_move move;
    int32_t *numbers[] = {&move.from.row, &move.from.col, &move.to.row, &move.to.col};
    for (size_t i = 0; i < 4; i++) *numbers[i] = (int32_t)take_number(call);
    gw_path path;
    GW_TRY(gw_game_path(call->game, move, &path, &call->error));
    json_cells(call->out, "lastPath", path.cells, path.length);
    return gw_game_play(call->game, move, &call->error);
}

static gw_status advise(call *call) {
    gw_move hint;
    gw_game_limit_effort(call->game, (uint64_t)take_number(call));
    gw_status status = gw_game_hint(call->game, &hint);
    if (status == GW_OK) put_move(call->out, "hint", hint);
    bool winnable = status == GW_OK || !gw_game_tiles_left(call->game);
    const char *outlook = "unknown";
    if (status == GW_END) outlook = "impossible";
    if (winnable) outlook = "solvable";
    json_string(call->out, "outlook", outlook);
    return status == GW_END || status == GW_UNDECIDED ? GW_OK : status;
}

gw_status continue_game(call *call) {
    const char *saved = take_text(call);
    const char *action = take_text(call);
    GW_TRY(gw_game_load(call->game, saved, strlen(saved), &call->error));
    if (!strcmp(action, "advise")) return advise(call);
    if (!strcmp(action, "play")) GW_TRY(play(call));
    if (!strcmp(action, "undo")) gw_game_undo(call->game);
    if (!strcmp(action, "reshuffle"))
        GW_TRY(gw_game_reshuffle(call->game, (uint64_t)take_number(call), &call->error));
    return put_game(call);
}
