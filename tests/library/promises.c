/* Inputs that are made, changed and shrunk keep to the `with` lines. */
#include "input/answer_bound.h"
#include "problem/problem.h"
#include "trials.h"

#define TAXI                                                                                       \
    "N in 4..20, K in 1..N\n"                                                                      \
    "g: N x N of 0..2\n"                                                                           \
    "  with 1 at rim\n"                                                                            \
    "  with exactly 1 of 2\n"                                                                      \
    "x in 0..N-1, y in 0..N-1\n"                                                                   \
    "  with 2 at (x, y) from 0\n"                                                                  \
    "trips: K of (a in 1..N, b in 1..N, c in 1..N, d in 1..N)\n"                                   \
    "  with 0 at (a, b), (c, d)\n"                                                                 \
    "  with (a, b) != (c, d)\n"

static text written;

/* The largest input of each seed starts like this. */
static const struct {
    const char *description, *start;
} largest[] = {
    {TAXI, "20 20\n"},
    {"N in 1..50\nv: N of 1..20, 31..60\nwith strictly falling values", "50\n60 59 58 "},
    {"K in 1..500\ne: K of (a in 1..999, b in 1..999)\nwith a < b\nwith rising a\nwith rising b",
     "500\n"},
    {"T in 1..999\nrepeat T\nN in 1..9, M in 1..9\nwith N != M\nv: N*M of 0..1", "999\n9 8\n"},
    {"N in 1..99, M in 1..99\nwith N*M <= 1000\ng: N x M of 0..1", "99 10\n"},
    {"K in 1..999\ne: K of (r in 1..2, c in 1..2)\nwith (r, c) != (1, 1)", "999\n"},
};

TEST(the_largest_sizes_are_reached) {
    enum { LARGEST_INDEX = 1 };
    for (size_t i = 0; i < COUNT(largest); i++) {
        gw_problem *problem = describe_problem(largest[i].description);
        for (uint64_t seed = 0; seed < 3; seed++) {
            assert_ok(gw_problem_generate(problem, seed, LARGEST_INDEX, NULL));
            assert_ok(gw_problem_write_input(problem, sink_into(&written)));
            if (strncmp(written.bytes, largest[i].start, strlen(largest[i].start)) != 0)
                fail_msg("%s\n%.40s", largest[i].description, written.bytes);
        }
        gw_problem_free(problem);
    }
}

/* Chance alone finds none of these. */
TEST(dense_inputs_are_made) {
    static const char *const dense[] = {
        "N in 30\ne: 435 of (a in 1..N, b in 1..N)\nwith a < b\nwith distinct a, b",
        "N in 20\ne: 380 of (a in 1..N, b in 1..N)\nwith distinct a, b\nwith a != b",
        "v: 200 of 1..100, 201..300\nwith distinct values",
        "g: 30 x 30 of 0..1\nwith 1 joined\nwith exactly 270 of 1",
        "g: 30 x 30 of 0..1\nwith exactly 270 of 1\nwith 1 grounded\nwith 1 at (1, 9)",
        "g: 30 x 30 of 0..1\nwith corners joined over 1\nwith exactly 59 of 1",
        "g: 30 x 30 of 0..2\nwith 2 joined over 0\nwith exactly 9 of 2\nwith exactly 40 of 0\nwith "
        "1 at rim",
        "g: 20 x 20 of 1..200\nwith pairs of 1..200\nwith 7 at (1, 1)",
        "g: 12 x 12 of 0..1\nwith 1 at rim\ne: 100 of (r in 1..12, c in 1..12)\nwith 0 at (r, "
        "c)\nwith distinct r, c",
    };
    for (size_t i = 0; i < COUNT(dense); i++) {
        gw_problem *problem = describe_problem(dense[i]);
        gw_random random = gw_random_stream(0, i);
        for (int draw = 0; draw < 5; draw++)
            if (gw_draw_input(problem, &random, (gw_scale){GW_LARGEST, 0}, &problem->input) !=
                GW_OK)
                fail_msg("%s", dense[i]);
        assert_ok(gw_problem_generate(problem, 0, 0, NULL));
        gw_problem_free(problem);
    }
}

