#include "command.h"
#include "files.h"
#include "input.h"

#include <inttypes.h>
#include <string.h>

typedef enum ruling { ACCEPTED, WRONG, MALFORMED, JURY_FAULT, UNDECIDED, SYSTEM_FAULT } ruling;

typedef struct protocol {
    const char *name;
    int codes[SYSTEM_FAULT + 1];
} protocol;

static const protocol protocols[] = {
    {"gridwit", {EXIT_OK, EXIT_REJECTED, EXIT_REJECTED, EXIT_USAGE, EXIT_UNKNOWN, EXIT_SYSTEM}},
    {"testlib", {0, 1, 2, 3, 3, 3}},
    {"kattis", {42, 43, 43, 1, 1, 1}},
};

static const protocol *protocol_of(const command *command) {
    const char *name = command->values[OPT_PROTOCOL];
    for (size_t i = 0; i < COUNT(protocols); i++)
        if (!name || !strcmp(name, protocols[i].name)) return &protocols[i];
    return NULL;
}

int usage_code(const command *command) {
    const protocol *protocol = protocol_of(command);
    return protocol ? protocol->codes[JURY_FAULT] : EXIT_USAGE;
}

typedef struct judge {
    const gw_rules *rules;
    gw_solver *solver;
    gw_board *board;
    const char *culprit; /* the file that `error` is about */
    gw_error error;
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

static ruling validate(judge *j, const char *path) {
    buffer text = {0};
    ruling ruling = JURY_FAULT;
    if (read_file(path, &text) == EXIT_OK) {
        gw_status status =
            gw_check_input(j->rules->puzzle, buffer_text(&text), text.size, j->board, &j->error);
        ruling = status == GW_BAD_INPUT ? WRONG : rule_on(status);
        j->culprit = display_name(path);
    }
    buffer_free(&text);
    return ruling;
}

typedef struct output {
    const char *name;
    buffer text;
    size_t offset;
    gw_status status; /* of its first fault */
    gw_error error;
} output;

static void judge_answer(judge *j, output *out, uint64_t board_number) {
    if (!out->name || out->status) return;
    out->status = gw_check_output(j->solver, j->rules, j->board, buffer_text(&out->text),
                                  out->text.size, &out->offset, &out->error);
    if (!out->status || out->status == GW_BAD_INPUT || board_number == 1) return;
    size_t used = strlen(out->error.message);
    (void)snprintf(out->error.message + used, sizeof out->error.message - used,
                   " (board %" PRIu64 ")", board_number);
}

static void judge_end(output *out) {
    const char *text = buffer_text(&out->text);
    size_t end = out->offset + strspn(text + out->offset, " \t\r\n");
    if (out->status || end == out->text.size) return;
    out->status = GW_MALFORMED;
    out->error =
        (gw_error){.line = 1, .column = 1, .message = "the output goes on after the last answer"};
    for (size_t i = 0; i < end; i++) out->error.line += text[i] == '\n';
}

/* The whole input and the jury's answer are checked before the contestant is blamed. */
static ruling judge_batch(judge *j, input *in, output *contestant, output *jury) {
    gw_status status;
    j->culprit = in->name;
    for (uint64_t number = 1; (status = read_board(in, j->board, &j->error)) == GW_OK; number++) {
        judge_answer(j, jury, number);
        judge_answer(j, contestant, number);
    }
    if (status != GW_END) return rule_on(status);
    judge_end(jury);
    judge_end(contestant);
    const output *faulty = jury->status ? jury : contestant;
    j->error = faulty->error;
    if (faulty->status != GW_BAD_INPUT) j->culprit = faulty->name;
    ruling ruling = rule_on(faulty->status);
    return faulty == jury && ruling < JURY_FAULT ? JURY_FAULT : ruling;
}

static ruling judge_files(judge *j, const char *input_path, const char *output_path,
                          const char *answer_path) {
    output contestant = {.name = display_name(output_path)},
           jury = {.name = answer_path ? display_name(answer_path) : NULL};
    input in;
    ruling ruling = JURY_FAULT;
    if (!read_file(output_path, &contestant.text) &&
        !(answer_path && read_file(answer_path, &jury.text)) &&
        !open_input(&in, input_path, j->rules->puzzle)) {
        ruling = judge_batch(j, &in, &contestant, &jury);
        close_input(&in);
    }
    buffer_free(&contestant.text);
    buffer_free(&jury.text);
    return ruling;
}

static bool leave_feedback(const char *folder, const char *message) {
    buffer path = {0}, text = {0};
    buffer_printf(&path, "%s/judgemessage.txt", folder);
    buffer_printf(&text, "%s\n", message);
    bool written = write_file(path.bytes, &text) == EXIT_OK;
    buffer_free(&path);
    buffer_free(&text);
    return written;
}

int run_check(const command *command) {
    const protocol *protocol = protocol_of(command);
    if (!protocol) return complain(EXIT_USAGE, "--protocol must be testlib or kattis");
    bool kattis = !strcmp(protocol->name, "kattis");
    size_t count = command->operand_count;
    char **files = command->operands;
    if (kattis ? count != 0 && count != 3 : count == 0)
        return complain(usage_code(command), "the arguments are %s",
                        kattis ? "INPUT ANSWER FEEDBACK_DIR, or none" : "INPUT [OUTPUT [ANSWER]]");
    if (count > 1 && !strcmp(files[0], "-") && (kattis || !strcmp(files[1], "-")))
        return complain(usage_code(command), "the input and the output cannot both be stdin");

    gw_setup setup = command_setup();
    judge j = {.rules = &command->rules,
               .solver = need(gw_solver_new(&setup)),
               .board = need(gw_board_new(&setup))};
    ruling ruling = count <= 1 ? validate(&j, count ? files[0] : "-")
                    : kattis   ? judge_files(&j, files[0], "-", files[1])
                               : judge_files(&j, files[0], files[1], count == 3 ? files[2] : NULL);
    if (ruling != ACCEPTED && j.culprit) report_error(j.culprit, GW_WRONG, &j.error);
    if (kattis && count && j.culprit &&
        !leave_feedback(files[2], ruling == ACCEPTED ? "accepted" : j.error.message))
        ruling = SYSTEM_FAULT;
    gw_board_free(j.board);
    gw_solver_free(j.solver);
    return protocol->codes[ruling];
}
