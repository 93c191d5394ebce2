/* A source whose loops are counted must do what it did, and tick once for each turn. */
#include "judge/source/loops.h"
#include "shell.h"
#include "system/buffer.h"

/* In each of these, the tick adds its line to the output. */
typedef struct dialect {
    const char *file, *before, *after, *command;
} dialect;

static const dialect c = {"a.c",
                          "#include <stdio.h>\n"
                          "static int tick(int line) { return printf(\"%d \", line); }\n"
                          "int main(void) { int n = 0; ",
                          "\nprintf(\"= %d\", n); }\n", "cc a.c -o a && ./a"};
static const dialect cpp = {"a.cpp",
                            "#include <cstdio>\n"
                            "static int tick(int line) { return printf(\"%d \", line); }\n"
                            "int main() { int n = 0; ",
                            "\nprintf(\"= %d\", n); }\n", "c++ -std=c++17 a.cpp -o a && ./a"};
static const dialect java = {
    "A.java",
    "class A { static boolean tick(int line) { System.out.print(line + \" \"); return true; }\n"
    "public static void main(String[] words) { System.out.print(\"= \" + run(0)); }\n"
    "static int run(int n) { ",
    "\n} }\n", "java A.java"};
static const dialect javascript = {
    "a.js",
    "const tick = (line) => process.stdout.write(`${line} `) || true;\n"
    "(async () => { let n = 0; ",
    "\nprocess.stdout.write(`= ${n}`); })();\n", "node a.js"};

static buffer with_ticks(const char *source) {
    buffer counted = {0};
    gw_code *code = need(gw_code_new(NULL, GW_BRACE_SYNTAX, gw_slice_of(source)));
    assert_ok(gw_count_loops(code, "tick", buffer_sink(&counted)));
    gw_code_free(code);
    return counted;
}

static void assert_prints(const dialect *language, const char *source, const char *expected) {
    buffer counted = with_ticks(source);
    buffer whole = {0};
    buffer_printf(&whole, "%s%s%s", language->before, counted.bytes, language->after);
    make_file(language->file, whole.bytes);
    outcome got = run("%s", language->command);
    if (strcmp(got.out, expected) != 0)
        fail_msg("%s\ngave '%s', not '%s'\n%s", counted.bytes, got.out, expected, got.err);
    buffer_free(&whole);
    buffer_free(&counted);
}

#define SHARED_SHAPES                                                                              \
    "while(n<2)n++;\n"                                                                             \
    "for(int i=0;i<2;i++)n+=10;\n"                                                                 \
    "do n++; while(n<24);\n"                                                                       \
    "do do n++; while(n<26); while(n<27);\n"                                                       \
    "do while(n<29)n++; while(n<0);\n"                                                             \
    "if(n<0)for(;;)n++;else n+=100;\n"                                                             \
    "while(n++<130);\n"                                                                            \
    "do{if(n>0)continue;}/* while(1) */while(n<0);\n"
#define SHARED_TICKS "1 1 2 2 3 3 4 4 4 4 4 5 5 5 7 8 "

TEST(in_c) {
    assert_prints(&c, SHARED_SHAPES, SHARED_TICKS "= 131");
    assert_prints(&c,
                  "\n#define TWICE(x) do { x; x; } while (0)\n"
                  "#define REPEAT(k) for (int i = 0; i < k; i++)\n"
                  "REPEAT(2) TWICE(n += ')' / ')');",
                  "3 2 3 2 = 4");
}

TEST(in_cpp) {
    assert_prints(&cpp,
                  "for(int i=0;i<2'000;i+=1'000)n++;\n"
                  "n += sizeof R\"x(\" for(;;) )\" )x\";\n"
                  "auto f = [&] { while (int left = 17 - n) n += left; }; f();",
                  "1 1 3 = 17");
}

TEST(in_java) {
    assert_prints(&java,
                  SHARED_SHAPES "int m; do m = n; while (m < 0);\n"
                                "n += \"\"\"\n while(x)y\"\"\".length();\n"
                                "while (true) if (m > 0) return n;",
                  SHARED_TICKS "9 12 = 140");
}

TEST(in_javascript) {
    static const char *const rows[][2] = {
        {"const map=[];for(let i=0;i<2;i++)map.push(i);n=map.length", "1 1 = 2"},
        {"do {n++} while (n<2)\nn*=10", "1 1 = 20"},
        {"do n++\nwhile (n<2)\nwhile(n<3)n++", "1 1 3 = 3"},
        {"do Math.abs(n++)\nwhile (n<2) n+=5", "1 1 = 7"},
        {"do if(n<0)while(n)n++\nwhile(++n<2)", "1 1 = 2"},
        {"for(const c of 'a(b'.split(/[(']/))n++", "1 1 = 2"},
        {"if(!n)/while(x)'/.test('');n=/for(;)a/.source.length", "= 7"},
        {"n=8;n=n++/2;while(n>2)n=(n)/2/1", "1 = 2"},
        {"n=`while(a)${`${(()=>{while(n<2)n++;return n})()}}`}for(;;)`", "1 1 = while(a)2}for(;;)"},
        {"class A{do(){}while(x){return x}};n=new A().while(3)", "= 3"},
        {"const o={a:{for(x){return x}}};n=o.a\n.for(4)", "= 4"},
        {"for await(const x of [1,2])n+=x", "1 1 = 3"},
        {"a:for(;;){for(;;)break a}", "1 1 = 0"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) assert_prints(&javascript, rows[i][0], rows[i][1]);
}

TEST(a_source_that_is_cut_short_loses_nothing) {
    static const char source[] = "do{x=`a${/[/]/}\\``;R\"t(\"\"\" '\\\n/*}*/}while(1)) ]for(;;)";
    for (size_t size = 0; size < sizeof source; size++) {
        char *start = strndup(source, size);
        buffer counted = with_ticks(start);
        const char *kept = start;
        for (const char *at = buffer_text(&counted); *at; at++)
            if (*at == *kept) kept++;
        assert_string_equal(kept, "");
        buffer_free(&counted);
        free(start);
    }
}

RUN(T(in_c), T(in_cpp), T(in_java), T(in_javascript), T(a_source_that_is_cut_short_loses_nothing))
