/* Problems that go by the same title or number. */
#ifndef GW_PROBLEM_NAMESAKES_H
#define GW_PROBLEM_NAMESAKES_H

#include "core/slice.h"

/* Case, spacing and the width of characters do not count, nor does a prefix such as "[Gold III]"
 * in what was typed. */
bool gw_is_typed_title(const char *typed, gw_slice title);

/* Whether the problem of that name keeps its title and its number when others share them. */
bool gw_has_precedence(const char *name);

#endif
