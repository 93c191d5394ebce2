/* The texts of --help, made from the tables of verbs and options. */
#include "command/command.h"
#include "system/messages.h"
#include "system/report.h"
#include "text/files.h"

static int print_and_free(buffer *text) {
    print_buffer(text);
    buffer_free(text);
    return EXIT_OK;
}

static void put_example(buffer *text, const verb *verb) {
    buffer_put(text, "\n");
    put_sentence(text, "Example:");
    buffer_printf(text, "  %s\n", verb->example);
}

int print_overview(const verb *verbs, size_t count) {
    buffer text = {0};
    put_sentence(&text, "gridwit answers grid puzzles, shows why, and judges other solutions.");
    buffer_put(&text, "\n");
    put_sentence(&text, "Usage:");
    for (size_t i = 0; i < count; i++) {
        buffer_printf(&text, "  gridwit %-6s %-30s  ", verbs[i].name, verbs[i].operands);
        put_sentence(&text, "%s", translate(verbs[i].summary));
    }
    put_example(&text, &verbs[0]);
    buffer_put(&text, "\n");
    put_sentence(
        &text, "'gridwit VERB --help' lists a verb's options. --lang ko gives messages in Korean.");
    return print_and_free(&text);
}

static void put_option(buffer *text, const gw_option *option, const char *prefix) {
    enum { HELP_COLUMN = 26 };
    size_t start = text->size;
    buffer_printf(text, "  --%s%s %s", prefix, option->name,
                  option->argument ? option->argument : "");
    int used = (int)(text->size - start);
    if (used >= HELP_COLUMN) {
        buffer_put(text, "\n");
        used = 0;
    }
    buffer_printf(text, "%*s", HELP_COLUMN - used, "");
    put_sentence(text, "%s", translate(option->help));
}

int print_verb_help(const verb *verb) {
    static const gw_option language = {"lang", "ko|en",
                                       N_("the language of messages (default: the locale's)")};
    buffer text = {0};
    put_words(&text, "Usage:");
    buffer_printf(&text, " gridwit %s %s\n  ", verb->name, verb->operands);
    put_sentence(&text, "%s", translate(verb->summary));
    if (verb->subject == PUZZLE_OR_SOURCE) {
        buffer_put(&text, "  ");
        put_sentence(&text,
                     "PUZZLE may be left out if the path of a SOURCE has its number or title.");
    }
    buffer_put(&text, "\n");
    put_sentence(&text, "Options:");
    for (unsigned id = 0; id < OPTION_COUNT; id++)
        if (verb->options & TAKES(id)) put_option(&text, &command_options[id], "");
    put_option(&text, &language, "");
    if (verb->subject != NO_PUZZLE) {
        buffer_put(&text, "\n");
        put_sentence(&text, "Rules ('gridwit list' shows which puzzle takes which):");
        for (size_t i = 0; gw_option_at(NULL, i); i++) {
            const gw_option *rule = gw_option_at(NULL, i);
            put_option(&text, rule, rule->argument ? "" : "[no-]");
        }
    }
    put_example(&text, verb);
    return print_and_free(&text);
}
