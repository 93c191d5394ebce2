/* The right thing gets the blame, and what the judge would refuse is said. */
#include "shell.h"

/* The problem is to return, or to print, twice a number. */
static const char *doubles(const char *kind, const char *file, const char *source,
                           const char *verdict) {
    char text[200];
    (void)snprintf(text, sizeof text, "%s%sn in 1..4\n", kind,
                   *kind ? " twice(n) returns int\n" : "");
    make_file("twice.txt", text);
    make_file("right.py",
              *kind ? "def twice(n): return 2 * n\nclass Solution: twice = staticmethod(twice)\n"
                    : "print(2 * int(input()))\n");
    make_file(file, source);
    (void)snprintf(text, sizeof text,
                   "--problem twice.txt --reference right.py --time-limit 0.5 %s", file);
    return judged(text, verdict);
}

#define PROGRAM ""
#define FUNCTION "function"
#define METHOD "method"

TEST(only_a_lack_of_memory_is_a_memory_limit) {
    doubles(PROGRAM, "a.py", "raise ValueError('MemoryError: out of memory')\n", "runtime-error");
    doubles(PROGRAM, "a.js", "throw new Error('out of memory');\n", "runtime-error");
    doubles(PROGRAM, "a.java",
            "class Main { public static void main(String[] a) {\n"
            "  throw new Error(\"java.lang.OutOfMemoryError\"); } }\n",
            "runtime-error");
    doubles(PROGRAM, "a.cpp",
            "#include <stdexcept>\nint main() { throw std::logic_error(\"std::bad_alloc\"); }\n",
            "runtime-error");
    doubles(PROGRAM, "a.py", "bytearray(1 << 50)\n", "memory-limit");
    doubles(PROGRAM, "a.java",
            "class Main { public static void main(String[] a) { a = new String[1 << 30]; } }\n",
            "memory-limit");
}

/* These are over too soon to be seen by looking now and then. */
TEST(a_short_peak_of_memory_counts) {
    make_file(
        "peak.c",
        "#include <stdio.h>\n#include <string.h>\nchar held[17 << 20];\n"
        "int main(int n, char **v) { memset(held, n, sizeof held); printf(\"%d\", held[n]); }\n");
    make_file("peak.py", "held = b'x' * (36 << 20)\ndel held\n");
    for (int repeat = 0; repeat < 3; repeat++) {
        judged("puyo peak.c --cases 1 --memory-limit 8", "memory-limit");
        judged("puyo peak.py --cases 1 --memory-limit 8", "memory-limit");
    }
}

TEST(a_function_may_be_named_and_used_as_its_author_likes) {
    doubles(FUNCTION, "a.py", "def real(n): return 2 * n\ntwice = real\n", "accepted");
    doubles(FUNCTION, "a.js", "const real = (n) => 2 * n;\nconst twice = real;\n", "accepted");
    doubles(FUNCTION, "a.cpp", "int real(int n) { return 2 * n; }\nauto twice = real;\n",
            "accepted");
    doubles(FUNCTION, "a.py", "def twice(n): return n * TWO if n > 0 else 2\nTWO = twice(0)\n",
            "accepted");
    doubles(FUNCTION, "a.js",
            "function twice(n) { return n > 0 ? n * TWO : 2; }\nconst TWO = twice(0).valueOf();\n",
            "accepted");
}

#define ENDLESS_BELOW_ZERO_IN_PYTHON "def twice(n):\n    while n < 0: pass\n    return "
#define ENDLESS_BELOW_ZERO_IN_JAVASCRIPT                                                           \
    "{\n  while (n < 0);\n  return 2 * n; }\nconsole.log(twice(-1));\n"

