#include "command.h"
#include "files.h"
#include "json.h"

static void put_plain(buffer *text, const gw_puzzle *puzzle) {
    buffer_printf(text, "%s", puzzle->name);
    if (puzzle->alias) buffer_printf(text, " (%s)", puzzle->alias);
    buffer_printf(text, "\n    %s\n", puzzle->summary);
    gw_rules rules = gw_default_rules(puzzle);
    const gw_option *option;
    for (size_t i = 0; (option = gw_option_at(puzzle, i)); i++) {
        buffer value = {0};
        gw_rules_get(&rules, option->name, buffer_sink(&value));
        buffer_printf(text, "%s--%s", i ? ", " : "    ", option->name);
        if (option->argument) buffer_printf(text, " %s", option->argument);
        if (value.size) buffer_printf(text, " (%s)", value.bytes);
        if (!gw_option_at(puzzle, i + 1)) buffer_put(text, "\n");
        buffer_free(&value);
    }
}

static void put_json(buffer *text, const gw_puzzle *puzzle) {
    gw_rules rules = gw_default_rules(puzzle);
    json_t *options = need(json_array());
    const gw_option *option;
    for (size_t i = 0; (option = gw_option_at(puzzle, i)); i++) {
        buffer value = {0};
        gw_rules_get(&rules, option->name, buffer_sink(&value));
        json_array_append_new(
            options,
            need(json_pack("{ss ss? ss ss?}", "name", option->name, "argument", option->argument,
                           "help", option->help, "default", value.size ? value.bytes : NULL)));
        buffer_free(&value);
    }
    put_json_line(text, json_pack("{ss s[s*] ss so}", "name", puzzle->name, "aliases",
                                  puzzle->alias, "summary", puzzle->summary, "options", options));
}

int run_list(const command *command) {
    buffer text = {0};
    const gw_puzzle *puzzle;
    for (size_t i = 0; (puzzle = gw_puzzle_at(i)); i++)
        (command->values[OPT_JSON] ? put_json : put_plain)(&text, puzzle);
    print_buffer(&text);
    buffer_free(&text);
    return EXIT_OK;
}
