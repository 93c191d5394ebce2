/* Groups of four on small boards, as a Puyo player's search needs them by the million. A board is
 * 128 bits in each plane, with a column in each lane of 16 and the bottom row in bit 0. So a vector
 * of 256 bits plays two boards at once. */
#include "engines/kernel/vector.h"

#include "core/bits.h"
#include "core/env.h"

#include <assert.h>

#ifdef GW_VECTOR_BYTES

enum { BOARDS = GW_VECTOR_BYTES / 16, COLUMNS = 8, PLANES = GW_CHAIN_BITS };

typedef struct field {
    gw_v16 filled;
    gw_v16 planes[PLANES];
} field;

/* In every byte, swaps "which vector" with "which bit": rows become planes. */
GW_VECTOR_INLINE void transpose(gw_v16 v[8]) {
    static const uint16_t low_halves[] = {[1] = 0x5555, [2] = 0x3333, [4] = 0x0F0F};
#pragma GCC unroll 3
    for (unsigned step = 1; step < 8; step *= 2) {
#pragma GCC unroll 8
        for (unsigned i = 0; i < 8; i++) {
            if (i & step) continue;
            gw_v16 swapped = (v[i] >> step ^ v[i + step]) & low_halves[step];
            v[i + step] ^= swapped;
            v[i] ^= swapped << step;
        }
    }
}

/* Eight bytes from the start of the bottom row would run past the board, so they are taken up to
 * its end, and moved down. */
GW_VECTOR_INLINE gw_v16 load_bottom_row(const uint8_t *first, const uint8_t *second, size_t cols) {
    uint64_t rows[2];
    memcpy(&rows[0], first + cols - COLUMNS, COLUMNS);
    memcpy(&rows[1], second + cols - COLUMNS, COLUMNS);
    for (size_t i = 0; i < 2; i++) rows[i] >>= 8 * (COLUMNS - cols);
    return gw_widen_rows((const uint8_t *)&rows[0], (const uint8_t *)&rows[1]);
}

GW_VECTOR_INLINE field load_field(const gw_chains_job *job, const uint8_t *first,
                                  const uint8_t *second) {
    size_t rows = job->rows;
    size_t stride = job->stride;
    first += (rows - 1) * stride;
    second += (rows - 1) * stride;
    gw_v16 v[8] = {load_bottom_row(first, second, job->cols)};
#pragma GCC unroll 16
    for (size_t row = 1; row < 16; row++)
        if (row < rows)
            v[row % 8] |= gw_widen_rows(first - row * stride, second - row * stride)
                          << (row / 8 * 8);
    transpose(v);

    gw_v16 column;
    for (size_t i = 0; i < BOARDS * (size_t)COLUMNS; i++) column[i] = (uint16_t)(i % COLUMNS);
    gw_v16 inside = (gw_v16)(column < (uint16_t)job->cols) & (uint16_t)gw_low_bits(rows);
    /* Letters have bit 6 and digits bit 4, and the dot has neither. */
    field loaded = {.filled = (v[6] | v[4]) & inside};
    for (size_t p = 0; p < PLANES; p++) loaded.planes[p] = v[job->bits[p]];
    return loaded;
}

/* A group has four tiles just when one has three like neighbours, or two that touch have two each;
 * and every tile of it is such a tile or touches one. */
GW_VECTOR_INLINE gw_v16 find_groups(const field *field) {
    gw_v16 differs_up = {0};
    gw_v16 differs_right = {0};
    for (size_t p = 0; p < PLANES; p++) {
        differs_up |= field->planes[p] ^ field->planes[p] >> 1;
        differs_right |= field->planes[p] ^ gw_next_column(field->planes[p]);
    }
    gw_v16 up = field->filled & field->filled >> 1 & ~differs_up;
    gw_v16 right = field->filled & gw_next_column(field->filled) & ~differs_right;
    gw_v16 down = up << 1;
    gw_v16 left = gw_previous_column(right);

    gw_v16 one_upright = up | down;
    gw_v16 one_level = right | left;
    gw_v16 two_upright = up & down;
    gw_v16 two_level = right & left;
    gw_v16 two = two_upright | two_level | (one_upright & one_level);
    gw_v16 three = (two_upright & one_level) | (two_level & one_upright);
    gw_v16 beside_two = (two >> 1 & up) | (two << 1 & down) | (gw_next_column(two) & right) |
                        (gw_previous_column(two) & left);
    gw_v16 core = three | (two & beside_two);
    return core | (core >> 1 & up) | (core << 1 & down) | (gw_next_column(core) & right) |
           (gw_previous_column(core) & left);
}

/* Closes the lowest hole of each column. Returns the holes that are left. */
GW_VECTOR_INLINE gw_v16 drop_once(field *field, gw_v16 holes) {
    gw_v16 moving = holes | -holes;
    field->filled ^= (field->filled ^ field->filled >> 1) & moving;
    for (size_t p = 0; p < PLANES; p++)
        field->planes[p] ^= (field->planes[p] ^ field->planes[p] >> 1) & moving;
    return holes >> 1 & moving;
}

/* Several at a time, since the number of steps cannot be predicted. */
GW_VECTOR_INLINE void drop(field *field, gw_v16 holes) {
    do {
        holes = drop_once(field, holes);
        holes = drop_once(field, holes);
        holes = drop_once(field, holes);
    } while (gw_any((gw_v8)holes));
}

GW_VECTOR_INLINE void settle(field *field) {
    if (!gw_any((gw_v8)(field->filled & (field->filled + 1)))) return;
    gw_v16 under_a_tile = field->filled;
    for (unsigned shift = 1; shift < 16; shift *= 2) under_a_tile |= under_a_tile >> shift;
    drop(field, under_a_tile & ~field->filled);
}

GW_VECTOR_INLINE uint32_t count_on(gw_v16 cells, size_t board) {
    gw_v64 words = (gw_v64)cells;
    return (uint32_t)(__builtin_popcountll(words[2 * board]) +
                      __builtin_popcountll(words[2 * board + 1]));
}

GW_VECTOR_CODE void gw_play_chains(const gw_chains_job *job) {
    assert(job->rows <= GW_CHAIN_ROWS && job->cols <= GW_CHAIN_COLS);
    size_t size = job->rows * job->stride;
    for (size_t first = 0; first < job->count; first += BOARDS) {
        size_t last = GW_MIN(first + BOARDS, job->count) - 1;
        field field = load_field(job, job->cells + first * size, job->cells + last * size);
        gw_chain chains[BOARDS] = {0};
        settle(&field);
        for (gw_v16 groups = find_groups(&field); gw_any((gw_v8)groups);
             groups = find_groups(&field)) {
            if (job->rounds) job->rounds[chains[0].rounds] = count_on(groups, 0);
            for (size_t board = 0; board < BOARDS; board++) {
                uint32_t cleared = count_on(groups, board);
                chains[board].rounds += cleared > 0;
                chains[board].cleared += cleared;
            }
            drop(&field, groups);
        }
        job->chains[last] = chains[BOARDS - 1];
        job->chains[first] = chains[0];
    }
}

#endif
