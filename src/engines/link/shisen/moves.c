/* Lists the legal moves of a position. Most tiles of a crowded board are closed in, and can only go
 * with a neighbour. So neighbours are compared directly, and paths are tried between the others. */
#include "engines/link/shisen/solvers.h"

static bool are_neighbours(const gw_layout *layout, gw_pair pair) {
    return gw_are_neighbours(layout->pos.at[pair.a], layout->pos.at[pair.b]);
}

/* Of up to 64 cells of a row from `first` on: those that are taken, and have an empty neighbour. */
static uint64_t open_cells(const gw_layout *layout, gw_pos first, uint64_t *taken) {
    const gw_sight *sight = &layout->search.sight;
    const uint64_t *words = sight->taken[GW_ACROSS].words.at;
    size_t at = gw_sight_index(sight, first, GW_ACROSS);
    size_t stride = sight->stride[GW_ACROSS];
    *taken = gw_window(words, at) & gw_low_bits((size_t)(layout->board->cols - first.col));
    uint64_t closed = gw_window(words, at - 1) & gw_window(words, at + 1) &
                      gw_window(words, at - stride) & gw_window(words, at + stride);
    return *taken & ~closed;
}

static bool add_neighbours(const gw_layout *layout, size_t cell, uint64_t taken, bool has_row_above,
                           gw_pairs *moves) {
    const uint32_t *labels = layout->label_on.at + cell;
    const uint32_t *tiles = layout->occupant.at + cell;
    ptrdiff_t up = has_row_above ? -(ptrdiff_t)layout->board->stride : 1;
    ptrdiff_t first = (ptrdiff_t)gw_lowest(taken);
    ptrdiff_t last = (ptrdiff_t)gw_highest(taken);
    unsigned found = 0;
    for (ptrdiff_t i = first; i <= last; i++)
        found |= (labels[i] != GW_NO_TILE) &
                 ((labels[i] == labels[i + 1]) | (labels[i] == labels[i + up]));
    for (ptrdiff_t i = first; found && i <= last; i++) {
        if (labels[i] == GW_NO_TILE) continue;
        if (labels[i] == labels[i + 1] &&
            !gw_push(layout->search.env, *moves, (gw_pair){tiles[i], tiles[i + 1]}))
            return false;
        if (has_row_above && labels[i] == labels[i + up] &&
            !gw_push(layout->search.env, *moves, (gw_pair){tiles[i + up], tiles[i]}))
            return false;
    }
    return true;
}

/* The open copies of a label so far are kept in that label's own range of `copies`. */
static gw_status add_paths(gw_move_lister *lister, gw_layout *layout, uint32_t tile,
                           gw_pairs *moves) {
    uint32_t label = layout->label.at[tile];
    uint32_t *copies = lister->copies.at + layout->census.labels.at[label].first;
    uint32_t count = lister->counts.at[label];
    copies[count] = tile;
    lister->counts.at[label]++;
    for (uint32_t i = 0; i < count; i++) {
        gw_pair pair = {copies[i], tile};
        if (gw_can_pair(layout, pair) && !are_neighbours(layout, pair))
            GW_NEED(gw_push(layout->search.env, *moves, pair));
    }
    if (count % 64 != 63) return GW_OK;
    return gw_may_search(layout);
}

gw_status gw_list_moves(gw_move_lister *lister, gw_layout *layout, gw_pairs *moves) {
    enum { CELLS_PER_STEP = 16 };
    const gw_board *board = layout->board;
    gw_env *env = layout->search.env;
    GW_NEED(gw_zeroes(env, lister->counts, layout->census.labels.count) &&
            gw_reserve(env, lister->copies, layout->count));
    for (gw_pos first = {0, 0}; first.row < board->rows; first.row++) {
        for (first.col = 0; first.col < board->cols; first.col += 64) {
            uint64_t taken;
            uint64_t open = open_cells(layout, first, &taken);
            if (taken == 0) continue;
            size_t cell = gw_index_of(board, first);
            GW_NEED(add_neighbours(layout, cell, taken, first.row > 0, moves));
            for (; open; open &= open - 1) {
                uint32_t tile = layout->occupant.at[cell + gw_lowest(open)];
                if (tile != GW_NO_TILE) GW_TRY(add_paths(lister, layout, tile, moves));
            }
        }
    }
    layout->search.steps += 1 + gw_board_area(board) / CELLS_PER_STEP;
    return gw_may_search(layout);
}
