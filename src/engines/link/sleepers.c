/* Any new path crosses a freed cell, and one of its two halves has at most half of the turns. So
 * waking the labels that the freed cells see within that many turns misses none.
 *
 * Looking round corners is costly, though. A label with a tile shut in needs none of it: one of the
 * tiles around must go first, so it waits for those. */
#include "engines/link/sleepers.h"

enum { LARGEST_POCKET = 64 }; /* in rays */

bool gw_sleepers_reset(gw_sleepers *sleepers, const gw_board *board, const gw_census *census,
                       gw_search *search) {
    size_t labels = census->labels.count;
    sleepers->board = board;
    sleepers->census = census;
    sleepers->search = search;
    sleepers->exposed_count = 0;
    sleepers->watches.count = 0;
    sleepers->first_unused = 0;
    if (!gw_set_reset(search->env, &sleepers->awake, labels) ||
        !gw_set_reset(search->env, &sleepers->exposed, labels) ||
        !gw_zeroes(search->env, sleepers->first_watch, labels))
        return false;
    for (size_t label = 0; label < labels; label++) gw_set_add(&sleepers->awake, label);
    return true;
}

/* GW_NONE for a wall or the edge. */
static size_t label_at_end(const gw_sleepers *sleepers, const gw_rays *rays, size_t end) {
    gw_pos pos = gw_ray_end(&rays->at[end / 2], end % 2);
    if (!gw_is_inside(sleepers->board, pos)) return GW_NONE;
    gw_cell cell = gw_cell_on(sleepers->board, pos);
    return gw_cell_is_tile(cell) ? gw_census_find(sleepers->census, cell) : GW_NONE;
}

static bool watch(gw_sleepers *sleepers, size_t sleeper, size_t blocker) {
    uint32_t *first = &sleepers->first_watch.at[blocker];
    uint32_t number = sleepers->first_unused;
    if (number > 0) {
        sleepers->first_unused = sleepers->watches.at[number - 1].next;
    } else {
        if (!gw_push(sleepers->search->env, sleepers->watches, (gw_watch){0})) return false;
        number = (uint32_t)sleepers->watches.count;
    }
    sleepers->watches.at[number - 1] = (gw_watch){(uint32_t)sleeper, *first};
    *first = number;
    return true;
}

static bool is_closed_in(const gw_sight *sight, gw_pos pos) {
    gw_span across = gw_look(sight, pos, GW_ACROSS);
    gw_span down = gw_look(sight, pos, GW_DOWN);
    return across.high - across.low == 2 && down.high - down.low == 2;
}

/* The four neighbours of a tile need no watch, since a freed cell always looks straight ahead. */
bool gw_put_to_sleep(gw_sleepers *sleepers, size_t label, gw_move tiles, const gw_rays *pocket) {
    const gw_sight *sight = &sleepers->search->sight;
    if (is_closed_in(sight, tiles.from) || is_closed_in(sight, tiles.to)) return true;
    if (!pocket || pocket->count > LARGEST_POCKET) {
        gw_set_add(&sleepers->exposed, label);
        sleepers->exposed_count++;
        return true;
    }
    for (size_t end = 0; end < 2 * pocket->count; end++) {
        size_t blocker = label_at_end(sleepers, pocket, end);
        if (blocker != GW_NONE && blocker != label && !watch(sleepers, label, blocker))
            return false;
    }
    return true;
}

static void wake(gw_sleepers *sleepers, size_t label) {
    if (gw_set_has(&sleepers->exposed, label)) sleepers->exposed_count--;
    gw_set_remove(&sleepers->exposed, label);
    gw_set_add(&sleepers->awake, label);
}

static void wake_watchers(gw_sleepers *sleepers, size_t label) {
    for (uint32_t number = sleepers->first_watch.at[label]; number > 0;) {
        gw_watch *watch = &sleepers->watches.at[number - 1];
        gw_pos tile = sleepers->census->tiles.at[2 * (size_t)watch->sleeper];
        if (gw_is_taken(&sleepers->search->sight, tile, GW_ACROSS)) wake(sleepers, watch->sleeper);
        uint32_t next = watch->next;
        watch->next = sleepers->first_unused;
        sleepers->first_unused = number;
        number = next;
    }
}

static void wake_around(gw_sleepers *sleepers, gw_pos freed) {
    /* Where looking would cost more than testing all that it could find, they are all woken. */
    enum { RAYS_PER_TEST = 8 };
    gw_search *search = sleepers->search;
    int32_t turns = search->turns / 2;
    size_t most_rays = RAYS_PER_TEST * sleepers->exposed_count;
    if (turns == 0 || !gw_cast_few_rays(search, freed, turns, most_rays)) {
        if (turns > 0)
            GW_EACH (label, &sleepers->exposed) wake(sleepers, label);
        gw_cast_rays(search, freed, 0);
    }
    for (size_t end = 0; end < 2 * search->rays.count; end++) {
        size_t label = label_at_end(sleepers, &search->rays, end);
        bool is_straight_ahead = search->rays.at[end / 2].turns == 0;
        if (label != GW_NONE && (is_straight_ahead || gw_set_has(&sleepers->exposed, label)))
            wake(sleepers, label);
    }
}

void gw_wake_after(gw_sleepers *sleepers, size_t label, gw_move freed) {
    wake_watchers(sleepers, label);
    wake_around(sleepers, freed.from);
    wake_around(sleepers, freed.to);
}
