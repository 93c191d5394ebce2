/* With gravity a move can close a path, so order matters and the search is over positions: depth
 * first, with restarts, remembering every position that it has seen lose. Nothing else is pruned.
 */
#include "link/shisen/solvers.h"

enum { MOST_BYTES = 1 << 26, FIRST_CAPACITY = 256, PROBES = 8, LOSSES_PER_RESTART = 16 };

/* The slot that holds the position, a free one, or else one to overwrite. */
static uint64_t *slot_for(const gw_graveyard *yard, const uint64_t *position, bool *found) {
    uint64_t hash = 0, *slot = NULL;
    for (size_t i = 0; i < yard->words; i++) hash = gw_mix(hash ^ position[i]);
    for (size_t probe = 0; probe < PROBES; probe++) {
        slot = yard->slots.at + ((hash + probe) & (yard->capacity - 1)) * yard->words;
        uint64_t differs = 0, used = 0;
        for (size_t i = 0; i < yard->words; i++) {
            differs |= slot[i] ^ position[i];
            used |= slot[i];
        }
        *found = used && !differs;
        if (!used || !differs) break;
    }
    return slot;
}

static void bury(gw_graveyard *yard, const uint64_t *position) {
    bool found;
    memcpy(slot_for(yard, position, &found), position, yard->words * sizeof *position);
    yard->count++;
}

/* Up to the bound; past it, new positions push old ones out. */
static bool make_room(gw_env *env, gw_positions_search *work) {
    gw_graveyard *yard = &work->lost;
    size_t size = yard->capacity * yard->words;
    if (yard->count * 2 < yard->capacity || size * 2 * sizeof(uint64_t) > MOST_BYTES) return true;
    if (!gw_zeroes(env, work->spare, size * 2)) return false;
    gw_u64s old = yard->slots;
    *yard = (gw_graveyard){work->spare, yard->words, yard->capacity * 2, 0};
    work->spare = old;
    for (const uint64_t *slot = old.at; slot < old.at + size; slot += yard->words) {
        uint64_t used = 0;
        for (size_t i = 0; i < yard->words; i++) used |= slot[i];
        if (used) bury(yard, slot);
    }
    return true;
}

/* Lists a label's legal moves, and says whether all its copies can go. */
static gw_status list_label(gw_positions_search *work, gw_layout *layout, gw_tally label,
                            bool *all_free) {
    gw_env *env = layout->search.env;
    uint32_t *copies = work->copies.at, count = 0;
    for (uint32_t tile = label.first; tile < label.first + label.count; tile++) {
        copies[count] = tile;
        count += gw_is_present(layout, tile);
    }
    uint64_t paired = 0;
    for (uint32_t b = 1; b < count; b++) {
        for (uint32_t a = 0; a < b; a++) {
            gw_pair pair = {copies[a], copies[b]};
            if (!gw_can_pair(layout, pair)) continue;
            GW_NEED(gw_push(env, work->moves, pair));
            paired |= gw_bit(a) | gw_bit(b);
        }
        if (b % 64 == 0) GW_TRY(gw_may_search(layout));
    }
    *all_free = paired == gw_low_bits(count);
    return GW_OK;
}

static void swap_moves(gw_pair *a, gw_pair *b) {
    gw_pair held = *a;
    *a = *b;
    *b = held;
}

/* The moves are tried from the end. Those that leave no copy stranded go there, in random order. */
static gw_status list_moves(gw_positions_search *work, gw_layout *layout) {
    size_t start = work->moves.count, risky = start;
    work->starts.at[work->starts.count++] = (uint32_t)start;
    for (size_t label = 0; label < layout->census.labels.count; label++) {
        size_t first = work->moves.count;
        bool all_free;
        GW_TRY(list_label(work, layout, layout->census.labels.at[label], &all_free));
        for (size_t i = first; !all_free && i < work->moves.count; i++)
            swap_moves(&work->moves.at[risky++], &work->moves.at[i]);
    }
    for (size_t i = start; i < work->moves.count; i++) {
        size_t low = i < risky ? start : risky;
        swap_moves(&work->moves.at[i], &work->moves.at[low + gw_below(&work->random, i - low + 1)]);
    }
    return gw_may_search(layout);
}

/* GW_WRONG when its patience runs out. */
static gw_status descend(gw_positions_search *work, gw_layout *layout, gw_pairs *order,
                         uint64_t patience) {
    gw_return_all(layout);
    order->count = work->moves.count = work->starts.count = 0;
    GW_TRY(list_moves(work, layout));
    while (layout->left) {
        bool lost = work->moves.count == work->starts.at[work->starts.count - 1];
        if (lost) {
            if (!order->count) return GW_END;
            GW_NEED(make_room(layout->search.env, work));
            bury(&work->lost, layout->present.at);
            if (!patience--) return GW_WRONG;
            work->starts.count--;
            gw_return_pair(layout, order->at[--order->count]);
            continue;
        }
        gw_pair pair = work->moves.at[--work->moves.count];
        uint64_t *present = layout->present.at;
        gw_clear_bit(present, pair.a);
        gw_clear_bit(present, pair.b);
        slot_for(&work->lost, present, &lost);
        gw_set_bit(present, pair.a);
        gw_set_bit(present, pair.b);
        layout->search.steps += 4 + work->lost.words;
        if (lost) continue;
        gw_take_pair(layout, order->at[order->count++] = pair);
        GW_TRY(list_moves(work, layout));
    }
    return GW_OK;
}

gw_status gw_search_positions(gw_positions_search *work, gw_layout *layout, gw_pairs *order) {
    gw_env *env = layout->search.env;
    gw_graveyard *yard = &work->lost;
    *yard = (gw_graveyard){yard->slots, layout->present.count, FIRST_CAPACITY, 0};
    while (yard->capacity > 1 && yard->capacity * yard->words * sizeof(uint64_t) > MOST_BYTES)
        yard->capacity /= 2;
    GW_NEED(gw_zeroes(env, yard->slots, yard->capacity * yard->words) &&
            gw_reserve(env, work->starts, layout->count / 2 + 1) &&
            gw_reserve(env, work->copies, layout->count + 1));
    work->random = gw_random_stream(0, 0);
    gw_status status = GW_WRONG;
    for (uint64_t restarts = 1; status == GW_WRONG; restarts++)
        status = descend(work, layout, order, LOSSES_PER_RESTART * gw_luby(restarts));
    return status;
}
