#include "judge/many/submissions.h"

#include "command/names.h"
#include "judge/languages/build.h"
#include "text/files.h"

#include <errno.h>
#include <stdlib.h>

static void add_submission(submissions *list, const char *path, const char *problem) {
    submission added = {.problem = problem};
    buffer_put(&added.path, path);
    list->at = need(realloc(list->at, (list->count + 1) * sizeof *list->at));
    list->at[list->count++] = added;
}

void free_submissions(submissions *submissions) {
    for (size_t i = 0; i < submissions->count; i++) buffer_free(&submissions->at[i].path);
    free(submissions->at);
}

/* Packages that were installed beside the solutions have files such as link.js and blocks.py. */
static bool is_installed_package(const char *path) {
    return strstr(path, "node_modules/") || strstr(path, "site-packages/");
}

static void add_sources_in(const char *folder, text_list *sources) {
    text_list files = {0};
    list_files(folder, &files);
    for (size_t i = 0; i < files.count; i++)
        if (is_source_file(files.at[i]) && !is_installed_package(files.at[i]))
            add_text(sources, files.at[i]);
    free_texts(&files);
}

static int refuse_sourceless(const command *command) {
    if (command->operand_count > 1)
        return complain(EXIT_USAGE, "there is no .c, .cpp, .py, .java or .js file among these");
    return complain(EXIT_USAGE, "%s holds no .c, .cpp, .py, .java or .js file",
                    command->operands[0]);
}

static void gather_folder(submissions *found, const char *folder, const own_files *own) {
    text_list sources = {0};
    add_sources_in(folder, &sources);
    for (size_t i = 0; i < sources.count; i++)
        if (!is_own_program(own, sources.at[i])) add_submission(found, sources.at[i], NULL);
    free_texts(&sources);
}

int gather_all(submissions *found, const command *command, const own_files *own) {
    for (size_t i = 0; i < command->operand_count; i++) {
        const char *path = command->operands[i];
        if (is_folder(path))
            gather_folder(found, path, own);
        else
            add_submission(found, path, NULL);
    }
    return found->count > 0 ? EXIT_OK : refuse_sourceless(command);
}

/* A wildcard brings README.md and the like, so what is no source is passed over. */
static void add_sources_at(submissions *found, const char *path, text_list *sources) {
    if (is_folder(path)) {
        add_sources_in(path, sources);
    } else if (!path_exists(path)) {
        complain(EXIT_USAGE, "%s: %-s", path, describe_errno(ENOENT));
        found->has_missing_path = true;
    } else if (is_source_file(path)) {
        add_text(sources, path);
    }
}

static void sort_out(submissions *found, const text_list *sources) {
    catalogue catalogue = load_catalogue();
    for (size_t i = 0; i < sources->count; i++) {
        told_problem told = problem_of_path(&catalogue, sources->at[i]);
        const char *problem = settled_name(&told.candidates);
        if (problem) {
            add_submission(found, sources->at[i], problem);
            continue;
        }
        if (told.candidates.count > 0) refuse_ambiguous(sources->at[i], &told.candidates);
        found->unknown_count++;
    }
    free_catalogue(&catalogue);
}

static int refuse_all_unknown(const submissions *found, const command *command) {
    report_unknown(found);
    complain(EXIT_USAGE,
             "no file is left to judge; if they all solve one puzzle, name that first, as in '%s'",
             "gridwit stress boj-7576 homework/");
    return show_other_ways(command->verb, &(told_problem){0}, NULL);
}

int gather_by_paths(submissions *found, const command *command) {
    text_list sources = {0};
    for (size_t i = 0; i < command->operand_count; i++)
        add_sources_at(found, command->operands[i], &sources);
    sort_out(found, &sources);
    free_texts(&sources);
    if (found->count > 0) return EXIT_OK;
    if (found->unknown_count > 0) return refuse_all_unknown(found, command);
    return found->has_missing_path ? EXIT_USAGE : refuse_sourceless(command);
}

void report_unknown(const submissions *submissions) {
    size_t count = submissions->unknown_count;
    if (count == 0) return;
    complain(EXIT_OK,
             GW_PLURAL(count,
                       "%zu file of an unknown problem was left out; give it alone to see how it "
                       "can be judged",
                       "%zu files of unknown problems were left out; give one alone to see how it "
                       "can be judged"),
             count);
}
