/* Each vector kernel against its twin, on blocks of exactly their size so that ASan sees a stray
 * read. */
#include "support.h"

#include "core/env.h"
#include "engines/kernel/kernel.h"

static const gw_kernels *const twin = &gw_portable_kernels;

static const gw_kernels *fastest(void) {
#if GW_HAS_AVX2
    /* Also where PEXT is too slow to be chosen. */
    if (gw_pick_kernels(false) != twin) return &gw_avx2_pext_kernels;
#endif
    return gw_pick_kernels(false);
}

static uint8_t *random_bytes(uint64_t *seed, size_t size, const char *symbols) {
    uint8_t *bytes = must(malloc(size));
    for (size_t i = 0; i < size; i++) bytes[i] = (uint8_t)symbols[roll(seed, (int)strlen(symbols))];
    return bytes;
}

TEST(the_twins_can_be_forced) {
    assert_string_equal(gw_instruction_set(&(gw_setup){.portable = true}), "portable");
}

TEST(scans) {
    if (fastest() == twin) skip(); /* there is nothing to compare it with */
    uint64_t seed = 7;
    gw_alphabet alphabet = {0};
    for (const char *c = "SW.\n"; *c; c++)
        alphabet.by_low_nibble[*c % 16] |= (uint8_t)(1 << *c / 16);
    for (size_t i = 0; i < 3000; i++) {
        size_t size = 1 + (i % 10 ? i % 200 : 4000 + i / 10);
        uint8_t *a = random_bytes(&seed, size, "S.....................\n");
        uint8_t *b = random_bytes(&seed, size, "S.");
        a[roll(&seed, (int)size)] = i % 2 ? 'W' : (uint8_t)roll(&seed, 256);
        assert_int_equal(fastest()->count_lines((char *)a, size, &alphabet),
                         twin->count_lines((char *)a, size, &alphabet));
        assert_int_equal(fastest()->wolf_meets_sheep(a, b, size),
                         twin->wolf_meets_sheep(a, b, size));
        uint32_t found[2][200] = {0};
        size_t count = twin->find_pieces(a, size, found[0], 200);
        assert_int_equal(fastest()->find_pieces(a, size, found[1], 200), count);
        assert_memory_equal(found[0], found[1], sizeof found[0]);
        free(a);
        free(b);
    }
}

TEST(squeeze) {
    uint64_t seed = 8;
    for (int i = 0; i < 5000; i++) {
        roll(&seed, 1);
        uint64_t keep = i == 0 ? 0 : i == 1 ? UINT64_MAX : i % 2 ? seed : seed | seed >> 7;
        uint64_t expected = 0;
        roll(&seed, 1);
        uint64_t words[2] = {seed, seed};
        for (int bit = 63; bit >= 0; bit--)
            if (keep >> bit & 1) expected = expected << 1 | (seed >> bit & 1);
        fastest()->squeeze(&words[0], 1, keep);
        twin->squeeze(&words[1], 1, keep);
        assert_true(words[0] == expected && words[1] == expected);
    }
}

RUN(T(the_twins_can_be_forced), T(scans), T(squeeze))
