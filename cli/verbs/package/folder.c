/* A package is built in a temporary folder and then renamed, so it appears whole or not at all. */
#include "verbs/package/package.h"

#include "judge/languages/language.h"
#include "text/files.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { LIBRARY_KIBIBYTES = 4096 };

static void make_folders_of(buffer *path, size_t existing_length) {
    for (size_t i = existing_length + 1; i < path->size; i++) {
        if (path->bytes[i] != '/') continue;
        path->bytes[i] = '\0';
        create_folder(path->bytes);
        path->bytes[i] = '/';
    }
}

static void save(package *package, const char *folder, const char *name, const char *text,
                 bool is_script) {
    obey_interruption();
    if (package->code != EXIT_OK) return;
    buffer path = {0};
    buffer_printf(&path, "%s/%s/%s", package->root.bytes, folder, name);
    make_folders_of(&path, package->root.size);
    bool is_saved = write_whole_file(path.bytes, text, strlen(text));
    if (is_saved && is_script) is_saved = make_executable(path.bytes);
    if (!is_saved)
        package->code =
            complain(EXIT_SYSTEM, "cannot write %s: %-s", path.bytes, describe_errno(errno));
    buffer_free(&path);
}

void save_text(package *package, const char *folder, const char *name, const char *text) {
    save(package, folder, name, text, false);
}

void save_script(package *package, const char *folder, const char *name, const char *text) {
    save(package, folder, name, text, true);
}

/* The last part of its path. */
static buffer name_of_folder(const char *folder) {
    buffer path = absolute_path(folder);
    if (path.size == 0) buffer_put(&path, folder);
    if (ON_WINDOWS) buffer_replace(&path, "\\", "/");
    while (path.size > 1 && path.bytes[path.size - 1] == '/') path.bytes[--path.size] = '\0';
    const char *slash = strrchr(path.bytes, '/');
    buffer name = {0};
    buffer_put_printable(&name, slash ? slash + 1 : path.bytes, false);
    buffer_free(&path);
    return name;
}

/* A UUID of version 8, which is free in form. The same problem in a folder of the same name keeps
 * it, so that a judge takes a package that is written again for an update. */
static void put_uuid(buffer *text, const package *package, const char *name) {
    buffer identity = {0};
    buffer_printf(&identity, "%s\n%s\n", name,
                  package->about->name ? package->about->name : package->about->description);
    put_rule_options(&identity, &package->command->rules);
    uint64_t first = hash_text(identity.bytes);
    buffer_printf(&identity, "%" PRIx64, first);
    uint64_t second = hash_text(identity.bytes);
    buffer_printf(text, "%08x-%04x-8%03x-a%03x-%012" PRIx64, (unsigned)(first >> 32),
                  (unsigned)(first >> 16 & 0xFFFF), (unsigned)(first & 0xFFF),
                  (unsigned)(second >> 52), second & UINT64_C(0xFFFFFFFFFFFF));
    buffer_free(&identity);
}

static void save_settings(package *package, const char *name, bool submits_library) {
    uint64_t mebibytes =
        package->harness.mebibytes > 0 ? package->harness.mebibytes : package->about->mebibytes;
    buffer text = {0};
    buffer_put(&text, "uuid: ");
    put_uuid(&text, package, name);
    buffer_put(&text, "\nvalidation: custom\n");
    if (mebibytes > 0 || submits_library) buffer_put(&text, "limits:\n");
    if (mebibytes > 0) buffer_printf(&text, "  memory: %" PRIu64 "\n", mebibytes);
    if (submits_library) buffer_printf(&text, "  code: %d\n", LIBRARY_KIBIBYTES);
    save_text(package, ".", "problem.yaml", text.bytes);
    buffer_free(&text);
}

double package_seconds(const package *package) {
    if (package->harness.seconds > 0) return package->harness.seconds;
    const language *accepted = package->harness.oracle.reference.language;
    return gw_seconds_allowed(package->about, accepted ? accepted->toolchain.runtime : GW_NATIVE);
}

/* The legacy problem.yaml has no key for it. Kattis's tools put the first file into the statement,
 * and DOMjudge imports the second. */
static void save_time_limit(package *package) {
    buffer text = {0};
    buffer_printf(&text, "%g\n", package_seconds(package));
    save_text(package, ".", ".timelimit", text.bytes);
    buffer_clear(&text);
    buffer_printf(&text, "timelimit = %g\n", package_seconds(package));
    save_text(package, ".", "domjudge-problem.ini", text.bytes);
    buffer_free(&text);
}

