#include "stress/trial.h"

#include "stress/shrink.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* How the few seconds of a default run are shared out. */
#define SMALL_SECONDS 2.2
#define SEARCH_SECONDS 3.5
#define SHRINK_SECONDS 2.5
#define EXTRA_SECONDS 0.5
#define LEAST_PATIENCE 0.15

enum { LEAST_SMALL = 40, LEAST_LARGE = 2, EVIDENCE_CASES = 150, REPEAT_CASES = 24 };

/* Judges the last board of the input, which is `board`. */
static verdict judge_input(trial *t, const gw_board *board, double seconds) {
    result *r = &t->latest;
    bool is_warm = t->program.runs_alone || t->program.running.pid;
    double start = seconds_now();
    r->verdict = run_program(&t->program, &r->input, seconds, &r->got);
    if (r->verdict != ACCEPTED) return r->verdict;
    if (is_warm && seconds_now() - start > t->slowest) t->slowest = seconds_now() - start;
    gw_status status = gw_check_output(t->solver, t->cases.rules, board, r->got.bytes, r->got.size,
                                       NULL, &r->reason);
    if (status == GW_NO_MEMORY) out_of_memory();
    return r->verdict = status == GW_OK ? ACCEPTED : WRONG_ANSWER;
}

static verdict run_case(trial *t, const gw_board *board, double seconds) {
    buffer_clear(&t->latest.input);
    gw_write_board(t->cases.rules->puzzle, board, buffer_sink(&t->latest.input));
    buffer_trim_end(&t->latest.input);
    buffer_put(&t->latest.input, "\n");
    return judge_input(t, board, seconds);
}

/* A crash is an answer that no known mistake gives. */
static void record(trial *t, const gw_board *board) {
    verdict verdict = t->latest.verdict;
    observe(&t->evidence, board,
            verdict == TIME_LIMIT     ? NULL
            : verdict <= WRONG_ANSWER ? buffer_text(&t->latest.got)
                                      : "(crash)");
}

static void keep_failure(trial *t) {
    result older = t->failure;
    t->failure = t->latest;
    t->latest = older;
    buffer_clear(&t->failure.log);
    buffer_put(&t->failure.log, buffer_text(&t->program.log));
}

/* A host only imitates a fresh process. Before a failure counts, a real one must fail too; if it
 * does not, the rest of the trial uses real ones. */
static verdict run_fairly(trial *t, const gw_board *board) {
    program *program = &t->program;
    verdict verdict = run_case(t, board, program->time_limit);
    if (verdict == ACCEPTED || program->runs_alone || !program->alone[0]) return verdict;
    program->runs_alone = true;
    program->runs_alone = run_case(t, board, program->time_limit + 0.5) != verdict;
    return t->latest.verdict;
}

static bool find_failure(trial *t) {
    uint64_t large = first_large_case(&t->cases);
    double start = seconds_now();
    for (uint64_t index = 0; index < t->cases.count; index++) {
        double spent = t->against_the_clock ? seconds_now() - start : 0;
        if (index >= LEAST_SMALL && index < large && spent > SMALL_SECONDS) index = large;
        if (index >= large + LEAST_LARGE && spent > SEARCH_SECONDS) break;
        show_progress("testing: %" PRIu64 " boards passed", t->tried++);
        make_case(&t->cases, index, t->solver, t->board);
        verdict verdict = run_fairly(t, t->board);
        record(t, t->board);
        if (verdict != ACCEPTED) return true;
    }
    return false;
}

/* A hang need not be waited out: far longer than any passing board took will do, until the end. */
static double patience(const trial *t) {
    double enough = LEAST_PATIENCE + 4 * t->slowest;
    return t->failure.verdict == TIME_LIMIT && enough < t->program.time_limit
               ? enough
               : t->program.time_limit;
}

static attempt try_smaller(void *context, const gw_board *board) {
    trial *t = context;
    if (seconds_now() > t->deadline) return OUT_OF_TIME;
    show_progress("shrinking: trying %d x %d", gw_board_rows(board), gw_board_cols(board));
    verdict verdict = run_case(t, board, patience(t));
    record(t, board);
    return verdict == t->failure.verdict ? STILL_FAILS : PASSES;
}

static void shrink_failure(trial *t) {
    sketch found = sketch_of(t->board), smallest = copy_sketch(&found);
    bool is_slow = t->failure.verdict > RUNTIME_ERROR || t->program.runs_alone;
    t->deadline =
        seconds_now() + SHRINK_SECONDS * (is_slow ? 2 : 1) * (t->against_the_clock ? 1 : 4);
    shrink(t->cases.rules, &smallest, try_smaller, t);
    if (seconds_now() > t->deadline)
        buffer_put(&t->notes, "Shrinking ran out of time, so a smaller board may fail too.\n");
    load_sketch(t->board, &smallest);
    bool is_hang = t->failure.verdict == TIME_LIMIT; /* which is not worth waiting out twice more */
    if ((is_hang ? run_case(t, t->board, t->program.time_limit) : run_fairly(t, t->board)) ==
        t->failure.verdict)
        keep_failure(t);
    else
        load_sketch(t->board, &found);
    free(found.cells);
    free(smallest.cells);
}

/* Many mistakes agree on a few small boards, so more are asked while one still fits. */
static void name_the_mistake(trial *t) {
    gw_rules usual = gw_default_rules(t->cases.rules->puzzle);
    buffer changes = {0};
    put_rule_options(&changes, t->cases.rules);
    bool has_usual_rules = !changes.size;
    buffer_free(&changes);
    if (!has_usual_rules) return;
    gw_board *board = need(gw_board_new(NULL));
    cases more = {&usual, t->cases.seed + 1, DEFAULT_CASES};
    t->deadline = seconds_now() + EXTRA_SECONDS;
    for (uint64_t i = 0; (t->mistake = diagnose(&t->evidence, &usual)) && i < EVIDENCE_CASES &&
                         seconds_now() < t->deadline;
         i++) {
        make_case(&more, EVIDENCE_CASES + i, t->solver, board);
        run_case(t, board, patience(t));
        record(t, board);
    }
    gw_board_free(board);
}

static void call_twice(trial *t) {
    const gw_puzzle *puzzle = t->cases.rules->puzzle;
    t->deadline = seconds_now() + EXTRA_SECONDS;
    for (uint64_t index = 0; index < REPEAT_CASES && index + 1 < t->cases.count &&
                             (index < 5 || seconds_now() < t->deadline);
         index++) {
        buffer_clear(&t->latest.input);
        for (uint64_t call = 0; call < 2; call++) {
            make_case(&t->cases, index + 1 - call, t->solver, t->board);
            gw_write_board(puzzle, t->board, buffer_sink(&t->latest.input));
        }
        if (judge_input(t, t->board, LEAST_PATIENCE * 4 + 4 * t->slowest) == ACCEPTED) continue;
        buffer_printf(
            &t->notes,
            "%s fails when it is called twice in one process: some global or static state is not "
            "reset. A judge that reuses its process would reject it.\n",
            t->program.function);
        return;
    }
}

void hold_trial(trial *t) {
    if (!find_failure(t)) {
        if (t->program.function) call_twice(t);
        return;
    }
    keep_failure(t);
    shrink_failure(t);
    name_the_mistake(t);
    const gw_answer *answer;
    if (gw_solve(t->solver, t->cases.rules, t->board, &answer, NULL) != GW_OK) out_of_memory();
    gw_write_answer(t->solver, buffer_sink(&t->failure.expected));
}
