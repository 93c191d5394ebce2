/* Fences: keep every wolf from every sheep. */
#ifndef GW_ENGINES_FENCE_FENCE_H
#define GW_ENGINES_FENCE_FENCE_H

#include "core/job.h"
#include "core/out.h"

gw_status gw_solve_fence(const gw_job *job);

/* The field with its fences. */
void gw_put_fenced(gw_out *out, const gw_job *job);

#endif
