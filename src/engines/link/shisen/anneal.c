/* A local search for a win without gravity. It keeps the pairs of its last game, changes one so
 * that a tile which was left stuck can go, and plays again. It takes the change if about as many
 * tiles leave. Near the edge of what can be won, that finds wins far sooner than the
 * exact search. */
#include "engines/link/shisen/solvers.h"

/* In percent: each further pair of loss makes a change this much as likely to be taken. */
enum { LENIENCE = 70 };

static gw_tally copies_of(const gw_layout *layout, uint32_t tile) {
    return layout->census.labels.at[layout->label.at[tile]];
}

/* With its planned partner or, if it has none, with any copy that has none. The plan may
 * be NULL. */
static void try_tile(const uint32_t *plan, gw_layout *layout, uint32_t tile, gw_pairs *order) {
    gw_tally partners = copies_of(layout, tile);
    bool is_planned = plan && plan[tile] != GW_NO_TILE;
    if (is_planned) partners = (gw_tally){.first = plan[tile], .count = 1};
    uint32_t end = partners.first + partners.count;
    for (uint32_t other = GW_MAX(partners.first, tile + 1); other < end; other++) {
        bool is_promised = plan && !is_planned && plan[other] != GW_NO_TILE;
        if (!gw_is_present(layout, other) || is_promised) continue;
        gw_pair pair = {tile, other};
        if (gw_is_buried(layout, other) || !gw_can_pair(layout, pair)) continue;
        gw_play_pair(layout, pair, order);
        return;
    }
}

static void play_on(const uint32_t *plan, gw_layout *layout, gw_pairs *order) {
    enum { TILES_PER_STEP = 8 };
    for (size_t before = SIZE_MAX; layout->left < before && layout->left > 0;) {
        before = layout->left;
        for (uint32_t tile = 0; tile < layout->count; tile++)
            if (!gw_is_buried(layout, tile) && gw_is_present(layout, tile))
                try_tile(plan, layout, tile, order);
        layout->search.steps += layout->count / TILES_PER_STEP;
    }
}

/* Lists each stuck tile with each copy that it could have gone with. */
static bool list_changes(gw_annealing *work, gw_layout *layout) {
    work->changes.count = 0;
    for (uint32_t tile = 0; tile < layout->count; tile++) {
        if (gw_is_buried(layout, tile) || !gw_is_present(layout, tile)) continue;
        gw_tally copies = copies_of(layout, tile);
        for (uint32_t gone = copies.first; gone < copies.first + copies.count; gone++) {
            gw_pair change = {gone, tile};
            if (gw_is_present(layout, gone) || !gw_can_pair(layout, change)) continue;
            if (!gw_push(layout->search.env, work->changes, change)) return false;
        }
    }
    return true;
}

static void plan_pair(uint32_t *plan, gw_pair pair) {
    plan[pair.a] = pair.b;
    plan[pair.b] = pair.a;
}

static void make_plan(gw_annealing *work, const gw_layout *layout) {
    uint32_t *plan = work->plan.at;
    for (size_t tile = 0; tile < layout->count; tile++) plan[tile] = GW_NO_TILE;
    for (size_t i = 0; i < work->kept.count; i++) plan_pair(plan, work->kept.at[i]);
    if (work->changes.count == 0) return;
    gw_pair change = work->changes.at[gw_below(&work->random, work->changes.count)];
    plan[plan[change.a]] = GW_NO_TILE;
    plan_pair(plan, change);
}

void gw_start_annealing(gw_annealing *work) {
    work->kept.count = 0;
    work->changes.count = 0;
    work->random = gw_random_stream(0, 0);
}

gw_status gw_anneal(gw_annealing *work, gw_layout *layout, uint64_t last_step, gw_pairs *order) {
    gw_env *env = layout->search.env;
    GW_NEED(gw_reserve(env, work->plan, layout->count));
    while (layout->search.steps < last_step) {
        GW_TRY(gw_may_search(layout));
        make_plan(work, layout);
        gw_return_all(layout);
        order->count = 0;
        play_on(work->plan.at, layout, order);
        play_on(NULL, layout, order);
        if (layout->left == 0) return GW_OK;

        size_t allowed_loss = 0;
        while (gw_chance(&work->random, LENIENCE)) allowed_loss++;
        if (order->count + allowed_loss < work->kept.count) continue;
        GW_NEED(gw_copy_array(env, work->kept, *order) && list_changes(work, layout));
        if (work->changes.count == 0) break;
    }
    return GW_WRONG;
}