TEST(a_test_call_that_hangs_is_named) {
    const char *report = doubles(
        FUNCTION, "a.py", ENDLESS_BELOW_ZERO_IN_PYTHON "2 * n\nprint(twice(-1))\n", "time-limit");
    assert_contains(report, "\"diagnosis\":\"Its own test call at line 4");
    assert_null(strstr(report, "\"input\""));
    report = doubles(FUNCTION, "a.py", ENDLESS_BELOW_ZERO_IN_PYTHON "n + 2\nprint(twice(-1))\n",
                     "wrong-answer");
    assert_contains(report, "\"notes\":[\"Its own test call at line 4");
    report = doubles(FUNCTION, "a.js", "function twice(n) " ENDLESS_BELOW_ZERO_IN_JAVASCRIPT,
                     "time-limit");
    assert_contains(report, "\"diagnosis\":\"Its own test call at line 4");
    report = doubles(FUNCTION, "a.js", "const twice = (n) => " ENDLESS_BELOW_ZERO_IN_JAVASCRIPT,
                     "time-limit");
    assert_contains(report, "\"diagnosis\":\"The code outside its function");
}

TEST(an_uninitialised_variable_is_named) {
    const char *report =
        doubles(PROGRAM, "a.c",
                "#include <stdio.h>\nint main(void) {\n  int n, product;\n  scanf(\"%d\", &n);\n"
                "  product *= 2 * n;\n  printf(\"%d\", product);\n}\n",
                "wrong-answer");
    assert_contains(report, "Line 5 reads product while it is uninitialised");
    report =
        doubles(FUNCTION, "a.cpp",
                "int twice(int n) {\n  int *sums = new int[n + 1];\n"
                "  for (int i = 0; i < n; i++) sums[i + 1] = sums[i] + 2;\n  return sums[n];\n}\n",
                "wrong-answer");
    assert_contains(report, "uninitialised");
    report = doubles(FUNCTION, "a.c",
                     "#include <stdlib.h>\nint twice(int n) {\n  unsigned *most = malloc(4);\n"
                     "  for (int i = 0; i <= n; i++) if (*most % 99 < 2 * i) *most = 2 * i;\n  "
                     "return *most;\n}\n",
                     "wrong-answer");
    assert_contains(report, "uninitialised");
    assert_contains(report, "a judge may let it through");
    /* The compiler warns of this one, but no input gets there. */
    report =
        doubles(FUNCTION, "a.c", "int twice(int n) {\n  int k;\n  return n > 9 ? k * n : n;\n}\n",
                "wrong-answer");
    assert_contains(report, "\"diagnosis\":null");
}

/* Each does something that its host cannot imitate. */
TEST(a_real_process_has_the_last_word) {
    doubles(PROGRAM, "a.js",
            "Object.defineProperty(Array.prototype, 'two', { get: () => 2 });\n"
            "console.log([].two * require('fs').readFileSync(0));\n",
            "accepted");
    doubles(PROGRAM, "a.java",
            "class Main { public static void main(String[] a) throws Exception {\n"
            "  System.out.print(2 * (System.in.read() - '0'));\n"
            "  new java.io.FileOutputStream(\"/dev/stdout\", true).write('0'); } }\n",
            "wrong-answer");
}

TEST(the_host_is_not_in_a_programs_way) {
    doubles(PROGRAM, "a.c",
            "#include <stdio.h>\nint table[25000][25000];\n"
            "int main(void) { scanf(\"%d\", table[9]); printf(\"%d\", 2 * table[9][0]); }\n",
            "accepted");
    doubles(PROGRAM, "a.c",
            "#include <unistd.h>\nint main;\n"
            "void __libc_start_main(void) { char c; read(0, &c, 1); c += c - '0'; write(1, &c, 1); "
            "_exit(0); }\n",
            "accepted");
    const char *report =
        doubles(FUNCTION, "a.js",
                "function twice(n) { return 2 * n; }\nlet first;\n"
                "require('readline').createInterface(process.stdin).on('line', (l) => first = l)\n"
                ".on('close', () => console.log(twice(JSON.parse(first))));\n",
                "accepted");
    assert_contains(report, "Line 3 reads input outside the function");
}

