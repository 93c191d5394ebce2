#include "support.h"

TEST(blocks) {
    assert_answer("blocks", "CCBDE/AAADE/AAABF/CCBBF", "14");
    assert_answer("blocks", "TTTANT/RRFACC/RRRFCC/TRRRAA/TTMMMF/TMMTTJ", "15");
    assert_answer("blocks", "XX/XX", "4");
    assert_answer("blocks", "CC/AA/AA/CC", "8");
    assert_answer("blocks", "AA/AA/BB/BB/AA", "8");
    assert_answer("blocks", "AA/../AA", "4");
    assert_answer("blocks", "AA/**/../AA", "0");
}

static void compare_with_plain(grid g, gw_match match, int size) {
    load_grid(board, g);
    int *rounds = must(malloc((grid_area(g) + 1) * sizeof *rounds));
    int count = plain_cascade(g, "slg"[match], size, rounds);
    gw_rules rules = rules_of("blocks");
    rules.match = match;
    rules.size = size;
    rules.details = true;
    for (size_t i = 0; i < COUNT(solvers); i++) {
        const gw_answer *answer = solve(solvers[i], &rules);
        assert_int_equal(answer->round_count, count);
        size_t cleared = 0;
        for (int round = 0; round < count; cleared += (size_t)rounds[round++])
            assert_int_equal(answer->rounds[round], rounds[round]);
        assert_int_equal(answer->cleared, cleared);
        assert_board_is(answer->board, g);
    }
    free(rounds);
    grid_free(g);
}

static grid random_tiles(uint64_t *seed, int rows, int cols) {
    static const char *const mixes[] = {
        "AB",  "ABC",    "ABCD", "RGBPY",    "AAAAAAB",
        "AB.", "12345z", "A",    "AAABBB.#", "AAAAAAAABBBBBBBCCCCCCC#",
        "!$A"};
    grid g = random_grid(seed, rows, cols, mixes[roll(seed, COUNT(mixes))]);
    for (size_t i = 0, wide = roll(seed, 8) == 0; wide && i < grid_area(g); i++)
        if (g.cells[i] == 'A') g.cells[i] = 2000000000;
    return g;
}

TEST(every_rule_on_awkward_sizes) {
    uint64_t seed = 3;
    for (int i = 0; i < 1500; i++) {
        int rows = awkward_side(&seed), cols = awkward_side(&seed), usual = i % 3 + 2;
        int size = roll(&seed, 3) ? usual : 1 + roll(&seed, 7);
        compare_with_plain(random_tiles(&seed, rows, cols), (gw_match)(i % 3), size);
    }
}

TEST(every_rule_on_small_boards) {
    uint64_t seed = 4;
    for (int i = 0; i < 12000; i++) {
        int rows = 1 + roll(&seed, 17), cols = 1 + roll(&seed, 10);
        compare_with_plain(random_tiles(&seed, rows, cols), (gw_match)(i % 3), i % 3 + 2);
    }
}

TEST(matches_longer_than_a_word) {
    uint64_t seed = 5;
    for (int i = 0; i < 12; i++) {
        grid g = random_grid(&seed, 75, 75, "A");
        for (int k = 0; k < i; k++) g.cells[roll(&seed, 75 * 75)] = 'B';
        compare_with_plain(g, (gw_match)(i % 3), 63 + i);
    }
    assert_answer("blocks size=2147483647", "AA/AA", "0");
    assert_answer("blocks match=line size=2147483647", "AA/AA", "0");
}

RUN(T(blocks), T(every_rule_on_awkward_sizes), T(every_rule_on_small_boards),
    T(matches_longer_than_a_word))
