/* The traits of how the cells of a grid stand to each other: what never touches, and what never
 * repeats on a line. */
#include "input/like/traits.h"

enum { FEWEST_CELLS_OF_A_PATTERN = 6, FEWEST_CELLS_FOR_NO_BLOCK = 24, FEWEST_VALUES_OF_A_LINE = 4 };

static bool has_box_of_value(const gw_trait *trait, gw_grid grid, gw_pos size) {
    for (size_t cell = 0; cell < gw_area(grid); cell++) {
        gw_pos corner = gw_cell_pos(grid, cell);
        bool is_full = corner.row + size.row <= grid.rows && corner.col + size.col <= grid.cols;
        for (int32_t row = 0; is_full && row < size.row; row++)
            for (int32_t col = 0; is_full && col < size.col; col++)
                is_full = GW_AT(grid, corner.row + row, corner.col + col) == trait->value;
        if (is_full) return true;
    }
    return false;
}

static gw_status has_no_block(const gw_trait *trait, const gw_case_view *view, gw_error *how) {
    if (!has_box_of_value(trait, gw_grid_of(trait, view), (gw_pos){2, 2})) return GW_OK;
    return gw_fail(how, GW_WRONG, "%s has a 2 x 2 block of %s, which happens in no sample",
                   gw_grid_name(trait, view), gw_value_phrase(trait, view).text);
}

static gw_status never_touches(const gw_trait *trait, const gw_case_view *view, gw_error *how) {
    gw_grid grid = gw_grid_of(trait, view);
    if (!has_box_of_value(trait, grid, (gw_pos){1, 2}) &&
        !has_box_of_value(trait, grid, (gw_pos){2, 1}))
        return GW_OK;
    return gw_fail(how, GW_WRONG, "two cells of %s in %s touch, which happens in no sample",
                   gw_value_phrase(trait, view).text, gw_grid_name(trait, view));
}

/* Digits stand on the squares of one colour of a chessboard, and other symbols on the rest. */
static gw_status alternates(const gw_trait *trait, const gw_case_view *view, gw_error *how) {
    gw_grid grid = gw_grid_of(trait, view);
    for (size_t cell = 0; cell < gw_area(grid); cell++) {
        gw_pos pos = gw_cell_pos(grid, cell);
        bool is_for_digit = (pos.row + pos.col) % 2 == 0;
        if (gw_is_digit((uint32_t)grid.cells[cell]) != is_for_digit)
            return gw_fail(how, GW_WRONG,
                           "digits and signs do not alternate in %s, and in every sample they do",
                           gw_grid_name(trait, view));
    }
    return GW_OK;
}

/* As in a sudoku. The value is an empty cell, which may repeat. */
static gw_status has_no_repeat_on_a_line(const gw_trait *trait, const gw_case_view *view,
                                         gw_error *how) {
    gw_grid grid = gw_grid_of(trait, view);
    gw_counter *keys = &view->guess->layout->counter;
    size_t filled = 0;
    gw_counter_clear(keys);
    for (size_t cell = 0; cell < gw_area(grid); cell++) {
        if (grid.cells[cell] == trait->value) continue;
        gw_pos pos = gw_cell_pos(grid, cell);
        uint64_t value = gw_hash_with(0, grid.cells[cell]);
        GW_NEED(gw_counter_add(&view->guess->env, keys, gw_hash_with(value, pos.row)));
        GW_NEED(gw_counter_add(&view->guess->env, keys, gw_hash_with(value, grid.rows + pos.col)));
        filled++;
    }
    if (keys->key_count == 2 * filled) return GW_OK;
    return gw_fail(how, GW_WRONG,
                   "a row or a column of %s repeats a value, which happens in no sample",
                   gw_grid_name(trait, view));
}

/* The box at the place `a`, whose sides are the pair `b`, lacks the value. */
static gw_status has_clear_box(const gw_trait *trait, const gw_case_view *view, gw_error *how) {
    gw_grid grid = gw_grid_of(trait, view);
    gw_pos first = gw_cell_of_place(trait, view, trait->a, 0);
    gw_pos sides = gw_cell_of_place(trait, view, trait->b, 0); /* less the first line's number */
    for (size_t cell = 0; cell < gw_area(grid); cell++) {
        gw_pos pos = gw_cell_pos(grid, cell);
        bool is_in_rows = pos.row >= first.row && pos.row - first.row < sides.row + trait->number;
        bool is_in_cols = pos.col >= first.col && pos.col - first.col < sides.col + trait->number;
        if (is_in_rows && is_in_cols && grid.cells[cell] == trait->value)
            return gw_fail(how, GW_WRONG,
                           "the box at a place of %s holds %s, which happens in no sample",
                           gw_grid_name(trait, view), gw_value_phrase(trait, view).text);
    }
    return GW_OK;
}

static bool is_single_place(const gw_guess *guess, size_t field) {
    return gw_layout_of(guess)->fields[field].rank == 0 &&
           guess->fields[field].columns[0].starts_place;
}

/* A pair of numbers just before a place may be the sides of a box that starts there. */
static gw_status propose_boxes(gw_guess *guess, gw_trait trait) {
    trait.check = has_clear_box;
    for (size_t sides = 0; sides + 2 < gw_layout_of(guess)->field_count; sides++) {
        trait.a = (gw_column_id){sides + 2, 0};
        trait.b = (gw_column_id){sides, 0};
        if (is_single_place(guess, sides) && is_single_place(guess, sides + 2))
            GW_TRY(gw_propose_in_each_reading(guess, trait));
    }
    return GW_OK;
}

/* That a common value never touches itself, or fills a block, is too unlikely to be chance. */
static gw_status propose_for_kind(gw_guess *guess, size_t grid, const gw_cell_kind *kind) {
    gw_trait trait = {never_touches, .grid = grid, .value = kind->value};
    GW_TRY(propose_boxes(guess, trait));
    if (kind->is_rare || kind->total < FEWEST_CELLS_OF_A_PATTERN) return GW_OK;
    GW_TRY(gw_propose_trait(guess, trait));
    trait.check = has_no_block;
    return kind->total >= FEWEST_CELLS_FOR_NO_BLOCK ? gw_propose_trait(guess, trait) : GW_OK;
}

gw_status gw_find_pattern_traits(gw_guess *guess, size_t grid) {
    const gw_field_guess *field = &guess->fields[grid];
    bool has_symbols = gw_type_of(&gw_layout_of(guess)->fields[grid]) == GW_SYMBOLS;
    for (size_t i = 0; i < field->kinds.count; i++)
        GW_TRY(propose_for_kind(guess, grid, &field->kinds.at[i]));
    if (has_symbols) GW_TRY(gw_propose_trait(guess, (gw_trait){alternates, .grid = grid}));
    const gw_seen *seen = &field->columns[0].seen;
    bool has_many_repeats = seen->count >= FEWEST_VALUES_OF_A_LINE * (int64_t)seen->distinct_count;
    if (seen->distinct_count < FEWEST_VALUES_OF_A_LINE || !has_many_repeats) return GW_OK;
    return gw_propose_trait(
        guess, (gw_trait){has_no_repeat_on_a_line, .grid = grid, .value = seen->extent.low});
}
