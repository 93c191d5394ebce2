#include "stress/trial.h"

#include <stdlib.h>
#include <unistd.h>

#define DEFAULT_SECONDS 2
enum { DEFAULT_MIB = 512 };

static int read_options(trial *t) {
    const command *command = t->command;
    const char *seconds = command->values[OPT_TIME_LIMIT];
    uint64_t mib = DEFAULT_MIB;
    char *end = NULL;
    if (seconds) t->program.time_limit = strtod(seconds, &end);
    if (seconds && (*end || !(t->program.time_limit > 0 && t->program.time_limit < 1e6)))
        return complain(EXIT_USAGE, "--time-limit must be a number of seconds above 0, not '%s'",
                        seconds);
    if (number_option(command, OPT_SEED, 0, UINT64_MAX, &t->cases.seed) ||
        number_option(command, OPT_CASES, 1, INT32_MAX, &t->cases.count) ||
        number_option(command, OPT_MEMORY_LIMIT, 8, SIZE_MAX >> 22, &mib))
        return EXIT_USAGE;
    t->program.memory_limit = (size_t)mib << 20;
    if (!command->rules.puzzle->largest.row)
        return complain(EXIT_USAGE, "%s has no judge to imitate; use gen and check",
                        command->rules.puzzle->name);
    if (!command->operand_count == !command->values[OPT_RUN])
        return complain(EXIT_USAGE, "give either a SOURCE file or --run COMMAND");
    return EXIT_OK;
}

static int prepare(trial *t, const char *users_folder) {
    program *program = &t->program;
    const char *shell_command = t->command->values[OPT_RUN];
    int code = shell_command ? EXIT_OK : load_program(program, t->command->operands[0]);
    if (!code) code = enter_workshop();
    if (code) return code;
    if (shell_command) {
        program->alone[0] = "/bin/sh";
        program->alone[1] = "-c";
        program->alone[2] = shell_command;
        program->folder = users_folder;
        program->runs_alone = true;
    } else {
        code = build_program(program);
    }
    if (!t->command->values[OPT_TIME_LIMIT])
        program->time_limit = DEFAULT_SECONDS * program->slowness;
    if (code != EXIT_REJECTED) return code;
    t->failure.verdict = COMPILE_ERROR;
    buffer_put(&t->failure.log, buffer_text(&program->log));
    return EXIT_OK;
}

static void free_result(result *r) {
    buffer_free(&r->input);
    buffer_free(&r->expected);
    buffer_free(&r->got);
    buffer_free(&r->log);
}

int run_stress(const command *command) {
    trial t = {.command = command,
               .program = {.puzzle = command->rules.puzzle, .slowness = 1},
               .cases = {.rules = &command->rules, .count = DEFAULT_CASES},
               .against_the_clock = !command->values[OPT_CASES],
               .solver = need(gw_solver_new(NULL)),
               .board = need(gw_board_new(NULL))};
    char *users_folder = getcwd(NULL, 0);
    int code = read_options(&t);
    if (!code) code = prepare(&t, users_folder);
    if (!code && t.failure.verdict != COMPILE_ERROR) hold_trial(&t);
    if (t.program.lacks_sanitizers)
        buffer_put(&t.notes,
                   "The compiler has no working sanitizers, so memory errors may go unseen.\n");
    close_program(&t.program);
    leave_workshop();
    if (!code) (command->values[OPT_JSON] ? print_verdict_json : print_verdict)(&t);
    if (!code && t.failure.verdict != ACCEPTED) code = EXIT_REJECTED;
    free(users_folder);
    free_result(&t.latest);
    free_result(&t.failure);
    free_diagnosis(&t.evidence);
    buffer_free(&t.notes);
    gw_board_free(t.board);
    gw_solver_free(t.solver);
    return code;
}
