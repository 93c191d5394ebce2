/* A constraint, applied to one grid of one input. check.c tests it and mend/ enforces it. */
#ifndef GW_INPUT_CONSTRAINT_H
#define GW_INPUT_CONSTRAINT_H

#include "input/input.h"

typedef struct gw_applied {
    gw_format *format;
    const gw_constraint *constraint;
    const gw_field *field;
    const gw_scope *scope;
    gw_grid grid;
    gw_choices values;
} gw_applied;

void gw_apply(gw_applied *applied, gw_format *format, const gw_constraint *constraint,
              const gw_scope *scope, gw_grid grid);

static inline const gw_description *gw_description_of(const gw_applied *applied) {
    return &applied->format->description;
}

/* The values that a column of the constraint's field may hold. */
void gw_list_column_choices(const gw_applied *applied, size_t col, gw_choices *choices);

/* Whether the cell holds one of the values that the constraint is about. */
static inline bool gw_concerns(const gw_applied *applied, size_t cell) {
    return gw_is_choice(&applied->values, applied->grid.cells[cell]);
}

int64_t gw_count_concerned(const gw_applied *applied);

bool gw_is_at_place(gw_grid grid, unsigned sides, gw_pos pos);

/* Where the block stands, going by its first cell; or GW_NO_CELL if there is none. */
gw_pos gw_find_block(const gw_applied *applied);
bool gw_block_fits_at(const gw_applied *applied, gw_pos corner);
bool gw_is_in_block(const gw_applied *applied, gw_pos corner, gw_pos pos);

/* The cells that must be joined, and those that a path may use. */
static inline bool gw_is_path_end(const gw_applied *applied, size_t cell) {
    if (!applied->constraint->joins_corners) return gw_concerns(applied, cell);
    return cell == 0 || cell == gw_area(applied->grid) - 1;
}

static inline bool gw_is_passable(const gw_applied *applied, const gw_choices *passable,
                                  size_t cell) {
    return gw_concerns(applied, cell) || gw_is_choice(passable, applied->grid.cells[cell]);
}

/* Marks in format->visited all that can be reached from a cell, past the marks already there. */
gw_status gw_flood(const gw_applied *applied, const gw_choices *passable, size_t start);

/* Leaves in format->visited the concerned cells that are joined to the bottom row. */
gw_status gw_find_grounded(const gw_applied *applied);

/* What must differ between items: a record is an item, and so is each value of another field. */
size_t gw_item_count(const gw_applied *applied);
uint64_t gw_key_of(const gw_applied *applied, size_t item);

static inline int64_t *gw_item_at(const gw_applied *applied, size_t item) {
    return applied->grid.cells + item * applied->field->column_count;
}

static inline bool gw_is_key_column(const gw_applied *applied, size_t col) {
    return (applied->constraint->column_mask & (1U << col)) != 0;
}

#endif
