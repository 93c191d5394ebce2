/* Random play that never lists the legal moves: it picks a tile and follows a random path from it.
 * Winnable deals are made by this, so stored deal numbers depend on every draw. */
#include "engines/link/shisen/workspace.h"

enum { WALKS_PER_TILE = 2, OPENING_PAIRS = 4 };

typedef struct player {
    gw_layout *layout;
    gw_random *random;
    bool by_label;
    bool avoids_openings; /* pairs that could have been the first move */
} player;

/* Whether the two could be joined on the board as it was dealt, had it been full. */
static bool is_opening(const gw_layout *layout, gw_pair pair) {
    gw_pos a = layout->census.tiles.at[pair.a];
    gw_pos b = layout->census.tiles.at[pair.b];
    bool share_edge_row = a.row == b.row && (a.row == 0 || a.row == layout->board->rows - 1);
    bool share_edge_col = a.col == b.col && (a.col == 0 || a.col == layout->board->cols - 1);
    return share_edge_row || share_edge_col || gw_are_neighbours(a, b);
}

static bool suits(const player *player, gw_pair pair) {
    if (pair.b == GW_NO_TILE || pair.b == pair.a) return false;
    if (player->by_label) return gw_are_alike(player->layout, pair);
    return !player->avoids_openings || !is_opening(player->layout, pair);
}

static bool has_room(gw_span view) {
    return view.high - view.low > 2;
}

/* The tile at the end of a random path. */
static uint32_t walk(const player *player, uint32_t tile) {
    enum { MOST_TURNS = 4, STEPS_PER_WALK = 4 };
    gw_search *search = &player->layout->search;
    gw_pos at = player->layout->pos.at[tile];
    gw_axis axis = gw_below(player->random, 2) == 1 ? GW_DOWN : GW_ACROSS;
    gw_span view = gw_look(&search->sight, at, axis);
    if (!has_room(view)) {
        axis = gw_turn(axis);
        view = gw_look(&search->sight, at, axis);
    }
    for (int32_t turns = GW_MIN(search->turns, MOST_TURNS); turns > 0 && has_room(view); turns--) {
        int32_t offset = gw_between(player->random, view.low + 1, view.high - 1);
        if (offset == gw_offset_of(at, axis)) break;
        at = gw_pos_on(axis, gw_line_of(at, axis), offset);
        axis = gw_turn(axis);
        view = gw_look(&search->sight, at, axis);
    }
    search->steps += STEPS_PER_WALK;
    int32_t end = gw_below(player->random, 2) == 1 ? view.high : view.low;
    return gw_tile_on(player->layout, gw_pos_on(axis, gw_line_of(at, axis), end));
}

/* Any suitable tile in sight, or none. It goes round the ends of the rays from a random one. */
static uint32_t look_everywhere(const player *player, uint32_t tile) {
    gw_search *search = &player->layout->search;
    if (!player->by_label && gw_is_one_line(player->layout))
        return gw_draw_in_line(player->layout, tile, player->random);
    gw_cast_rays(search, player->layout->pos.at[tile], search->turns);
    size_t ends = 2 * search->rays.count;
    if (ends == 0) return GW_NO_TILE;
    size_t start = gw_below(player->random, ends);
    for (size_t i = 0; i < ends; i++) {
        size_t end = (start + i) % ends;
        gw_pos pos = gw_ray_end(&search->rays.at[end / 2], end % 2 == 1);
        uint32_t other = gw_tile_on(player->layout, pos);
        if (suits(player, (gw_pair){tile, other})) return other;
    }
    return GW_NO_TILE;
}

static uint32_t find_partner(const player *player, uint32_t tile, bool is_thorough) {
    for (int i = 0; i < WALKS_PER_TILE; i++) {
        uint32_t other = walk(player, tile);
        if (suits(player, (gw_pair){tile, other})) return other;
    }
    return is_thorough ? look_everywhere(player, tile) : GW_NO_TILE;
}

/* Draws tiles from the pool until one has a partner. Those that were tried go to its end, and those
 * that have left drop out of it. */
static bool find_pair(const player *player, gw_u32s *pool, size_t tries, bool is_thorough,
                      gw_pair *pair) {
    size_t untried = pool->count;
    while (untried > 0 && tries > 0) {
        size_t drawn = gw_below(player->random, untried);
        uint32_t tile = pool->at[drawn];
        untried--;
        pool->at[drawn] = pool->at[untried];
        pool->at[untried] = tile;
        if (!gw_is_present(player->layout, tile)) {
            pool->count--;
            pool->at[untried] = pool->at[pool->count];
            continue;
        }
        tries--;
        *pair = (gw_pair){tile, find_partner(player, tile, is_thorough)};
        if (pair->b != GW_NO_TILE) return true;
    }
    return false;
}

static bool choose_pair(player *player, gw_shisen *shisen, gw_pair *pair) {
    enum { TRIES_WITHOUT_OPENINGS = 48 };
    player->avoids_openings = !player->by_label && shisen->order.count >= OPENING_PAIRS;
    if (player->avoids_openings &&
        find_pair(player, &shisen->pool, TRIES_WITHOUT_OPENINGS, false, pair))
        return true;
    player->avoids_openings = false;
    return find_pair(player, &shisen->pool, SIZE_MAX, true, pair);
}

gw_status gw_play_out(gw_shisen *shisen, gw_random *random, bool by_label) {
    gw_layout *layout = &shisen->layout;
    gw_env *env = layout->search.env;
    GW_NEED(gw_reserve(env, shisen->pool, layout->count));
    GW_NEED(gw_reserve(env, shisen->order, layout->count / 2));
    shisen->pool.count = layout->count;
    for (uint32_t tile = 0; tile < layout->count; tile++) shisen->pool.at[tile] = tile;
    shisen->order.count = (layout->count - layout->left) / 2;

    player player = {.layout = layout, .random = random, .by_label = by_label};
    while (layout->left > 0) {
        GW_TRY(gw_may_search(layout));
        gw_pair pair;
        if (!choose_pair(&player, shisen, &pair)) return GW_END;
        gw_play_pair(layout, pair, &shisen->order);
    }
    return GW_OK;
}
