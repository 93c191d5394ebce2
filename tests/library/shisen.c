#include "support.h"

#include "engines/link/shisen/workspace.h"

static gw_rules rules_from(path_rules plain_rules) {
    gw_rules rules = rules_of("shisen");
    rules.turns = plain_rules.turns;
    rules.outside = plain_rules.outside;
    rules.gravity = plain_rules.gravity;
    rules.details = true;
    return rules;
}

static void replay(grid start, const gw_answer *answer, path_rules rules) {
    grid g = grid_copy(start);
    for (size_t i = 0; i < answer->move_count; i++) {
        gw_move move = answer->moves[i];
        int from = move.from.row * g.cols + move.from.col;
        int to = move.to.row * g.cols + move.to.col;
        assert_true(from < to && is_tile(g.cells[from]) && g.cells[from] == g.cells[to]);
        assert_path(g, move, answer->paths[i], rules);
        plain_move(g, from, to, rules);
    }
    for (size_t i = 0; i < grid_area(g); i++) assert_false(is_tile(g.cells[i]));
    grid_free(g);
}

/* Returns whether greedy play loses a board that good play wins. */
static bool compare_with_plain(grid g, path_rules plain_rules) {
    gw_rules rules = rules_from(plain_rules);
    load_grid(board, g);
    const gw_answer *answer = solve(solvers[0], &rules);
    bool winnable = plain_shisen(g, plain_rules, 1L << 30);
    assert_int_equal(answer->outcome, winnable ? GW_SOLVED : GW_IMPOSSIBLE);
    if (winnable) replay(g, answer, plain_rules);
    assert_int_equal(gw_verify_moves(&rules, board, answer->moves, answer->move_count, NULL),
                     winnable ? GW_OK : GW_WRONG);
    bool tricky = winnable && !plain_greedy(g, plain_rules);
    grid_free(g);
    return tricky;
}

TEST(small_boards_against_every_order_of_play) {
    uint64_t seed = 13;
    int tricky[2] = {0, 0};
    for (int i = 0; i < 12000; i++) {
        int rows = 2 + roll(&seed, 3);
        int cols = 2 + roll(&seed, 4);
        int copies = 2 + 2 * roll(&seed, 3);
        path_rules rules = {roll(&seed, 2) ? 2 : roll(&seed, 4), roll(&seed, 2), i % 2};
        int labels = rows * cols / copies - roll(&seed, 2);
        tricky[i % 2] += compare_with_plain(
            scattered_grid(&seed, rows, cols, 'A', labels, copies, roll(&seed, 3)), rules);
    }
    assert_true(tricky[0] > 100 && tricky[1] > 100);
}

/* Large enough for clauses to be learned, shortened and reused. The search over positions prunes
 * nothing but repeats, and is itself held to the plain reading above. */
TEST(the_two_searches_agree_on_larger_boards) {
    gw_env *env = gw_env_new(NULL, sizeof *env);
    gw_shisen w = {0};
    uint64_t seed = 14;
    int impossible = 0;
    int learned = 0;
    for (int i = 0; i < 1500; i++) {
        path_rules plain_rules = {1 + i % 2, i % 4 == 0, false};
        grid g = scattered_grid(&seed, 6, 6 + i % 3, 'A', 26, i % 2 ? 4 : 4 + 2 * (i % 3), 2);
        gw_rules rules = rules_from(plain_rules);
        load_grid(board, g);
        assert_ok(gw_layout_reset(env, &w.layout, &rules, board, NULL));
        gw_status by_pairing = gw_find_win(&w);
        learned += w.pairing.matching.learned > 2;
        assert_ok(gw_start_positions(&w.positions, &w.layout));
        assert_int_equal(by_pairing,
                         gw_search_positions(&w.positions, &w.layout, UINT64_MAX, &w.order));
        impossible += by_pairing == GW_END;
        grid_free(g);
    }
    assert_true(impossible > 100 && learned > 50);
    gw_env_free(env);
}

