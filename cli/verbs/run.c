/* `gridwit run`: a solution on inputs of the user's own choosing. */
#include "judge/languages/build.h"
#include "judge/languages/language.h"
#include "judge/stress.h"
#include "judge/trace_view.h"
#include "text/files.h"
#include "text/sections.h"
#include "text/words.h"

#include <string.h>

enum { MOST_TRACE_BYTES = 1 << 26, MOST_SMALL_BYTES = 1000 };

typedef struct session {
    court court;
    program solution;
    program traced; /* the same with --trace, which is too slow to be judged */
    double stated_seconds;
} session;

static void put_log(buffer *text, const program *solution, gw_verdict verdict, const char *raw) {
    buffer log = {0};
    buffer words = {0};
    buffer_put(&log, raw);
    tidy_log(solution, verdict, &log);
    put_lines_of_words(&words, buffer_text(&log));
    if (words.size > 0) put_section(text, "Report:", words.bytes);
    buffer_free(&log);
    buffer_free(&words);
}

static int report_compile_error(const program *solution) {
    int code = confirm_compile_error(solution);
    if (code != EXIT_REJECTED) return code;
    buffer text = {0};
    put_verdict_word(&text, "compile-error", false);
    buffer_put(&text, "\n");
    put_log(&text, solution, GW_NO_VERDICT, buffer_text(&solution->log));
    print_buffer(&text);
    buffer_free(&text);
    return EXIT_REJECTED;
}

static int trace_case(session *s, const test_case *test) {
    gw_problem *problem = s->court.problem.handle;
    gw_problem_read(problem, test->input.bytes, test->input.size, &(size_t){0}, NULL);
    gw_pos size = size_of_grid(problem);
    if (size.row == 0 || size.row > MOST_TRACED_SIDE || size.col > MOST_TRACED_SIDE)
        return complain(EXIT_USAGE, "--trace needs an input with a grid of at most %d x %d",
                        MOST_TRACED_SIDE, MOST_TRACED_SIDE);
    runner r;
    open_runner(&r, &s->traced);
    r.settings = (run_settings){.trace_rows = size.row, .trace_cols = size.col};
    run_once(&r,
             (run_request){test->input.bytes, test->arguments.bytes,
                           .seconds = s->traced.limits.seconds},
             AS_USUAL);
    buffer text = {0};
    get_file(r.folder.bytes, TRACE_FILE, MOST_TRACE_BYTES, &text);
    trace steps;
    parse_trace(&steps, buffer_text(&text), s->traced.code.bytes);
    buffer_free(&text);
    steps.is_cut |= r.verdict == GW_TIME_LIMIT;
    close_runner(&r);
    show_trace(&steps, &s->court, &s->solution);
    free_trace(&steps);
    return EXIT_OK;
}

/* A crash or a hang loses the prints that were still in a buffer. Writing them at once could change
 * an answer, so that is done only in a second run. */
static void put_prints(buffer *text, const runner *r, const test_case *test) {
    buffer prints = {0};
    bool may_have_lost_some = r->verdict == GW_RUNTIME_ERROR || r->verdict == GW_TIME_LIMIT;
    if (may_have_lost_some && test->input.size <= MOST_SMALL_BYTES)
        collect_prints(r->program, test, r->verdict, &prints);
    else
        read_prints(r, &prints);
    bool is_endless = r->verdict >= GW_TIME_LIMIT;
    if (prints.size > 0 && is_endless)
        put_short_section(text, "What it printed:", prints.bytes, prints.size);
    else if (prints.size > 0)
        put_whole_section(text, "What it printed:", prints.bytes, prints.size);
    buffer_free(&prints);
}

static void put_outcome(buffer *text, session *s, const examiner *e, const test_case *test,
                        gw_verdict verdict) {
    const runner *r = &e->solution;
    put_prints(text, r, test);
    note_refusal(&s->solution, buffer_text(&r->log));
    if (verdict == GW_RUNTIME_ERROR) put_log(text, &s->solution, verdict, buffer_text(&r->log));
    if (verdict <= GW_WRONG_ANSWER)
        put_whole_section(text, "Got:", buffer_text(&r->output), r->output.size);
    put_section(text, "Expected:", e->expected.bytes);
    buffer_put(text, "\n");
    put_verdict_word(text, json_verdict_name(verdict), verdict == GW_ACCEPTED);
    if (verdict == GW_TIME_LIMIT) put_words(text, ": no answer in %g seconds", s->stated_seconds);
    buffer_put(text, "\n");
    if (verdict == GW_WRONG_ANSWER && e->reason.message[0])
        put_sentence(text, "Why: %s", e->reason.message);
    bool may_hang = verdict >= GW_TIME_LIMIT && test->input.size <= MOST_SMALL_BYTES;
    long line = may_hang ? find_endless_loop(&s->court, &s->solution, test) : 0;
    if (line > 0) put_sentence(text, "It was still in the loop at line %ld.", line);
}

