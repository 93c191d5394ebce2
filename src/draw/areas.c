/* Regions and fences, whose pictures are areas to be coloured in. */
#include "draw/story.h"
#include "engines/fence/terrain.h"

#include <assert.h>

typedef bool (*passable)(const gw_story *s, gw_pos from, gw_pos to);

static uint32_t *area_at(const gw_story *s, gw_pos pos) {
    return &s->regions.at[gw_mark_at(s, pos) - s->marks.at];
}

/* Gives a number to the area around a cell, and leaves its cells in the queue. */
static bool colour_in(gw_story *s, gw_pos start, uint32_t number, passable leads_on) {
    s->queue.count = 0;
    *area_at(s, start) = number;
    if (!gw_push(&s->env, s->queue, (uint32_t)gw_index_of(s->shown, start))) return false;
    for (size_t head = 0; head < s->queue.count; head++) {
        gw_pos from = gw_pos_of(s->shown, s->queue.at[head]);
        for (unsigned direction = 0; direction < 4; direction++) {
            gw_pos to = gw_step(from, direction);
            if (!gw_is_inside(s->shown, to) || *area_at(s, to) || !leads_on(s, from, to)) continue;
            *area_at(s, to) = number;
            if (!gw_push(&s->env, s->queue, (uint32_t)gw_index_of(s->shown, to))) return false;
        }
    }
    return true;
}

static bool is_same_colour(const gw_story *s, gw_pos from, gw_pos to) {
    return gw_cell_on(s->shown, from) == gw_cell_on(s->shown, to);
}

static gw_status tell_regions(gw_story *s, gw_scene last) {
    if (last != GW_SCENE_START) return GW_END;
    GW_NEED(gw_zeroes(&s->env, s->regions, s->marks.count));
    uint32_t count = 0;
    bool has_marked_largest = false;
    for (size_t i = 0; i < gw_board_span(s->shown); i++) {
        gw_pos pos = gw_pos_of(s->shown, i);
        if (!gw_cell_is_tile(gw_cell_at(s->shown, i)) || *area_at(s, pos) != 0) continue;
        count++;
        GW_NEED(colour_in(s, pos, count, is_same_colour));
        if (has_marked_largest || s->queue.count != s->answer->largest) continue;
        for (size_t k = 0; k < s->queue.count; k++)
            *gw_mark_at(s, gw_pos_of(s->shown, s->queue.at[k])) = GW_CHOSEN;
        has_marked_largest = true;
    }
    assert(count == s->answer->region_count);
    s->frame.regions = s->regions.at;
    return gw_set_scene(s, GW_SCENE_REGIONS, s->answer->region_count, s->answer->largest);
}

static bool is_unfenced(const gw_story *s, gw_pos from, gw_pos to) {
    (void)from;
    return gw_role_of(gw_cell_on(s->shown, to)) != GW_BLOCKED;
}

static bool cannot_be_fenced(const gw_story *s, gw_pos from, gw_pos to) {
    gw_role role = gw_role_of(gw_cell_on(s->shown, to));
    if (gw_role_of(gw_cell_on(s->shown, from)) == GW_SHEEP) return false;
    if (role == GW_OPEN) return gw_price_of(&s->rules, s->shown, to) == GW_NO_PRICE;
    return role != GW_BLOCKED;
}

static gw_status mark_reach(gw_story *s, passable leads_on) {
    GW_NEED(gw_zeroes(&s->env, s->regions, s->marks.count));
    for (size_t i = 0; i < gw_board_span(s->shown); i++) {
        gw_pos wolf = gw_pos_of(s->shown, i);
        if (gw_role_of(gw_cell_at(s->shown, i)) != GW_WOLF || *area_at(s, wolf)) continue;
        GW_NEED(colour_in(s, wolf, 1, leads_on));
        for (size_t k = 0; k < s->queue.count; k++) {
            gw_pos pos = gw_pos_of(s->shown, s->queue.at[k]);
            *gw_mark_at(s, pos) = gw_is_goal(&s->rules, s->shown, pos) ? GW_AT_FAULT : GW_REACHED;
        }
    }
    return GW_OK;
}

static void put_up_fences(gw_story *s) {
    for (size_t i = 0; i < s->answer->fence_count; i++) {
        gw_store_cell_on(s->shown, s->answer->fences[i], 'D');
        *gw_mark_at(s, s->answer->fences[i]) = GW_CHOSEN;
    }
}

static gw_status tell_fence(gw_story *s, gw_scene last) {
    const gw_answer *answer = s->answer;
    if (last == GW_SCENE_START && answer->outcome != GW_SOLVED) {
        GW_TRY(mark_reach(s, cannot_be_fenced));
        return gw_set_scene(s, GW_SCENE_BREACH, 0, 0);
    }
    if (last == GW_SCENE_START) {
        GW_TRY(mark_reach(s, is_unfenced));
        return gw_set_scene(s, GW_SCENE_REACH, 0, 0);
    }
    if (last == GW_SCENE_REACH) {
        put_up_fences(s);
        GW_TRY(mark_reach(s, is_unfenced));
        return gw_set_scene(s, GW_SCENE_FENCE, answer->fence_count, answer->cost);
    }
    if (last != GW_SCENE_FENCE || answer->path_count == 0) return GW_END;
    put_up_fences(s);
    s->frame.paths = answer->paths;
    s->frame.path_count = answer->path_count;
    return gw_set_scene(s, GW_SCENE_PROOF, answer->path_count, answer->cost);
}

const gw_engine gw_regions_engine = {.tell = tell_regions};
const gw_engine gw_fence_engine = {.tell = tell_fence};
