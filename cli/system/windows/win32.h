/* What the Windows files behind system.h share.
 *
 * gridwit.manifest makes UTF-8 the code page of the process. So the arguments, the environment and
 * all the functions that end in A are in UTF-8, and no path needs converting. */
#ifndef CLI_SYSTEM_WINDOWS_WIN32_H
#define CLI_SYSTEM_WINDOWS_WIN32_H

#include "system/platform.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* files.c. Others may read, write and delete the file meanwhile, as they may on POSIX. */
HANDLE open_shared(const char *path, DWORD access, DWORD creation);

/* files.c: that of a descriptor of the C runtime. */
HANDLE handle_of(int fd);

/* files.c. Sets errno from the last error of Windows, and returns false. */
bool fail_with_errno(void);

/* sandbox.c. The token that a confined program runs under, and attributes for an object that such a
 * program is to write to. */
HANDLE token_of(const sandbox *sandbox);
SECURITY_ATTRIBUTES *attributes_for_confined(void);

/* terminal.c */
void start_console(void);
void restore_console(void);
bool is_console(int fd);
/* Typed text, as UTF-8. */
ptrdiff_t read_console(int fd, char *bytes, size_t size);

/* text.c */
bool add_utf16(buffer *to, const wchar_t *units, size_t count);

/* command_line.c: the words as one line, which the program will split into the same words. */
buffer join_words(const char *const *words);

/* job.c. A job holds a process and all that it starts. They end when its last handle is closed,
 * which also happens if the command is killed. */
HANDLE create_job(void);
tree_usage measure_job(HANDLE job);
/* Returns once they have gone, so that their files can be removed. */
void end_job(HANDLE job);

#endif
