/* How each language is built and hosted. The user's file is copied to a plain name, line for line,
 * so that its own name reaches no tool and reports still point at the right line. */
#include "files.h"
#include "stress/program.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

extern const char embedded_host_c[], embedded_call_inc[], embedded_leetcode_inc[],
    embedded_host_py[], embedded_host_js[], embedded_Build_java[], embedded_Host_java[];

#define MIB ((size_t)1 << 20)
#define COMPILE_SECONDS 120
#define WORDS(...) ((const char *[MOST_WORDS]){__VA_ARGS__})

static void set_words(const char **to, const char *const *words) {
    memcpy((void *)to, (const void *)words, MOST_WORDS * sizeof *words);
}

static void put_text(const char *name, const char *text) {
    put_workshop_file(name, text, strlen(text));
}

/* What a host needs to know: the puzzle's name if it must call a function. */
static const char *mode_of(const program *program) {
    return program->function ? program->puzzle->name : "stdin";
}

static int compile(program *program, const char *const *argv) {
    show_progress("compiling");
    process compiler = start_process(argv, false, NULL);
    int status = 1;
    ending ending = await_process(&compiler, COMPILE_SECONDS, 4095 * MIB, &status);
    stop_process(&compiler);
    read_log(program);
    if (ending != EXITED) buffer_put(&program->log, "The compiler ran out of time or memory.\n");
    return ending == EXITED && status == 0 ? EXIT_OK : EXIT_REJECTED;
}

static int compile_native(program *program, const char *compiler, const char *standard) {
    bool cpp = strstr(standard, "++");
    char mode[48];
    (void)snprintf(mode, sizeof mode, "-DGRIDWIT_CALLS_%s", mode_of(program));
    const char *argv[32] = {compiler,
                            standard,
                            "-O1",
                            "-g1",
                            "-w",
                            "-DONLINE_JUDGE",
                            "-D_GLIBCXX_ASSERTIONS",
                            mode,
                            "-o",
                            "solution",
                            program->file,
                            cpp ? "host.cpp" : "host.c",
                            "-lm",
                            "-pthread"};
    const char **next = argv;
    while (*next) next++;
    if (program->function) *next++ = "-Dmain=gridwit_unused_main";
    if (program->function && !strcmp(program->function, "candyCrush"))
        *next++ = "-includeleetcode.inc";
    if (!program->lacks_sanitizers) *next++ = "-fsanitize=address,undefined";
    if (!program->lacks_sanitizers) *next = "-fno-sanitize-recover=all";
    return compile(program, argv);
}

static int build_native(program *program, const char *compiler) {
    bool cpp = strstr(compiler, "++");
    if (cpp && program->function) buffer_printf(&program->source, "\n\n%s", embedded_call_inc);
    put_workshop_file(program->file, program->source.bytes, program->source.size);
    put_text(cpp ? "host.cpp" : "host.c", embedded_host_c);
    put_text("leetcode.inc", embedded_leetcode_inc);
    setenv("ASAN_OPTIONS",
           "detect_leaks=0:handle_abort=1:handle_sigill=1:quarantine_size_mb=16:color=never", 1);
    setenv("UBSAN_OPTIONS", "print_stacktrace=1:color=never", 1);
    set_words(program->host, WORDS("./solution"));
    const char *standard = cpp ? "-std=gnu++17" : "-std=gnu11";
    int code = compile_native(program, compiler, standard);
    const char *log = buffer_text(&program->log);
    bool lacks_sanitizers = strstr(log, "fsanitize") || strstr(log, "libasan") ||
                            strstr(log, "-lasan") || strstr(log, "libclang_rt") ||
                            strstr(log, "ubsan");
    if (code && cpp && !lacks_sanitizers)
        code = compile_native(program, compiler, standard = "-std=gnu++2a");
    if (code ? lacks_sanitizers : !start_host(program)) {
        program->lacks_sanitizers = true;
        code = compile_native(program, compiler, standard);
    }
    program->slowness = program->lacks_sanitizers ? 1 : 2;
    program->overhead = program->lacks_sanitizers ? 4 * MIB : program->memory_limit / 8 + 64 * MIB;
    return code;
}

static int build_python(program *program, const char *python) {
    put_text("host.py", embedded_host_py);
    set_words(program->host, WORDS(python, "-B", "-X", "utf8", "host.py", mode_of(program)));
    program->slowness = 3;
    program->overhead = 32 * MIB;
    return start_host(program) ? EXIT_OK : EXIT_REJECTED;
}