static void assert_order_wins(gw_shisen *w, grid dealt, path_rules rules) {
    grid g = grid_copy(dealt);
    gw_return_all(&w->layout);
    for (size_t i = 0; i < w->order.count; i++) {
        gw_move move = gw_move_of(&w->layout, w->order.at[i]);
        int from = move.from.row * g.cols + move.from.col;
        int to = move.to.row * g.cols + move.to.col;
        assert_true(is_tile(g.cells[from]) && g.cells[from] == g.cells[to] &&
                    plain_joined(g, from, to, rules));
        plain_move(g, from, to, rules);
        gw_take_pair(&w->layout, w->order.at[i]);
    }
    for (size_t i = 0; i < grid_area(g); i++) assert_false(is_tile(g.cells[i]));
    grid_free(g);
}

/* They only start on hard deals, so here they are called on easy ones. */
TEST(the_beam_and_the_local_search_find_true_wins) {
    gw_env *env = gw_env_new(NULL, sizeof *env);
    gw_shisen w = {0};
    uint64_t seed = 21;
    int winnable = 0;
    int won = 0;
    for (int i = 0; i < 1500; i++) {
        path_rules plain_rules = {roll(&seed, 3), roll(&seed, 2), i % 2};
        grid g = scattered_grid(&seed, 4, 5, 'A', 4, 4, roll(&seed, 3));
        gw_rules rules = rules_from(plain_rules);
        load_grid(board, g);
        assert_ok(gw_layout_reset(env, &w.layout, &rules, board, NULL));
        assert_true(gw_reserve(env, w.order, w.layout.count));
        gw_start_annealing(&w.annealing);
        gw_status status = plain_rules.gravity
                               ? gw_search_beam(&w.beam, &w.layout, 64, &w.order)
                               : gw_anneal(&w.annealing, &w.layout, 20000, &w.order);
        if (status == GW_OK) assert_order_wins(&w, g, plain_rules);
        won += status == GW_OK;
        winnable += plain_shisen(g, plain_rules, 1L << 30);
        grid_free(g);
    }
    assert_true(winnable > 300 && won * 100 > winnable * 95);
    gw_env_free(env);
}

/* Stored deals depend on it. */
TEST(a_draw_on_one_line_is_that_of_a_full_cast) {
    gw_env *env = gw_env_new(NULL, sizeof *env);
    gw_layout layout = {0};
    gw_rules rules = rules_of("shisen");
    uint64_t seed = 22;
    for (uint64_t i = 0; i < 4000; i++) {
        int length = 2 + 2 * roll(&seed, i % 8 ? 6 : 80);
        grid g = random_grid(&seed, i % 2 ? 1 : length, i % 2 ? length : 1, "A");
        load_grid(board, g);
        assert_ok(gw_layout_reset(env, &layout, &rules, board, NULL));
        assert_true(gw_is_one_line(&layout));
        uint32_t tile = (uint32_t)roll(&seed, length);
        for (uint32_t other = 0, share = (uint32_t)roll(&seed, 100); other < layout.count; other++)
            if (other != tile && (uint32_t)roll(&seed, 100) < share) gw_lift(&layout, other);

        gw_random random = gw_random_stream(i, 0);
        gw_random same = random;
        gw_cast_rays(&layout.search, layout.pos.at[tile], 2);
        size_t ends = 2 * layout.search.rays.count;
        size_t start = gw_below(&same, ends);
        uint32_t expected = GW_NO_TILE;
        for (size_t end = start; end < start + ends && expected == GW_NO_TILE; end++)
            expected =
                gw_tile_on(&layout, gw_ray_end(&layout.search.rays.at[end % ends / 2], end % 2));
        assert_int_equal(gw_draw_in_line(&layout, tile, &random), expected);
        grid_free(g);
    }
    gw_env_free(env);
}

/* A deal that was built to be won must never be called impossible, however hard it is. */
TEST(winnable_deals_are_won) {
    uint64_t seed = 15;
    for (uint64_t i = 0; i < 600; i++) {
        path_rules plain_rules = {i % 3 ? 2 : roll(&seed, 5), roll(&seed, 2), i % 2};
        gw_rules rules = rules_from(plain_rules);
        bool large = plain_rules.turns >= 2 && !plain_rules.gravity;
        gw_recipe recipe = {.index = i,
                            .rows = 1 + roll(&seed, large ? 12 : 6),
                            .cols = 2 + 2 * roll(&seed, large ? 12 : 4),
                            .copies = 2 + 2 * roll(&seed, 3),
                            .solvable = true};
        assert_ok(gw_generate(solvers[0], &rules, &recipe, board, NULL));
        const gw_answer *answer = solve(solvers[0], &rules);
        assert_int_equal(answer->outcome, GW_SOLVED);
        grid g = grid_of(board);
        replay(g, answer, plain_rules);
        grid_free(g);
    }
}

