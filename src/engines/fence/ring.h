/* The simplest fence: one on every free cell beside a sheep. */
#ifndef GW_ENGINES_FENCE_RING_H
#define GW_ENGINES_FENCE_RING_H

#include "core/job.h"
#include "core/out.h"

/* Whether some fence exists, which is when no wolf touches a sheep. */
bool gw_is_fenceable(const gw_job *job);

bool gw_list_ring(const gw_job *job, gw_positions *fences);

/* The ringed field is made as it is written, so that it never needs memory of its own. */
void gw_put_ring(gw_out *out, const gw_job *job, uint8_t *buffer, size_t size);

#endif
