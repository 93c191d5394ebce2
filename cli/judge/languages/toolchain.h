/* A compiler or an interpreter, as it is installed on this machine.
 *
 * What the PATH has is often only a script that picks the real one, as with pyenv or SDKMAN. Such a
 * script needs the user's home and environment, which no solution may have. So it is asked once,
 * unconfined, where the real one is. Only that is run from then on. */
#ifndef CLI_JUDGE_LANGUAGES_TOOLCHAIN_H
#define CLI_JUDGE_LANGUAGES_TOOLCHAIN_H

#include "problem/online.h"
#include "system/text_list.h"

typedef struct toolchain toolchain;

/* What a language needs, and how to find it. */
typedef struct toolchain_kind {
    const char *tools[3];      /* the first that is installed is used */
    const char *tool_variable; /* by which the user chooses another, or NULL */
    const char *requirement, *debian_package, *winget_package;
    gw_runtime runtime;

    /* Fills a toolchain that has only its command. False, with its answer, if it does not work. */
    bool (*inspect)(toolchain *toolchain, buffer *answer);
} toolchain_kind;

struct toolchain {
    const toolchain_kind *kind;
    buffer name;       /* as the user knows it */
    text_list command; /* its path, and any words that the user gave with it */
    gw_runtime runtime;
    text_list files;     /* that it needs besides the system's, as in a sandbox_plan */
    text_list variables; /* for its environment, as NAME=VALUE */
    toolchain *next;
};

/* `chosen` is the user's command for it, or NULL for the usual one. What is found lasts to the end.
 * EXIT_SYSTEM, with the remedy, if it is missing or does not answer. The temporary folder must be
 * open. */
int find_toolchain(const toolchain_kind *kind, const char *chosen, const toolchain **found);

/* Says what it printed, and the remedy. Returns EXIT_SYSTEM. */
int report_broken_toolchain(const toolchain *broken, const char *log);

/* For a language's inspect(). Runs the command with these words, up to a NULL, and gives all that
 * it printed. False if it fails. */
bool ask_toolchain(const toolchain *asked, const char *const *words, buffer *answer);

/* From an answer: the rest of the line that has the label. Empty if there is none. */
buffer value_after(const buffer *answer, const char *label);

/* From now on, the program is run whose path is the value after that label and then `ending`. False
 * if the answer has no such value. */
bool use_executable(toolchain *toolchain, const buffer *answer, const char *label,
                    const char *ending);

/* Lets it read the programs and libraries below a prefix such as /usr, or the prefix that holds a
 * program. */
void add_installation(toolchain *toolchain, const char *prefix);
void add_installation_of(toolchain *toolchain, const char *program);

#endif
