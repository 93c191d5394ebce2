/* The ways to make an input simpler. Each numbers its candidates, so it keeps no state. A pass need
 * not keep the input legal: the shrinker mends and checks every candidate. */
#include "judge/chunk.h"
#include "judge/shrink.h"

#include <assert.h>

enum {
    FIRST_CHOICES = 8, /* the plainest values, each of which is tried in turn */
    SIMPLER_VALUES = FIRST_CHOICES + 62,
    MOST_RELABELLED = 200,
    MOST_FOLDED = 400,
    FRESH_TRIES = 300,
    LARGEST_FRESH_REACH = 6
};

static gw_format *format_of(const gw_shrinker *shrinker) {
    return &shrinker->problem->format;
}

static gw_part best_part(const gw_shrinker *shrinker) {
    return gw_part_at(format_of(shrinker), &shrinker->best, shrinker->part);
}

/* Starts the candidate as a copy of the best, and gives its part. */
static gw_status copy_best(gw_shrinker *shrinker, gw_part *part) {
    GW_TRY(gw_copy_input(&shrinker->problem->env, &shrinker->candidate, &shrinker->best));
    *part = gw_part_at(format_of(shrinker), &shrinker->candidate, shrinker->part);
    return GW_OK;
}

static gw_status resize_best(gw_shrinker *shrinker, const gw_input *from, gw_resizing resizing) {
    gw_status status = gw_resize_input(format_of(shrinker), from, resizing, &shrinker->candidate);
    return status == GW_END ? GW_UNDECIDED : status;
}

static bool is_side_of_square(const gw_description *description, size_t size) {
    for (size_t i = 0; i < description->field_count; i++) {
        const gw_formula *sizes = description->fields[i].sizes;
        if (gw_mentions(&sizes[GW_ROWS], size) && gw_mentions(&sizes[GW_COLS], size)) return true;
    }
    return false;
}

/* A square loses as many columns as rows: the same ones, or those at either end. */
typedef enum pairing { SAME, FIRST_COLS, LAST_COLS, FIRST_ROWS, LAST_ROWS, PAIRINGS } pairing;

gw_status gw_cut_lines(gw_shrinker *shrinker, int64_t limit) {
    gw_part size = best_part(shrinker);
    if (!size.field->is_size) return GW_END;
    gw_choices choices;
    gw_choices_in(format_of(shrinker), &shrinker->best, shrinker->part, 0, &choices);
    int64_t length = size.values[0];
    int64_t spare = GW_MIN(length, length - gw_choice_extent(&choices).low);
    int64_t ways =
        is_side_of_square(&format_of(shrinker)->description, size.field_index) ? PAIRINGS : 1;
    gw_chunk cut;
    if (!gw_find_chunk(length, spare, limit, shrinker->step / ways, &cut)) return GW_END;

    gw_resizing resizing = {shrinker->part, -cut.count, cut.first, cut.first};
    switch ((pairing)(shrinker->step % ways)) {
    case FIRST_COLS: resizing.first_col = 0; break;
    case LAST_COLS: resizing.first_col = length - cut.count; break;
    case FIRST_ROWS: resizing.first_row = 0; break;
    case LAST_ROWS: resizing.first_row = length - cut.count; break;
    default: break;
    }
    return resize_best(shrinker, &shrinker->best, resizing);
}

/* Moves what is on a line to the plain cells of the line before. */
static void fold_grid(gw_grid grid, int64_t plainest, gw_axis axis, int32_t line) {
    assert(line > 0);
    if (axis == GW_ROWS && line < grid.rows)
        for (int32_t col = 0; col < grid.cols; col++)
            if (GW_AT(grid, line - 1, col) == plainest)
                GW_AT(grid, line - 1, col) = GW_AT(grid, line, col);
    if (axis == GW_COLS && line < grid.cols)
        for (int32_t row = 0; row < grid.rows; row++)
            if (GW_AT(grid, row, line - 1) == plainest)
                GW_AT(grid, row, line - 1) = GW_AT(grid, row, line);
}

