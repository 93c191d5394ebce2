/* All that the engines need to know of a puzzle. Each stands in the solve.c of its problem. */
#ifndef GW_ENGINES_PUZZLES_ENTRY_H
#define GW_ENGINES_PUZZLES_ENTRY_H

#include "core/board/notation.h"
#include "core/job.h"
#include "engines/puzzles/output.h"

#include <gridwit/generate.h>
#include <gridwit/story.h>

/* What `gen` fills a board with. Stored seeds depend on it, and on the order of the labels. */
typedef struct gw_stock {
    const char *labels;               /* or NULL for numbers */
    uint32_t least_value, most_value; /* of numbers, or of prices */
    bool may_be_short;                /* columns may end below the top */
} gw_stock;

/* What the puzzles of one kind share. A solver keeps a workspace for each engine that it meets. */
typedef struct gw_engine {
    /* Prepares a story for its first frame. It may be NULL. */
    gw_status (*begin)(gw_story *story);
    /* Makes the frame after the one whose scene is `last`, on cleared marks. */
    gw_status (*tell)(gw_story *story, gw_scene last);
} gw_engine;

extern const gw_engine gw_link_engine, gw_shisen_engine, gw_cascade_engine, gw_regions_engine,
    gw_fence_engine;

/* The rules that have a text form, as flags. */
enum {
    GW_OPTION_TURNS = 1 << 0,
    GW_OPTION_OUTSIDE = 1 << 1,
    GW_OPTION_METHOD = 1 << 2,
    GW_OPTION_GRAVITY = 1 << 3,
    GW_OPTION_EFFORT = 1 << 4,
    GW_OPTION_MATCH = 1 << 5,
    GW_OPTION_SIZE = 1 << 6,
    GW_OPTION_MINIMUM = 1 << 7,
    GW_OPTION_CERTIFICATE = 1 << 8,
};

typedef struct gw_entry {
    gw_written_puzzle written;
    gw_stock stock;
    gw_rules defaults;
    unsigned options; /* the GW_OPTION_ flags of the rules that a user may change */
    const gw_legend *legend;
    const char *yes, *no; /* the first line of an answer that is a fenced field, and of none */

    const gw_engine *engine;
    gw_status (*solve)(const gw_job *job);
    void (*put_answer)(gw_out *out, const gw_job *job);
    gw_status (*check)(const gw_job *job, gw_output *output);
    gw_status (*generate)(const gw_job *job, const gw_recipe *recipe, gw_board *board);
} gw_entry;

static inline const gw_entry *gw_entry_of(const gw_puzzle *puzzle) {
    return (const gw_entry *)puzzle;
}

static inline bool gw_has_judge(const gw_puzzle *puzzle) {
    return puzzle->largest.row > 0;
}

#endif
