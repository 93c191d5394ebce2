/* C and C++, which share a compiler driver and a host. */
#ifndef CLI_JUDGE_LANGUAGES_NATIVE_NATIVE_H
#define CLI_JUDGE_LANGUAGES_NATIVE_NATIVE_H

#include "judge/languages/language.h"

#define STAND_INS_FOLDER "stand-ins" /* for headers that this compiler may lack */

typedef enum build_kind { SANITIZED, AS_THE_JUDGE, VARIANTS, FILLED, TOOL } build_kind;

static inline bool is_cpp(const program *program) {
    return program->language == &cpp_language;
}

/* sources.c: all the files, and only the solution's own with another text. */
int put_native_sources(program *program);
void put_native_solution(const program *program, const buffer *source);

/* compile.c. The executable is in the program's folder. */
int compile_native(program *program, build_kind kind);
const char *executable_of(build_kind kind);

/* call.c: append the code that calls the program's function. */
int append_c_call(program *program, buffer *source);
void append_cpp_call(const program *program, buffer *source);

/* variants.c: C++ variants as one source, and marking those that the program's log blames. The
 * second is false if it blames none. */
buffer join_variants(const program *program, const bool *is_dropped);
bool drop_faulty_variants(const program *program, bool *is_dropped);

/* crash.c: turns a sanitizer's report into its cause and the user's own lines. */
void tidy_crash(const program *program, buffer *log);

#endif
