#ifndef GW_ENGINES_PUZZLES_SOLVER_H
#define GW_ENGINES_PUZZLES_SOLVER_H

#include "engines/cascade/cascade.h"
#include "engines/cascade/chains.h"
#include "engines/puzzles/entry.h"

typedef struct gw_engine_memory {
    const gw_engine *engine;
    void *workspace;
} gw_engine_memory;

struct gw_solver {
    gw_env env;
    gw_job job; /* the latest; its board is NULL unless it was answered */
    gw_rules rules;
    gw_answer answer;
    gw_output output; /* while one is being checked */
    GW_ARRAY(gw_engine_memory) workspaces;

    /* For many boards at once. */
    gw_board *spare;
    gw_chain_labels chain_labels;
};

#endif
