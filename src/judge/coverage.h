/* Which sizes and values a solution has been right on. */
#ifndef GW_JUDGE_COVERAGE_H
#define GW_JUDGE_COVERAGE_H

#include "input/input.h"

enum { GW_SYMBOL_COUNT = 128 };

typedef struct gw_covered {
    bool has_values;
    gw_span extent;
    bool has_symbol[GW_SYMBOL_COUNT];
} gw_covered;

/* All zero is empty. */
typedef struct gw_coverage {
    gw_covered columns[GW_MOST_FIELDS][GW_MOST_COLUMNS];
} gw_coverage;

void gw_cover_input(gw_coverage *coverage, const gw_format *format, const gw_input *input);

/* As in `N 1..8, grid ".#"`. */
void gw_put_coverage(gw_out *out, const gw_coverage *coverage, const gw_description *description);

#endif
