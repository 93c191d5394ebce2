#include "core/bits.h"
#include "kernel/kernel.h"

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

static size_t remove_in_order(const gw_blockers *blockers, uint32_t present, uint8_t *order) {
    size_t count = 0;
    for (uint32_t untried = present; untried;) {
        unsigned label = gw_lowest(untried);
        untried &= untried - 1;
        if (blockers->on_path[0][label] & present && blockers->on_path[1][label] & present)
            continue;
        order[count++] = (uint8_t)label;
        untried = present &= ~(1U << label);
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
    const uint8_t *a = cells + offsets[0], *b = cells + offsets[1];
    const uint8_t *c = cells + offsets[2], *d = cells + offsets[3];
    for (size_t i = 0; i < size; i++) {
        int beside_sheep = (a[i] == 'S') | (b[i] == 'S') | (c[i] == 'S') | (d[i] == 'S');
        to[i] = (beside_sheep & (cells[i] == '.')) ? 'D' : cells[i];
    }
}

static void same_tiles(const void *a, const void *b, size_t count, bool wide, uint64_t *same) {
    for (size_t i = 0; i < count; i++) {
        uint32_t x = wide ? ((const uint32_t *)a)[i] : ((const uint8_t *)a)[i];
        uint32_t y = wide ? ((const uint32_t *)b)[i] : ((const uint8_t *)b)[i];
        uint64_t bit = (x == y) & (x != '.') & (x != '#') & (x != '*');
        same[i / 64] = (i % 64 ? same[i / 64] : 0) | bit << i % 64;
    }
}

/* Closes one run of dropped bits at a time, from the lowest. */
void gw_portable_squeeze(uint64_t *words, size_t count, uint64_t keep) {
    for (size_t i = 0; i < count; i++) words[i] &= keep;
    while (keep & (keep + 1)) {
        uint64_t below = keep & ~(keep + 1);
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
