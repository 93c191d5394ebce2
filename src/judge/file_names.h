/* Names of files that the command and the page both know. Each is the items of an array. */
#ifndef GW_JUDGE_FILE_NAMES_H
#define GW_JUDGE_FILE_NAMES_H

/* Of each language's sources. The first is the usual one. */
#define GW_C_EXTENSIONS ".c"
#define GW_CPP_EXTENSIONS ".cpp", ".cc", ".cxx", ".c++", ".C"
#define GW_JAVA_EXTENSIONS ".java"
#define GW_JAVASCRIPT_EXTENSIONS ".js", ".cjs", ".mjs"
#define GW_PYTHON_EXTENSIONS ".py", ".py3"

/* A reference is given its input under these too. Many keep a solution that reads a file, and a
 * reference is never sent to a judge. */
#define GW_LOCAL_INPUT_NAMES "input.txt", "in.txt", "sample_input.txt"

#endif
