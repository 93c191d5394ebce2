/* Gravity on the field: the bits of a stack are squeezed together, in every plane alike. */
#include "engines/cascade/field.h"
#include "engines/kernel/kernel.h"

#include <assert.h>

/* Moves `count` cells of a stack down from one index to another, and leaves out its holes. Returns
 * how many are left. */
static size_t move_down(gw_field *field, size_t from, size_t to, size_t count) {
    assert(to <= from && count <= 64);
    uint64_t stack = gw_low_bits(count);
    uint64_t holes = gw_window(field->holes, from) & stack;
    uint64_t keep = stack & ~holes;
    uint64_t words[GW_MAX_PLANES];
    gw_toggle_window(field->holes, from, holes);
    for (size_t p = 0; p < field->plane_count; p++) {
        words[p] = gw_window(field->planes[p], from) & stack;
        gw_toggle_window(field->planes[p], from, words[p]);
    }
    if (holes != 0) field->env->kernels->squeeze(words, field->plane_count, keep);
    for (size_t p = 0; p < field->plane_count; p++)
        gw_toggle_window(field->planes[p], to, words[p]);
    return gw_popcount(keep);
}

/* Packs one stack of tiles down onto its lowest hole, 64 cells at a time. */
static void drop_stack(gw_field *field, size_t lowest_hole, size_t ceiling) {
    assert(gw_test_bit(field->holes, lowest_hole) && lowest_hole < ceiling);
    size_t from = lowest_hole;
    size_t to = lowest_hole;
    size_t count = 64;
    while (count == 64) {
        uint64_t in_stack = gw_window(field->planes[0], from) | gw_window(field->holes, from);
        /* It ends at a wall, or at the air above it. */
        if (in_stack != UINT64_MAX) count = gw_lowest(~in_stack);
        count = GW_MIN(count, ceiling - from);
        to += move_down(field, from, to, count);
        from += count;
    }
    gw_set_add_range(&field->changed, lowest_hole / 64, (from - 1) / 64);
}

void gw_field_drop_below(gw_field *field, size_t height) {
    bool has_ceiling = height < (size_t)field->rows;
    GW_EACH (word, &field->holed) {
        while (field->holes[word]) {
            size_t hole = word * 64 + gw_lowest(field->holes[word]);
            size_t ceiling = SIZE_MAX;
            if (has_ceiling) {
                size_t column_start = hole - (hole - field->origin) % field->pitch;
                ceiling = column_start + height;
            }
            drop_stack(field, hole, ceiling);
        }
        gw_set_remove(&field->holed, word);
    }
}

void gw_field_drop(gw_field *field) {
    gw_field_drop_below(field, SIZE_MAX);
}
