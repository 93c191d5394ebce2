/* The tiles of a Shisen-Sho board, as they leave and come back. Solvers, the dealer and the game
 * all move tiles through this. A tile is its index in the census, so a label's copies are
 * a range. */
#ifndef GW_ENGINES_LINK_SHISEN_LAYOUT_H
#define GW_ENGINES_LINK_SHISEN_LAYOUT_H

#include "core/board/census.h"
#include "engines/link/join.h"

#include <assert.h>

#define GW_NO_TILE UINT32_MAX

typedef struct gw_pair {
    uint32_t a, b;
} gw_pair;

typedef GW_ARRAY(gw_pair) gw_pairs;

typedef struct gw_layout {
    const gw_board *board; /* as dealt */
    bool gravity;
    gw_census census;
    gw_search search;
    size_t count, left;
    gw_positions pos; /* where each tile is, or was when it left */
    gw_u32s label;    /* of each tile, as an index in the census */
    gw_u64s present;  /* a bit a tile; with gravity too, this says all about a position */
    gw_u64s beside_copy;
    gw_u32s dealt;    /* the tile that was dealt to each cell */
    gw_u32s occupant; /* the tile that is on each cell */
    gw_u32s label_on; /* and its label; GW_NO_TILE too where there is none */

    uint64_t effort, next_report;
} gw_layout;

/* Refuses a label with an odd number of copies. */
gw_status gw_layout_reset(gw_env *env, gw_layout *layout, const gw_rules *rules,
                          const gw_board *board, gw_error *error);

static inline bool gw_is_present(const gw_layout *layout, uint32_t tile) {
    return gw_test_bit(layout->present.at, tile);
}

static inline gw_cell gw_label_of_tile(const gw_layout *layout, uint32_t tile) {
    return layout->census.labels.at[layout->label.at[tile]].cell;
}

static inline bool gw_are_alike(const gw_layout *layout, gw_pair pair) {
    return layout->label.at[pair.a] == layout->label.at[pair.b];
}

static inline gw_move gw_ends_of(const gw_layout *layout, gw_pair pair) {
    return (gw_move){layout->pos.at[pair.a], layout->pos.at[pair.b]};
}

/* The same, with the earlier cell first. */
gw_move gw_move_of(const gw_layout *layout, gw_pair pair);

/* Tile a may have left already. */
static inline bool gw_can_pair(gw_layout *layout, gw_pair pair) {
    return gw_join(&layout->search, gw_ends_of(layout, pair));
}

/* A quick "no" for most tiles of a crowded board: closed in on all sides, and by no copy of itself.
 * Only without gravity, where neighbours stay as dealt. */
static inline bool gw_is_buried(const gw_layout *layout, uint32_t tile) {
    const gw_sight *sight = &layout->search.sight;
    gw_pos pos = layout->pos.at[tile];
    uint64_t across =
        gw_window(sight->taken[GW_ACROSS].words.at, gw_sight_index(sight, pos, GW_ACROSS) - 1);
    uint64_t down =
        gw_window(sight->taken[GW_DOWN].words.at, gw_sight_index(sight, pos, GW_DOWN) - 1);
    const uint64_t three_cells = 7; /* the tile, and one on each side */
    bool is_closed_in = (across & down & three_cells) == three_cells;
    return is_closed_in & !gw_test_bit(layout->beside_copy.at, tile);
}

/* GW_NO_TILE for a wall, an empty cell or one off the board. */
uint32_t gw_tile_on(const gw_layout *layout, gw_pos pos);

/* One tile, with no gravity. */
void gw_lift(gw_layout *layout, uint32_t tile);
void gw_put_back(gw_layout *layout, uint32_t tile);

/* A move, and the undoing of the latest. Floating tiles stay as dealt until the first move. */
void gw_take_pair(gw_layout *layout, gw_pair pair);
void gw_return_pair(gw_layout *layout, gw_pair pair);
void gw_return_all(gw_layout *layout);

/* Takes the pair, and adds it to a list that has room for it. */
static inline void gw_play_pair(gw_layout *layout, gw_pair pair, gw_pairs *played) {
    assert(played->count < played->capacity);
    played->at[played->count++] = pair;
    gw_take_pair(layout, pair);
}

/* Makes just these tiles present. It need not be a position that play has been in. */
void gw_set_position(gw_layout *layout, const uint64_t *present);

/* GW_OK while a search may go on: it has effort and memory left, and is not cancelled. */
gw_status gw_may_search(gw_layout *layout);

#endif
