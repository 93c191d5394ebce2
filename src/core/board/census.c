#include "core/board/census.h"

#include <assert.h>

enum { FIRST_SLOTS = 256 }; /* a power of two */

/* The slot that holds the label, or the free one that would. */
static uint32_t *find_slot(const gw_census *census, gw_cell cell) {
    size_t mask = census->slots.count - 1;
    uint32_t hash = (cell * 0x9E3779B1U) >> 12;
    for (size_t index = hash & mask;; index = (index + 1) & mask) {
        uint32_t *slot = &census->slots.at[index];
        if (*slot == 0 || census->labels.at[*slot - 1].cell == cell) return slot;
    }
}

uint32_t gw_census_find(const gw_census *census, gw_cell cell) {
    uint32_t number = *find_slot(census, cell);
    assert(number > 0);
    return number - 1;
}

static bool rebuild_slots(gw_env *env, gw_census *census, size_t size) {
    if (!gw_zeroes(env, census->slots, size)) return false;
    for (uint32_t i = 0; i < census->labels.count; i++)
        *find_slot(census, census->labels.at[i].cell) = i + 1;
    return true;
}

/* Letters and numbers, which are the usual labels, need no text to be compared. */
static bool precedes(const gw_board *board, gw_cell a, gw_cell b) {
    bool are_letters = gw_is_letter(a) && gw_is_letter(b);
    if (are_letters || (gw_number_of(a) > 0 && gw_number_of(b) > 0)) return a < b;
    return gw_labels_compare(&board->labels, a, b) < 0;
}

static void merge(const gw_board *board, const gw_tally *from, size_t start, size_t middle,
                  size_t end, gw_tally *to) {
    size_t left = start;
    size_t right = middle;
    for (size_t i = start; i < end; i++) {
        if (left == middle || (right < end && precedes(board, from[right].cell, from[left].cell)))
            to[i] = from[right++];
        else
            to[i] = from[left++];
    }
}

/* A merge sort, since qsort() cannot carry the board to its comparison. */
static bool sort_labels(gw_env *env, gw_census *census, const gw_board *board) {
    size_t count = census->labels.count;
    if (!gw_reserve(env, census->spare, count)) return false;
    gw_tally *labels = census->labels.at;
    for (size_t width = 1; width < count; width *= 2) {
        for (size_t start = 0; start < count; start += 2 * width) {
            size_t middle = GW_MIN(start + width, count);
            size_t end = GW_MIN(middle + width, count);
            merge(board, labels, start, middle, end, census->spare.at);
        }
        memcpy(labels, census->spare.at, count * sizeof *labels);
    }
    return true;
}

gw_status gw_census_count(gw_env *env, gw_census *census, const gw_board *board, gw_error *error) {
    census->labels.count = 0;
    GW_NEED(rebuild_slots(env, census, FIRST_SLOTS));
    for (size_t i = 0, span = gw_board_span(board); i < span; i++) {
        gw_cell cell = gw_cell_at(board, i);
        if (!gw_cell_is_tile(cell)) continue;
        uint32_t *slot = find_slot(census, cell);
        if (*slot > 0) {
            census->labels.at[*slot - 1].count++;
            continue;
        }
        if (census->labels.count == GW_MAX_LABELS)
            return gw_blame(error, GW_BAD_INPUT, board, gw_pos_of(board, i),
                            "more labels than the limit of %d", GW_MAX_LABELS);
        GW_NEED(gw_push(env, census->labels, (gw_tally){.cell = cell, .count = 1}));
        *slot = (uint32_t)census->labels.count;
        if (census->labels.count * 2 > census->slots.count)
            GW_NEED(rebuild_slots(env, census, census->slots.count * 2));
    }
    GW_NEED(sort_labels(env, census, board));
    GW_NEED(rebuild_slots(env, census, census->slots.count));
    return GW_OK;
}

bool gw_census_locate(gw_env *env, gw_census *census, const gw_board *board) {
    uint32_t total = 0;
    for (size_t i = 0; i < census->labels.count; i++) {
        gw_tally *label = &census->labels.at[i];
        label->first = total;
        total += label->count;
        label->count = 0;
    }
    if (!gw_reserve(env, census->tiles, total)) return false;
    census->tiles.count = total;
    for (gw_pos pos = {0, 0}; pos.row < board->rows; pos.row++) {
        for (pos.col = 0; pos.col < board->cols; pos.col++) {
            gw_cell cell = gw_cell_on(board, pos);
            if (!gw_cell_is_tile(cell)) continue;
            gw_tally *label = &census->labels.at[gw_census_find(census, cell)];
            census->tiles.at[label->first + label->count] = pos;
            label->count++;
        }
    }
    return true;
}

gw_pos gw_find_copy(const gw_board *board, gw_cell cell, size_t nth) {
    size_t passed = 0;
    for (size_t i = 0; i < gw_board_span(board); i++) {
        if (gw_cell_at(board, i) != cell) continue;
        if (passed == nth) return gw_pos_of(board, i);
        passed++;
    }
    return GW_NO_CELL;
}
