#include "judge/languages/build.h"

#include "judge/languages/language.h"
#include "text/encoding.h"
#include "text/files.h"

#include <stdlib.h>
#include <string.h>

bool is_source_file(const char *path) {
    return language_of(path) != NULL;
}

static int refuse_extension(const char *path, role role) {
    if (role != SOLUTION)
        return complain(EXIT_USAGE, "%s is not a .c, .cpp, .py, .java or .js file", path);
    return complain(
        EXIT_USAGE,
        "%s is not a .c, .cpp, .py, .java or .js file; --run COMMAND tests any other program",
        path);
}

int load_program(program *program, role role, const char *path, program_choices choices) {
    start_program(program, role);
    program->choices = choices;
    program->path = path;
    program->is_cached = role != SOLUTION;
    program->language = language_of(path);
    if (!program->language) return refuse_extension(path, role);
    int code = read_file(path, &program->source);
    if (code != EXIT_OK) return code;
    buffer_add(&program->source, "", 0);
    if (strlen(program->source.bytes) != program->source.size)
        return complain(EXIT_USAGE, "%s: save the source as UTF-8", path);
    drop_byte_order_mark(&program->source);
    program->code = tokens_of(program->source.bytes, program->language);
    return EXIT_OK;
}

void copy_program(program *copy, const program *original, const char *source) {
    start_program(copy, original->role);
    copy->choices = original->choices;
    copy->toolchain = original->toolchain;
    copy->stuck_call.verdict = original->stuck_call.verdict;
    copy->problem = original->problem;
    copy->language = original->language;
    copy->path = original->path;
    copy->function = original->function;
    copy->standard = original->standard;
    copy->limits = original->limits;
    buffer_put(&copy->source, source);
    copy->code = tokens_of(copy->source.bytes, copy->language);
}

void load_shell_command(program *program, const char *command) {
    start_program(program, SOLUTION);
    ADD_TEXTS(&program->alone, SHELL, SHELL_FLAG, command);
    program->runs_alone = true;
}

int choose_toolchain(program *program) {
    const language *language = program->language;
    if (!language || program->toolchain) return EXIT_OK;
    const char *chosen = NULL;
    if (language == &python_language) chosen = program->choices.python;
    if (language->toolchain.tool_variable) chosen = getenv(language->toolchain.tool_variable);
    return find_toolchain(&language->toolchain, chosen, &program->toolchain);
}

static gw_runtime runtime_of(const program *program) {
    if (program->toolchain) return program->toolchain->runtime;
    return program->language ? program->language->toolchain.runtime : GW_NATIVE;
}

void fit_to_problem(program *program, const gw_problem_info *problem) {
    gw_runtime runtime = runtime_of(program);
    const gw_signature *function = problem->function;
    program->problem = problem;
    program->limits.seconds = gw_seconds_allowed(problem, runtime);
    program->limits.memory = (size_t)gw_mebibytes_allowed(problem, runtime) * MIB;
    if (!function || !program->language || is_tool(program->role)) return;
    if (gw_is_function(program->code, function))
        program->function = function;
    else if (!gw_reads_stdin(program->code))
        add_note(program, "%s defines no %s(), so it was run as a program that reads stdin.",
                 program->path, function->name);
}

static void put_variants(const program *program) {
    for (size_t i = 0; i < program->variant_count; i++) {
        char name[32];
        (void)snprintf(name, sizeof name, VARIANT_FILE "%zu", i);
        put_text_file(program->folder.bytes, name, program->variants[i]);
    }
}

int build_program(program *program) {
    static atomic_int programs_built;
    const language *language = program->language;
    char name[32];
    (void)snprintf(name, sizeof name, "program-%d", atomic_fetch_add(&programs_built, 1));
    make_folder(temporary_folder(), name);
    buffer_printf(&program->folder, "%s/%s", temporary_folder(), name);
    put_variants(program);
    if (!language) return EXIT_OK;
    if (takes_arguments(program->role)) program->runs_alone = true;
    put_file(program->folder.bytes, language->file, program->source.bytes, program->source.size);
    int code = choose_toolchain(program);
    return code == EXIT_OK ? language->build(program) : code;
}

bool has_optimised_build(program *program) {
    pthread_mutex_lock(&program->lock);
    bool exists = program->optimised.count > 0;
    if (!exists && program->has_sanitizers) exists = program->language->build_optimised(program);
    pthread_mutex_unlock(&program->lock);
    return exists;
}
