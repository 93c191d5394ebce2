#include "bench.h"

static uint64_t plain_side(void *context) {
    const scene *s = context;
    static int rounds[1000], cells[50 * 50];
    uint64_t digest = 0;
    for (size_t i = 0; i < s->count; i++) {
        grid g = {s->grids[i].rows, s->grids[i].cols, cells};
        memcpy(cells, s->grids[i].cells, grid_area(g) * sizeof *cells);
        int count = plain_cascade(g, "slg"[s->rules.match], (int)s -> rules.match + 2, rounds);
        digest = digest * 31 + (uint64_t)(count ? count * 1000 + rounds[count - 1] : 0);
    }
    return digest;
}

static uint64_t our_side(void *context) {
    const scene *s = context;
    uint64_t digest = 0;
    for (size_t i = 0; i < s->count; i++) {
        const gw_answer *answer = answer_of(s, i);
        size_t count = answer->round_count;
        digest = digest * 31 + (count ? count * 1000 + answer->rounds[count - 1] : 0);
    }
    return digest;
}

static int chain_length(grid g) {
    int rounds[72];
    grid played = grid_copy(g);
    int count = plain_cascade(played, 'g', 4, rounds);
    grid_free(played);
    return count;
}

/* Climbs from a random board to one with a long chain, by recolouring a few cells at a time. */
static grid long_chain(uint64_t *seed) {
    grid best = random_grid(seed, 12, 6, "RGBY");
    for (int step = 0, length = 0; step < 150000; step++) {
        grid next = grid_copy(best);
        for (int changes = 1 + roll(seed, 3); changes--;) {
            int cell = roll(seed, 72);
            next.cells[cell] = (unsigned char)"RGBY"[roll(seed, 4)];
        }
        int its = chain_length(next);
        grid_free(its >= length ? best : next);
        if (its >= length) best = next, length = its;
    }
    return best;
}

static void race_random(const char *name, const char *puzzle, int count, int rows, int cols,
                        const char *colours) {
    uint64_t seed = 1;
    scene s = open_scene(puzzle, (size_t)count);
    while (count--) add_grid(&s, random_grid(&seed, rows, cols, colours));
    race(name, "plain simulation", plain_side, our_side, &s);
    close_scene(&s);
}

void bench_cascades(void) {
    heading("Cascades through the library", RACE_COLUMNS);
    race_random("2,000 full puyo boards, 4 colours", "puyo", 2000, 12, 6, "RGBY");
    race_random("2,000 full puyo boards, 5 colours", "puyo", 2000, 12, 6, "RGBPY");
    uint64_t seed = 1;
    grid chain = long_chain(&seed);
    scene s = open_scene("puyo", 1000);
    while (s.count < 1000) add_grid(&s, grid_copy(chain));
    char name[64];
    snprintf(name, sizeof name, "1,000 times a chain of %d rounds", chain_length(chain));
    race(name, "plain simulation", plain_side, our_side, &s);
    close_scene(&s);
    grid_free(chain);
    race_random("200 candy boards, 50 x 50, 5 colours", "candy", 200, 50, 50, "12345");
    race_random("200 candy boards, 50 x 50, 9 colours", "candy", 200, 50, 50, "123456789");
}
