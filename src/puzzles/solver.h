#ifndef GW_PUZZLES_SOLVER_H
#define GW_PUZZLES_SOLVER_H

#include "puzzles/table.h"

struct gw_solver {
    gw_env env;
    gw_job job; /* the latest; its board is NULL unless it was answered */
    gw_rules rules;
    gw_answer answer;
    gw_output output; /* while one is being checked */
    void *workspaces[GW_FENCE + 1];
};

#endif
