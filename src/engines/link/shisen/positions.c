/* With gravity a move can close a path, so order matters and the search is over positions: depth
 * first, with restarts, remembering every position that it has seen lose. Nothing else
 * is pruned. */
#include "engines/link/shisen/solvers.h"

#include <assert.h>
#include <stdlib.h>

enum { MOST_BYTES = 1 << 26, FIRST_CAPACITY = 256, PROBES = 8, LOSSES_PER_RESTART = 16 };
enum { STEPS_PER_LOOKUP = 4 };

static bool is_free(const gw_position_table *table, const uint64_t *slot) {
    uint64_t any_bit = 0;
    for (size_t i = 0; i < table->words; i++) any_bit |= slot[i];
    return any_bit == 0;
}

static bool holds(const gw_position_table *table, const uint64_t *slot, const uint64_t *position) {
    uint64_t differences = 0;
    for (size_t i = 0; i < table->words; i++) differences |= slot[i] ^ position[i];
    return differences == 0;
}

/* The slot that holds the position, a free one, or else one to overwrite. */
static uint64_t *slot_for(const gw_position_table *table, const uint64_t *position) {
    uint64_t hash = 0;
    for (size_t i = 0; i < table->words; i++) hash = gw_mix(hash ^ position[i]);
    uint64_t *slot = NULL;
    for (size_t probe = 0; probe < PROBES; probe++) {
        size_t index = (size_t)(hash + probe) & (table->capacity - 1);
        slot = table->slots.at + index * table->words;
        if (is_free(table, slot) || holds(table, slot, position)) break;
    }
    return slot;
}

static void remember(gw_position_table *table, const uint64_t *position) {
    assert(!is_free(table, position)); /* the empty board is a win */
    memcpy(slot_for(table, position), position, table->words * sizeof *position);
    table->count++;
}

static bool is_known_to_lose(const gw_position_table *table, gw_layout *layout, gw_pair move) {
    uint64_t *position = layout->present.at;
    gw_clear_bit(position, move.a);
    gw_clear_bit(position, move.b);
    const uint64_t *slot = slot_for(table, position);
    bool is_known = !is_free(table, slot) && holds(table, slot, position);
    gw_set_bit(position, move.a);
    gw_set_bit(position, move.b);
    layout->search.steps += STEPS_PER_LOOKUP + table->words;
    return is_known;
}

/* Up to the bound; past it, new positions push old ones out. */
static bool make_room(gw_env *env, gw_positions_search *work) {
    gw_position_table *table = &work->lost;
    size_t size = table->capacity * table->words;
    if (table->count * 2 < table->capacity || size * 2 * sizeof(uint64_t) > MOST_BYTES) return true;
    if (!gw_zeroes(env, work->spare, size * 2)) return false;
    gw_u64s old = table->slots;
    *table = (gw_position_table){work->spare, table->words, table->capacity * 2, 0};
    work->spare = old;
    for (const uint64_t *slot = old.at; slot < old.at + size; slot += table->words)
        if (!is_free(table, slot)) remember(table, slot);
    return true;
}

static void swap_moves(gw_pair *a, gw_pair *b) {
    gw_pair held = *a;
    *a = *b;
    *b = held;
}

static int by_later_tile(const void *left, const void *right) {
    const gw_pair *x = left;
    const gw_pair *y = right;
    if (x->b != y->b) return x->b < y->b ? -1 : 1;
    return (x->a > y->a) - (x->a < y->a);
}

/* Label by label, since the copies of one are a range of tiles. */
static void sort_moves(gw_pair *moves, size_t count) {
    for (size_t i = 0; i < count; i++)
        moves[i] = (gw_pair){GW_MIN(moves[i].a, moves[i].b), GW_MAX(moves[i].a, moves[i].b)};
    if (count > 1) qsort(moves, count, sizeof *moves, by_later_tile);
}

/* The moves are tried from the end. Those that leave no copy stranded go there, in random order. */
static gw_status list_moves(gw_positions_search *work, gw_layout *layout) {
    size_t start = work->moves.count;
    work->starts.at[work->starts.count++] = (uint32_t)start;
    GW_TRY(gw_list_moves(&work->lister, layout, &work->moves));
    gw_pair *moves = work->moves.at;
    size_t end = work->moves.count;
    if (end > start) sort_moves(moves + start, end - start);

    size_t safe_start = start;
    for (size_t first = start, next = start; first < end; first = next) {
        uint32_t label = layout->label.at[moves[first].a];
        gw_tally copies = layout->census.labels.at[label];
        uint64_t stranded = gw_window(layout->present.at, copies.first) & gw_low_bits(copies.count);
        for (; next < end && layout->label.at[moves[next].a] == label; next++)
            stranded &=
                ~(gw_bit(moves[next].a - copies.first) | gw_bit(moves[next].b - copies.first));
        for (size_t i = first; stranded != 0 && i < next; i++)
            swap_moves(&moves[safe_start++], &moves[i]);
    }
    for (size_t i = start; i < end; i++) {
        size_t low = i < safe_start ? start : safe_start;
        swap_moves(&moves[i], &moves[low + gw_below(&work->random, i - low + 1)]);
    }
    return GW_OK;
}

/* GW_WRONG when its patience runs out. */
static gw_status descend(gw_positions_search *work, gw_layout *layout, gw_pairs *order,
                         uint64_t patience) {
    gw_return_all(layout);
    order->count = 0;
    work->moves.count = 0;
    work->starts.count = 0;
    GW_TRY(list_moves(work, layout));
    while (layout->left > 0) {
        assert(work->starts.count == order->count + 1);
        bool has_untried_move = work->moves.count > work->starts.at[order->count];
        if (has_untried_move) {
            work->moves.count--;
            gw_pair move = work->moves.at[work->moves.count];
            if (is_known_to_lose(&work->lost, layout, move)) continue;
            gw_play_pair(layout, move, order);
            GW_TRY(list_moves(work, layout));
            continue;
        }
        if (order->count == 0) return GW_END;
        GW_NEED(make_room(layout->search.env, work));
        remember(&work->lost, layout->present.at);
        if (patience == 0) return GW_WRONG;
        patience--;
        work->starts.count--;
        order->count--;
        gw_return_pair(layout, order->at[order->count]);
    }
    return GW_OK;
}

gw_status gw_start_positions(gw_positions_search *work, gw_layout *layout) {
    gw_env *env = layout->search.env;
    gw_position_table *table = &work->lost;
    *table = (gw_position_table){table->slots, layout->present.count, FIRST_CAPACITY, 0};
    while (table->capacity > 1 && table->capacity * table->words * sizeof(uint64_t) > MOST_BYTES)
        table->capacity /= 2;
    GW_NEED(gw_zeroes(env, table->slots, table->capacity * table->words) &&
            gw_reserve(env, work->starts, layout->count / 2 + 1));
    work->random = gw_random_stream(0, 0);
    work->restarts = 0;
    return GW_OK;
}

gw_status gw_search_positions(gw_positions_search *work, gw_layout *layout, uint64_t last_step,
                              gw_pairs *order) {
    gw_status status = GW_WRONG;
    while (status == GW_WRONG && layout->search.steps < last_step) {
        work->restarts++;
        status = descend(work, layout, order, LOSSES_PER_RESTART * gw_luby(work->restarts));
    }
    return status;
}
