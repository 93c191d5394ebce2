/* A beam search: it plays many games side by side, and after each move keeps those with the best
 * prospects. It finds wins that a depth-first search would miss, since that never gets back to its
 * early mistakes. */
#include "engines/link/shisen/solvers.h"

#include <assert.h>
#include <stdlib.h>

static uint64_t *position_in(const gw_beam *beam, size_t layer, size_t index) {
    return beam->positions[layer % 2].at + index * beam->words;
}

static uint64_t key_of(gw_pair pair) {
    return gw_mix(2 * (uint64_t)pair.a + 1) ^ gw_mix(2 * (uint64_t)pair.b + 1);
}

/* False if a position with this key is already a candidate. */
static bool note_key(gw_beam *beam, uint64_t key) {
    size_t mask = beam->keys.count - 1;
    size_t slot = key & mask;
    for (; beam->keys.at[slot] != 0; slot = (slot + 1) & mask)
        if (beam->keys.at[slot] == key) return false;
    beam->keys.at[slot] = key;
    return true;
}

/* The weights of a score. They were found by trial, on deals with gravity and no turns. */
enum {
    PER_LABEL_WITH_A_MOVE = 10,
    PER_FURTHER_MOVE = 3,
    PER_OPEN_TILE = 2,
    PER_ROW_DOWN = -4, /* taking tiles from the top disturbs the fewest others */
    PER_PAIR_OF_TWO_COLUMNS = -10,
    PER_COLUMN_APART = -8,
    PER_ROW_APART = -4
};

static int64_t rate_pair(const gw_layout *layout, uint32_t a, uint32_t b) {
    gw_move ends = gw_ends_of(layout, (gw_pair){a, b});
    int64_t rows = abs(ends.from.row - ends.to.row);
    int64_t cols = abs(ends.from.col - ends.to.col);
    if (cols == 0) return 0;
    return PER_PAIR_OF_TWO_COLUMNS + PER_COLUMN_APART * cols + PER_ROW_APART * rows;
}

/* By the best way to pair its first four copies. */
static int64_t rate_label(const gw_layout *layout, gw_tally label) {
    uint32_t left[4];
    size_t count = 0;
    for (uint32_t tile = label.first; tile < label.first + label.count && count < 4; tile++)
        if (gw_is_present(layout, tile)) left[count++] = tile;
    if (count < 2) return 0;
    if (count < 4) return rate_pair(layout, left[0], left[1]);
    int64_t along = rate_pair(layout, left[0], left[1]) + rate_pair(layout, left[2], left[3]);
    int64_t crossed = rate_pair(layout, left[0], left[2]) + rate_pair(layout, left[1], left[3]);
    int64_t nested = rate_pair(layout, left[0], left[3]) + rate_pair(layout, left[1], left[2]);
    return GW_MAX(along, GW_MAX(crossed, nested));
}

static gw_status rate(gw_beam *beam, gw_layout *layout, gw_candidate *candidate) {
    beam->replies.count = 0;
    GW_TRY(gw_list_moves(&beam->lister, layout, &beam->replies));
    uint32_t *counts = beam->lister.counts.at;
    int64_t score = PER_ROW_DOWN * candidate->depth;
    for (size_t label = 0; label < layout->census.labels.count; label++) {
        score += PER_OPEN_TILE * (int64_t)counts[label] +
                 rate_label(layout, layout->census.labels.at[label]);
        counts[label] = 0; /* and now they count its moves */
    }
    for (size_t i = 0; i < beam->replies.count; i++) {
        uint32_t label = layout->label.at[beam->replies.at[i].a];
        score += counts[label] == 0 ? PER_LABEL_WITH_A_MOVE : PER_FURTHER_MOVE;
        counts[label]++;
    }
    candidate->score = score;
    return GW_OK;
}

static gw_status expand(gw_beam *beam, gw_layout *layout, size_t layer, size_t index) {
    gw_env *env = layout->search.env;
    const gw_candidate parent = beam->kept.at[beam->layer_start + index];
    gw_set_position(layout, position_in(beam, layer, index));
    beam->moves.count = 0;
    GW_TRY(gw_list_moves(&beam->lister, layout, &beam->moves));
    for (size_t i = 0; i < beam->moves.count && 2 * beam->seen < beam->keys.count; i++) {
        gw_pair move = beam->moves.at[i];
        gw_candidate child = {.key = parent.key ^ key_of(move),
                              .parent = (uint32_t)(beam->layer_start + index),
                              .move = move,
                              .depth = parent.depth};
        if (!note_key(beam, child.key)) continue;
        beam->seen++;
        child.depth += layout->census.tiles.at[move.a].row + layout->census.tiles.at[move.b].row;
        gw_take_pair(layout, move);
        GW_TRY(rate(beam, layout, &child));
        if (beam->replies.count > 0 || layout->left == 0)
            GW_NEED(gw_push(env, beam->candidates, child));
        gw_return_pair(layout, move);
    }
    return GW_OK;
}

static int best_first(const void *a, const void *b) {
    const gw_candidate *left = a;
    const gw_candidate *right = b;
    if (left->score != right->score) return left->score > right->score ? -1 : 1;
    return (left->key > right->key) - (left->key < right->key);
}

static gw_status keep_best(gw_beam *beam, gw_env *env, size_t layer, size_t width) {
    qsort(beam->candidates.at, beam->candidates.count, sizeof *beam->candidates.at, best_first);
    size_t start = beam->kept.count;
    for (size_t i = 0; i < GW_MIN(beam->candidates.count, width); i++) {
        gw_candidate child = beam->candidates.at[i];
        uint64_t *position = position_in(beam, layer + 1, i);
        memcpy(position, position_in(beam, layer, child.parent - beam->layer_start),
               beam->words * sizeof *position);
        gw_clear_bit(position, child.move.a);
        gw_clear_bit(position, child.move.b);
        GW_NEED(gw_push(env, beam->kept, child));
    }
    beam->layer_start = start;
    return GW_OK;
}

gw_status gw_search_beam(gw_beam *beam, gw_layout *layout, size_t width, gw_pairs *order) {
    enum { TRIES_PER_GAME = 16, SLOTS_PER_GAME = 64 };
    assert(gw_popcount(width) == 1); /* the table of keys is masked */
    gw_env *env = layout->search.env;
    gw_return_all(layout);
    beam->words = layout->present.count;
    beam->kept.count = 0;
    beam->layer_start = 0;
    GW_NEED(gw_reserve(env, beam->positions[0], width * beam->words) &&
            gw_reserve(env, beam->positions[1], width * beam->words) &&
            gw_push(env, beam->kept, (gw_candidate){0}));
    memcpy(position_in(beam, 0, 0), layout->present.at, beam->words * sizeof *layout->present.at);
    size_t layers = layout->count / 2;
    for (size_t layer = 0; layer < layers; layer++) {
        size_t games = beam->kept.count - beam->layer_start;
        GW_NEED(gw_zeroes(env, beam->keys, width * SLOTS_PER_GAME));
        beam->seen = 0;
        beam->candidates.count = 0;
        for (size_t index = 0; index < games && beam->seen < width * TRIES_PER_GAME; index++)
            GW_TRY(expand(beam, layout, layer, index));
        if (beam->candidates.count == 0) return GW_WRONG;
        GW_TRY(keep_best(beam, env, layer, width));
    }
    order->count = layers;
    size_t at = beam->layer_start;
    for (size_t left = layers; left > 0; left--) {
        order->at[left - 1] = beam->kept.at[at].move;
        at = beam->kept.at[at].parent;
    }
    return GW_OK;
}