/* False if a wrong solution passes every test. */
static bool fill(package *package, const char *name) {
    judge_wrong_solutions(package);
    if (package->code == EXIT_OK) save_tests(package);
    if (package->code != EXIT_OK) return true;
    save_statements(package, name);
    save_validators(package);
    bool submits_library = save_accepted_submission(package);
    save_settings(package, name, submits_library);
    save_time_limit(package);
    return save_wrong_solutions(package);
}

static int refuse_folder(const char *folder) {
    return complain(EXIT_USAGE, "cannot make %s: %-s", folder, describe_errno(errno));
}

static int require_empty(const char *folder) {
    text_list names = {0};
    if (!list_names(folder, &names)) return errno == ENOENT ? EXIT_OK : refuse_folder(folder);
    bool is_empty = names.count == 0;
    free_texts(&names);
    if (is_empty) return EXIT_OK;
    errno = ENOTEMPTY;
    return refuse_folder(folder);
}

static bool move_contents(const char *from, const char *to) {
    text_list names = {0};
    bool is_moved = list_names(from, &names);
    for (size_t i = 0; is_moved && i < names.count; i++) {
        buffer source = {0};
        buffer target = {0};
        buffer_printf(&source, "%s/%s", from, names.at[i]);
        buffer_printf(&target, "%s/%s", to, names.at[i]);
        is_moved = rename_path(source.bytes, target.bytes);
        buffer_free(&source);
        buffer_free(&target);
    }
    free_texts(&names);
    return is_moved;
}

/* An empty folder is filled and not replaced, since it may be where the user's shell is. */
static int put_in_place(const char *root, const char *folder) {
    bool is_in_place = false;
    if (path_exists(folder))
        is_in_place = move_contents(root, folder);
    else
        is_in_place = make_executable(root) && rename_path(root, folder);
    if (is_in_place) return EXIT_OK;
    return refuse_folder(folder);
}

/* On the same disk as the folder, so that renaming moves it. */
static int make_root(package *package, const char *folder) {
    size_t length = strlen(folder);
    while (length > 1 && folder[length - 1] == '/') length--;
    buffer_add(&package->root, folder, length);
    buffer_put(&package->root, path_exists(folder) ? "/.package.XXXXXX" : ".XXXXXX");
    if (!create_unique_folder(package->root.bytes)) return refuse_folder(folder);
    add_temporary_folder(package->root.bytes);
    return open_temporary_folder();
}

static void add_notes(const package *package, const char *name) {
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")] != '\0')
        complain(EXIT_OK,
                 "note: Kattis wants a package's name to be only lower-case letters and digits");
    if (!package->about->rules.english)
        complain(EXIT_OK, "note: the statements in problem_statement/ describe only the input; add "
                          "the task and its output");
}

int write_package(const command *command) {
    const char *folder = command->values[OPT_PACKAGE];
    if (require_empty(folder) != EXIT_OK) return EXIT_USAGE;
    package package = {.command = command};
    buffer name = name_of_folder(folder);
    bool defeats_all = true;
    package.code = prepare_harness(&package.harness, command);
    package.about = package.harness.problem.about;
    if (package.code == EXIT_OK && package.harness.oracle.reference.function)
        package.code =
            complain(EXIT_USAGE, "a package's reference must be a program that reads stdin");
    if (package.code == EXIT_OK && lacks_reference(&package.harness))
        package.code = ask_for_reference(command);
    bool will_be_guessed = package.harness.problem.guess && command->generators.count == 0;
    if (package.code == EXIT_OK && !command->problem_name && !package.about->description &&
        !will_be_guessed)
        package.code = complain(EXIT_USAGE, "a package needs a description of the input");
    if (package.code == EXIT_OK) package.code = make_root(&package, folder);
    if (package.code == EXIT_OK) package.code = build_oracle(&package.harness.oracle);
    if (package.code == EXIT_OK) defeats_all = fill(&package, buffer_text(&name));
    if (package.code == EXIT_OK) package.code = put_in_place(package.root.bytes, folder);
    if (package.code == EXIT_OK) add_notes(&package, buffer_text(&name));
    free_wrong_solutions(&package);
    close_harness(&package.harness);
    buffer_free(&package.root);
    buffer_free(&name);
    return package.code == EXIT_OK && !defeats_all ? EXIT_REJECTED : package.code;
}
