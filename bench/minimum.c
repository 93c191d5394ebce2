#include "bench.h"

static const char *const kinds[] = {"scatter", "sparse", "rocks", "flocks", "spiral"};
enum { SCATTER, SPARSE, ROCKS, FLOCKS, SPIRAL };

static void add_flock(uint64_t *seed, grid g, int animal) {
    int radius = g.rows / 30 + roll(seed, g.rows / 20);
    int y = radius + roll(seed, g.rows - 2 * radius), x = radius + roll(seed, g.rows - 2 * radius);
    for (int dy = -radius; dy <= radius; dy++)
        for (int dx = -radius; dx <= radius; dx++)
            if (dy * dy + dx * dx <= radius * radius) AT(g, y + dy, x + dx) = animal;
}

static grid make_field(size_t kind, int side) {
    static const char *const ground[] = {"SW..................", ".", "###.......",
                                         "#..................."};
    if (kind == SPIRAL) return spiral_grid(side, '.');
    uint64_t seed = 1;
    grid g = random_grid(&seed, side, side, ground[kind]);
    for (int i = 0; kind == SPARSE && i < 40; i++)
        g.cells[roll(&seed, side * side)] = i % 2 ? 'S' : 'W';
    for (int row = 0; kind == ROCKS && row < side; row++)
        AT(g, row, 0) = 'S', AT(g, row, side - 1) = 'W';
    for (int i = 0; kind == FLOCKS && i < 8; i++) add_flock(&seed, g, i % 2 ? 'W' : 'S');
    calm_wolves(g);
    return g;
}

static uint64_t peer_side(void *context) {
    return (uint64_t)libmaxflow_cut(((scene *)context)->grids[0]);
}

/* With a new solver, since the peer also pays for its memory each time. */
static uint64_t our_side(void *context) {
    scene *s = context;
    gw_solver_free(s->solver);
    s->solver = must(gw_solver_new(NULL));
    return answer_of(s, 0)->cost;
}

static gw_rules minimum_rules(void) {
    gw_rules rules = gw_default_rules(gw_puzzle_find("fence"));
    rules.minimum = true;
    return rules;
}

void bench_minimum(void) {
    heading("Minimum fences on 700 x 700 fields", RACE_COLUMNS);
    for (size_t kind = 0; kind < SPIRAL; kind++) {
        scene s = open_scene("fence", 1);
        s.rules = minimum_rules();
        add_grid(&s, make_field(kind, 700));
        race(kinds[kind], "libmaxflow", peer_side, our_side, &s);
        close_scene(&s);
    }
}

void bench_large_minimum(void) {
    heading("Minimum fences as fields grow", LARGE_COLUMNS);
    for (size_t kind = 0; kind < COUNT(kinds); kind++)
        for (int side = 500; side <= 4000; side *= 2)
            measure_large(kinds[kind], minimum_rules(), make_field(kind, side));
}
