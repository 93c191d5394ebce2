/* Does the tasks of the library's search for a hint. */
#ifndef CLI_JUDGE_SEARCH_H
#define CLI_JUDGE_SEARCH_H

#include "judge/stress.h"

/* The solution has a failing input. Gives a search that is over, which the caller frees. */
gw_hint *search_edits(const stress *failed);

#endif
