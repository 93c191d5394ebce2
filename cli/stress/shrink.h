#ifndef CLI_STRESS_SHRINK_H
#define CLI_STRESS_SHRINK_H

#include "stress/sketch.h"

typedef enum attempt { STILL_FAILS, PASSES, OUT_OF_TIME } attempt;

/* Makes `failing` as small and plain as it can, offering only boards that the judge could give. */
void shrink(const gw_rules *rules, sketch *failing,
            attempt (*try_board)(void *context, const gw_board *board), void *context);

#endif
