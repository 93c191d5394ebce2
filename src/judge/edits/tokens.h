/* A solution's source as tokens. This is no parser: it knows just enough of C, C++, Java,
 * JavaScript and Python to leave alone what is no use changing. */
#ifndef GW_JUDGE_EDITS_TOKENS_H
#define GW_JUDGE_EDITS_TOKENS_H

#include "core/env.h"
#include "core/error.h"

#include <gridwit/edits.h>

typedef enum gw_word_kind {
    GW_WORD_END, /* of the source, and in Python of a statement */
    GW_WORD_NAME,
    GW_WORD_KEYWORD,
    GW_WORD_NUMBER, /* with its minus sign, if it has one */
    GW_WORD_STRING,
    GW_WORD_SIGN,
    GW_WORD_TYPE /* any token between the angle brackets of a type */
} gw_word_kind;

typedef struct gw_word {
    gw_word_kind kind;
    gw_slice text;
    uint32_t line;  /* from 1 */
    uint32_t block; /* the innermost braces around it; 0 is the file */
    uint32_t depth; /* of round and square brackets */
} gw_word;

typedef struct gw_code {
    gw_slice source;
    gw_syntax syntax;
    GW_ARRAY(gw_word) words; /* with a GW_WORD_END before the first and after the last */
    gw_u32s outer_blocks;    /* of each block */
} gw_code;

gw_status gw_split_code(gw_env *env, gw_code *code);

bool gw_word_is(const gw_word *word, const char *text);

/* The texts end in NULL. */
bool gw_word_is_among(const gw_word *word, const char *const *texts);
#define GW_WORD_IN(word, ...) gw_word_is_among(word, (const char *const[]){__VA_ARGS__, NULL})

/* From an opening bracket to its partner, or to the end. */
const gw_word *gw_partner_of(const gw_word *opener);

/* The last token of the operand that starts at a name, as in `a.b[i](x)`. */
const gw_word *gw_end_of_operand(const gw_word *name);

/* names.c. How likely it is that one name was typed for another, as a rank from 1; or 0. */
int gw_likeness(gw_slice a, gw_slice b);

/* Whether a name that was used at `use` is likely to be known at `place` too. */
bool gw_is_in_scope(const gw_code *code, const gw_word *use, const gw_word *place);

#endif
