/* What helps to find a fault, from running the failing input again: prints and a line. */
#include "judge/languages/build.h"
#include "judge/languages/language.h"
#include "judge/stress.h"

#include <string.h>

#define HANGING_SECONDS 0.3 /* enough to see what a solution prints before it hangs */

/* The loop that a counted solution is in after so many ticks, or 0 if it does not get that far. */
static long loop_after(worker *worker, const test_case *test, long ticks) {
    enum { LAST_TICKS = 4000 };
    worker->solution.settings = (run_settings){.most_ticks = ticks, .last_ticks = LAST_TICKS};
    judge_case(worker, test, GW_DIAGNOSING);
    return find_outermost_loop(buffer_text(&worker->solution.log));
}

long find_endless_loop(harness *harness, const program *solution, const test_case *test) {
    enum { PATIENCE = 16 };
    if (!solution->language) return 0;
    buffer counted =
        count_loops(solution->source.bytes, solution->language->syntax, solution->language->tick);
    program probe;
    copy_program(&probe, solution, solution->source.bytes);
    probe.variants = &counted;
    probe.variant_count = 1;
    long line = 0;
    if (build_program(&probe) == EXIT_OK) {
        worker worker;
        open_worker(&worker, harness, &probe);
        long usual_ticks = solution->language->usual_ticks;
        line = loop_after(&worker, test, PATIENCE * usual_ticks);
        /* A loop that prints may meet a limit before the end of the long count. */
        bool has_flooded = worker.solution.verdict == GW_OUTPUT_LIMIT;
        if (line == 0 && has_flooded) line = loop_after(&worker, test, usual_ticks);
        close_worker(&worker);
    }
    free_program(&probe);
    buffer_free(&counted);
    return line;
}

void collect_prints(program *solution, const test_case *test, gw_verdict verdict, buffer *prints) {
    run_request request = {test->input.bytes, test->arguments.bytes,
                           .expected = test->expected.bytes, .seconds = solution->limits.seconds};
    if (verdict == GW_TIME_LIMIT) request.seconds = HANGING_SECONDS;
    runner runner;
    open_runner(&runner, solution);
    runner.settings.prints_at_once = true;
    run_once(&runner, request, AS_USUAL);
    read_prints(&runner, prints);
    close_runner(&runner);
}

void rerun_failure(stress *stress) {
    const gw_result *result = stress->result;
    test_cases failing = {0};
    add_case(&failing, result->input, result->arguments, result->expected);
    bool is_wrong = result->verdict == GW_WRONG_ANSWER || result->verdict == GW_RUNTIME_ERROR;
    bool is_silent_hang = result->verdict == GW_TIME_LIMIT && !result->is_large && !*result->report;
    if (is_wrong || is_silent_hang)
        collect_prints(&stress->solution, failing.at, result->verdict, &stress->prints);
    if (result->verdict == GW_RUNTIME_ERROR)
        stress->line = line_in_log(&stress->solution, result->report);
    if (!is_wrong && !result->is_large)
        stress->line = find_endless_loop(stress->harness, &stress->solution, failing.at);
    free_cases(&failing);
}
