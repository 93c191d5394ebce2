/* Cascades: floating tiles settle; then every match clears at once and tiles drop, until none. */
#ifndef GW_ENGINES_CASCADE_CASCADE_H
#define GW_ENGINES_CASCADE_CASCADE_H

#include "core/job.h"
#include "core/out.h"

gw_status gw_solve_cascade(const gw_job *job);
gw_status gw_solve_cascade_board(const gw_job *job); /* with the final board, details or not */

/* The groups of a board, with nothing cleared: how many, and the largest. */
gw_status gw_solve_regions(const gw_job *job);

/* The size of a match, from the rules, the board or the usual one. */
gw_status gw_match_size(const gw_rules *rules, const gw_board *board, size_t *size,
                        gw_error *error);

/* The same, where the board has no say. */
size_t gw_size_by_rules(const gw_rules *rules);

/* Whether these rules clear groups of four, whatever the board. */
bool gw_is_groups_of_four(const gw_rules *rules);

/* The size of a match where the rules give none. */
size_t gw_usual_match_size(gw_match match);

#endif