/* Cuts a line of the grids, but keeps its pieces. */
gw_status gw_fold_lines(gw_shrinker *shrinker, int64_t limit) {
    (void)limit;
    gw_format *format = format_of(shrinker);
    gw_part size = best_part(shrinker);
    int64_t line = shrinker->step + 1;
    if (!size.field->sizes_grid || line >= size.values[0]) return GW_END;
    if (shrinker->best.values.count > MOST_FOLDED) return GW_END;
    gw_input *folded = &shrinker->folded;
    GW_TRY(gw_copy_input(format->env, folded, &shrinker->best));
    for (size_t index = shrinker->part + 1; index < folded->parts.count; index++) {
        gw_part part = gw_part_at(format, folded, index);
        bool is_grid = part.field->rank == 2 && !part.field->has_records && !part.field->ragged;
        if (!is_grid || part.value_count == 0) continue;
        gw_choices choices;
        gw_choices_in(format, folded, index, 0, &choices);
        for (gw_axis axis = GW_ROWS; axis <= GW_COLS; axis++)
            if (gw_mentions(&part.field->sizes[axis], size.field_index))
                fold_grid(gw_layer_of(part, 0), gw_plainest_choice(&choices), axis, (int32_t)line);
    }
    return resize_best(shrinker, folded, (gw_resizing){shrinker->part, -1, line, line});
}

static void list_plainest(const gw_shrinker *shrinker, gw_part part,
                          int64_t plainest[GW_MOST_COLUMNS]) {
    for (size_t col = 0; col < part.field->column_count; col++) {
        gw_choices choices;
        gw_choices_in(format_of(shrinker), &shrinker->best, shrinker->part, (int64_t)col, &choices);
        plainest[col] = gw_plainest_choice(&choices);
    }
}

static bool is_unplain(gw_part part, const int64_t *plainest, size_t index) {
    int64_t value = part.values[index];
    return value != GW_ABSENT && value != plainest[index % part.field->column_count];
}

/* Makes a run of the values that are not plain so. Every other step spares those that differ from
 * the first of the run, since a piece that must stay would spoil the whole step. */
gw_status gw_plain_values(gw_shrinker *shrinker, int64_t limit) {
    gw_part part = best_part(shrinker);
    if (part.field->rank == 0 || part.value_count == 0) return GW_END;
    int64_t plainest[GW_MOST_COLUMNS] = {0};
    list_plainest(shrinker, part, plainest);
    int64_t unplain = 0;
    for (size_t i = 0; i < part.value_count; i++)
        if (is_unplain(part, plainest, i)) unplain++;
    gw_chunk run;
    if (!gw_find_chunk(unplain, unplain, limit, shrinker->step / 2, &run)) return GW_END;

    GW_TRY(copy_best(shrinker, &part));
    bool spares_others = shrinker->step % 2 == 1;
    int64_t first_value = 0;
    int64_t position = -1;
    for (size_t i = 0; i < part.value_count && position + 1 < run.first + run.count; i++) {
        if (!is_unplain(part, plainest, i)) continue;
        position++;
        if (position == run.first) first_value = part.values[i];
        if (position < run.first || (spares_others && part.values[i] != first_value)) continue;
        part.values[i] = plainest[i % part.field->column_count];
    }
    return GW_OK;
}

/* Takes one value out of a ragged row. */
gw_status gw_trim_rows(gw_shrinker *shrinker, int64_t limit) {
    (void)limit;
    gw_part part = best_part(shrinker);
    size_t index = (size_t)shrinker->step;
    if (!part.field->ragged || index >= part.value_count) return GW_END;
    if (part.values[index] == GW_ABSENT) return GW_UNDECIDED;
    GW_TRY(copy_best(shrinker, &part));
    size_t last = index - index % (size_t)part.cols + (size_t)part.cols - 1;
    memmove(&part.values[index], &part.values[index + 1], (last - index) * sizeof *part.values);
    part.values[last] = GW_ABSENT;
    return GW_OK;
}

