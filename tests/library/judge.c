#include "support.h"

static gw_error error;

static gw_status check(const char *words, const char *rows, const char *output) {
    gw_rules rules = rules_of(words);
    set_board(&rules, rows);
    return gw_check_output(solvers[0], &rules, board, output, strlen(output), NULL, &error);
}

TEST(outputs) {
    static const struct {
        const char *rules, *board, *output;
        gw_status status;
        const char *reason;
    } cases[] = {
        {"fence", "S.", "1\nS.\n", GW_OK, ""},
        {"fence", "S.", "1 \r\nSD\r\n\n", GW_OK, ""},
        {"fence", "S.", "1\nS D\n", GW_MALFORMED, "cell [0, 1] is a space"},
        {"fence", "S.", "1\n.S\n", GW_WRONG, "cell [0, 0] was S"},
        {"fence", "S.", "0", GW_WRONG, "a fence exists"},
        {"fence", "SW", "0", GW_OK, ""},
        {"fence", "SW", "0\nSW", GW_MALFORMED, "goes on"},
        {"fence", "SW", "1\nSW", GW_WRONG, "[0, 1] -> [0, 0]"},
        {"fence", "S./.W", "1\nSD\n.W", GW_WRONG, "[1, 1] -> [1, 0] -> [0, 0]"},
        {"fence", "S./..", "1\nSD\n", GW_MALFORMED, "cell [1, 0] is missing"},
        {"fence minimum=yes", "S..W", "1\nSDDW", GW_WRONG, "costs 2 where 1"},
        {"fence minimum=yes", "S..W", "1\nS.DW", GW_OK, ""},
        {"cf-948a", "S.W", "YES\nSDW", GW_OK, ""},
        {"link", "ABBA", "AB", GW_WRONG, "the answer is BA"},
        {"link", "ABBA", "", GW_MALFORMED, "expected an order"},
        {"link", "..", "\n", GW_OK, ""},
        {"blocks", "AA/AA", "4 \n\n", GW_OK, ""},
        {"blocks", "AA/AA", "-4", GW_WRONG, "expected 4, got -4"},
        {"blocks", "AA/AA", "four", GW_MALFORMED, "a number"},
        {"blocks", "AA/AA", "4 4", GW_MALFORMED, "end of the line"},
        {"regions", "[[1,2]]", "[ 2,1 ]", GW_OK, ""},
        {"regions", "[[1,2]]", "[21]", GW_MALFORMED, ","},
        {"candy", "[[1,2],[3,4]]", "[[1, 2], [3, 5]]", GW_WRONG, "cell [1, 1] ends as 4"},
        {"mooyo", "1 3/120", "1 2 0", GW_MALFORMED, "a number"},
        {"mooyo", "1 3/120", "130", GW_WRONG, "cell [0, 1]"},
        {"shisen", "AA/AA", "SOLVABLE\n1 0 0 0\n0 1 1 1\n", GW_OK, ""},
        {"shisen", "AA/AA", "SOLVABLE\n0 0 0 1\n", GW_WRONG, "is left"},
        {"shisen", "AA/AA", "SOLVABLE\n0 0 9 9\n", GW_WRONG, "holds no tile"},
        {"shisen", "AA/AA", "SOLVABLE\n0 0 0\n", GW_MALFORMED, "a move"},
        {"shisen", "AA/AA", "IMPOSSIBLE", GW_WRONG, "can be cleared"},
        {"shisen effort=1", "ABAB/BABA/ABAB", "IMPOSSIBLE", GW_UNDECIDED, "gave up"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        gw_status status = check(cases[i].rules, cases[i].board, cases[i].output);
        if (status != cases[i].status) fail_msg("case %zu gave %d: %s", i, status, error.message);
        if (status) assert_contains(error.message, cases[i].reason);
    }
}

TEST(inputs_outside_the_judges_form) {
    static const char *const cases[][3] = {
        {"blocks", "AA\nAA\n", "exact"},
        {"blocks", "2 2\r\nAA\r\nAA\r\n", "a newline"},
        {"blocks", "2 2\nAA\nAA", "a newline"},
        {"blocks", "2 2\nAA\nAA\n\n", "end"},
        {"blocks", "1 2\nAA\n", "from 2 x 2"},
        {"blocks", "2 2\nA.\nAA\n", "got \".\""},
        {"fence", "1 2\nS#\n", "got \"#\""},
        {"link", "1 2\nAB\n", "exactly one partner"},
        {"link", "1 2\nAA\n1 2\nAA\n", "second board"},
        {"mooyo", "2 1\n1000000000\n0000000000\n", "floats"},
        {"mooyo", "1 11\n0000000000\n", "for K"},
        {"candy", "3 3\n1 1 1\n1 2001 1\n1 1 1\n", "2001"},
        {"cops-and-robbers", "1 1 1\nB\n100001\n", "for prices"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_int_equal(gw_check_input(gw_puzzle_find(cases[i][0]), cases[i][1],
                                        strlen(cases[i][1]), board, &error),
                         GW_BAD_INPUT);
        assert_contains(error.message, cases[i][2]);
    }
}

TEST(generated_boards_are_legal_and_their_answers_accepted) {
    text written = {0};
    const gw_puzzle *puzzle;
    for (size_t p = 0; (puzzle = gw_puzzle_at(p)); p++) {
        gw_rules rules = gw_default_rules(puzzle);
        bool smallest = false, largest = false,
             can_fail = puzzle->kind != GW_CASCADE && puzzle->kind != GW_REGIONS;
        int impossible = 0;
        for (uint64_t index = 0; index < 110; index++) {
            gw_recipe recipe = {.seed = 1, .index = index, .solvable = can_fail && index % 3 == 0};
            assert_ok(gw_generate(solvers[0], &rules, &recipe, board, NULL));
            assert_ok(gw_write_board(puzzle, board, sink_into(&written)));
            if (gw_check_input(puzzle, written.bytes, written.size, board, &error))
                fail_msg("%s: %s", puzzle->name, error.message);
            smallest |= gw_board_rows(board) == puzzle->smallest.row;
            largest |= gw_board_rows(board) == puzzle->largest.row &&
                       gw_board_cols(board) == puzzle->largest.col;
            gw_outcome outcome = solve(solvers[0], &rules)->outcome;
            assert_true(!recipe.solvable || outcome == GW_SOLVED);
            impossible += outcome == GW_IMPOSSIBLE;
            assert_ok(gw_write_answer(solvers[0], sink_into(&written)));
            assert_ok(gw_check_output(solvers[1], &rules, board, written.bytes, written.size, NULL,
                                      NULL));
        }
        assert_true(!puzzle->largest.row || (smallest && largest));
        assert_true(can_fail == (impossible > 0));
    }
    free(written.bytes);
}

RUN(T(outputs), T(inputs_outside_the_judges_form),
    T(generated_boards_are_legal_and_their_answers_accepted))
