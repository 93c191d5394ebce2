#ifndef GW_SHISEN_GAME_H
#define GW_SHISEN_GAME_H

#include "link/shisen/layout.h"

#include <gridwit/game.h>

/* All that starting a game replaces. It is built aside and swapped in, so a failure loses nothing.
 */
typedef struct gw_table {
    gw_env env;
    gw_rules rules;
    gw_board *dealt, *current;
    gw_layout layout;
    gw_pairs played;
    GW_ARRAY(gw_move) history, legal;
    gw_paths path;
} gw_table;

struct gw_game {
    gw_env env;
    gw_table *table;
    gw_solver *solver;
    void *dealer; /* its workspace */
};

#endif