static int run_cases(session *s, examiner *e, const test_cases *tests) {
    buffer text = {0};
    int code = EXIT_OK;
    for (size_t i = 0; i < tests->count && is_verdict(code); i++) {
        const test_case *test = &tests->at[i];
        if (i > 0) buffer_put(&text, "\n");
        if (tests->count > 1) put_sentence(&text, "Input %zu of %zu", i + 1, tests->count);
        print_buffer(&text);
        gw_verdict verdict = examine(e, test, GW_TESTING);
        e->has_first_case = false;
        if (verdict != GW_ACCEPTED) code = EXIT_REJECTED;
        if (verdict == GW_NO_VERDICT) code = report_failed_jury(e, test->input.bytes);
        if (verdict == GW_NO_VERDICT) break;
        if (s->traced.is_traced && trace_case(s, test) != EXIT_OK) code = EXIT_USAGE;
        put_outcome(&text, s, e, test, verdict);
        /* Its first heading needs no gap above it. */
        write_stdout(text.bytes + 1, text.size - 1);
        buffer_clear(&text);
    }
    note_stuck_call(&s->solution);
    if (lacks_sandbox(&s->court)) add_note(&s->solution, NO_SANDBOX_NOTE);
    put_notes(&text, &s->solution);
    print_buffer(&text);
    buffer_free(&text);
    return code;
}

static int build_traced(session *s) {
    enum { TRACED_SECONDS = 10 };
    copy_program(&s->traced, &s->solution, s->solution.source.bytes);
    s->traced.is_traced = true;
    s->traced.limits.seconds = TRACED_SECONDS;
    int code = build_program(&s->traced);
    if (code != EXIT_REJECTED) return code;
    return complain(EXIT_SYSTEM, "%s cannot be traced: %.400s", s->solution.path,
                    buffer_text(&s->traced.log));
}

static int build_and_run(session *s, const test_cases *tests) {
    int code = summon_jury(&s->court);
    if (code == EXIT_OK) code = build_program(&s->solution);
    if (code != EXIT_OK) return code == EXIT_REJECTED ? report_compile_error(&s->solution) : code;
    examiner e;
    open_examiner(&e, &s->court, &s->solution);
    e.has_first_case = true;
    code = try_host(&e.solution);
    if (code == EXIT_REJECTED) code = report_compile_error(&s->solution);
    if (code == EXIT_OK && s->court.command->values[OPT_TRACE]) code = build_traced(s);
    if (code == EXIT_OK) code = run_cases(s, &e, tests);
    close_examiner(&e);
    return code;
}

/* The inputs before a faulty one are still run. */
static int run_file(session *s, const char *path) {
    test_cases tests = {0};
    int reading = read_cases(&s->court, path, false, &tests);
    int code = tests.count > 0 ? build_and_run(s, &tests) : reading;
    free_cases(&tests);
    return reading == EXIT_OK ? code : reading;
}

int run_run(const command *command) {
    if (command->operand_count == 0)
        return complain(EXIT_USAGE, "give a SOURCE file, as in '%s'", command->verb->example);
    session s = {0};
    int code = open_court(&s.court, command);
    if (code == EXIT_OK)
        code = load_solution(&s.court, command->operands[0], &s.solution, &s.stated_seconds);
    if (code == EXIT_OK && command->values[OPT_TRACE] && !s.solution.language->can_trace)
        code = complain(
            EXIT_USAGE,
            "--trace follows Python and Java; in other languages, print your grid and use run");
    const char *input_path = command->operand_count > 1 ? command->operands[1] : "-";
    if (code == EXIT_OK) code = run_file(&s, input_path);
    free_program(&s.solution);
    free_program(&s.traced);
    close_court(&s.court);
    return code;
}
