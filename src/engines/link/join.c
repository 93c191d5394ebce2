#include "engines/link/join.h"

gw_status gw_trace(gw_search *search, gw_move ends, gw_paths *paths) {
    gw_env *env = search->env;
    gw_move corners;
    GW_NEED(gw_push(env, paths->cells, ends.from));
    if (gw_join_directly(&search->sight, ends, search->turns, &corners)) {
        if (!gw_same_pos(corners.from, ends.from))
            GW_NEED(gw_push(env, paths->cells, corners.from));
        if (!gw_same_pos(corners.to, ends.to)) GW_NEED(gw_push(env, paths->cells, corners.to));
    } else if (search->turns > 2 && gw_join_by_rays(search, (gw_move){ends.to, ends.from})) {
        /* Searched backwards, the chain of parents runs forwards. */
        const gw_ray *ray = &search->rays.at[search->rays.count - 1];
        for (; ray->turns > 0; ray = &search->rays.at[ray->parent])
            GW_NEED(gw_push(env, paths->cells, ray->entry));
    } else {
        paths->cells.count = paths->closed;
        return search->is_out_of_memory ? GW_NO_MEMORY : GW_WRONG;
    }
    GW_NEED(gw_push(env, paths->cells, ends.to));
    GW_NEED(gw_paths_close(env, paths, 0));
    return GW_OK;
}
