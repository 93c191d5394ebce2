/* Tells the moves of link, and with the help of shisen.c those of shisen. */
#include "draw/moves.h"

#include "core/board/census.h"

enum { MOST_EXPLAINED = 4 };

static gw_status point_out(gw_story *story, gw_move pair) {
    gw_scratch scratch;
    const char *label = gw_board_label(story->shown, gw_cell_on(story->shown, pair.from), scratch);
    story->label.count = 0;
    GW_NEED(gw_append(&story->env, &story->label, label, strlen(label)));
    story->frame.label = story->label.at;
    *gw_mark_at(story, pair.from) = GW_CHOSEN;
    *gw_mark_at(story, pair.to) = GW_CHOSEN;
    return GW_OK;
}

static gw_status find_next_move(gw_story *story, const gw_player *player) {
    if (story->count >= story->answer->move_count)
        return player->find_unreported_move ? player->find_unreported_move(story) : GW_END;
    story->move = story->answer->moves[story->count];
    story->path = story->answer->paths[story->count];
    return GW_OK;
}

static int32_t step_towards(int32_t from, int32_t to) {
    if (from == to) return from;
    return from < to ? from + 1 : from - 1;
}

/* Marks the tiles on the path, or the walls, and counts them. */
static size_t mark_obstacles(gw_story *story, gw_path path, bool are_walls) {
    size_t count = 0;
    gw_pos at = path.cells[0];
    for (size_t i = 1; i < path.length; i++) {
        gw_pos corner = path.cells[i];
        while (!gw_same_pos(at, corner)) {
            at = (gw_pos){step_towards(at.row, corner.row), step_towards(at.col, corner.col)};
            if (!gw_is_inside(story->shown, at) || *gw_mark_at(story, at)) continue;
            gw_cell cell = gw_board_get(story->shown, at.row, at.col);
            if (cell == GW_EMPTY || gw_cell_is_tile(cell) == are_walls) continue;
            *gw_mark_at(story, at) = GW_AT_FAULT;
            count++;
        }
    }
    return count;
}

/* Gives the frame the path of its marked pair, with all other tiles gone and perhaps the walls. */
static gw_status find_lone_path(gw_story *story, bool keeps_walls) {
    GW_TRY(gw_board_copy(story->spare, story->shown));
    for (size_t i = 0; i < gw_board_span(story->spare); i++) {
        gw_pos pos = gw_pos_of(story->spare, i);
        if (!gw_is_inside(story->spare, pos) || *gw_mark_at(story, pos)) continue;
        if (!keeps_walls || gw_cell_is_tile(gw_cell_at(story->spare, i)))
            gw_store_cell(story->spare, i, GW_EMPTY);
    }
    const gw_answer *alone;
    GW_TRY(gw_solve(story->helper, &story->rules, story->spare, &alone, NULL));
    story->frame.paths = alone->paths;
    story->frame.path_count = alone->path_count;
    return GW_OK;
}

/* Shows the path that a stuck pair would take, and the tiles or else the walls that stand on it. */
static gw_status explain(gw_story *story, gw_move pair) {
    GW_TRY(point_out(story, pair));
    GW_TRY(find_lone_path(story, true));
    if (story->frame.path_count > 0)
        return gw_set_scene(story, GW_SCENE_BLOCKED, 0,
                            mark_obstacles(story, story->frame.paths[0], false));
    GW_TRY(find_lone_path(story, false));
    if (story->frame.path_count > 0) mark_obstacles(story, story->frame.paths[0], true);
    return gw_set_scene(story, GW_SCENE_BLOCKED, 0, 0);
}

static gw_status explain_next(gw_story *story) {
    for (; story->explained < MOST_EXPLAINED && story->next_cell < gw_board_span(story->shown);
         story->next_cell++) {
        gw_cell cell = gw_cell_at(story->shown, story->next_cell);
        if (!gw_cell_is_tile(cell)) continue;
        gw_move pair = {gw_find_copy(story->shown, cell, 0), gw_find_copy(story->shown, cell, 1)};
        if (gw_index_of(story->shown, pair.from) != story->next_cell) continue;
        story->explained++;
        story->next_cell++;
        return explain(story, pair);
    }
    size_t left = 0;
    for (size_t i = 0; i < gw_board_span(story->shown); i++) {
        if (!gw_cell_is_tile(gw_cell_at(story->shown, i))) continue;
        *gw_mark_at(story, gw_pos_of(story->shown, i)) = GW_AT_FAULT;
        left++;
    }
    return gw_set_scene(story, GW_SCENE_STUCK, 0, left);
}

gw_status gw_tell_moves(gw_story *story, gw_scene last, const gw_player *player) {
    if (last == GW_SCENE_BLOCKED) return explain_next(story);
    if (last != GW_SCENE_START && last != GW_SCENE_MOVE) return GW_END;
    if (story->answer->outcome == GW_UNKNOWN) return gw_set_scene(story, GW_SCENE_GAVE_UP, 0, 0);
    if (last == GW_SCENE_MOVE) GW_TRY(player->play(story));
    gw_status status = find_next_move(story, player);
    if (status == GW_END && story->answer->outcome == GW_SOLVED)
        return gw_set_scene(story, GW_SCENE_DONE, story->count, 2 * story->count);
    if (status == GW_END) return explain_next(story);
    GW_TRY(status);
    GW_TRY(point_out(story, story->move));
    story->frame.paths = &story->path;
    story->frame.path_count = 1;
    story->count++;
    return gw_set_scene(story, GW_SCENE_MOVE, story->count, 0);
}

static gw_status remove_pair(gw_story *story) {
    GW_TRY(gw_board_set(story->shown, story->move.from.row, story->move.from.col, GW_EMPTY));
    return gw_board_set(story->shown, story->move.to.row, story->move.to.col, GW_EMPTY);
}

static gw_status tell_link(gw_story *story, gw_scene last) {
    return gw_tell_moves(story, last, &(gw_player){.play = remove_pair});
}

const gw_engine gw_link_engine = {.tell = tell_link};
