/* `gridwit check`: validates an input, or judges an output. */
#include "command/input.h"
#include "judge/jury.h"
#include "text/files.h"
#include "verbs/check/protocol.h"

#include <inttypes.h>
#include <string.h>

typedef struct judge {
    const gw_rules *rules;
    const char *culprit; /* the file that `error` is about */
    gw_error error;

    /* A puzzle has its own reader and engine. */
    input boards;
    gw_solver *solver;
    gw_board *board;

    /* Any other problem goes by its description. */
    named_problem problem;
    input_file inputs;
    jury jury;
} judge;

static ruling rule_on(gw_status status) {
    switch (status) {
    case GW_OK: return ACCEPTED;
    case GW_WRONG: return WRONG;
    case GW_MALFORMED: return MALFORMED;
    case GW_UNDECIDED: return UNDECIDED;
    case GW_BAD_INPUT:
    case GW_BAD_REQUEST: return JURY_FAULT;
    default: return SYSTEM_FAULT;
    }
}

static gw_status check_input(judge *j, const buffer *text) {
    const gw_puzzle *puzzle = j->rules->puzzle;
    if (puzzle) return gw_check_input(puzzle, buffer_text(text), text->size, j->board, &j->error);
    return gw_problem_read(j->problem.handle, text->bytes, text->size, NULL, &j->error);
}

static ruling validate(judge *j, const char *path) {
    buffer text = {0};
    ruling ruling = JURY_FAULT;
    if (read_file(path, &text) == EXIT_OK) {
        gw_status status = check_input(j, &text);
        ruling = status == GW_BAD_INPUT ? WRONG : rule_on(status);
        j->culprit = display_name(path);
    }
    buffer_free(&text);
    return ruling;
}

typedef struct output {
    const char *name; /* NULL if there is none */
    buffer text;
    size_t offset;
    gw_status status; /* of its first fault */
    gw_error error;
} output;

static void add_input_number(gw_error *error, const char *noun, uint64_t number) {
    size_t used = strlen(error->message);
    (void)snprintf(error->message + used, sizeof error->message - used, " (%s %" PRIu64 ")", noun,
                   number);
}

static void judge_answer(judge *j, output *out, uint64_t input_number) {
    if (!out->name || out->status != GW_OK) return;
    const char *text = buffer_text(&out->text);
    if (j->rules->puzzle)
        out->status = gw_check_output(j->solver, j->rules, j->board, text, out->text.size,
                                      &out->offset, &out->error);
    else
        out->status = gw_problem_check_output(j->problem.handle, text, out->text.size, &out->offset,
                                              &out->error);
    bool is_fault_of_output = out->status != GW_OK && out->status != GW_BAD_INPUT;
    if (is_fault_of_output && input_number > 1)
        add_input_number(&out->error, j->rules->puzzle ? "board" : "input", input_number);
}

static void judge_end(output *out) {
    const char *text = buffer_text(&out->text);
    size_t end = out->offset + strspn(text + out->offset, " \t\r\n");
    if (out->status != GW_OK || end == out->text.size) return;
    out->status = GW_MALFORMED;
    out->error =
        (gw_error){.line = 1, .column = 1, .message = "the output goes on after the last answer"};
    for (size_t i = 0; i < end; i++)
        if (text[i] == '\n') out->error.line++;
}

static gw_status read_next(judge *j) {
    if (j->rules->puzzle) return read_board(&j->boards, j->board, &j->error);
    return read_next_input(&j->inputs, j->problem.handle, &j->error);
}

/* The whole input and the jury's answer are checked before the contestant is blamed. */
static ruling judge_batch(judge *j, output *contestant, output *jury) {
    gw_status status = read_next(j);
    for (uint64_t number = 1; status == GW_OK; number++) {
        judge_answer(j, jury, number);
        judge_answer(j, contestant, number);
        status = read_next(j);
    }
    if (status != GW_END) return rule_on(status);
    judge_end(jury);
    judge_end(contestant);
    const output *faulty = jury->status != GW_OK ? jury : contestant;
    j->error = faulty->error;
    if (faulty->status != GW_BAD_INPUT) j->culprit = faulty->name;
    ruling ruling = rule_on(faulty->status);
    if (faulty == jury && (ruling == WRONG || ruling == MALFORMED)) return JURY_FAULT;
    return ruling;
}

static ruling compare_with_answer(judge *j, juror *juror, const char *input,
                                  const output *contestant, const buffer *answer) {
    const buffer *text = &contestant->text;
    j->culprit = contestant->name;
    if (contestant->status != GW_OK) {
        j->error = contestant->error;
        return rule_on(contestant->status);
    }
    if (!j->jury.has_checker)
        return rule_on(gw_problem_compare(j->problem.handle, answer->bytes, answer->size,
                                          text->bytes, text->size, &j->error));
    gw_verdict verdict = ask_checker(juror, input, text, answer);
    buffer_trim_end(&juror->checker.log);
    j->error = (gw_error){0};
    (void)snprintf(j->error.message, sizeof j->error.message, "%s",
                   buffer_text(&juror->checker.log));
    if (verdict != GW_NO_VERDICT) return verdict == GW_ACCEPTED ? ACCEPTED : WRONG;
    j->culprit = NULL;
    report_failed_checker(juror, input);
    return JURY_FAULT;
}

