#include "judge/stress.h"

#include "judge/languages/build.h"
#include "judge/languages/language.h"
#include "text/files.h"

#include <inttypes.h>
#include <string.h>

/* A solution that comes this near to the limit gets a note. */
#define NEAR_THE_LIMIT 0.7

#define PYPY_COMMAND "pypy3"

/* Learners who were accepted by the judge deserve to know why they are not here. */
static int try_without_sanitizers(stress *s) {
    gw_trial *trial = NULL;
    if (!has_optimised_build(&s->solution)) return EXIT_OK;
    s->solution.runs_optimised = true;
    int code = start_trial(s->court, &s->solution, &trial);
    if (code == EXIT_OK) code = drive_trial(s, trial, true);
    const gw_result *result = code == EXIT_OK ? gw_trial_result(trial) : NULL;
    if (result && result->verdict == GW_ACCEPTED)
        add_note(
            &s->solution,
            "This is undefined behaviour. Built as the judge builds it, the solution gave every "
            "answer right, so a judge may let it through; another compiler may not.");
    gw_trial_free(trial);
    return code;
}

static void add_notes(stress *s) {
    const gw_result *result = s->result;
    program *solution = &s->solution;
    if (result->may_be_smaller && has_telling_input(s))
        add_note(solution, "Shrinking stopped early, so a smaller input may fail too.");
    if (result->fails_if_called_twice)
        add_note(
            solution,
            "%s fails when it is called twice in one process: some global or static state is not "
            "reset. A judge that reuses its process would reject it.",
            solution->function->name);
    if (result->skipped > 0)
        add_note(solution,
                 "%" PRIu64 " input%s skipped, since the reference crashed or was too slow.",
                 result->skipped, result->skipped == 1 ? " was" : "s were");
    double slowest = 0;
    for (size_t i = 0; i < SIZE_CLASSES; i++)
        if (s->slowest[i].seconds > slowest) slowest = s->slowest[i].seconds;
    if (result->verdict == GW_ACCEPTED && slowest > NEAR_THE_LIMIT * s->stated_seconds)
        add_note(
            solution,
            "The slowest input took about %.1f s here, near or past the time limit of %g s. The "
            "judge's machine may be faster or slower.",
            slowest, s->stated_seconds);
}

static int report_no_verdict(const stress *s) {
    const gw_result *result = s->result;
    complain(EXIT_USAGE,
             "there is no verdict, since %" PRIu64 " of %" PRIu64 " inputs were skipped",
             result->skipped, result->skipped + result->cases);
    return report_failed_reference(&s->court->jury, result->reference_verdict, result->report,
                                   result->input);
}

static int hold_trial(stress *s, bool only_tests) {
    int code = start_trial(s->court, &s->solution, &s->trial);
    if (code == EXIT_OK) code = summon_jury(s->court);
    if (code == EXIT_OK) code = build_program(&s->solution);
    if (code == EXIT_OK) code = drive_trial(s, s->trial, only_tests);
    if (code == EXIT_OK) s->result = gw_trial_result(s->trial);
    return code;
}

int try_solution(stress *s) {
    int code = hold_trial(s, false);
    if (code == EXIT_REJECTED) return confirm_compile_error(&s->solution);
    if (code == EXIT_OK && s->result->verdict == GW_NO_VERDICT) return report_no_verdict(s);
    return code;
}

bool passes_suite(stress *s) {
    return hold_trial(s, true) == EXIT_OK && s->result && s->result->verdict == GW_ACCEPTED;
}

static int explain_failure(stress *s) {
    account_for_stuck_call(s);
    if (has_failing_input(s)) look_for_local_file(s);
    if (!has_telling_input(s)) return EXIT_OK;
    gather_evidence(s);
    note_refusal(&s->solution, s->result->report);
    bool is_undefined = look_for_unset_variable(s) || is_undefined_behaviour(s);
    return is_undefined ? try_without_sanitizers(s) : EXIT_OK;
}

static int judge_as_chosen(stress *s, court *court, const char *path) {
    *s = (stress){.court = court};
    int code = load_solution(court, path, &s->solution, &s->stated_seconds);
    if (code == EXIT_OK) code = try_solution(s);
    if (code == EXIT_REJECTED) s->line = line_in_log(&s->solution, buffer_text(&s->solution.log));
    if (code != EXIT_OK) return code;
    code = explain_failure(s);
    add_notes(s);
    if (code != EXIT_OK) return code;
    return s->result->verdict == GW_ACCEPTED ? EXIT_OK : EXIT_REJECTED;
}

static bool may_pass_with_pypy(const stress *s) {
    if (!has_telling_input(s) || s->result->verdict != GW_TIME_LIMIT || !s->result->is_large)
        return false;
    const toolchain *toolchain = s->solution.toolchain;
    bool is_usual_python = toolchain && toolchain->runtime == PYTHON && !s->court->choices.python;
    return is_usual_python && find_judge(s->court->problem.about->judge)->offers_pypy;
}

/* The learner picks the language on the judge, so the better of the two is the verdict. A wrong
 * answer is better than none, since the time limit only hid it. */
static int judge_with_pypy(stress *s) {
    court *court = s->court;
    stress second;
    court->choices.python = PYPY_COMMAND;
    int code = judge_as_chosen(&second, court, s->solution.path);
    court->choices.python = NULL;
    bool has_answered =
        is_verdict(code) && second.result && second.result->verdict <= GW_WRONG_ANSWER;
    if (!has_answered) {
        if (is_verdict(code))
            add_note(&s->solution, "It was tried with PyPy3 too, and fails there as well.");
        close_stress(&second);
        return EXIT_REJECTED;
    }
    close_stress(s);
    *s = second;
    add_note(&s->solution,
             "It is too slow as Python 3, so this is its verdict as PyPy3. Submit it as PyPy3.");
    return code;
}

int judge_solution(stress *s, court *court, const char *path) {
    int code = judge_as_chosen(s, court, path);
    if (code == EXIT_REJECTED && may_pass_with_pypy(s)) {
        if (is_installed(PYPY_COMMAND))
            code = judge_with_pypy(s);
        else
            add_note(&s->solution, "The judge also offers PyPy3, which is often several times "
                                   "faster. Install pypy3, and it will be tried too.");
    }
    if (is_verdict(code) && path && lacks_sandbox(court)) add_note(&s->solution, NO_SANDBOX_NOTE);
    return code;
}

void close_stress(stress *s) {
    gw_trial_free(s->trial);
    buffer_free(&s->diagnosis);
    buffer_free(&s->prints);
    free_program(&s->solution);
}
