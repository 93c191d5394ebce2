#include "board/census.h"

static uint32_t *find_slot(const gw_census *census, gw_cell cell) {
    for (uint32_t hash = cell * 0x9E3779B1U >> 12;; hash++) {
        uint32_t *slot = &census->slots.at[hash & (census->slots.count - 1)];
        if (!*slot || census->labels.at[*slot - 1].cell == cell) return slot;
    }
}

uint32_t gw_census_find(const gw_census *census, gw_cell cell) {
    return *find_slot(census, cell) - 1;
}

static bool rebuild_slots(gw_env *env, gw_census *census, size_t size) {
    if (!gw_zeroes(env, census->slots, size)) return false;
    for (uint32_t i = 0; i < census->labels.count; i++)
        *find_slot(census, census->labels.at[i].cell) = i + 1;
    return true;
}

static bool precedes(const gw_board *board, gw_cell a, gw_cell b) {
    bool letters = gw_is_letter(a) && gw_is_letter(b);
    if (letters || (gw_number_of(a) > 0 && gw_number_of(b) > 0)) return a < b;
    return gw_labels_compare(&board->labels, a, b) < 0;
}

/* A merge sort, since qsort() cannot carry the board to its comparison. */
static bool sort_labels(gw_env *env, gw_census *census, const gw_board *board) {
    size_t count = census->labels.count;
    if (!gw_reserve(env, census->spare, count)) return false;
    gw_tally *from = census->labels.at, *to = census->spare.at;
    for (size_t width = 1; width < count; width *= 2) {
        for (size_t start = 0; start < count; start += 2 * width) {
            size_t middle = GW_MIN(start + width, count), end = GW_MIN(middle + width, count);
            for (size_t i = start, left = start, right = middle; i < end; i++) {
                bool take_right =
                    left == middle ||
                    (right < end && precedes(board, from[right].cell, from[left].cell));
                to[i] = from[take_right ? right++ : left++];
            }
        }
        memcpy(from, to, count * sizeof *from);
    }
    return true;
}

gw_status gw_census_count(gw_env *env, gw_census *census, const gw_board *board, gw_error *error) {
    census->labels.count = 0;
    GW_NEED(rebuild_slots(env, census, 256));
    for (size_t i = 0, span = gw_board_span(board); i < span; i++) {
        gw_cell cell = gw_cell_at(board, i);
        if (!gw_cell_is_tile(cell)) continue;
        uint32_t *slot = find_slot(census, cell);
        if (*slot) {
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
    GW_NEED(sort_labels(env, census, board) && rebuild_slots(env, census, census->slots.count));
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
            census->tiles.at[label->first + label->count++] = pos;
        }
    }
    return true;
}

gw_pos gw_find_copy(const gw_board *board, gw_cell cell, size_t nth) {
    for (size_t i = 0; i < gw_board_span(board); i++)
        if (gw_cell_at(board, i) == cell && nth-- == 0) return gw_pos_of(board, i);
    return GW_NO_CELL;
}
