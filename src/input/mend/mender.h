/* The ways to enforce each kind of constraint, and what they share. */
#ifndef GW_INPUT_MEND_MENDER_H
#define GW_INPUT_MEND_MENDER_H

#include "input/constraint.h"

typedef struct gw_mender {
    gw_applied applied;
    gw_random *random; /* NULL if nothing may be added */
    bool is_thorough;
    gw_env *scratch;         /* emptied after each constraint */
    size_t first_loose_part; /* from here on a size may change, since no part has it yet */
} gw_mender;

/* Any of the choices, or the plainest if nothing is left to chance. */
int64_t gw_pick_value(const gw_mender *mender, const gw_choices *choices);

/* What takes the place of a value that must go. False if the field has no other value. */
bool gw_find_filler(const gw_mender *mender, int64_t *filler);

/* Whether a constraint says what this very cell holds. The first is for a cell of any field. */
bool gw_is_fixed_value(const gw_mender *mender, gw_part part, const int64_t *value);
bool gw_is_fixed_cell(const gw_mender *mender, size_t cell);

/* Fills format->queue with the cells that are not fixed, in random order if there is one. */
gw_status gw_list_free_cells(const gw_mender *mender);

/* Whether the cell's value is neither the constraint's nor one whose copies are limited. */
bool gw_can_overwrite(const gw_mender *mender, size_t cell);

gw_status gw_mend_if_broken(const gw_mender *mender, gw_status (*mend)(const gw_mender *mender));

/* counts.c */
gw_status gw_mend_counted(const gw_mender *mender);
gw_status gw_mend_paired(const gw_mender *mender);
gw_status gw_deal_pairs(const gw_mender *mender);

/* layout.c */
void gw_mend_placed(const gw_mender *mender);
void gw_mend_on_top(const gw_mender *mender);
gw_status gw_mend_joined(const gw_mender *mender);
gw_status gw_mend_grounded(const gw_mender *mender);
void gw_mend_block(const gw_mender *mender);

/* gather.c: for cells that are to be joined or grounded, and are not. */
gw_status gw_gather(const gw_mender *mender);

/* distinct.c, deal.c: only the second can do without chance. */
gw_status gw_mend_distinct(const gw_mender *mender);
gw_status gw_deal_distinct(const gw_mender *mender);

/* sorted.c */
gw_status gw_mend_sorted(const gw_mender *mender);

/* numbers.c: comparisons and named cells. The second says whether it holds for that record now. */
void gw_mend_numbers(const gw_mender *mender);
bool gw_mend_record(const gw_mender *mender, int32_t record);

#endif
