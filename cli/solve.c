#include "batch.h"
#include "command.h"
#include "json.h"

#include <unistd.h>

enum { MOST_THREADS = 1024 };

/* JSON is the only output that needs details. */
static gw_status answer_board(const void *context, gw_solver *solver, const gw_board *board,
                              gw_sink sink, gw_error *error) {
    const gw_rules *rules = context;
    const gw_answer *answer;
    gw_status status = gw_solve(solver, rules, board, &answer, error);
    if (status != GW_OK) return status;
    status = rules->details ? write_json_answer(sink, solver, rules, board, answer)
                            : gw_write_answer(solver, sink);
    return status == GW_OK && answer->outcome == GW_UNKNOWN ? GW_UNDECIDED : status;
}

int run_solve(const command *command) {
    uint64_t threads = 1;
    if (number_option(command, OPT_THREADS, 1, MOST_THREADS, &threads)) return EXIT_USAGE;
    if (!command->values[OPT_THREADS]) {
        long cores = sysconf(_SC_NPROCESSORS_ONLN);
        threads = cores < 1 ? 1 : cores > MOST_THREADS ? MOST_THREADS : (uint64_t)cores;
    }
    gw_rules rules = command->rules;
    rules.details = command->values[OPT_JSON];
    if (rules.certificate && !rules.details)
        return complain(EXIT_USAGE, "a certificate is part of the JSON answer; add --json");

    int code = EXIT_OK;
    for (size_t i = 0; i == 0 || i < command->operand_count; i++) {
        input in;
        if (open_input(&in, command->operand_count ? command->operands[i] : "-", rules.puzzle))
            return EXIT_USAGE;
        if (run_batch(&in, (size_t)threads, answer_board, &rules) == EXIT_UNKNOWN)
            code = EXIT_UNKNOWN;
        close_input(&in);
    }
    return code;
}
