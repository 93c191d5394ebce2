#include "trials.h"

static text description;

static gw_status guess(const char *sample, const char *other, gw_error *error) {
    const char *samples[] = {sample, other};
    size_t faulty;
    return gw_guess_description(NULL, samples, other ? 2 : 1, NULL, sink_into(&description),
                                &faulty, error);
}

static const struct {
    const char *sample, *other;
    const char *unseen; /* an input of other sizes, which the description must admit */
    const char *absurd; /* and one that it must not */
} layouts[] = {
    {"2 3\n010\n110\n", NULL, "3 2\n01\n00\n11\n", "2 3\n01\n00\n11\n"},
    {"3 2\n0 1 0\n1 -1 0\n", NULL, "2 3\n0 1\n0 -1\n1 1\n", "2 2\n0 1\n2 1\n"},
    {"3\nRGB\nRRB\nGGB\n", NULL, "2\nRG\nBB\n", "2\nRG\nBX\n"},
    {"3 20 50\n10 60 30\n30 40 70\n20 10 10\n", NULL, "2 20 50\n10 20\n30 70\n", "1 20 50\n71\n"},
    {"3 5\n.x...\n.xx..\nxxx.x\n4\n3 1 2 3\n", NULL, "2 2\nx.\nxx\n1\n2\n", "2 2\nx.\nxx\n1\n3\n"},
    {"2\n6 4 3\n0 0\n5 3\n2 1\n3 3 1\n2 2\n", NULL, "1\n2 3 1\n1 2\n", "1\n2 3 1\n2 1\n"},
    {"1 1\n0\n2 2\n0 1\n1 0\n3 2\n1 1 1\n1 1 1\n0 0\n", NULL, "2 1\n0 1\n0 0\n", "2 1\n0 1\n"},
    {"2 3\n..#\n#..\n1 2\n#.\n", NULL, "1 1\n.\n1 1\n#\n1 1\n#\n", "2 1\n.\n"},
    {"2\n8\n0 0\n7 0\n10\n1 1\n1 1\n", NULL, "1\n3\n2 1\n0 2\n", "1\n3\n3 1\n0 2\n"},
    {"3\n2 7 5\n1 9\n3 5 5 6\n", NULL, "1\n4 5 6 7 8\n", "1\n2 5 6 7\n"},
    {"9 2\n3 4 5 6\n2 7 4\n", NULL, "9 1\n1 4\n", "9 2\n1 4\n"},
    {"4\n2 4 1 3\n", NULL, "2\n2 1\n", "2\n1 1\n"},
    {"3 3 1 1\n1 2 3\n4 0 5\n6 7 8\n", "2 3 0 0\n0 2 3\n4 5 6\n", "1 2 0 1\n5 0\n",
     "1 2 0 0\n5 0\n"},
    {"[\"SOOOL\",\"XXXXO\",\"OOOOO\",\"OXXXX\",\"OOOOE\"]", NULL, "[\"SL\", \"EO\"]",
     "[\"SL\", \"ES\"]"},
    {"3 2\n01\n10\n10\n1\n", "1 6\n101010\n2\n", "2 3\n001\n111\n2\n", "2 1\n0\n101\n1\n"},
    {"[[0,1,0],[1,1,0]]\n", NULL, "[[0,1],[1,1],[0,0]]", "[[0,1],[1]]"},
    {"[\"ab\",\"ba\",\"aa\"]\n7\n", "[\"abb\"]\n2\n", "[\"ab\",\"bb\"], 3", "[\"ac\"], 3"},
};

TEST(layouts_are_seen) {
    for (size_t i = 0; i < COUNT(layouts); i++) {
        gw_error error = {0};
        if (guess(layouts[i].sample, layouts[i].other, &error))
            fail_msg("%s%s", layouts[i].sample, error.message);
        gw_problem *problem = describe_problem(description.bytes);
        const char *admitted[] = {layouts[i].sample, layouts[i].unseen};
        for (size_t k = 0; k < COUNT(admitted); k++)
            if (gw_problem_read(problem, admitted[k], strlen(admitted[k]), NULL, &error))
                fail_msg("%s%s\n%s", description.bytes, admitted[k], error.message);
        const char *absurd = layouts[i].absurd;
        if (gw_problem_read(problem, absurd, strlen(absurd), NULL, NULL) != GW_BAD_INPUT)
            fail_msg("%sdoes not refuse\n%s", description.bytes, absurd);
        gw_problem_free(problem);
    }
}

TEST(it_says_which_line_puzzled_it) {
    static const struct {
        const char *sample;
        int line;
    } puzzles[] = {{"3 4\n0110\n011\n0000\n", 3},
                   {"3\n1 2 3\n4 5\n7 8 9\n", 3},
                   {"4 3\n1 0 0\n0 1 0\n0 0 1 1\n1 1 1\n", 4},
                   {"4\n0 1 1 0\n1 1 0 0\n0 0 0 1\n", 4},
                   {"[[1,2],\n[3,]]\n", 2}};
    for (size_t i = 0; i < COUNT(puzzles); i++) {
        gw_error error = {0};
        if (guess(puzzles[i].sample, NULL, &error) != GW_BAD_INPUT)
            fail_msg("%sgave\n%s", puzzles[i].sample, description.bytes);
        assert_int_equal(error.line, puzzles[i].line);
    }
}

RUN(T(layouts_are_seen), T(it_says_which_line_puzzled_it))
