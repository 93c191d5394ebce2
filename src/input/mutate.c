/* Small random changes to an input, for exploring around one that is known to be interesting. */
#include "input/change.h"

#include "core/job.h"

typedef struct mutator {
    gw_random *random;
    gw_grid grid;
    gw_choices choices;
} mutator;

static size_t any_cell(const mutator *mutator) {
    return gw_below(mutator->random, gw_area(mutator->grid));
}

/* Mostly a value that the grid has already, since like values make things happen. */
static int64_t any_value(const mutator *mutator) {
    if (gw_chance(mutator->random, 75)) return mutator->grid.cells[any_cell(mutator)];
    return gw_any_choice(&mutator->choices, mutator->random);
}

static void set_cell(const mutator *mutator) {
    size_t cell = any_cell(mutator);
    mutator->grid.cells[cell] = any_value(mutator);
}

static void swap_cells(const mutator *mutator) {
    size_t first = any_cell(mutator);
    size_t second = any_cell(mutator);
    gw_pos near = gw_step(gw_cell_pos(mutator->grid, first), gw_below(mutator->random, 4));
    if (gw_has_cell(mutator->grid, near) && gw_chance(mutator->random, 50))
        second = gw_cell_index(mutator->grid, near);
    gw_swap_values(&mutator->grid.cells[first], &mutator->grid.cells[second]);
}

static void paint_box(const mutator *mutator) {
    gw_pos corner = gw_cell_pos(mutator->grid, any_cell(mutator));
    int32_t rows = gw_between(mutator->random, 1, 3);
    int32_t cols = gw_between(mutator->random, 1, 3);
    int64_t value = any_value(mutator);
    for (int32_t row = corner.row; row < GW_MIN(corner.row + rows, mutator->grid.rows); row++)
        for (int32_t col = corner.col; col < GW_MIN(corner.col + cols, mutator->grid.cols); col++)
            GW_AT(mutator->grid, row, col) = value;
}

/* Two values trade places everywhere, so the pattern stays and the labels change. */
static void trade_values(const mutator *mutator) {
    int64_t first = mutator->grid.cells[any_cell(mutator)];
    int64_t second = gw_any_choice(&mutator->choices, mutator->random);
    for (size_t cell = 0; cell < gw_area(mutator->grid); cell++) {
        if (mutator->grid.cells[cell] == first)
            mutator->grid.cells[cell] = second;
        else if (mutator->grid.cells[cell] == second)
            mutator->grid.cells[cell] = first;
    }
}

static void mirror(const mutator *mutator) {
    gw_grid grid = mutator->grid;
    bool upside_down = gw_chance(mutator->random, 50);
    for (size_t cell = 0; cell < gw_area(grid); cell++) {
        gw_pos image = gw_cell_pos(grid, cell);
        if (upside_down)
            image.row = grid.rows - 1 - image.row;
        else
            image.col = grid.cols - 1 - image.col;
        size_t other = gw_cell_index(grid, image);
        if (cell < other) gw_swap_values(&grid.cells[cell], &grid.cells[other]);
    }
}

static void change_grid(const mutator *mutator) {
    uint32_t roll = gw_below(mutator->random, 100);
    if (roll < 45)
        set_cell(mutator);
    else if (roll < 70)
        swap_cells(mutator);
    else if (roll < 85)
        paint_box(mutator);
    else if (roll < 94)
        trade_values(mutator);
    else
        mirror(mutator);
}

static void change_values(gw_format *format, gw_random *random, gw_input *input, size_t index) {
    gw_part part = gw_part_at(format, input, index);
    if (part.value_count == 0) return;
    gw_scope scope = gw_scope_of_part(format, input, index);
    mutator mutator = {.random = random,
                       .grid = gw_layer_of(part, gw_between(random, 0, part.layers - 1))};
    size_t cell = any_cell(&mutator);
    const gw_domain *domain = gw_domain_at(part.field, gw_cell_pos(mutator.grid, cell).col);
    gw_list_choices(&format->description, domain, &scope, &mutator.choices);
    if (mutator.choices.count == 0) return;
    if (!part.field->has_records && !part.field->ragged)
        change_grid(&mutator);
    else if (mutator.grid.cells[cell] != GW_ABSENT)
        mutator.grid.cells[cell] = gw_any_choice(&mutator.choices, random);
}

static gw_status change_number(gw_format *format, gw_random *random, const gw_input *from,
                               size_t index, gw_input *to) {
    int64_t value = gw_part_at(format, from, index).values[0];
    int64_t last_line = GW_MAX(0, GW_MIN(value - 1, GW_MOST_VALUES));
    gw_resizing resizing = {.part = index, .change = gw_chance(random, 60) ? 1 : -1};
    resizing.first_row = gw_between64(random, 0, last_line);
    resizing.first_col = gw_between64(random, 0, last_line);
    return gw_resize_input(format, from, resizing, to);
}

/* Lists and grids hold most of what there is to change, so they are picked more often. */
static size_t pick_part(const gw_format *format, gw_random *random, const gw_input *input) {
    size_t index = 0;
    for (int tries = 0; tries < 5; tries++) {
        index = gw_below(random, input->parts.count);
        if (gw_part_at(format, input, index).field->rank > 0) break;
    }
    return index;
}

gw_status gw_mutate_input(gw_format *format, gw_random *random, const gw_input *from,
                          gw_input *to) {
    size_t index = pick_part(format, random, from);
    if (gw_part_at(format, from, index).field->rank == 0) {
        GW_TRY(change_number(format, random, from, index, to));
    } else {
        GW_TRY(gw_copy_input(format->env, to, from));
        do {
            change_values(format, random, to, index);
        } while (gw_chance(random, 35));
    }
    return gw_mend_input(format, to, random);
}
