/* The compiler's command line, for each kind of build. */
#include "judge/languages/native/native.h"

const char *executable_of(build_kind kind) {
    return kind == SANITIZED ? "sanitized" EXECUTABLE_SUFFIX : "optimised" EXECUTABLE_SUFFIX;
}

/* A program's stack is fixed when it is linked. Without sanitizers, the C++ library's own checks
 * are the best that there is. */
static void add_windows_flags(text_list *line, const program *program) {
    add_formatted(line, "-Wl,--stack,%zu", program->limits.memory);
    ADD_TEXTS(line, "-static", "-D_GLIBCXX_ASSERTIONS", "-D__USE_MINGW_ANSI_STDIO=1");
}

/* Names are hidden, or else the sanitizers would call a solution's own `open` or `close`. */
static void add_posix_flags(text_list *line) {
    ADD_TEXTS(line, "-ldl", "-fvisibility=hidden");
}

static void add_sanitizers(text_list *line) {
    ADD_TEXTS(line, "-D_GLIBCXX_ASSERTIONS", "-fsanitize=address,undefined",
              "-fno-sanitize-recover=all");
}

static void add_flags_of_kind(text_list *line, const program *program, build_kind kind) {
    switch (kind) {
    case SANITIZED:
        ADD_TEXTS(line, "-w", "-O1", "-g1");
        add_sanitizers(line);
        break;
    case AS_THE_JUDGE: ADD_TEXTS(line, "-w", "-O2"); break;
    case TOOL: /* testlib.h takes longer to optimise than a generator takes to run */
        ADD_TEXTS(line, "-w", "-s", program->role == GENERATOR ? "-O0" : "-O1");
        break;
    case VARIANTS:
        add_text(line, "-w");
        if (program->variants_need_sanitizers) add_sanitizers(line);
        break;
    case FILLED:
        ADD_TEXTS(line, "-O1", "-Wuninitialized");
        add_formatted(line, "-ftrivial-auto-var-init=%s",
                      program->filling == ZEROS ? "zero" : "pattern");
        break;
    }
}

/* A compiler cannot change a file's mode in its sandbox. */
static void allow_running(const program *program, build_kind kind) {
    buffer path = {0};
    buffer_printf(&path, "%s/%s", program->folder.bytes, executable_of(kind));
    make_executable(path.bytes);
    buffer_free(&path);
}

int compile_native(program *program, build_kind kind) {
    const gw_online_judge *judge = gw_find_online_judge(program->problem->judge);
    text_list line = {0};
    add_texts(&line, texts_of(&program->toolchain->command));
    ADD_TEXTS(&line, program->standard, "-idirafter", STAND_INS_FOLDER, "-o", executable_of(kind));
    for (size_t i = 0; i < COUNT(judge->defines) && judge->defines[i]; i++)
        add_text(&line, judge->defines[i]);
    add_flags_of_kind(&line, program, kind);
    /* The judges' compilers only warn of these. GCC 14 and Clang 16 refuse them. */
    if (!is_cpp(program))
        ADD_TEXTS(&line, "-Wno-implicit-function-declaration", "-Wno-implicit-int",
                  "-Wno-int-conversion", "-Wno-incompatible-pointer-types", "-Wno-return-mismatch",
                  "-Wno-return-type");
    if (program->function) ADD_TEXTS(&line, "-DGRIDWIT_CALLS", "-Dmain=gridwit_unused_main");
    /* The host is first, or a huge array would put its variables out of its code's reach. */
    if (!takes_arguments(program->role)) add_text(&line, is_cpp(program) ? "host.cpp" : "host.c");
    add_text(&line, program->language->file);
    ADD_TEXTS(&line, "-lm", "-pthread");
    if (ON_WINDOWS)
        add_windows_flags(&line, program);
    else
        add_posix_flags(&line);
    int code = run_compiler(program, &line);
    if (code == EXIT_OK) allow_running(program, kind);
    free_texts(&line);
    return code;
}
