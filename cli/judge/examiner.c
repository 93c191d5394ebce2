#include "judge/examiner.h"

#include "judge/languages/build.h"
#include "judge/languages/language.h"

#include <stdlib.h>
#include <string.h>

#define BRIEF_SECONDS 0.5
#define MOST_SANITIZED_SECONDS 1.5 /* a slower case is left to the optimised build */

void open_examiner(examiner *e, court *court, program *solution) {
    *e = (examiner){.court = court};
    open_runner(&e->solution, solution);
    seat_juror(&e->juror, &court->jury);
}

void close_examiner(examiner *e) {
    close_runner(&e->solution);
    dismiss_juror(&e->juror);
    buffer_free(&e->expected);
}

/* The sanitizers cost time, memory and stack, which the judge's build does not pay. */
static bool may_be_cost_of_sanitizers(const runner *r) {
    if (r->host_is_optimised || !r->program->has_sanitizers || r->slept) return false;
    if (r->verdict == GW_TIME_LIMIT || r->verdict == GW_MEMORY_LIMIT) return true;
    return r->verdict == GW_RUNTIME_ERROR && strstr(buffer_text(&r->log), "stack-overflow");
}

static bool is_limit(gw_verdict verdict) {
    return verdict == GW_TIME_LIMIT || verdict == GW_MEMORY_LIMIT || verdict == GW_OUTPUT_LIMIT;
}

/* Whether the run passed a limit before it got to the input. If so, that is now on record. */
static bool is_stuck_in_test_call(const runner *r) {
    buffer line = {0};
    stuck_call *stuck = &r->program->stuck_call;
    bool is_stuck = is_limit(r->verdict) && get_file(r->folder.bytes, TEST_CALL_FILE, 16, &line);
    if (is_stuck && r->settings.skips_test_calls) stuck->is_unavoidable = true;
    if (is_stuck && !r->settings.skips_test_calls) {
        stuck->line = strtol(buffer_text(&line), NULL, 10);
        stuck->verdict = r->verdict;
    }
    buffer_free(&line);
    return is_stuck;
}

static void run_solution(runner *r, const gw_case *next, const char *expected, run_mode mode) {
    program *program = r->program;
    if (program->stuck_call.is_unavoidable) {
        r->verdict = program->stuck_call.verdict; /* as every input would have it */
        return;
    }
    run_request request = {next->input, next->arguments, next->earlier_arguments, expected,
                           .seconds = program->limits.seconds};
    if (next->is_brief && request.seconds > BRIEF_SECONDS) request.seconds = BRIEF_SECONDS;
    run_request first_try = request;
    if (program->has_sanitizers && !program->runs_optimised &&
        request.seconds > MOST_SANITIZED_SECONDS)
        first_try.seconds = MOST_SANITIZED_SECONDS;
    run_once(r, first_try, mode);
    if (may_be_cost_of_sanitizers(r) && has_optimised_build(program))
        run_once(r, request, OPTIMISED);
    if (!next->is_brief && is_stuck_in_test_call(r)) run_solution(r, next, expected, mode);
}

/* The solution's part of a report. False if the checker has failed. */
static bool run_and_check(examiner *e, const gw_case *next, run_mode mode, gw_run *run) {
    runner *solution = &e->solution;
    run_solution(solution, next, e->expected.bytes, mode);
    run->verdict = solution->verdict;
    run->output = solution->output.bytes;
    run->output_size = solution->output.size;
    run->report = buffer_text(&solution->log);
    run->is_checked = e->court->jury.has_checker && run->verdict == GW_ACCEPTED;
    if (!run->is_checked) return true;
    run->verdict = ask_checker(&e->juror, next->input, &solution->output, &e->expected);
    run->report = buffer_text(&e->juror.checker.log);
    return run->verdict != GW_NO_VERDICT;
}