static void read_input(gw_problem *problem, const char *input) {
    assert_ok(gw_problem_read(problem, input, strlen(input), NULL, NULL));
}

TEST(a_named_cell_moves_with_its_row) {
    gw_problem *problem = describe_problem("N in 1..4, x in 1..N, y in 1..N\n"
                                           "g: N x N of 0..9\n  with 0 at (x, y)\n");
    read_input(problem, "4 2 2\n1 2 3 4\n5 0 6 7\n8 9 1 2\n3 4 5 6\n");
    gw_input cut = {0};
    gw_resizing first_row_and_last_col = {.change = -1, .first_row = 0, .first_col = 3};
    assert_ok(gw_resize_input(&problem->format, &problem->input, first_row_and_last_col, &cut));
    gw_chars form = {0};
    assert_ok(gw_input_as_text(problem, &cut, GW_TEXT, &form));
    assert_string_equal(form.at, "3 1 2\n5 0 6\n8 9 1\n3 4 5\n");
    gw_problem_free(problem);
}

TEST(a_permutation_that_is_cut_is_one_again) {
    gw_problem *problem = describe_problem("N in 1..9\nv: N of 1..N\nwith distinct values");
    read_input(problem, "5\n5 4 3 2 1\n");
    gw_input cut = {0};
    gw_resizing first_two = {.change = -2};
    assert_ok(gw_resize_input(&problem->format, &problem->input, first_two, &cut));
    assert_ok(gw_mend_input(&problem->format, &cut, NULL));
    gw_problem_free(problem);
}

TEST(most_changes_are_mended) {
    enum { CHANGES = 200 };
    gw_problem *problem = describe_problem(TAXI);
    assert_ok(gw_problem_generate(problem, 0, 0, NULL));
    gw_random random = gw_random_stream(0, 0);
    gw_input changed = {0};
    int mended = 0;
    for (int i = 0; i < CHANGES; i++)
        mended += gw_mutate_input(&problem->format, &random, &problem->input, &changed) == GW_OK;
    assert_in_range(mended, CHANGES * 3 / 4, CHANGES);
    gw_problem_free(problem);
}

TEST(a_bound_on_the_answer) {
    static const struct {
        const char *answer;
        bool is_allowed;
    } answers[] = {{"9\n", true},
                   {"10\n", false},
                   {"-1\n", true},
                   {"-2\n", false},
                   {"0\n", false},
                   {"[[1,2],[3,10]]", false},
                   {"#10 5\nIMPOSSIBLE\n", true},
                   {"1 99999999999999999999999", false}};
    gw_problem *problem = describe_problem("N in 1..9\nwith answer in -1..N*N\nwith answer != 0");
    read_input(problem, "3\n");
    for (size_t i = 0; i < COUNT(answers); i++) {
        gw_slice answer = gw_slice_of(answers[i].answer);
        if (gw_allows_answer(&problem->format, &problem->input, answer) != answers[i].is_allowed)
            fail_msg("%s", answers[i].answer);
    }
    gw_problem_free(problem);
}

TEST(promises_in_words) {
    gw_problem *problem = describe_problem("g: 2 x 2 of 0..1\nx in 0..1, y in 0..1\n"
                                           "with 0 at (x, y) from 0\nwith (x, y) != (1, 1)\n"
                                           "e: 2 of (t in 1..9)\nwith strictly rising t\n"
                                           "with answer <= 5\n");
    assert_ok(gw_problem_explain_input(problem, false, sink_into(&written)));
    assert_contains(written.bytes,
                    "Counting from $0$, the cell $g[x][y]$ holds $0$. It always holds "
                    "that $(x, y) \\ne (1, 1)$.\n");
    assert_contains(written.bytes, "They are in order: $t_i < t_{i+1}$.\n");
    assert_contains(written.bytes,
                    "- Every number of the answer keeps to $\\mathit{answer} \\le 5$.\n");
    gw_problem_free(problem);
}

RUN(T(the_largest_sizes_are_reached), T(a_named_cell_moves_with_its_row), T(dense_inputs_are_made),
    T(a_permutation_that_is_cut_is_one_again), T(most_changes_are_mended), T(a_bound_on_the_answer),
    T(promises_in_words))
