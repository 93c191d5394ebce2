/* What a gw_game holds. */
#ifndef GW_ENGINES_LINK_SHISEN_GAME_H
#define GW_ENGINES_LINK_SHISEN_GAME_H

#include "engines/link/shisen/solvers.h"

#include <gridwit/game.h>

/* All that starting a game replaces. It is built aside and swapped in, so a failure
 * loses nothing. */
typedef struct gw_table {
    gw_env env;
    gw_rules rules;
    gw_board *dealt, *current;
    gw_layout layout;
    gw_pairs played;
    GW_ARRAY(gw_move) history, legal;
    gw_paths path;

    gw_move_lister lister;
    gw_pairs listed;
    gw_outcome outlook;
    bool is_outlook_known; /* for this position */
    size_t lost_from;      /* the game is known to be lost after this many moves; or SIZE_MAX */
} gw_table;

/* The line is only ever a guide, and is checked as it is followed. So it can outlast its table, and
 * serve a game that is loaded again a move later. */
typedef struct gw_advisor {
    gw_pairs line; /* the last that won */
    gw_pairs attempt;
    gw_u32s ranks; /* of each tile's move in the line, or none */
} gw_advisor;

struct gw_game {
    gw_env env;
    gw_table *table;
    gw_solver *solver;
    gw_advisor advisor;
    uint64_t most_effort; /* for a hint; 0 is the rules' own */
    void *dealer;         /* its workspace */
};

#endif
