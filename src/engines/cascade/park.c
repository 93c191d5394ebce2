/* When every column loses as many tiles, all that stands above them falls as one body, and no new
 * match can lie inside it. On a tall board that body is left parked in the air, and only as much of
 * it is brought down as the next round can reach. So a round costs what it clears, and not the
 * height. */
#include "engines/cascade/field.h"

#include <assert.h>

enum { CHUNK = 64 };

static size_t index_of(const gw_field *field, int32_t col, size_t height) {
    return field->origin + (size_t)col * field->pitch + height;
}

static void mark_changed(gw_field *field, size_t index, size_t count) {
    gw_set_add(&field->changed, index / 64);
    gw_set_add(&field->changed, (index + count - 1) / 64);
}

/* Brings parked rows down until the part below the gap is this high. */
static void unpark_to(gw_field *field, size_t height) {
    size_t rows = (size_t)field->rows;
    while (field->gap > 0 && field->parked - field->gap < height) {
        size_t count = GW_MIN(rows - field->parked, CHUNK);
        for (int32_t col = 0; count > 0 && col < field->cols; col++) {
            size_t from = index_of(field, col, field->parked);
            for (size_t p = 0; p < field->plane_count; p++) {
                uint64_t bits = gw_window(field->planes[p], from) & gw_low_bits(count);
                gw_toggle_window(field->planes[p], from, bits);
                gw_toggle_window(field->planes[p], from - field->gap, bits);
            }
            mark_changed(field, from, count);
            mark_changed(field, from - field->gap, count);
        }
        field->parked += count;
        if (field->parked == rows) field->gap = 0;
    }
}

void gw_field_unpark(gw_field *field) {
    unpark_to(field, SIZE_MAX);
}

/* The number of holes that every column with tiles has, or 0. Gives the height above
 * the highest. */
static size_t count_even_holes(gw_field *field, size_t *top) {
    uint32_t *holes = field->holes_by_column.at;
    memset(holes, 0, (size_t)field->cols * sizeof *holes);
    size_t most = 0;
    *top = 0;
    GW_EACH (word, &field->holed) {
        for (uint64_t rest = field->holes[word]; rest; rest &= rest - 1) {
            gw_pos pos = gw_field_pos(field, word * 64 + gw_lowest(rest));
            holes[pos.col]++;
            most = GW_MAX(most, holes[pos.col]);
            *top = GW_MAX(*top, (size_t)(field->rows - pos.row));
        }
    }
    for (int32_t col = 0; col < field->cols; col++) {
        bool is_empty = !gw_test_bit(field->planes[0], index_of(field, col, 0));
        if (holes[col] != most && !is_empty) return 0;
    }
    return most;
}

void gw_field_drop_lazily(gw_field *field, size_t size) {
    size_t top = 0;
    size_t fall = field->may_park ? count_even_holes(field, &top) : 0;
    if (fall == 0) {
        gw_field_unpark(field);
        gw_field_drop(field);
        return;
    }
    if (field->gap == 0) field->parked = top;
    assert(top <= field->parked - field->gap);
    gw_field_drop_below(field, field->parked - field->gap);
    field->gap += fall;
    /* A new match holds a cell below `top`, and what it has above is too small to be one itself. */
    unpark_to(field, top + size);
}