TEST(a_long_traceback_keeps_its_end) {
    const char *report = doubles(
        PROGRAM, "a.py",
        "def a(): return b() + 1\ndef b(): return c() + 1\ndef c(): return d() + 1\n"
        "def d(): return e() + 1\ndef e(): return __import__('socket').socket()\nprint(a())\n",
        "runtime-error");
    assert_contains(report, "PermissionError");
    assert_contains(report, "The sandbox refused it something");
}

TEST(what_leetcode_provides) {
    doubles(METHOD, "a.cpp",
            "class Solution { public: int twice(int n) { assert(n); return lcm(2 * n, n); } };\n",
            "accepted");
    doubles(METHOD, "a.c", "int twice(int n) { assert(n); return 2 * n; }\n", "accepted");
    doubles(METHOD, "a.js",
            "var twice = function (n) {\n  const items = [5, 1, 4, 2, 3], check = "
            "require('assert').deepEqual;\n"
            "  const drain = (q) => items.map(() => q.dequeue());\n"
            "  check(drain(new Queue([...items])), items);\n"
            "  check(drain(MinPriorityQueue.fromArray([...items])), [1, 2, 3, 4, 5]);\n"
            "  const most = new MaxPriorityQueue((x) => x % 5), least = new PriorityQueue((a, b) "
            "=> a - b);\n"
            "  for (const item of items) most.enqueue(item), least.push(item);\n"
            "  check([drain(most), least.toArray(), least.back(), most.front()], [[4, 3, 2, 1, 5], "
            "[1, 2, 3, 4, 5], 5, null]);\n"
            "  const ends = new Deque([n]).pushFront(n).pushBack(0);\n"
            "  return ends.popBack() + ends.popBack() + ends.popFront();\n};\n",
            "accepted");
}

static const char *notes_on(const char *problem, const char *file, const char *source) {
    make_file(file, source);
    const char *report = run("gridwit stress %s %s --cases 1 --json", problem, file).out;
    assert_null(strstr(report, "compile-error"));
    return must(strstr(report, "\"notes\":"));
}

#define MAIN " { public static void main(String[] a) {\n"

TEST(what_the_judge_would_not_compile) {
    assert_contains(notes_on("puyo", "a.java", "public class Main" MAIN "var n = 0; } }\n"),
                    "\"notes\":[]");
    const char *notes =
        notes_on("puyo", "a.java", "package a; public class Puyo" MAIN "\"\".formatted(); } }\n");
    assert_contains(notes, "the class must be named Main");
    assert_contains(notes, "Remove the package line");
    assert_contains(notes, "Line 2 does not compile as Java 11. Submit it as Java 15.");
    assert_contains(notes_on("puyo", "a.java", "class Main" MAIN "record R() {} } }\n"),
                    "would not compile line 2, since its newest Java is 15");
    assert_contains(notes_on("blocks", "a.cpp",
                             "#include <set>\n#include <string>\n#include <vector>\n"
                             "int solution(int m, int, std::vector<std::string>) { return "
                             "std::set<int>().contains(m); }\n"),
                    "it needs C++20, and the judge has C++17");
}

TEST(a_shown_text_is_cut_between_characters) {
    const char *report =
        doubles(PROGRAM, "a.py", "raise ValueError('가' * 200)\n", "runtime-error");
    assert_contains(report, "가가");
    assert_null(strstr(report, "\\x"));
    report = doubles(PROGRAM, "a.py", "while True: print('가' * 1000, end='')\n", "output-limit");
    assert_contains(report, "가가");
    assert_null(strstr(report, "\\x"));
}

RUN(T(a_shown_text_is_cut_between_characters), T(only_a_lack_of_memory_is_a_memory_limit),
    T(a_short_peak_of_memory_counts), T(a_function_may_be_named_and_used_as_its_author_likes),
    T(a_test_call_that_hangs_is_named), T(an_uninitialised_variable_is_named),
    T(a_real_process_has_the_last_word), T(the_host_is_not_in_a_programs_way),
    T(a_long_traceback_keeps_its_end), T(what_leetcode_provides),
    T(what_the_judge_would_not_compile))
