#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int stdout_errno;

bool write_all(int fd, const char *bytes, size_t size) {
    while (size) {
        ssize_t written = write(fd, bytes, size);
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) return false;
        bytes += written;
        size -= (size_t)written;
    }
    return true;
}

bool write_stdout(const char *bytes, size_t size) {
    if (size) clear_progress();
    if (!stdout_errno && !write_all(STDOUT_FILENO, bytes, size)) stdout_errno = errno;
    return !stdout_errno;
}

bool print_buffer(buffer *text) {
    bool written = write_stdout(text->bytes, text->size);
    buffer_clear(text);
    return written;
}

int finish_stdout(int code) {
    clear_progress();
    /* Some file systems only admit to being full here. */
    if (!stdout_errno && close(STDOUT_FILENO) != 0 && errno != EBADF) stdout_errno = errno;
    if (!stdout_errno) return code;
    return complain(EXIT_SYSTEM, "cannot write the output: %s", strerror(stdout_errno));
}

const char *display_name(const char *path) {
    return strcmp(path, "-") ? path : "<stdin>";
}

int open_for_reading(const char *path, int *fd) {
    *fd = strcmp(path, "-") ? open(path, O_RDONLY | O_CLOEXEC) : dup(STDIN_FILENO);
    struct stat about;
    if (*fd >= 0 && fstat(*fd, &about) == 0 && S_ISDIR(about.st_mode)) {
        close(*fd);
        *fd = -1;
        errno = EISDIR;
    }
    return *fd >= 0 ? EXIT_OK : complain(EXIT_USAGE, "%s: %s", display_name(path), strerror(errno));
}

bool read_all(int fd, buffer *into, size_t limit) {
    char chunk[1 << 16];
    while (limit) {
        ssize_t got = read(fd, chunk, limit < sizeof chunk ? limit : sizeof chunk);
        if (got < 0 && errno == EINTR) continue;
        if (got <= 0) return got == 0;
        buffer_add(into, chunk, (size_t)got);
        limit -= (size_t)got;
    }
    return true;
}

int read_file(const char *path, buffer *into) {
    int fd, code = open_for_reading(path, &fd);
    if (code) return code;
    if (!read_all(fd, into, SIZE_MAX))
        code = complain(EXIT_USAGE, "%s: %s", display_name(path), strerror(errno));
    close(fd);
    return code;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *walk) {
    (void)about, (void)kind, (void)walk;
    (void)remove(path);
    return 0;
}

void remove_tree(const char *path) {
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static bool fill_and_close(int fd, const buffer *text) {
    bool written = write_all(fd, text->bytes, text->size);
    return close(fd) == 0 && written;
}

static bool replace_file(const char *path, mode_t mode, const buffer *text) {
    buffer temporary = {0};
    buffer_printf(&temporary, "%s.XXXXXX", path);
    int fd = mkstemp(temporary.bytes);
    if (fd >= 0) (void)fchmod(fd, mode);
    bool written = fd >= 0 && fill_and_close(fd, text) && rename(temporary.bytes, path) == 0;
    int cause = errno;
    if (!written && fd >= 0) unlink(temporary.bytes);
    buffer_free(&temporary);
    errno = cause;
    return written;
}

int write_file(const char *path, const buffer *text) {
    if (!strcmp(path, "-")) return write_stdout(text->bytes, text->size) ? EXIT_OK : EXIT_SYSTEM;
    mode_t mask = umask(0);
    umask(mask);
    struct stat old;
    bool exists = stat(path, &old) == 0, written;
    if (exists && !S_ISREG(old.st_mode)) { /* a device or a pipe is written to, not replaced */
        int fd = open(path, O_WRONLY);
        written = fd >= 0 && fill_and_close(fd, text);
    } else {
        char *target = exists ? realpath(path, NULL) : NULL;
        written =
            replace_file(target ? target : path, exists ? old.st_mode & 0777 : 0666 & ~mask, text);
        free(target);
    }
    if (written) return EXIT_OK;
    bool bad_path = errno == ENOENT || errno == ENOTDIR || errno == EISDIR || errno == EACCES;
    return complain(bad_path ? EXIT_USAGE : EXIT_SYSTEM, "cannot write %s: %s", path,
                    strerror(errno));
}
