#include "engines/link/search.h"

bool gw_search_reset(gw_env *env, gw_search *search, const gw_board *board, const gw_rules *rules) {
    search->env = env;
    search->turns = rules->turns;
    search->is_out_of_memory = false;
    search->steps = 0;
    if (!gw_sight_reset(env, &search->sight, board, rules->outside)) return false;
    size_t states = 2 * gw_ray_mark_count(&search->sight);
    return gw_zeroes(env, search->marks, states / 64 + 1);
}

void gw_unmark_rays(gw_search *search) {
    for (size_t i = 0; i < search->rays.count; i++)
        gw_clear_bit(search->marks.at, gw_ray_mark(&search->sight, &search->rays.at[i]));
}
