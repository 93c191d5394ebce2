/* A solution's steps beside the right frames, on the terminal. */
#ifndef CLI_JUDGE_TRACE_VIEW_H
#define CLI_JUDGE_TRACE_VIEW_H

#include "common/trace.h"
#include "judge/harness.h"

/* For the input that the harness's problem took last. */
void show_trace(const trace *trace, const harness *harness, const program *solution);

#endif
