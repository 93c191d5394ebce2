/* Tells the moves of link, and with the help of shisen.c those of shisen. */
#include "draw/moves.h"

#include "core/board/census.h"

enum { MOST_EXPLAINED = 4 };

static gw_status point_out(gw_story *s, gw_move pair) {
    gw_scratch scratch;
    const char *label = gw_board_label(s->shown, gw_cell_on(s->shown, pair.from), scratch);
    s->label.count = 0;
    GW_NEED(gw_append(&s->env, &s->label, label, strlen(label)));
    s->frame.label = s->label.at;
    *gw_mark_at(s, pair.from) = GW_CHOSEN;
    *gw_mark_at(s, pair.to) = GW_CHOSEN;
    return GW_OK;
}

static gw_status find_next_move(gw_story *s, const gw_player *player) {
    if (s->count >= s->answer->move_count)
        return player->find_unreported_move ? player->find_unreported_move(s) : GW_END;
    s->move = s->answer->moves[s->count];
    s->path = s->answer->paths[s->count];
    return GW_OK;
}

static int32_t step_towards(int32_t from, int32_t to) {
    if (from == to) return from;
    return from < to ? from + 1 : from - 1;
}

/* Marks the tiles on the path, or the walls, and counts them. */
static size_t mark_obstacles(gw_story *s, gw_path path, bool are_walls) {
    size_t count = 0;
    gw_pos at = path.cells[0];
    for (size_t i = 1; i < path.length; i++) {
        gw_pos corner = path.cells[i];
        while (!gw_same_pos(at, corner)) {
            at = (gw_pos){step_towards(at.row, corner.row), step_towards(at.col, corner.col)};
            if (!gw_is_inside(s->shown, at) || *gw_mark_at(s, at)) continue;
            gw_cell cell = gw_board_get(s->shown, at.row, at.col);
            if (cell == GW_EMPTY || gw_cell_is_tile(cell) == are_walls) continue;
            *gw_mark_at(s, at) = GW_AT_FAULT;
            count++;
        }
    }
    return count;
}

/* Gives the frame the path of its marked pair, with all other tiles gone and perhaps the walls. */
static gw_status find_lone_path(gw_story *s, bool keeps_walls) {
    GW_TRY(gw_board_copy(s->spare, s->shown));
    for (size_t i = 0; i < gw_board_span(s->spare); i++) {
        gw_pos pos = gw_pos_of(s->spare, i);
        if (!gw_is_inside(s->spare, pos) || *gw_mark_at(s, pos)) continue;
        if (!keeps_walls || gw_cell_is_tile(gw_cell_at(s->spare, i)))
            gw_store_cell(s->spare, i, GW_EMPTY);
    }
    const gw_answer *alone;
    GW_TRY(gw_solve(s->helper, &s->rules, s->spare, &alone, NULL));
    s->frame.paths = alone->paths;
    s->frame.path_count = alone->path_count;
    return GW_OK;
}

/* Shows the path that a stuck pair would take, and the tiles or else the walls that stand on it. */
static gw_status explain(gw_story *s, gw_move pair) {
    GW_TRY(point_out(s, pair));
    GW_TRY(find_lone_path(s, true));
    if (s->frame.path_count > 0)
        return gw_set_scene(s, GW_SCENE_BLOCKED, 0, mark_obstacles(s, s->frame.paths[0], false));
    GW_TRY(find_lone_path(s, false));
    if (s->frame.path_count > 0) mark_obstacles(s, s->frame.paths[0], true);
    return gw_set_scene(s, GW_SCENE_BLOCKED, 0, 0);
}

static gw_status explain_next(gw_story *s) {
    for (; s->explained < MOST_EXPLAINED && s->next_cell < gw_board_span(s->shown);
         s->next_cell++) {
        gw_cell cell = gw_cell_at(s->shown, s->next_cell);
        if (!gw_cell_is_tile(cell)) continue;
        gw_move pair = {gw_find_copy(s->shown, cell, 0), gw_find_copy(s->shown, cell, 1)};
        if (gw_index_of(s->shown, pair.from) != s->next_cell) continue;
        s->explained++;
        s->next_cell++;
        return explain(s, pair);
    }
    size_t left = 0;
    for (size_t i = 0; i < gw_board_span(s->shown); i++) {
        if (!gw_cell_is_tile(gw_cell_at(s->shown, i))) continue;
        *gw_mark_at(s, gw_pos_of(s->shown, i)) = GW_AT_FAULT;
        left++;
    }
    return gw_set_scene(s, GW_SCENE_STUCK, 0, left);
}

gw_status gw_tell_moves(gw_story *s, gw_scene last, const gw_player *player) {
    if (last == GW_SCENE_BLOCKED) return explain_next(s);
    if (last != GW_SCENE_START && last != GW_SCENE_MOVE) return GW_END;
    if (s->answer->outcome == GW_UNKNOWN) return gw_set_scene(s, GW_SCENE_GAVE_UP, 0, 0);
    if (last == GW_SCENE_MOVE) GW_TRY(player->play(s));
    gw_status status = find_next_move(s, player);
    if (status == GW_END && s->answer->outcome == GW_SOLVED)
        return gw_set_scene(s, GW_SCENE_DONE, s->count, 2 * s->count);
    if (status == GW_END) return explain_next(s);
    GW_TRY(status);
    GW_TRY(point_out(s, s->move));
    s->frame.paths = &s->path;
    s->frame.path_count = 1;
    s->count++;
    return gw_set_scene(s, GW_SCENE_MOVE, s->count, 0);
}

static gw_status remove_pair(gw_story *s) {
    GW_TRY(gw_board_set(s->shown, s->move.from.row, s->move.from.col, GW_EMPTY));
    return gw_board_set(s->shown, s->move.to.row, s->move.to.col, GW_EMPTY);
}

static gw_status tell_link(gw_story *s, gw_scene last) {
    return gw_tell_moves(s, last, &(gw_player){.play = remove_pair});
}

const gw_engine gw_link_engine = {.tell = tell_link};
