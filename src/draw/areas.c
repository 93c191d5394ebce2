/* Regions and fences, whose pictures are areas to be coloured in. */
#include "draw/story.h"
#include "engines/fence/terrain.h"

#include <assert.h>

typedef bool (*passable)(const gw_story *story, gw_pos from, gw_pos to);

static uint32_t *area_at(const gw_story *story, gw_pos pos) {
    return &story->regions.at[gw_mark_at(story, pos) - story->marks.at];
}

/* Gives a number to the area around a cell, and leaves its cells in the queue. */
static bool colour_in(gw_story *story, gw_pos start, uint32_t number, passable leads_on) {
    story->queue.count = 0;
    *area_at(story, start) = number;
    if (!gw_push(&story->env, story->queue, (uint32_t)gw_index_of(story->shown, start)))
        return false;
    for (size_t head = 0; head < story->queue.count; head++) {
        gw_pos from = gw_pos_of(story->shown, story->queue.at[head]);
        for (unsigned direction = 0; direction < 4; direction++) {
            gw_pos to = gw_step(from, direction);
            if (!gw_is_inside(story->shown, to) || *area_at(story, to) ||
                !leads_on(story, from, to))
                continue;
            *area_at(story, to) = number;
            if (!gw_push(&story->env, story->queue, (uint32_t)gw_index_of(story->shown, to)))
                return false;
        }
    }
    return true;
}

static bool is_same_colour(const gw_story *story, gw_pos from, gw_pos to) {
    return gw_cell_on(story->shown, from) == gw_cell_on(story->shown, to);
}

static gw_status tell_regions(gw_story *story, gw_scene last) {
    if (last != GW_SCENE_START) return GW_END;
    GW_NEED(gw_zeroes(&story->env, story->regions, story->marks.count));
    uint32_t count = 0;
    bool has_marked_largest = false;
    for (size_t i = 0; i < gw_board_span(story->shown); i++) {
        gw_pos pos = gw_pos_of(story->shown, i);
        if (!gw_cell_is_tile(gw_cell_at(story->shown, i)) || *area_at(story, pos) != 0) continue;
        count++;
        GW_NEED(colour_in(story, pos, count, is_same_colour));
        if (has_marked_largest || story->queue.count != story->answer->largest) continue;
        for (size_t k = 0; k < story->queue.count; k++)
            *gw_mark_at(story, gw_pos_of(story->shown, story->queue.at[k])) = GW_CHOSEN;
        has_marked_largest = true;
    }
    assert(count == story->answer->region_count);
    story->frame.regions = story->regions.at;
    return gw_set_scene(story, GW_SCENE_REGIONS, story->answer->region_count,
                        story->answer->largest);
}

static bool is_unfenced(const gw_story *story, gw_pos from, gw_pos to) {
    (void)from;
    return gw_role_of(gw_cell_on(story->shown, to)) != GW_BLOCKED;
}

static bool cannot_be_fenced(const gw_story *story, gw_pos from, gw_pos to) {
    gw_role role = gw_role_of(gw_cell_on(story->shown, to));
    if (gw_role_of(gw_cell_on(story->shown, from)) == GW_SHEEP) return false;
    if (role == GW_OPEN) return gw_price_of(&story->rules, story->shown, to) == GW_NO_PRICE;
    return role != GW_BLOCKED;
}

static gw_status mark_reach(gw_story *story, passable leads_on) {
    GW_NEED(gw_zeroes(&story->env, story->regions, story->marks.count));
    for (size_t i = 0; i < gw_board_span(story->shown); i++) {
        gw_pos wolf = gw_pos_of(story->shown, i);
        if (gw_role_of(gw_cell_at(story->shown, i)) != GW_WOLF || *area_at(story, wolf)) continue;
        GW_NEED(colour_in(story, wolf, 1, leads_on));
        for (size_t k = 0; k < story->queue.count; k++) {
            gw_pos pos = gw_pos_of(story->shown, story->queue.at[k]);
            *gw_mark_at(story, pos) =
                gw_is_goal(&story->rules, story->shown, pos) ? GW_AT_FAULT : GW_REACHED;
        }
    }
    return GW_OK;
}

static void put_up_fences(gw_story *story) {
    for (size_t i = 0; i < story->answer->fence_count; i++) {
        gw_store_cell_on(story->shown, story->answer->fences[i], 'D');
        *gw_mark_at(story, story->answer->fences[i]) = GW_CHOSEN;
    }
}

static gw_status tell_fence(gw_story *story, gw_scene last) {
    const gw_answer *answer = story->answer;
    if (last == GW_SCENE_START && answer->outcome != GW_SOLVED) {
        GW_TRY(mark_reach(story, cannot_be_fenced));
        return gw_set_scene(story, GW_SCENE_BREACH, 0, 0);
    }
    if (last == GW_SCENE_START) {
        GW_TRY(mark_reach(story, is_unfenced));
        return gw_set_scene(story, GW_SCENE_REACH, 0, 0);
    }
    if (last == GW_SCENE_REACH) {
        put_up_fences(story);
        GW_TRY(mark_reach(story, is_unfenced));
        return gw_set_scene(story, GW_SCENE_FENCE, answer->fence_count, answer->cost);
    }
    if (last != GW_SCENE_FENCE || answer->path_count == 0) return GW_END;
    put_up_fences(story);
    story->frame.paths = answer->paths;
    story->frame.path_count = answer->path_count;
    return gw_set_scene(story, GW_SCENE_PROOF, answer->path_count, answer->cost);
}

const gw_engine gw_regions_engine = {.tell = tell_regions};
const gw_engine gw_fence_engine = {.tell = tell_fence};
