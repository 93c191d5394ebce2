#include "command.h"
#include "files.h"

static int print_and_free(buffer *text) {
    print_buffer(text);
    buffer_free(text);
    return EXIT_OK;
}

int print_overview(const verb *verbs, size_t count) {
    buffer text = {0};
    buffer_put(&text,
               "gridwit answers grid puzzles, shows why, and judges other solutions.\n\nUsage:\n");
    for (size_t i = 0; i < count; i++)
        buffer_printf(&text, "  gridwit %-6s %-30s  %s\n", verbs[i].name, verbs[i].operands,
                      verbs[i].summary);
    buffer_printf(&text, "\nExample:\n  %s\n\n'gridwit VERB --help' lists a verb's options.\n",
                  verbs[0].example);
    return print_and_free(&text);
}

static void put_option(buffer *text, const gw_option *option, const char *prefix) {
    enum { HELP_COLUMN = 26 };
    size_t start = text->size;
    buffer_printf(text, "  --%s%s %s", prefix, option->name,
                  option->argument ? option->argument : "");
    int used = (int)(text->size - start);
    buffer_printf(text, "%s%*s%s\n", used < HELP_COLUMN ? "" : "\n",
                  HELP_COLUMN - (used < HELP_COLUMN ? used : 0), "", option->help);
}

int print_verb_help(const verb *verb) {
    buffer text = {0};
    buffer_printf(&text, "Usage: gridwit %s %s\n  %s\n\nOptions:\n", verb->name, verb->operands,
                  verb->summary);
    for (unsigned id = 0; id < OPTION_COUNT; id++)
        if (verb->options & TAKES(id)) put_option(&text, &command_options[id], "");
    if (verb->takes_puzzle)
        buffer_put(&text, "\nRules ('gridwit list' shows which puzzle takes which):\n");
    const gw_option *rule;
    for (size_t i = 0; verb->takes_puzzle && (rule = gw_option_at(NULL, i)); i++)
        put_option(&text, rule, rule->argument ? "" : "[no-]");
    buffer_printf(&text, "\nExample:\n  %s\n", verb->example);
    return print_and_free(&text);
}
