#include "support.h"

typedef struct wanted {
    const char *line;
    size_t rank, count; /* its place among the edits, from 1 */
} wanted;

static bool look_for(void *context, const gw_edit *edit) {
    wanted *w = context;
    w->count++;
    assert_string_not_equal(edit->from, edit->to);
    if (strcmp(edit->to, w->line) != 0) return true;
    assert_int_equal(w->rank, 0); /* none comes twice */
    w->rank = w->count;
    return true;
}

static size_t rank_of(gw_syntax syntax, const char *source, const char *line) {
    wanted w = {.line = line};
    assert_ok(gw_list_edits(NULL, syntax, source, strlen(source), (gw_edit_sink){look_for, &w}));
    return w.rank;
}

TEST(usual_slips_are_offered_likeliest_first) {
    const char *source =
        "int n, m, a[9][9];\r\nint f(int x, int y) {\r\nif (x < n) return a[x][y] - 1;\r\n}\r\n";
    size_t bound = rank_of(GW_BRACE_SYNTAX, source, "if (x <= n) return a[x][y] - 1;");
    size_t indices = rank_of(GW_BRACE_SYNTAX, source, "if (x < n) return a[y][x] - 1;");
    assert_true(bound > 0 && bound < indices);
    assert_true(rank_of(GW_BRACE_SYNTAX, source, "if (x < m) return a[x][y] - 1;") > 0);
    assert_true(rank_of(GW_BRACE_SYNTAX, source, "if (x < n) return a[x][y];") > 0);
    assert_true(rank_of(GW_PYTHON_SYNTAX, "for i in a:\n    f(i)\n    g()\n", "g()") > 0);
    assert_true(rank_of(GW_PYTHON_SYNTAX, "for i in a:\n    f(i)\ng()\n", "    g()") > 0);
}

TEST(a_name_is_offered_where_it_is_known) {
    assert_true(rank_of(GW_BRACE_SYNTAX, "for (const { dx, dy } of d) {\nf(dx);\n}", "f(dy);") > 0);
    assert_true(rank_of(GW_BRACE_SYNTAX, "int x;\nvoid g(int y) {\nh(y);\n}", "h(x);") > 0);
    assert_true(rank_of(GW_BRACE_SYNTAX, "from = 1;", "from = 2;") > 0);
    assert_true(rank_of(GW_BRACE_SYNTAX, "f(`${n + 1}`);", "f(`${n}`);") > 0);
}

TEST(what_cannot_help_is_left_alone) {
    assert_int_equal(rank_of(GW_BRACE_SYNTAX, "f(/a+b/);", "f(/a-b/);"), 0);
    assert_int_equal(rank_of(GW_BRACE_SYNTAX, "vector<int> v;", "vector<=int> v;"), 0);
    assert_int_equal(rank_of(GW_BRACE_SYNTAX, "f(); // a < b", "f(); // a <= b"), 0);
    assert_int_equal(rank_of(GW_PYTHON_SYNTAX, "print('a < b')", "print('a <= b')"), 0);
    assert_int_equal(
        rank_of(GW_BRACE_SYNTAX, "void f() { int x; }\nvoid g(int y) {\nh(y);\n}", "h(x);"), 0);
}

static bool check_line(void *source, const gw_edit *edit) {
    assert_memory_equal((const char *)source + edit->offset, edit->from, strlen(edit->from));
    return true;
}

TEST(any_text_is_safe) {
    static const char *const pieces[] = {"(",  ")",  "[",  "]",  "{",  "}",     "x",    "y",    "1",
                                         "-",  "<",  ">",  ",",  ".",  "=",     "\n",   " ",    "'",
                                         "\"", "/*", "#",  "\\", "if", "not",   "else", "sort", ";",
                                         ":",  "`",  "${", "/",  "R",  "import"};
    uint64_t seed = 1;
    for (int trial = 0; trial < 20000; trial++) {
        char source[200] = "";
        size_t size = 0;
        for (int count = roll(&seed, 14); count > 0; count--)
            size += (size_t)snprintf(source + size, sizeof source - size, "%s",
                                     pieces[roll(&seed, COUNT(pieces))]);
        assert_ok(gw_list_edits(NULL, trial % 2 ? GW_PYTHON_SYNTAX : GW_BRACE_SYNTAX, source, size,
                                (gw_edit_sink){check_line, source}));
    }
}

RUN(T(usual_slips_are_offered_likeliest_first), T(a_name_is_offered_where_it_is_known),
    T(what_cannot_help_is_left_alone), T(any_text_is_safe))
