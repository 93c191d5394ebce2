/* `gridwit check`: validates an input, or judges an output. */
#include "command/input.h"
#include "core/error.h"
#include "judge/oracle.h"
#include "text/files.h"
#include "verbs/check/protocol.h"

#include <inttypes.h>
#include <string.h>

typedef struct judge {
    const gw_rules *rules;
    const char *faulty_file; /* the file that `error` is about */
    gw_error error;

    /* A puzzle has its own reader and engine. */
    input boards;
    gw_solver *solver;
    gw_board *board;

    /* Any other problem goes by its description. */
    named_problem problem;
    input_file inputs;
    oracle oracle;
} judge;

static outcome outcome_of(gw_status status) {
    switch (status) {
    case GW_OK: return ACCEPTED;
    case GW_WRONG: return WRONG;
    case GW_MALFORMED: return MALFORMED;
    case GW_UNDECIDED: return UNDECIDED;
    case GW_BAD_INPUT:
    case GW_BAD_REQUEST: return SETTER_FAULT;
    default: return SYSTEM_FAULT;
    }
}

static gw_status check_input(judge *judge, const buffer *text) {
    const gw_puzzle *puzzle = judge->rules->puzzle;
    if (puzzle)
        return gw_check_input(puzzle, buffer_text(text), text->size, judge->board, &judge->error);
    return gw_problem_read(judge->problem.handle, text->bytes, text->size, NULL, &judge->error);
}

static outcome validate(judge *judge, const char *path) {
    buffer text = {0};
    outcome outcome = SETTER_FAULT;
    if (read_file(path, &text) == EXIT_OK) {
        gw_status status = check_input(judge, &text);
        outcome = status == GW_BAD_INPUT ? WRONG : outcome_of(status);
        judge->faulty_file = display_name(path);
    }
    buffer_free(&text);
    return outcome;
}

typedef struct output {
    const char *name; /* NULL if there is none */
    buffer text;
    size_t offset;
    gw_status status; /* of its first fault */
    gw_error error;
} output;

static void put_numbered(buffer *to, const gw_words *catalogue, const char *cause, bool is_board,
                         uint64_t number) {
    if (is_board)
        put_words_in(to, catalogue, "%s (board %" PRIu64 ")", cause, number);
    else
        put_words_in(to, catalogue, "%s (input %" PRIu64 ")", cause, number);
}

static void add_input_number(gw_error *error, bool is_board, uint64_t number) {
    buffer english = {0};
    buffer korean = {0};
    put_numbered(&english, GW_ENGLISH, error->message, is_board, number);
    put_numbered(&korean, command_korean, gw_error_in_korean(error), is_board, number);
    gw_place place = {error->line, error->column};
    *error = gw_error_of(place, error->cell, (gw_words){english.bytes, korean.bytes});
    buffer_free(&english);
    buffer_free(&korean);
}

static void judge_answer(judge *judge, output *out, uint64_t input_number) {
    if (!out->name || out->status != GW_OK) return;
    const char *text = buffer_text(&out->text);
    if (judge->rules->puzzle)
        out->status = gw_check_output(judge->solver, judge->rules, judge->board, text,
                                      out->text.size, &out->offset, &out->error);
    else
        out->status = gw_problem_check_output(judge->problem.handle, text, out->text.size,
                                              &out->offset, &out->error);
    bool is_fault_of_output = out->status != GW_OK && out->status != GW_BAD_INPUT;
    if (is_fault_of_output && input_number > 1)
        add_input_number(&out->error, judge->rules->puzzle != NULL, input_number);
}

static void judge_end(output *out) {
    const char *text = buffer_text(&out->text);
    size_t end = out->offset + strspn(text + out->offset, " \t\r\n");
    if (out->status != GW_OK || end == out->text.size) return;
    out->status = GW_MALFORMED;
    out->error = command_error("the output goes on after the last answer");
    out->error.line = 1;
    out->error.column = 1;
    for (size_t i = 0; i < end; i++)
        if (text[i] == '\n') out->error.line++;
}

static gw_status read_next(judge *judge) {
    if (judge->rules->puzzle) return read_board(&judge->boards, judge->board, &judge->error);
    return read_next_input(&judge->inputs, judge->problem.handle, &judge->error);
}

/* The whole input and the setter's answer are checked before the contestant is blamed. */
static outcome judge_batch(judge *judge, output *contestant, output *answer) {
    gw_status status = read_next(judge);
    for (uint64_t number = 1; status == GW_OK; number++) {
        judge_answer(judge, answer, number);
        judge_answer(judge, contestant, number);
        status = read_next(judge);
    }
    if (status != GW_END) return outcome_of(status);
    judge_end(answer);
    judge_end(contestant);
    const output *faulty = answer->status != GW_OK ? answer : contestant;
    judge->error = faulty->error;
    if (faulty->status != GW_BAD_INPUT) judge->faulty_file = faulty->name;
    outcome outcome = outcome_of(faulty->status);
    if (faulty == answer && (outcome == WRONG || outcome == MALFORMED)) return SETTER_FAULT;
    return outcome;
}

static outcome compare_with_answer(judge *judge, oracle_runner *oracle_runner, const char *input,
                                   const output *contestant, const buffer *answer) {
    const buffer *text = &contestant->text;
    judge->faulty_file = contestant->name;
    if (contestant->status != GW_OK) {
        judge->error = contestant->error;
        return outcome_of(contestant->status);
    }
    if (!judge->oracle.has_checker)
        return outcome_of(gw_problem_compare(judge->problem.handle, answer->bytes, answer->size,
                                             text->bytes, text->size, &judge->error));
    gw_verdict verdict = ask_checker(oracle_runner, input, text, answer);
    buffer_trim_end(&oracle_runner->checker.log);
    judge->error = (gw_error){0};
    (void)snprintf(judge->error.message, sizeof judge->error.message, "%s",
                   buffer_text(&oracle_runner->checker.log));
    if (verdict != GW_NO_VERDICT) return verdict == GW_ACCEPTED ? ACCEPTED : WRONG;
    judge->faulty_file = NULL;
    report_failed_checker(oracle_runner, input);
    return SETTER_FAULT;
}

