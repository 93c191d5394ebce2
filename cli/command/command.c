/* What a parsed command asks for: its problem, its rules, and one solution or many. */
#include "command/command.h"

#include "system/report.h"

#include <string.h>

const gw_option *find_rule(const gw_puzzle *puzzle, const char *name) {
    for (size_t i = 0; gw_option_at(puzzle, i); i++)
        if (strcmp(gw_option_at(puzzle, i)->name, name) == 0) return gw_option_at(puzzle, i);
    return NULL;
}

static int apply_rule(gw_rules *rules, setting rule) {
    if (!find_rule(rules->puzzle, rule.name))
        return complain(EXIT_USAGE, "--%s means nothing for %s", rule.name, rules->puzzle->name);
    gw_error error;
    if (gw_rules_set(rules, rule.name, rule.value, &error) == GW_OK) return EXIT_OK;
    return complain(EXIT_USAGE, "--%s, not '%s'", cause_of(&error), rule.value);
}

int choose_problem(command *command, const char *name) {
    command->problem_name = name;
    command->rules = gw_default_rules(gw_puzzle_find(name));
    if (!command->rules.puzzle && command->setting_count == 0) return EXIT_OK;
    if (!command->rules.puzzle)
        return complain(EXIT_USAGE, "--%s means nothing for %s", command->settings[0].name,
                        name ? name : translate("a problem of your own"));
    for (size_t i = 0; i < command->setting_count; i++)
        if (apply_rule(&command->rules, command->settings[i]) != EXIT_OK) return EXIT_USAGE;
    gw_error error;
    gw_status status = gw_rules_check(&command->rules, &error);
    if (status == GW_OK) return EXIT_OK;
    return report_error(NULL, status, &error);
}

bool takes_many_solutions(const verb *verb) {
    return verb->subject == PUZZLE_OR_SOURCE && verb->most_operands == SIZE_MAX;
}

bool names_many_solutions(const command *command) {
    if (!takes_many_solutions(command->verb) || command->operand_count == 0) return false;
    return command->operand_count > 1 || is_folder(command->operands[0]);
}
