#include "text/files.h"

#include "system/report.h"
#include "text/encoding.h"

#include <errno.h>
#include <string.h>

enum { MOST_REMEMBERED = 64 };

static int stdout_errno;

/* The last files that were read, so that none is overwritten by mistake. */
static file_info inputs[MOST_REMEMBERED];
static size_t input_count;

bool write_stdout(const char *bytes, size_t size) {
    if (size > 0) clear_progress();
    if (stdout_errno != 0) return false;
    if (write_all(STANDARD_OUTPUT, bytes, size)) return true;
    stdout_errno = errno;
    return false;
}

bool print_buffer(buffer *text) {
    bool is_written = write_stdout(text->bytes, text->size);
    buffer_clear(text);
    return is_written;
}

int finish_stdout(int code) {
    clear_progress();
    /* Some file systems only admit to being full here. */
    if (stdout_errno == 0 && !close_file(STANDARD_OUTPUT) && errno != EBADF) stdout_errno = errno;
    if (stdout_errno == 0) return code;
    if (stdout_errno == EPIPE) return EXIT_CLOSED_PIPE;
    return complain(EXIT_SYSTEM, "cannot write the output: %-s", describe_errno(stdout_errno));
}

bool is_dash(const char *path) {
    return strcmp(path, "-") == 0;
}

const char *display_name(const char *path) {
    return is_dash(path) ? "<stdin>" : path;
}

static int refuse_file(const char *path, int cause) {
    return complain(EXIT_USAGE, "%s: %-s", display_name(path), describe_errno(cause));
}

int open_for_reading(const char *path, int *fd) {
    *fd = is_dash(path) ? STANDARD_INPUT : open_file(path);
    if (*fd < 0) return refuse_file(path, errno);
    file_info info = info_of_open_file(*fd);
    if (info.kind == FOLDER) {
        stop_reading(*fd);
        return refuse_file(path, EISDIR);
    }
    if (info.kind == PLAIN_FILE) {
        inputs[input_count % MOST_REMEMBERED] = info;
        input_count++;
    }
    return EXIT_OK;
}

void stop_reading(int fd) {
    if (fd != STANDARD_INPUT) close_file(fd);
}

int read_file(const char *path, buffer *into) {
    int fd;
    int code = open_for_reading(path, &fd);
    if (code != EXIT_OK) return code;
    if (!read_all(fd, into, SIZE_MAX)) code = refuse_file(path, errno);
    stop_reading(fd);
    return code;
}

bool read_if_possible(const char *path, buffer *into) {
    int fd = open_file(path);
    if (fd < 0) return false;
    bool is_read = read_all(fd, into, SIZE_MAX);
    close_file(fd);
    return is_read;
}

int read_text(const char *path, buffer *into) {
    int code = read_file(path, into);
    if (code == EXIT_OK) decode_text(into, display_name(path));
    return code;
}

static bool is_same_file(file_info a, file_info b) {
    return a.kind == PLAIN_FILE && b.kind == PLAIN_FILE && a.device == b.device &&
           a.number == b.number;
}

bool is_same_path(const char *a, const char *b) {
    return b && is_same_file(info_of_path(a), info_of_path(b));
}

buffer path_in_folder(const char *folder, const char *name) {
    char last = folder[strlen(folder) - 1];
    bool has_slash = last == '/' || (ON_WINDOWS && last == '\\');
    buffer path = {0};
    buffer_printf(&path, "%s%s%s", folder, has_slash ? "" : "/", name);
    return path;
}

void list_files(const char *folder, text_list *paths) {
    text_list names = {0};
    if (!list_names(folder, &names)) refuse_file(folder, errno);
    for (size_t i = 0; i < names.count; i++) {
        if (names.at[i][0] == '.') continue;
        buffer path = path_in_folder(folder, names.at[i]);
        file_kind kind = info_of_path(path.bytes).kind;
        if (kind == FOLDER && !is_link(path.bytes)) list_files(path.bytes, paths);
        if (kind == PLAIN_FILE) add_text(paths, path.bytes);
        buffer_free(&path);
    }
    free_texts(&names);
}

static bool is_input(const char *path) {
    file_info file = info_of_path(path);
    for (size_t i = 0; i < MOST_REMEMBERED; i++)
        if (is_same_file(file, inputs[i])) return true;
    return false;
}

void allow_rewriting(const char *path) {
    file_info file = info_of_path(path);
    for (size_t i = 0; i < MOST_REMEMBERED; i++)
        if (is_same_file(file, inputs[i])) inputs[i].kind = NO_FILE;
}

int write_file(const char *path, const buffer *text) {
    if (is_dash(path)) return write_stdout(text->bytes, text->size) ? EXIT_OK : EXIT_SYSTEM;
    if (is_input(path))
        return complain(EXIT_USAGE, "%s is an input of this command; choose another name", path);
    if (write_whole_file(path, text->bytes, text->size)) return EXIT_OK;
    if (errno == EPIPE) return EXIT_CLOSED_PIPE;
    bool is_bad_path = errno == ENOENT || errno == ENOTDIR || errno == EISDIR || errno == EACCES;
    return complain(is_bad_path ? EXIT_USAGE : EXIT_SYSTEM, "cannot write %s: %-s", path,
                    describe_errno(errno));
}

int read_utf8_file(const char *path, buffer *text) {
    int code = read_text(path, text);
    if (code != EXIT_OK || strlen(buffer_text(text)) == text->size) return code;
    return complain(EXIT_USAGE, "%s: save the file as UTF-8", display_name(path));
}
