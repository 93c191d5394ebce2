/* Finds out whether a failure comes from memory that was never given a value.
 *
 * The sanitizers do not see that, and a compiler's warning is often a false alarm. So the solution
 * is built again with all such memory zero. If that changes its wrong answer, it reads such memory.
 * The memory may have been zero by chance, so after a warning a pattern is tried in it too. The
 * warning then tells where. */
#include "judge/languages/build.h"
#include "judge/languages/language.h"
#include "judge/stress.h"
#include "text/lines.h"

#include <string.h>

#define MOST_SECONDS 0.5

typedef struct filled_build {
    program program;
    runner runner;
    bool is_built;
} filled_build;

static void run_failing_input(filled_build *build, const gw_result *failure) {
    run_request request = {failure->input, failure->arguments, .expected = failure->expected,
                           .seconds = MOST_SECONDS};
    run_once(&build->runner, request, AS_USUAL);
}

/* A compiler before GCC 12 cannot do it. */
static void open_filled(filled_build *build, const stress *stress, filling filling) {
    copy_program(&build->program, &stress->solution, stress->solution.source.bytes);
    build->program.filling = filling;
    build->is_built = build_program(&build->program) == EXIT_OK;
    if (!build->is_built) return;
    open_runner(&build->runner, &build->program);
    run_failing_input(build, stress->result);
}

static void close_filled(filled_build *build) {
    if (build->is_built) close_runner(&build->runner);
    free_program(&build->program);
}

static bool has_output(const runner *runner, const char *output, size_t size) {
    return runner->output.size == size &&
           (size == 0 || memcmp(runner->output.bytes, output, size) == 0);
}

/* The compiler's first line about the solution's own file that has the word; or empty. */
static buffer find_warning(const program *built) {
    buffer line = {0};
    for (const char *at = buffer_text(&built->log); *at; at = next_line(at)) {
        buffer_add(&line, at, (size_t)(end_of_line(at) - at));
        if (strstr(line.bytes, "uninitialized") && line_in_log(built, line.bytes) > 0) break;
        buffer_clear(&line);
    }
    return line;
}

/* The first thing in quotes, if that is a plain name. GCC's quotes are curly. */
static buffer name_in(buffer *warning) {
    buffer name = {0};
    buffer_replace(warning, "\xE2\x80\x98", "'");
    buffer_replace(warning, "\xE2\x80\x99", "'");
    const char *quote = strchr(buffer_text(warning), '\'');
    if (!quote) return name;
    const char *end = quote + 1;
    while (gw_is_name_byte(*end)) end++;
    if (*end == '\'' || *end == '[') buffer_add(&name, quote + 1, (size_t)(end - quote - 1));
    return name;
}

static bool acts_alike(const runner *runner, gw_verdict verdict, const buffer *output) {
    return runner->verdict == verdict && has_output(runner, output->bytes, output->size);
}

/* A crash may go otherwise just for the want of the sanitizers, so that tells nothing. */
static bool is_changed_by_zeros(const gw_result *failure, const runner *zeroed) {
    if (failure->verdict != GW_WRONG_ANSWER) return false;
    return !has_output(zeroed, failure->output, failure->output_size);
}

static bool is_changed_by_pattern(const stress *stress, const runner *zeroed) {
    filled_build patterned;
    open_filled(&patterned, stress, PATTERN);
    bool is_changed =
        patterned.is_built && !acts_alike(&patterned.runner, zeroed->verdict, &zeroed->output);
    close_filled(&patterned);
    return is_changed;
}

/* A solution that is itself random changes with nothing. */
static bool is_steady(const stress *stress, filled_build *zeroed) {
    gw_verdict verdict = zeroed->runner.verdict;
    buffer output = zeroed->runner.output;
    zeroed->runner.output = (buffer){0};
    run_failing_input(zeroed, stress->result);
    bool is_the_same = acts_alike(&zeroed->runner, verdict, &output);
    buffer_free(&output);
    return is_the_same;
}

static bool depends_on_filling(const stress *stress, filled_build *zeroed, bool is_warned_of) {
    if (!zeroed->is_built) return false;
    bool is_changed = is_changed_by_zeros(stress->result, &zeroed->runner);
    if (!is_changed && !is_warned_of) return false;
    if (!is_steady(stress, zeroed)) return false;
    return is_changed || is_changed_by_pattern(stress, &zeroed->runner);
}

static void diagnose(stress *stress, const program *built, buffer *warning) {
    long line = line_in_log(built, buffer_text(warning));
    buffer name = name_in(warning);
    if (line > 0) stress->line = line;
    if (name.size > 0)
        put_words(&stress->diagnosis,
                  "Line %ld reads %s while it is uninitialised. A local variable starts with "
                  "whatever was left in memory, so give it a value first.",
                  line, name.bytes);
    else
        put_words(&stress->diagnosis,
                  "It reads uninitialised memory. A local variable or array, or a block from "
                  "malloc or new, starts with whatever was left there, so give it a value first.");
    buffer_free(&name);
}

bool look_for_unset_variable(stress *stress) {
    const language *language = stress->solution.language;
    const gw_result *failure = stress->result;
    if (!language || language->toolchain.runtime != GW_NATIVE || failure->diagnosis ||
        gw_is_only_slow(failure))
        return false;
    filled_build zeroed;
    open_filled(&zeroed, stress, ZEROS);
    buffer warning = find_warning(&zeroed.program);
    bool is_found = depends_on_filling(stress, &zeroed, warning.size > 0);
    if (is_found) diagnose(stress, &zeroed.program, &warning);
    buffer_free(&warning);
    close_filled(&zeroed);
    return is_found;
}