/* What a trial would make of the report. It sets the examiner's reason. */
static gw_verdict judge_run(examiner *e, const char *input, const gw_run *run) {
    e->reason.message[0] = '\0';
    if (run->verdict != GW_ACCEPTED || run->is_checked) return run->verdict;
    gw_problem *problem = e->court->problem.handle;
    bool calls_function = e->solution.program->function != NULL;
    pthread_mutex_lock(&e->court->problem_lock);
    gw_status status = gw_problem_read(problem, input, strlen(input), &(size_t){0}, NULL);
    if (status == GW_OK) status = gw_problem_judge(problem, run, calls_function, &e->reason);
    pthread_mutex_unlock(&e->court->problem_lock);
    if (status == GW_NO_MEMORY) out_of_memory();
    return status == GW_OK ? GW_ACCEPTED : GW_WRONG_ANSWER;
}

/* The same, but without the problem's lock where the output is the expected one to the letter. */
static gw_verdict judge_quickly(examiner *e, const char *input, const gw_run *run) {
    bool is_the_same = run->output && run->output_size == run->expected_size &&
                       memcmp(run->output, run->expected, run->expected_size) == 0;
    return is_the_same ? run->verdict : judge_run(e, input, run);
}

/* A host cannot make a solution much slower, and waiting out a limit twice is dear. */
static bool may_be_fault_of_host(const examiner *e, gw_verdict verdict) {
    const runner *r = &e->solution;
    if (verdict == GW_ACCEPTED) return e->has_first_case && r->program->alone.count > 0;
    if (verdict == GW_TIME_LIMIT) return r->slept && r->program->alone.count > 0;
    return verdict != GW_OUTPUT_LIMIT;
}

/* A host only imitates a fresh process. So before a failure counts, a real process must fail in the
 * same way; and on the first input it must pass too. If they differ, the rest of the trial uses
 * real ones. If they agree, the host's report of a crash is kept, which is the easier to read. */
static bool confirm_alone(examiner *e, const gw_case *next, gw_run *run) {
    runner *solution = &e->solution;
    gw_verdict hosted = judge_quickly(e, next->input, run);
    if (!may_be_fault_of_host(e, hosted)) return true;
    buffer hosted_log = solution->log;
    solution->log = (buffer){0};
    bool has_report = run_and_check(e, next, ALONE, run);
    gw_verdict alone = has_report ? judge_quickly(e, next->input, run) : hosted;
    if (alone != hosted) solution->program->runs_alone = true;
    if (alone == hosted && hosted == GW_RUNTIME_ERROR) {
        buffer_clear(&solution->log);
        buffer_put(&solution->log, buffer_text(&hosted_log));
        run->report = solution->log.bytes;
    }
    buffer_free(&hosted_log);
    return has_report;
}

bool run_case(examiner *e, const gw_case *next, gw_run *run) {
    const runner *reference = &e->juror.reference;
    buffer_clear(&e->expected);
    if (next->expected) {
        buffer_put(&e->expected, next->expected);
    } else {
        run->reference_verdict = ask_reference(&e->juror, next->input);
        run->report = buffer_text(&reference->log);
        buffer_add(&e->expected, buffer_text(&reference->output), reference->output.size);
    }
    run->expected = e->expected.bytes;
    run->expected_size = e->expected.size;
    if (run->reference_verdict != GW_ACCEPTED) return true;

    if (!run_and_check(e, next, AS_USUAL, run)) return false;
    bool may_decide = next->purpose == GW_TESTING || next->purpose == GW_CONFIRMING;
    return !may_decide || e->solution.was_alone || confirm_alone(e, next, run);
}

gw_verdict examine(examiner *e, const test_case *test, gw_purpose purpose) {
    gw_case next = {.purpose = purpose,
                    .input = test->input.bytes,
                    .arguments = test->arguments.bytes,
                    .expected = test->expected.bytes};
    gw_run run = {0};
    if (!run_case(e, &next, &run) || run.reference_verdict != GW_ACCEPTED) return GW_NO_VERDICT;
    return judge_run(e, next.input, &run);
}

int report_failed_jury(const examiner *e, const char *input) {
    const runner *reference = &e->juror.reference;
    if (reference->verdict == GW_ACCEPTED) return report_failed_checker(&e->juror, input);
    return report_failed_reference(&e->court->jury, reference->verdict,
                                   buffer_text(&reference->log), input);
}