static outcome judge_by_oracle(judge *judge, const char *input, const output *contestant,
                               const output *answer) {
    oracle_runner oracle_runner;
    open_oracle_runner(&oracle_runner, &judge->oracle);
    gw_verdict verdict = answer->name ? GW_ACCEPTED : ask_reference(&oracle_runner, input);
    const buffer *right = answer->name ? &answer->text : &oracle_runner.reference.output;
    outcome outcome = SETTER_FAULT;
    if (verdict == GW_ACCEPTED)
        outcome = compare_with_answer(judge, &oracle_runner, input, contestant, right);
    else
        report_failed_reference(&judge->oracle, verdict, buffer_text(&oracle_runner.reference.log),
                                input);
    close_oracle_runner(&oracle_runner);
    return outcome;
}

/* The user's own problem has no solver, so the answer is the ANSWER file's or the reference's. */
static outcome judge_own(judge *judge, const output *contestant, const output *answer) {
    gw_status status = read_next(judge);
    if (status != GW_OK) return outcome_of(status);
    buffer input = {0};
    gw_problem_write_input(judge->problem.handle, buffer_sink(&input));
    outcome outcome = SETTER_FAULT;
    judge->faulty_file = NULL;
    if (read_next(judge) != GW_END)
        complain(EXIT_USAGE, "%s: the text goes on after the input", judge->inputs.name);
    else if (!answer->name && !judge->oracle.has_reference)
        complain(EXIT_USAGE,
                 "judging an output of your own problem takes an ANSWER or --reference");
    else if (build_oracle(&judge->oracle) == EXIT_OK)
        outcome = judge_by_oracle(judge, input.bytes, contestant, answer);
    buffer_free(&input);
    return outcome;
}

static outcome judge_inputs(judge *judge, const char *path, output *contestant, output *answer) {
    const gw_puzzle *puzzle = judge->rules->puzzle;
    int code =
        puzzle ? open_input(&judge->boards, path, puzzle) : open_input_file(&judge->inputs, path);
    if (code != EXIT_OK) return SETTER_FAULT;
    judge->faulty_file = display_name(path);
    bool is_own = !judge->problem.about->name;
    outcome outcome =
        is_own ? judge_own(judge, contestant, answer) : judge_batch(judge, contestant, answer);
    if (puzzle) close_input(&judge->boards);
    return outcome;
}

static outcome judge_files(judge *judge, protocol protocol, const check_files *files) {
    output contestant = {.name = display_name(files->output)};
    output answer = {0};
    if (files->answer) answer.name = display_name(files->answer);
    /* To testlib, a contestant who has written no file has made a presentation error. */
    bool is_missing = protocol == TESTLIB && !is_dash(files->output) && !path_exists(files->output);
    int code = EXIT_OK;
    if (is_missing) {
        contestant.status = GW_MALFORMED;
        contestant.error = command_error("the output file is missing");
    } else {
        code = read_text(files->output, &contestant.text);
    }
    if (code == EXIT_OK && files->answer) code = read_text(files->answer, &answer.text);
    outcome outcome = SETTER_FAULT;
    if (code == EXIT_OK) outcome = judge_inputs(judge, files->input, &contestant, &answer);
    buffer_free(&contestant.text);
    buffer_free(&answer.text);
    return outcome;
}

static const char *message_of(const judge *judge, outcome outcome) {
    if (outcome == ACCEPTED) return "accepted";
    return judge->faulty_file ? judge->error.message : "the checker could not do its work";
}

static int open_judge(judge *judge, const command *command) {
    oracle *oracle = &judge->oracle;
    int code = open_oracle(oracle, &judge->problem, command);
    bool runs_programs = oracle->has_reference || oracle->has_checker || oracle->supply.count > 0;
    if (code == EXIT_OK && runs_programs) code = open_temporary_folder();
    return code == EXIT_OK ? build_supply(oracle) : code;
}

int run_check(const command *command) {
    protocol protocol = protocol_named(command->values[OPT_PROTOCOL]);
    check_files files;
    if (name_files(protocol, command, &files) != EXIT_OK)
        return exit_code_of(protocol, SETTER_FAULT);

    gw_setup setup = command_setup();
    judge judge = {.rules = &command->rules,
                   .solver = need(gw_solver_new(&setup)),
                   .board = need(gw_board_new(&setup))};
    outcome outcome = SETTER_FAULT;
    if (open_judge(&judge, command) == EXIT_OK)
        outcome =
            files.output ? judge_files(&judge, protocol, &files) : validate(&judge, files.input);
    if (outcome != ACCEPTED && judge.faulty_file)
        report_error(judge.faulty_file, GW_WRONG, &judge.error);
    if (files.report &&
        !write_report(protocol, command, files.report, outcome, message_of(&judge, outcome)))
        outcome = SYSTEM_FAULT;

    buffer_free(&judge.inputs.text);
    free_oracle(&judge.oracle);
    close_temporary_folder();
    close_problem(&judge.problem);
    gw_board_free(judge.board);
    gw_solver_free(judge.solver);
    return exit_code_of(protocol, outcome);
}
