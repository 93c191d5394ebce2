/* The portable kernels. They use & and | for && and ||, so that compilers can make vector code. */
#include "core/bits.h"
#include "engines/kernel/kernel.h"

static size_t count_lines(const char *text, size_t size, const gw_alphabet *alphabet) {
    size_t lines = 0;
    for (size_t i = 0; i < size; i++) {
        if (!gw_in_alphabet(alphabet, (uint8_t)text[i])) return SIZE_MAX;
        lines += text[i] == '\n';
    }
    return lines;
}

static size_t find_pieces(const uint8_t *cells, size_t size, uint32_t *found, size_t limit) {
    size_t count = 0;
    for (size_t i = 0; i < size; i++) {
        if (cells[i] == '.' || cells[i] == '\n') continue;
        if (count == limit) return SIZE_MAX;
        found[count++] = (uint32_t)i;
    }
    return count;
}

/* How many pieces stand on each of the two paths of each letter, its own two included. */
typedef struct crowds {
    uint8_t on_path[2][GW_SECOND_TILES];
} crowds;

static void count_piece(crowds *restrict counts, const gw_pieces *restrict pieces, size_t slot,
                        uint8_t change) {
    uint8_t row = pieces->rows[slot];
    uint8_t col = pieces->cols[slot];
    for (size_t k = 0; k < GW_SECOND_TILES; k++) {
        uint8_t top = pieces->rows[k];
        uint8_t bottom = pieces->rows[GW_SECOND_TILES + k];
        uint8_t first = pieces->cols[k];
        uint8_t second = pieces->cols[GW_SECOND_TILES + k];
        bool in_box = (row >= top) & (row <= bottom) & ((col >= first) | (col >= second)) &
                      ((col <= first) | (col <= second));
        uint8_t on_first = in_box & ((row == top) | (col == second)) ? change : 0;
        uint8_t on_second = in_box & ((row == bottom) | (col == first)) ? change : 0;
        counts->on_path[0][k] += on_first;
        counts->on_path[1][k] += on_second;
    }
}

static void count_letter(crowds *counts, const gw_pieces *pieces, size_t letter, uint8_t change) {
    count_piece(counts, pieces, letter, change);
    count_piece(counts, pieces, GW_SECOND_TILES + letter, change);
}

static size_t remove_in_order(const gw_pieces *pieces, uint8_t *order) {
    crowds counts = {0};
    uint32_t present = pieces->letters;
    for (uint32_t rest = present; rest; rest &= rest - 1)
        count_letter(&counts, pieces, gw_lowest(rest), 1);
    for (size_t slot = GW_FIRST_WALL; slot < pieces->end; slot++)
        count_piece(&counts, pieces, slot, 1);
    size_t count = 0;
    for (uint32_t untried = present; untried;) {
        unsigned letter = gw_lowest(untried);
        untried &= untried - 1;
        if (counts.on_path[0][letter] != 2 && counts.on_path[1][letter] != 2) continue;
        order[count++] = (uint8_t)letter;
        count_letter(&counts, pieces, letter, UINT8_MAX); /* which is minus one */
        present &= ~(1U << letter);
        untried = present;
    }
    return count;
}

static bool wolf_meets_sheep(const uint8_t *a, const uint8_t *b, size_t size) {
    uint8_t meets = 0;
    for (size_t i = 0; i < size; i++)
        meets |= (uint8_t)(((a[i] == 'S') & (b[i] == 'W')) | ((a[i] == 'W') & (b[i] == 'S')));
    return meets;
}

static void ring(uint8_t *to, const uint8_t *cells, size_t size, const ptrdiff_t *offsets) {
    const uint8_t *a = cells + offsets[0];
    const uint8_t *b = cells + offsets[1];
    const uint8_t *c = cells + offsets[2];
    const uint8_t *d = cells + offsets[3];
    for (size_t i = 0; i < size; i++) {
        int beside_sheep = (a[i] == 'S') | (b[i] == 'S') | (c[i] == 'S') | (d[i] == 'S');
        to[i] = (beside_sheep & (cells[i] == '.')) ? 'D' : cells[i];
    }
}

static uint32_t cell_in(const void *cells, size_t index, bool wide) {
    if (wide) return ((const uint32_t *)cells)[index];
    return ((const uint8_t *)cells)[index];
}

static void same_tiles(const void *a, const void *b, size_t count, bool wide, uint64_t *same) {
    for (size_t i = 0; i < count; i++) {
        uint32_t cell = cell_in(a, i, wide);
        bool is_tile = (cell != '.') & (cell != '#') & (cell != '*');
        bool is_same = is_tile & (cell == cell_in(b, i, wide));
        if (i % 64 == 0) same[i / 64] = 0;
        same[i / 64] |= (uint64_t)is_same << (i % 64);
    }
}

/* Closes one run of dropped bits at a time, from the lowest. */
void gw_portable_squeeze(uint64_t *words, size_t count, uint64_t keep) {
    for (size_t i = 0; i < count; i++) words[i] &= keep;
    while (keep & (keep + 1)) {              /* while it has a gap */
        uint64_t below = keep & ~(keep + 1); /* the bits under the lowest gap, which stay */
        unsigned gap = gw_lowest(keep & ~below) - gw_lowest(~keep);
        for (size_t i = 0; i < count; i++)
            words[i] = (words[i] & below) | (words[i] & ~below) >> gap;
        keep = below | (keep & ~below) >> gap;
    }
}

const gw_kernels gw_portable_kernels = {
    .name = "portable",
    .count_lines = count_lines,
    .find_pieces = find_pieces,
    .remove_in_order = remove_in_order,
    .wolf_meets_sheep = wolf_meets_sheep,
    .ring = ring,
    .same_tiles = same_tiles,
    .squeeze = gw_portable_squeeze,
};
