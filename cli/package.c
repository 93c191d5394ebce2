/* A problem package in the legacy Kattis format, which DOMjudge also reads. It is built beside its
 * place and then renamed, so it appears whole or not at all. */
#include "command.h"
#include "files.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct package {
    const gw_rules *rules;
    buffer root, text, options;
    gw_solver *solver;
    gw_board *board;
    int code; /* once it is set, nothing more is written */
} package;

/* Writes `text` to a file of the package, and clears it. */
static void save(package *p, const char *name, const char *suffix, bool executable) {
    buffer path = {0};
    buffer_printf(&path, "%s/%s%s", p->root.bytes, name, suffix);
    for (char *slash = path.bytes + p->root.size; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        mkdir(path.bytes, 0777);
    }
    if (!p->code) p->code = write_file(path.bytes, &p->text);
    if (!p->code && executable && chmod(path.bytes, 0755) != 0)
        p->code = complain(EXIT_SYSTEM, "%s: %s", name, strerror(errno));
    buffer_clear(&p->text);
    buffer_free(&path);
}

static void save_test(package *p, const char *group, uint64_t number) {
    const gw_answer *answer;
    gw_error error;
    gw_status status = gw_solve(p->solver, p->rules, p->board, &answer, &error);
    if (status || answer->outcome == GW_UNKNOWN) {
        p->code = status ? report_error(NULL, status, &error)
                         : complain(EXIT_UNKNOWN,
                                    "board %" PRIu64 " was not decided; raise --effort", number);
        return;
    }
    char name[64];
    (void)snprintf(name, sizeof name, "data/%s/%03" PRIu64, group, number);
    gw_write_board(p->rules->puzzle, p->board, buffer_sink(&p->text));
    buffer_trim_end(&p->text);
    buffer_put(&p->text, "\n");
    save(p, name, ".in", false);
    gw_write_answer(p->solver, buffer_sink(&p->text));
    save(p, name, ".ans", false);
}

static void save_tests(package *p, gw_recipe recipe, uint64_t count) {
    const gw_puzzle *puzzle = p->rules->puzzle;
    gw_reader *samples =
        need(gw_reader_over(NULL, puzzle, puzzle->samples, strlen(puzzle->samples)));
    for (uint64_t number = 1; !p->code && gw_read(samples, p->board, NULL) == GW_OK; number++)
        save_test(p, "sample", number);
    gw_reader_free(samples);
    for (; !p->code && count--; recipe.index++) {
        gw_error error;
        gw_status status = gw_generate(p->solver, p->rules, &recipe, p->board, &error);
        if (status)
            p->code = report_error(NULL, status, &error);
        else
            save_test(p, "secret", recipe.index);
    }
}

static void save_statement(package *p) {
    const gw_puzzle *puzzle = p->rules->puzzle;
    buffer_printf(&p->text, "name: %s\nvalidation: custom\n", puzzle->name);
    save(p, "problem.yaml", "", false);
    buffer_printf(
        &p->text,
        "\\problemname{%s}\n\n%% An outline, for the problem setter to write out.\n%s.\n\n"
        "\\section*{Input}\n\nOne board, in the form of the samples",
        puzzle->name, puzzle->summary);
    if (puzzle->largest.row)
        buffer_printf(&p->text, ", with $%d$ to $%d$ rows and $%d$ to $%d$ columns",
                      puzzle->smallest.row, puzzle->largest.row, puzzle->smallest.col,
                      puzzle->largest.col);
    buffer_put(&p->text, ".\n\n\\section*{Output}\n\nIts answer, in the form of the samples.\n");
    save(p, "problem_statement/problem.en.tex", "", false);
}

static void save_programs(package *p) {
    const char *name = p->rules->puzzle->name, *options = buffer_text(&p->options);
    buffer_printf(&p->text, "#!/bin/sh\nexec gridwit check %s --protocol kattis\n", name);
    save(p, "input_validators/gridwit/run", "", true);
    buffer_printf(&p->text,
                  "#!/bin/sh\nexec gridwit check %s%s --protocol kattis -- \"$1\" \"$2\" \"$3\"\n",
                  name, options);
    save(p, "output_validators/gridwit/run", "", true);
    buffer_printf(
        &p->text,
        "#!/usr/bin/env python3\n# The format wants an accepted submission. This one asks an "
        "installed gridwit.\n"
        "import os\n\nos.execvp(\"gridwit\", \"gridwit solve %s%s --threads 1\".split())\n",
        name, options);
    save(p, "submissions/accepted/reference.py", "", false);
}

int write_package(const char *folder, const gw_rules *rules, gw_recipe recipe, uint64_t count) {
    size_t length = strlen(folder);
    while (length > 1 && folder[length - 1] == '/') length--;
    package p = {
        .rules = rules, .solver = need(gw_solver_new(NULL)), .board = need(gw_board_new(NULL))};
    put_rule_options(&p.options, rules);
    buffer_printf(&p.root, "%.*s.XXXXXX", (int)length, folder);
    if (mkdtemp(p.root.bytes)) {
        save_statement(&p);
        save_programs(&p);
        save_tests(&p, recipe, count);
        if (!p.code && (chmod(p.root.bytes, 0755) != 0 || rename(p.root.bytes, folder) != 0))
            p.code = complain(EXIT_USAGE, "cannot make %s: %s", folder, strerror(errno));
        if (p.code) remove_tree(p.root.bytes);
    } else {
        p.code = complain(EXIT_USAGE, "cannot make %s: %s", folder, strerror(errno));
    }
    size_t start = length;
    while (start && folder[start - 1] != '/') start--;
    if (!p.code && strspn(folder + start, "abcdefghijklmnopqrstuvwxyz0123456789") < length - start)
        complain(EXIT_OK,
                 "note: Kattis wants a package's name to be only lower-case letters and digits");
    buffer_free(&p.root);
    buffer_free(&p.text);
    buffer_free(&p.options);
    gw_board_free(p.board);
    gw_solver_free(p.solver);
    return p.code;
}
