/* The match rules. The last round cleared every match, so a new one holds a cell that changed. */
#include "engines/cascade/field.h"

#include <assert.h>

/* Notes which cells of a word hold the same tile as the one above, and as the one to the right. */
static void compare(gw_field *field, size_t word) {
    size_t above = word * 64 + 1;
    size_t right = word * 64 + field->pitch;
    uint64_t differs_up = 0;
    uint64_t differs_right = 0;
    for (size_t p = 1; p < field->plane_count; p++) {
        const uint64_t *plane = field->planes[p];
        differs_up |= plane[word] ^ gw_window(plane, above);
        differs_right |= plane[word] ^ gw_window(plane, right);
    }
    const uint64_t *tiles = field->planes[0];
    field->same_up[word] = tiles[word] & gw_window(tiles, above) & ~differs_up;
    field->same_right[word] = tiles[word] & gw_window(tiles, right) & ~differs_right;
}

/* Lists the words with a cell that has a changed one at most `reach` above and to its right. */
static void list_nearby(gw_field *field, size_t reach) {
    size_t columns = GW_MIN(reach, (size_t)field->cols - 1);
    size_t rows = GW_MIN(reach, (size_t)field->rows);
    for (size_t first = gw_set_next(&field->changed, 0); first != GW_NONE;) {
        /* A falling stack changes a run of words. */
        size_t last = first;
        while (gw_set_has(&field->changed, last + 1)) last++;
        size_t top = last * 64 + 63;
        size_t reach_down = top - first * 64 + rows;
        for (size_t col = 0; col <= columns && top >= field->origin; col++) {
            size_t bottom = GW_MAX(top, field->origin + reach_down) - reach_down;
            gw_set_add_range(&field->nearby, bottom / 64, top / 64);
            top -= field->pitch;
        }
        first = gw_set_next(&field->changed, last + 1);
    }
}

/* Narrows `cells` to those from which `links` more tiles are alike, each a `step` further. */
static uint64_t chain(const uint64_t *same, size_t index, size_t step, size_t links,
                      uint64_t cells) {
    for (size_t i = 0; cells != 0 && i < links; i++) cells &= gw_window(same, index + i * step);
    return cells;
}

static void punch_line(gw_field *field, size_t index, size_t step, size_t size, uint64_t starts) {
    for (size_t i = 0; starts && i < size; i++) gw_field_punch(field, index + i * step, starts);
}

static void match_lines(gw_field *field, size_t word, size_t size) {
    size_t index = word * 64;
    uint64_t tiles = field->planes[0][word];
    punch_line(field, index, 1, size, chain(field->same_up, index, 1, size - 1, tiles));
    punch_line(field, index, field->pitch, size,
               chain(field->same_right, index, field->pitch, size - 1, tiles));
}

/* A square is a row of like tiles with a column of like tiles on each. */
static void match_squares(gw_field *field, size_t word, size_t size) {
    size_t index = word * 64;
    uint64_t corners =
        chain(field->same_right, index, field->pitch, size - 1, field->planes[0][word]);
    for (size_t col = 0; corners && col < size; col++)
        corners = chain(field->same_up, index + col * field->pitch, 1, size - 1, corners);
    for (size_t col = 0; corners && col < size; col++)
        punch_line(field, index + col * field->pitch, 1, size, corners);
}

static bool visit(gw_field *field, size_t index) {
    if (gw_test_bit(field->seen, index)) return true;
    if (!field->seen[index / 64]) gw_set_add(&field->nearby, index / 64);
    gw_set_bit(field->seen, index);
    return gw_push(field->env, field->queue, (uint32_t)index);
}

static bool visit_like_neighbours(gw_field *field, size_t at) {
    size_t below = at - 1;
    size_t left = at - field->pitch;
    if (gw_test_bit(field->same_up, at) && !visit(field, at + 1)) return false;
    if (gw_test_bit(field->same_up, below) && !visit(field, below)) return false;
    if (gw_test_bit(field->same_right, at) && !visit(field, at + field->pitch)) return false;
    return !gw_test_bit(field->same_right, left) || visit(field, left);
}

/* Breadth first. Once the group is large enough, the cells behind the frontier become holes and
 * leave the queue, so a group that fills the board needs little memory. */
static bool match_group(gw_field *field, size_t start, size_t size) {
    gw_u32s *queue = &field->queue;
    queue->count = 0;
    if (!visit(field, start)) return false;
    size_t head = 0;
    size_t punched = 0;
    while (head < queue->count) {
        if (!visit_like_neighbours(field, queue->at[head])) return false;
        head++;
        bool is_large_enough = punched + queue->count >= size;
        bool is_half_spent = 2 * head >= queue->count;
        if (!is_large_enough || !is_half_spent) continue;
        for (size_t i = 0; i < head; i++) gw_field_punch(field, queue->at[i], 1);
        punched += head;
        queue->count -= head;
        memmove(queue->at, queue->at + head, queue->count * sizeof *queue->at);
        head = 0;
    }
    return true;
}

static bool match_groups(gw_field *field, size_t word, size_t size) {
    uint64_t starts = field->planes[0][word];
    if (size > 1) /* a tile with no like neighbour is a group of one */
        starts = field->same_up[word] | gw_window(field->same_up, word * 64 - 1) |
                 field->same_right[word] | gw_window(field->same_right, word * 64 - field->pitch);
    for (starts &= ~field->seen[word]; starts != 0; starts &= ~field->seen[word])
        if (!match_group(field, word * 64 + gw_lowest(starts), size)) return false;
    return true;
}

gw_status gw_field_match(gw_field *field, gw_match rule, size_t size, size_t *count) {
    assert(size > 0 && gw_set_next(&field->holed, 0) == GW_NONE);
    list_nearby(field, 1);
    GW_EACH (word, &field->nearby) compare(field, word);
    if (rule != GW_GROUP && size > 2) list_nearby(field, size - 1);
    GW_EACH (word, &field->changed) {
        if (rule == GW_GROUP) GW_NEED(match_groups(field, word, size));
        gw_set_remove(&field->changed, word);
    }
    GW_EACH (word, &field->nearby) {
        if (rule == GW_SQUARE) match_squares(field, word, size);
        if (rule == GW_LINE) match_lines(field, word, size);
        if (rule == GW_GROUP) field->seen[word] = 0;
        gw_set_remove(&field->nearby, word);
    }
    *count = 0;
    GW_EACH (word, &field->holed) *count += gw_popcount(field->holes[word]);
    return GW_OK;
}
