/* Shisen-Sho: any even number of copies of a label, so a legal move can lose. */
#ifndef GW_ENGINES_LINK_SHISEN_SHISEN_H
#define GW_ENGINES_LINK_SHISEN_SHISEN_H

#include "core/job.h"
#include "core/out.h"
#include "core/random.h"
#include "core/slice.h"

#include <gridwit/generate.h>

gw_status gw_solve_shisen(const gw_job *job);
void gw_put_move_list(gw_out *out, const gw_job *job);

/* A move as a line: ROW COL ROW COL. */
void gw_put_move(gw_out *out, gw_move move);
bool gw_parse_move(gw_slice line, gw_move *move);

/* A full board of numbered tiles. The job has no board. */
gw_status gw_deal_shisen(const gw_job *job, const gw_recipe *recipe, gw_board *board);

/* Deals the board's tiles anew to the same cells, so that the game can be won. */
gw_status gw_redeal(const gw_job *job, gw_random *random, gw_board *board);

#endif
