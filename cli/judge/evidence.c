/* What helps to find a fault, beyond the failing input: prints, times and a line. */
#include "judge/languages/build.h"
#include "judge/languages/language.h"
#include "judge/stress.h"

#include <string.h>

#define HANGING_SECONDS 0.3 /* enough to see what a solution prints before it hangs */

void note_time(stress *s, size_t bytes, double seconds) {
    size_t size_class = 0;
    for (size_t rest = bytes; rest >= 4 && size_class + 1 < SIZE_CLASSES; rest /= 4) size_class++;
    timing *slowest = &s->slowest[size_class];
    if (seconds > slowest->seconds || (seconds == slowest->seconds && bytes > slowest->bytes))
        *slowest = (timing){bytes, seconds};
}

/* The loop that a counted solution is in after so many ticks, or 0 if it does not get that far. */
static long loop_after(examiner *e, const test_case *test, long ticks) {
    enum { LAST_TICKS = 4000 };
    e->solution.settings = (run_settings){.most_ticks = ticks, .last_ticks = LAST_TICKS};
    examine(e, test, GW_DIAGNOSING);
    return find_outermost_loop(buffer_text(&e->solution.log));
}

long find_endless_loop(court *court, const program *solution, const test_case *test) {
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
        examiner e;
        open_examiner(&e, court, &probe);
        long usual_ticks = solution->language->usual_ticks;
        line = loop_after(&e, test, PATIENCE * usual_ticks);
        /* A loop that prints may meet a limit before the end of the long count. */
        bool has_flooded = e.solution.verdict == GW_OUTPUT_LIMIT;
        if (line == 0 && has_flooded) line = loop_after(&e, test, usual_ticks);
        close_examiner(&e);
    }
    free_program(&probe);
    buffer_free(&counted);
    return line;
}

void collect_prints(program *solution, const test_case *test, gw_verdict verdict, buffer *prints) {
    run_request request = {test->input.bytes, test->arguments.bytes,
                           .expected = test->expected.bytes, .seconds = solution->limits.seconds};
    if (verdict == GW_TIME_LIMIT) request.seconds = HANGING_SECONDS;
    runner r;
    open_runner(&r, solution);
    r.settings.prints_at_once = true;
    run_once(&r, request, AS_USUAL);
    read_prints(&r, prints);
    close_runner(&r);
}

void gather_evidence(stress *s) {
    const gw_result *result = s->result;
    test_cases failing = {0};
    add_case(&failing, result->input, result->arguments, result->expected);
    bool is_wrong = result->verdict == GW_WRONG_ANSWER || result->verdict == GW_RUNTIME_ERROR;
    bool is_silent_hang = result->verdict == GW_TIME_LIMIT && !result->is_large && !*result->report;
    if (is_wrong || is_silent_hang)
        collect_prints(&s->solution, failing.at, result->verdict, &s->prints);
    if (result->verdict == GW_RUNTIME_ERROR) s->line = line_in_log(&s->solution, result->report);
    if (!is_wrong && !result->is_large)
        s->line = find_endless_loop(s->court, &s->solution, failing.at);
    free_cases(&failing);
}
