#include "bench.h"

/* The plain search would take many minutes over all the deals, so it races on the first ones. */
enum { DEALS = 1000, PLAIN_DEALS = 50, PLAIN_TESTS = 10000000 };

static scene deal(gw_recipe recipe, bool gravity) {
    scene s = open_scene("shisen", DEALS);
    s.rules.gravity = gravity;
    for (; s.count < DEALS; s.count++) {
        recipe.index = s.count;
        s.boards[s.count] = must(gw_board_new(NULL));
        if (gw_generate(s.solver, &s.rules, &recipe, s.boards[s.count], NULL) != GW_OK) abort();
        s.grids[s.count] = grid_of(s.boards[s.count]);
    }
    return s;
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void race_plain(const scene *s, const gw_outcome *outcomes, double our_seconds) {
    int decided = 0;
    double start = now();
    for (size_t i = 0; i < PLAIN_DEALS; i++) {
        int verdict =
            plain_shisen(s->grids[i], (path_rules){2, true, s->rules.gravity}, PLAIN_TESTS);
        if (verdict >= 0 && outcomes[i] == (verdict ? GW_IMPOSSIBLE : GW_SOLVED)) abort();
        decided += verdict >= 0;
    }
    printf(" %d of the first %d decided in %.0f s: %.0fx |\n", decided, PLAIN_DEALS, now() - start,
           (now() - start) / our_seconds);
}

static void solve_shuffles(int rows, int cols, int copies, bool gravity, bool with_plain) {
    scene s = deal((gw_recipe){.rows = rows, .cols = cols, .copies = copies}, gravity);
    double times[DEALS], total = 0, raced = 0;
    gw_outcome outcomes[DEALS];
    int counts[3] = {0};
    for (size_t i = 0; i < DEALS; i++) {
        double start = now();
        counts[outcomes[i] = answer_of(&s, i)->outcome]++;
        total += times[i] = now() - start;
        if (i < PLAIN_DEALS) raced = total;
    }
    qsort(times, DEALS, sizeof *times, by_value);
    printf("| %d x %d, %d copies%s | %d | %d | %.2f | %.0f | %.0f |", rows, cols, copies,
           gravity ? ", gravity" : "", DEALS - counts[GW_UNKNOWN], counts[GW_SOLVED],
           times[DEALS / 2] * 1e3, times[DEALS - 1] * 1e3, total * 1e3);
    if (with_plain)
        race_plain(&s, outcomes, raced);
    else
        printf(" |\n");
    close_scene(&s);
}

static double mean_openings(const scene *s) {
    gw_game *game = must(gw_game_new(NULL));
    size_t total = 0, count;
    const gw_move *moves;
    for (size_t i = 0; i < DEALS; i++, total += count)
        if (gw_game_start(game, &s->rules, s->boards[i], NULL) ||
            gw_game_moves(game, &moves, &count))
            abort();
    gw_game_free(game);
    return (double)total / DEALS;
}

static void deal_winnable(int rows, int cols) {
    scene shuffles = deal((gw_recipe){.rows = rows, .cols = cols}, false);
    double start = now();
    scene s = deal((gw_recipe){.rows = rows, .cols = cols, .solvable = true}, false);
    double dealt = now();
    for (size_t i = 0; i < DEALS; i++) plain_greedy(s.grids[i], (path_rules){2, true, false});
    double playout = now() - dealt;
    printf("| %d x %d | %.2f | %.1f | %.1f | %.1f |\n", rows, cols, (dealt - start) * 1e3 / DEALS,
           (dealt - start) / playout, mean_openings(&s), mean_openings(&shuffles));
    close_scene(&s);
    close_scene(&shuffles);
}

void bench_shisen(void) {
    heading("Winnable deals with four copies",
            "deal | ms each | greedy playouts each | opening moves | those of a shuffle");
    deal_winnable(8, 18);
    deal_winnable(16, 30);
    heading("1,000 shuffles",
            "deal | decided | winnable | median, ms | slowest, ms | total, ms | plain search");
    solve_shuffles(12, 24, 4, false, false);
    solve_shuffles(12, 24, 8, false, false);
    solve_shuffles(16, 30, 12, false, false);
    solve_shuffles(8, 18, 4, true, false);
    solve_shuffles(8, 18, 4, false, true);
}
