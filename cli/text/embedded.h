/* Text files that are compiled into the command. CMakeLists.txt says which. */
#ifndef CLI_TEXT_EMBEDDED_H
#define CLI_TEXT_EMBEDDED_H

typedef struct embedded_file {
    const char *name, *text;
} embedded_file;

/* Each table ends in a file with no name. */
extern const embedded_file java_host_files[], javascript_host_files[], native_host_files[],
    python_host_files[];
extern const embedded_file shipped_files[], library_files[], problem_files[], problem_headers[];

/* The file must be in the table. */
const char *embedded_text(const embedded_file *table, const char *name);

/* A file of a problem's folder, or NULL. */
const char *problem_source(const embedded_file *table, const char *problem, const char *name);

/* Into a folder within the temporary one. */
void put_embedded_files(const char *folder, const embedded_file *table);

#endif
