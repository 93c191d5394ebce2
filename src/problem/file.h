/* A problem.txt: all that a problem says, as opposed to what it computes. gridwit's own problems
 * and a user's have the same kind of file, which docs/problem-files.md defines. */
#ifndef GW_PROBLEM_FILE_H
#define GW_PROBLEM_FILE_H

#include "core/env.h"
#include "core/error.h"

#include <gridwit/problem.h>

typedef enum gw_sentence_kind {
    GW_CAPTION, /* of a frame */
    GW_REFUSAL, /* of an input that the solver does not take */
    GW_MISTAKE
} gw_sentence_kind;

/* One that the problem's code asks for by its name. */
typedef struct gw_named_sentence {
    gw_sentence_kind kind;
    const char *name;
    gw_words words;
} gw_named_sentence;

/* What to say of an input that breaks a `with` line. */
typedef struct gw_promise {
    uint64_t line; /* of the description */
    gw_words words;
} gw_promise;

/* All zero is empty. Its texts last until it is read again. */
typedef struct gw_problem_file {
    gw_problem_info about; /* the part that a file states */
    GW_ARRAY(gw_named_sentence) sentences;
    GW_ARRAY(gw_promise) promises;

    GW_ARRAY(gw_meaning) key;
    GW_ARRAY(gw_answered_sample) samples;
    GW_ARRAY(gw_place) description_lines; /* where in the file each of them starts */
    GW_ARRAY(gw_place) sample_places;
    gw_chars texts, all_samples;
} gw_problem_file;

void gw_clear_problem_file(gw_problem_file *file);

/* Whether the text is meant as one, of any version. If not, it may be a bare description. */
bool gw_is_problem_file(gw_slice text);

/* GW_BAD_INPUT, with the line, the column and the cause, for a faulty file. Its description is left
 * as text. */
gw_status gw_read_problem_file(gw_env *env, gw_slice text, gw_problem_file *file, gw_error *error);

/* These move an error's place to the file, from the description or from a sample. */
void gw_place_in_file(const gw_problem_file *file, gw_error *error);
void gw_place_in_sample(const gw_problem_file *file, size_t index, gw_error *error);

/* NULL if the file lacks it. */
const gw_words *gw_find_sentence(const gw_problem_file *file, gw_sentence_kind kind,
                                 const char *name);

#endif
