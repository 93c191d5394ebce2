/* The judge's side of the fence puzzles. */
#ifndef GW_PROBLEM_FAMILIES_FIELDS_H
#define GW_PROBLEM_FAMILIES_FIELDS_H

#include "problem/families/puzzle.h"

/* pastures.c and pastures_wrong.c: wolves and sheep, where the answer is a fenced field. */
extern const gw_methods gw_pasture_methods;
extern const gw_mistake gw_pasture_mistakes[];
extern const gw_legend gw_pasture_legend;

/* cuts.c and cuts_wrong.c: where the answer is the least cost. */
gw_status gw_solve_cut(gw_task *task);

typedef enum gw_cut_flaw {
    GW_EDGE_CUT,
    GW_ONLY_NEIGHBOURS,
    GW_PRICES_IGNORED,
    GW_NO_REVERSE_EDGES /* a variant for each order of the four directions */
} gw_cut_flaw;

enum { GW_DIRECTION_ORDERS = 24 };

gw_status gw_cut_wrongly(gw_task *task, const gw_mistake *mistake, int variant);

#endif
