/* The words of a description, one at a time. */
#ifndef GW_INPUT_TOKENS_H
#define GW_INPUT_TOKENS_H

#include "input/description.h"

typedef enum gw_token_kind {
    GW_TOKEN_NAME,
    GW_TOKEN_NUMBER,
    GW_TOKEN_EXPONENT, /* such as ^9 */
    GW_TOKEN_STRING,
    GW_TOKEN_SIGN, /* punctuation, such as .. or <= */
    GW_TOKEN_LINE_END,
    GW_TOKEN_TEXT_END,
    GW_TOKEN_FAULT /* the error has been described */
} gw_token_kind;

typedef struct gw_token {
    gw_token_kind kind;
    gw_slice text;
    gw_place place;
    int64_t number;
    bool may_be_list; /* the number has commas, and they could also part several */
    char string[128]; /* a name or a sign as plain ASCII has it, or what stands between quotes */
} gw_token;

typedef struct gw_tokens {
    gw_token next;         /* not yet taken */
    gw_slice rest;         /* after it */
    gw_place place;        /* of the rest */
    const char *taken_end; /* of the token that was taken last */
    gw_error *error;
} gw_tokens;

void gw_start_tokens(gw_tokens *tokens, gw_slice text, gw_error *error);

/* Moves on. The end of the text and a fault are never passed. */
gw_token gw_take_token(gw_tokens *tokens);

/* Reads the next token, a number, again: now it ends at its first comma. */
void gw_split_number(gw_tokens *tokens);

/* GW_BAD_INPUT if a token of the rest of this line is faulty. */
gw_status gw_require_sound_line(const gw_tokens *tokens);

/* Whether the next token is this name or sign. */
bool gw_next_is(const gw_tokens *tokens, const char *word);

/* Whether the one after it is. */
bool gw_second_is(const gw_tokens *tokens, const char *word);

bool gw_is_at_line_end(const gw_tokens *tokens);

/* Whether the test holds before the next token, or before a later one of this line. */
bool gw_line_has(const gw_tokens *tokens, bool (*test)(const gw_tokens *tokens));

/* Takes the next token if it is this name or sign. */
bool gw_accept(gw_tokens *tokens, const char *word);
gw_status gw_expect(gw_tokens *tokens, const char *word);

/* Some of a line, to be quoted in a message: it is cut between characters, and has plain spaces. */
void gw_quote_tokens(gw_slice text, char quoted[GW_QUOTE_SIZE]);

/* Refuses the next token: "expected `wanted`, got ...". `wanted` is a term. */
gw_status gw_refuse_token(const gw_tokens *tokens, const char *wanted);

#endif
