/* The forms in which judges want their answers. */
#ifndef GW_ENGINES_PUZZLES_ANSWERS_H
#define GW_ENGINES_PUZZLES_ANSWERS_H

#include "core/job.h"
#include "core/out.h"

void gw_put_cleared(gw_out *out, const gw_job *job);
void gw_put_rounds(gw_out *out, const gw_job *job);
void gw_put_final_rows(gw_out *out, const gw_job *job);
void gw_put_final_array(gw_out *out, const gw_job *job);
void gw_put_regions(gw_out *out, const gw_job *job);
void gw_put_field(gw_out *out, const gw_job *job);
void gw_put_cost(gw_out *out, const gw_job *job);

#endif
