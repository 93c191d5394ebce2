/* Standard output, and whole files. Failures are reported here; an `int` is an exit code. */
#ifndef CLI_TEXT_FILES_H
#define CLI_TEXT_FILES_H

#include "system/printable.h"
#include "system/text_list.h"

/* Unbuffered. After a failure nothing more is written, and finish_stdout() gives its code. */
bool write_stdout(const char *bytes, size_t size);
bool print_buffer(buffer *text); /* and clears it */
int finish_stdout(int code);

/* A path of "-" is standard input. */
bool is_dash(const char *path);
const char *display_name(const char *path);
int open_for_reading(const char *path, int *fd);
void stop_reading(int fd);
int read_file(const char *path, buffer *into);
/* The same, but a failure is not reported. */
bool read_if_possible(const char *path, buffer *into);
/* The same, as UTF-8 from whatever encoding Windows has saved it in. */
int read_text(const char *path, buffer *into);
/* The same, for one that is used as a string: it must hold no zero byte. */
int read_utf8_file(const char *path, buffer *text);

bool is_same_path(const char *a, const char *b); /* the second may be NULL */

/* With one slash between them. The folder's name is not empty. */
buffer path_in_folder(const char *folder, const char *name);

/* Adds each file in a folder and the folders below, in the order of their names. It leaves out
 * hidden ones, and links to folders. */
void list_files(const char *folder, text_list *paths);

/* Lets write_file() replace a file that was read in order to be added to. */
void allow_rewriting(const char *path);

/* Whole or not at all. It refuses a read-only file, and one that the command has read. */
int write_file(const char *path, const buffer *text);

#endif