static ruling judge_by_jury(judge *j, const char *input, const output *contestant,
                            const output *answer) {
    juror juror;
    seat_juror(&juror, &j->jury);
    gw_verdict verdict = answer->name ? GW_ACCEPTED : ask_reference(&juror, input);
    const buffer *right = answer->name ? &answer->text : &juror.reference.output;
    ruling ruling = JURY_FAULT;
    if (verdict == GW_ACCEPTED)
        ruling = compare_with_answer(j, &juror, input, contestant, right);
    else
        report_failed_reference(&j->jury, verdict, buffer_text(&juror.reference.log), input);
    dismiss_juror(&juror);
    return ruling;
}

/* The user's own problem has no solver, so the answer is the ANSWER file's or the reference's. */
static ruling judge_own(judge *j, const output *contestant, const output *answer) {
    gw_status status = read_next(j);
    if (status != GW_OK) return rule_on(status);
    buffer input = {0};
    gw_problem_write_input(j->problem.handle, buffer_sink(&input));
    ruling ruling = JURY_FAULT;
    j->culprit = NULL;
    bool runs_programs = j->jury.has_reference || j->jury.has_checker;
    if (read_next(j) != GW_END)
        complain(EXIT_USAGE, "%s: the text goes on after the input", j->inputs.name);
    else if (!answer->name && !j->jury.has_reference)
        complain(EXIT_USAGE,
                 "judging an output of your own problem takes an ANSWER or --reference");
    else if (!runs_programs ||
             (open_temporary_folder() == EXIT_OK && build_jury(&j->jury) == EXIT_OK))
        ruling = judge_by_jury(j, input.bytes, contestant, answer);
    close_temporary_folder();
    buffer_free(&input);
    return ruling;
}

static ruling judge_inputs(judge *j, const char *path, output *contestant, output *jury) {
    const gw_puzzle *puzzle = j->rules->puzzle;
    int code = puzzle ? open_input(&j->boards, path, puzzle) : open_input_file(&j->inputs, path);
    if (code != EXIT_OK) return JURY_FAULT;
    j->culprit = display_name(path);
    bool is_own = !j->problem.about->name;
    ruling ruling = is_own ? judge_own(j, contestant, jury) : judge_batch(j, contestant, jury);
    if (puzzle) close_input(&j->boards);
    return ruling;
}

static ruling judge_files(judge *j, protocol protocol, const check_files *files) {
    output contestant = {.name = display_name(files->output)};
    output jury = {0};
    if (files->answer) jury.name = display_name(files->answer);
    /* To testlib, a contestant who has written no file has made a presentation error. */
    bool is_missing = protocol == TESTLIB && !is_dash(files->output) && !path_exists(files->output);
    int code = EXIT_OK;
    if (is_missing) {
        contestant.status = GW_MALFORMED;
        contestant.error = (gw_error){.message = "the output file is missing"};
    } else {
        code = read_text(files->output, &contestant.text);
    }
    if (code == EXIT_OK && files->answer) code = read_text(files->answer, &jury.text);
    ruling ruling = JURY_FAULT;
    if (code == EXIT_OK) ruling = judge_inputs(j, files->input, &contestant, &jury);
    buffer_free(&contestant.text);
    buffer_free(&jury.text);
    return ruling;
}

static const char *message_of(const judge *j, ruling ruling) {
    if (ruling == ACCEPTED) return "accepted";
    return j->culprit ? j->error.message : "the checker could not do its work";
}

int run_check(const command *command) {
    protocol protocol = protocol_named(command->values[OPT_PROTOCOL]);
    check_files files;
    if (name_files(protocol, command, &files) != EXIT_OK) return exit_code_of(protocol, JURY_FAULT);

    gw_setup setup = command_setup();
    judge j = {.rules = &command->rules,
               .solver = need(gw_solver_new(&setup)),
               .board = need(gw_board_new(&setup))};
    ruling ruling = JURY_FAULT;
    if (open_jury(&j.jury, &j.problem, command) == EXIT_OK)
        ruling = files.output ? judge_files(&j, protocol, &files) : validate(&j, files.input);
    if (ruling != ACCEPTED && j.culprit) report_error(j.culprit, GW_WRONG, &j.error);
    if (files.report &&
        !write_report(protocol, command, files.report, ruling, message_of(&j, ruling)))
        ruling = SYSTEM_FAULT;

    buffer_free(&j.inputs.text);
    free_jury(&j.jury);
    close_problem(&j.problem);
    gw_board_free(j.board);
    gw_solver_free(j.solver);
    return exit_code_of(protocol, ruling);
}
