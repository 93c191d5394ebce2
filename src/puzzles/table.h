/* A puzzle is a row of one table. */
#ifndef GW_PUZZLES_TABLE_H
#define GW_PUZZLES_TABLE_H

#include "board/notation.h"
#include "core/job.h"

#include <gridwit/generate.h>

typedef struct gw_row {
    gw_written_puzzle written;
    gw_rules defaults;
    const char *options; /* their names, each followed by a space */
    gw_status (*solve)(const gw_job *job);
    void (*put_answer)(gw_out *out, const gw_job *job);
    gw_status (*generate)(const gw_job *job, const gw_recipe *recipe, gw_board *board);
} gw_row;

static inline const gw_row *gw_row_of(const gw_puzzle *puzzle) {
    return (const gw_row *)puzzle;
}

#endif