/* The plainest few values, and then numbers that go half, a quarter, ... of the way to them. */
static bool find_simpler(const gw_choices *choices, int64_t value, int64_t nth, int64_t *simpler) {
    int64_t plainest = gw_plainest_choice(choices);
    if (choices->type == GW_SYMBOLS) {
        if (nth >= GW_MIN(FIRST_CHOICES, gw_choice_count(choices))) return false;
        *simpler = gw_nth_choice(choices, nth);
    } else if (nth < FIRST_CHOICES) {
        int64_t wanted = value < plainest ? plainest - nth : plainest + nth;
        *simpler = gw_nearest_choice(choices, wanted);
    } else {
        int64_t stride = (value - plainest) / (INT64_C(2) << (nth - FIRST_CHOICES));
        *simpler = gw_nearest_choice(choices, value - stride);
    }
    return gw_complexity(choices, *simpler) < gw_complexity(choices, value);
}

/* For a number that is no size. Other values may be bounded by it, so it changes as a size does. */
gw_status gw_lower_number(gw_shrinker *shrinker, int64_t limit) {
    (void)limit;
    gw_part number = best_part(shrinker);
    if (number.field->rank > 0 || number.field->is_size || shrinker->step >= SIMPLER_VALUES)
        return GW_END;
    gw_choices choices;
    gw_choices_in(format_of(shrinker), &shrinker->best, shrinker->part, 0, &choices);
    int64_t simpler;
    if (!find_simpler(&choices, number.values[0], shrinker->step, &simpler)) return GW_UNDECIDED;
    gw_resizing resizing = {shrinker->part, simpler - number.values[0], GW_MOST_NUMBER,
                            GW_MOST_NUMBER};
    return resize_best(shrinker, &shrinker->best, resizing);
}

static gw_status relabel(gw_shrinker *shrinker, bool all_copies) {
    gw_part part = best_part(shrinker);
    size_t index = (size_t)(shrinker->step / SIMPLER_VALUES);
    size_t columns = part.field->column_count;
    if (part.field->rank == 0 || index >= part.value_count) return GW_END;
    if (part.value_count > MOST_RELABELLED) return GW_END;
    int64_t value = part.values[index];
    int64_t simpler;
    gw_choices choices;
    gw_choices_in(format_of(shrinker), &shrinker->best, shrinker->part, (int64_t)(index % columns),
                  &choices);
    if (value == GW_ABSENT ||
        !find_simpler(&choices, value, shrinker->step % SIMPLER_VALUES, &simpler))
        return GW_UNDECIDED;
    GW_TRY(copy_best(shrinker, &part));
    part.values[index] = simpler;
    for (size_t i = index % columns; all_copies && i < part.value_count; i += columns)
        if (part.values[i] == value) part.values[i] = simpler;
    return GW_OK;
}

gw_status gw_relabel_copies(gw_shrinker *shrinker, int64_t limit) {
    (void)limit;
    return relabel(shrinker, true);
}

gw_status gw_relabel_value(gw_shrinker *shrinker, int64_t limit) {
    (void)limit;
    return relabel(shrinker, false);
}

/* Cutting can end at an input that is not the smallest, so new smaller ones get a chance. */
gw_status gw_try_fresh(gw_shrinker *shrinker, int64_t limit) {
    (void)limit;
    if (shrinker->part > 0 || shrinker->step >= FRESH_TRIES) return GW_END;
    gw_random random = gw_random_stream(0, (uint64_t)shrinker->step);
    gw_scale scale = {GW_SMALL, 1 + shrinker->step * LARGEST_FRESH_REACH / FRESH_TRIES};
    GW_TRY(gw_draw_input(shrinker->problem, &random, scale, &shrinker->candidate));
    return shrinker->candidate.values.count < shrinker->best.values.count ? GW_OK : GW_UNDECIDED;
}
