/* A puzzle is a row of one table. */
#ifndef GW_PUZZLES_TABLE_H
#define GW_PUZZLES_TABLE_H

#include "board/notation.h"
#include "core/job.h"
#include "puzzles/check.h"

#include <gridwit/generate.h>

/* What a judge's boards hold. */
typedef struct gw_limits {
    const char *cells;                /* or NULL for numbers */
    uint32_t least_value, most_value; /* of numbers, or of prices */
    bool settled;                     /* no tile floats */
} gw_limits;

typedef struct gw_row {
    gw_written_puzzle written;
    gw_limits limits;
    gw_rules defaults;
    const char *options; /* their names */
    gw_status (*solve)(const gw_job *job);
    void (*put_answer)(gw_out *out, const gw_job *job);
    gw_status (*check)(const gw_job *job, gw_output *output);
    gw_status (*generate)(const gw_job *job, const gw_recipe *recipe, gw_board *board);
} gw_row;

static inline const gw_row *gw_row_of(const gw_puzzle *puzzle) {
    return (const gw_row *)puzzle;
}

#endif