TEST(wide_boards_and_very_many_copies) {
    gw_rules rules = rules_of("shisen");
    static const gw_recipe recipes[] = {{.rows = 3, .cols = 130},
                                        {.rows = 61, .cols = 4, .copies = 8},
                                        {.rows = 70, .cols = 70, .copies = 2450}};
    for (size_t i = 0; i < 2 * COUNT(recipes); i++) {
        gw_recipe recipe = recipes[i / 2];
        recipe.solvable = true;
        rules.gravity = i % 2;
        assert_ok(gw_generate(solvers[0], &rules, &recipe, board, NULL));
        const gw_answer *answer = solve(solvers[0], &rules);
        assert_ok(gw_verify_moves(&rules, board, answer->moves, answer->move_count, NULL));
    }
}

TEST(winnable_deals_open_like_shuffles) {
    gw_rules rules = rules_of("shisen");
    gw_game *game = gw_game_new(NULL);
    size_t openings[2] = {0, 0};
    for (uint64_t i = 0; i < 400; i++) {
        assert_ok(gw_generate(solvers[0], &rules, &(gw_recipe){.index = i, .solvable = i % 2},
                              board, NULL));
        assert_ok(gw_game_start(game, &rules, board, NULL));
        const gw_move *moves;
        size_t count;
        assert_ok(gw_game_moves(game, &moves, &count));
        openings[i % 2] += count;
    }
    assert_in_range(openings[1], openings[0] * 8 / 10, openings[0] * 12 / 10);
    gw_game_free(game);
}

TEST(giving_up_is_not_impossible) {
    gw_rules rules = rules_of("shisen effort=10");
    assert_ok(gw_generate(solvers[0], &rules,
                          &(gw_recipe){.rows = 100, .cols = 100, .solvable = true}, board, NULL));
    assert_int_equal(solve(solvers[0], &rules)->outcome, GW_UNKNOWN);
    rules = rules_of("shisen gravity=yes effort=0");
    gw_solver *solver = new_cancelling_solver(GW_SEARCHING);
    const gw_answer *answer;
    assert_int_equal(gw_solve(solver, &rules, board, &answer, NULL), GW_CANCELLED);
    gw_solver_free(solver);
}

TEST(the_verifier_agrees_on_every_first_move) {
    uint64_t seed = 16;
    for (int i = 0; i < 3000; i++) {
        path_rules plain_rules = {roll(&seed, 5), roll(&seed, 2), false};
        gw_rules rules = rules_from(plain_rules);
        grid g = scattered_grid(&seed, 5, 6, 'A', 1, 2, roll(&seed, 15));
        load_grid(board, g);
        int from = 0;
        int to = 29;
        while (g.cells[from] != 'A') from++;
        while (g.cells[to] != 'A') to--;
        gw_move move = {{from / 6, from % 6}, {to / 6, to % 6}};
        assert_int_equal(gw_verify_moves(&rules, board, &move, 1, NULL),
                         plain_joined(g, from, to, plain_rules) ? GW_OK : GW_WRONG);
        move.to = move.from;
        assert_int_equal(gw_verify_moves(&rules, board, &move, 1, NULL), GW_WRONG);
        grid_free(g);
    }
}

RUN(T(the_beam_and_the_local_search_find_true_wins), T(a_draw_on_one_line_is_that_of_a_full_cast),
    T(small_boards_against_every_order_of_play), T(the_two_searches_agree_on_larger_boards),
    T(winnable_deals_are_won), T(wide_boards_and_very_many_copies),
    T(winnable_deals_open_like_shuffles), T(giving_up_is_not_impossible),
    T(the_verifier_agrees_on_every_first_move))