static int build_javascript(program *program, const char *node) {
    put_text("host.cjs", embedded_host_js);
    (void)snprintf(program->heap_option, sizeof program->heap_option, "--max-old-space-size=%zu",
                   program->memory_limit / MIB);
    set_words(program->host, WORDS(node, program->heap_option, "--stack-size=40000", "host.cjs",
                                   mode_of(program)));
    if (!program->function)
        set_words(program->alone,
                  WORDS(node, program->heap_option, "--stack-size=40000", "host.cjs", "alone"));
    program->slowness = 1.5;
    program->overhead = 96 * MIB;
    return start_host(program) ? EXIT_OK : EXIT_REJECTED;
}

static int build_java(program *program, const char *javac) {
    (void)javac; /* only a sign that the runtime has a compiler */
    put_text("Build.java", embedded_Build_java);
    put_text("Host.java", embedded_Host_java);
    (void)snprintf(program->heap_option, sizeof program->heap_option, "-Xmx%zum",
                   program->memory_limit / MIB);
#define JAVA "java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"
    set_words(program->host,
              WORDS(JAVA, program->heap_option, "-cp", ".", "gridwit.Host", mode_of(program)));
    if (!program->function)
        set_words(program->alone,
                  WORDS(JAVA, program->heap_option, "-cp", ".", "gridwit.Host", "alone"));
    program->slowness = 1.5;
    program->overhead = 384 * MIB;
    int code =
        compile(program, WORDS(JAVA, "-XX:TieredStopAtLevel=1", "Build.java", mode_of(program)));
    return code || start_host(program) ? code : EXIT_REJECTED;
}

typedef struct language {
    const char *extensions; /* each between spaces */
    const char *file;
    const char *tools[3], *package;
    int (*build)(program *program, const char *tool);
} language;

static const language languages[] = {
    {" .c ", "solution.c", {"cc", "gcc", "clang"}, "gcc", build_native},
    {" .cpp .cc .cxx .c++ .C ", "solution.cpp", {"c++", "g++", "clang++"}, "g++", build_native},
    {" .py .py3 ", "solution.py", {"python3", "pypy3"}, "python3", build_python},
    {" .java ", "solution.java", {"javac"}, "default-jdk-headless", build_java},
    {" .js .cjs .mjs ", "solution.js", {"node", "nodejs"}, "nodejs", build_javascript},
};

static const language *language_of(const char *path) {
    const char *dot = strrchr(path, '.');
    char word[16];
    (void)snprintf(word, sizeof word, " %s ", dot ? dot : "?");
    for (int attempt = 0; attempt < 2; attempt++) {
        for (size_t i = 0; dot && strlen(dot) < 8 && i < COUNT(languages); i++)
            if (strstr(languages[i].extensions, word)) return &languages[i];
        for (char *c = word; *c; c++) *c = (char)tolower((unsigned char)*c);
    }
    return NULL;
}

/* Whether the name stands before "(" or "=" somewhere. */
static bool declares(const char *source, const char *name) {
    for (const char *at = source; (at = strstr(at, name)); at++) {
        const char *after = at + strlen(name);
        after += strspn(after, " \t\r\n");
        if ((*after == '(' || *after == '=') &&
            (at == source || !(isalnum((unsigned char)at[-1]) || at[-1] == '_')))
            return true;
    }
    return false;
}

int load_program(program *program, const char *path) {
    program->path = path;
    if (!language_of(path))
        return complain(
            EXIT_USAGE,
            "%s is not a .c, .cpp, .py, .java or .js file; --run COMMAND tests any other program",
            path);
    int code = read_file(path, &program->source);
    if (code) return code;
    buffer_add(&program->source, "", 0);
    if (strlen(program->source.bytes) != program->source.size)
        return complain(EXIT_USAGE, "%s: save the source as UTF-8", path);
    const char *alias = program->puzzle->alias ? program->puzzle->alias : "";
    const char *function = strstr(alias, "programmers") ? "solution"
                           : strstr(alias, "leetcode")  ? "candyCrush"
                                                        : NULL;
    if (function && declares(program->source.bytes, function)) program->function = function;
    return EXIT_OK;
}

int build_program(program *program) {
    const language *language = language_of(program->path);
    program->file = language->file;
    put_workshop_file(program->file, program->source.bytes, program->source.size);
    /* USACO's programs open these by name. */
    if (symlink(INPUT_FILE, "mooyomooyo.in") != 0 || symlink(STDOUT_FILE, "mooyomooyo.out") != 0)
        return complain(EXIT_SYSTEM, "cannot make links in the temporary folder");
    for (size_t i = 0; i < COUNT(language->tools) && language->tools[i]; i++)
        if (is_installed(language->tools[i])) return language->build(program, language->tools[i]);
    return complain(EXIT_SYSTEM,
                    "%s is not installed; on Debian and Ubuntu: sudo apt-get install %s",
                    language->tools[0], language->package);
}
