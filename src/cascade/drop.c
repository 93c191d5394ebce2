#include "cascade/field.h"
#include "kernel/kernel.h"

/* Packs one stack of tiles down onto its lowest hole, 64 cells at a time. */
static void drop_stack(gw_field *field, size_t lowest_hole) {
    size_t from = lowest_hole, to = lowest_hole, count = 64;
    while (count == 64) {
        uint64_t holes = gw_window(field->holes, from), tiles = gw_window(field->planes[0], from);
        uint64_t beyond = ~(tiles | holes); /* a wall, or the air above the stack */
        count = beyond ? gw_lowest(beyond) : 64;
        uint64_t stack = gw_low_bits(count), keep = stack & ~holes, words[GW_MAX_PLANES];
        gw_toggle_window(field->holes, from, holes & stack);
        for (size_t p = 0; p < field->plane_count; p++) {
            words[p] = gw_window(field->planes[p], from) & stack;
            gw_toggle_window(field->planes[p], from, words[p]);
        }
        if (holes & stack) field->env->kernels->squeeze(words, field->plane_count, keep);
        for (size_t p = 0; p < field->plane_count; p++)
            gw_toggle_window(field->planes[p], to, words[p]);
        from += count;
        to += gw_popcount(keep);
    }
    for (size_t word = lowest_hole / 64; word <= (from - 1) / 64; word++)
        gw_set_add(&field->changed, word);
}

void gw_field_drop(gw_field *field) {
    GW_EACH (word, &field->holed) {
        while (field->holes[word]) drop_stack(field, word * 64 + gw_lowest(field->holes[word]));
        gw_set_remove(&field->holed, word);
    }
}
