#include "support.h"

gw_rules rules_of_problem(void) {
    gw_rules rules = gw_default_rules(gw_puzzle_find(problem_name));
    gw_error error;
    for (const setting *rule = changed_rules; rule->name; rule++)
        require(gw_rules_set(&rules, rule->name, rule->value, &error), &error);
    return rules;
}
