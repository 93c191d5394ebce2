/* Cuts program text into the few things that matter to an array, whatever its language. Comments,
 * types and conversions are dropped: `new int[] {`, `[]int{` and `vec![` each open a list, and
 * `list("AB")` and `"AB".toCharArray()` are each a string. */
#ifndef GW_INPUT_READ_LEXER_H
#define GW_INPUT_READ_LEXER_H

#include "input/read/window.h"

typedef enum gw_lexeme_kind {
    GW_LEX_END,
    GW_LEX_OPEN,
    GW_LEX_CLOSE,
    GW_LEX_COMMA,
    GW_LEX_SEMICOLON,
    GW_LEX_SIGN, /* =  ==  =>  ->  :  | */
    GW_LEX_WORD,
    GW_LEX_STRING,
    GW_LEX_LONE_QUOTE
} gw_lexeme_kind;

typedef struct gw_lexeme {
    gw_lexeme_kind kind;
    gw_slice text;    /* of a string, its inside; of an opening bracket, the name before it */
    const char *at;   /* the bracket, or the start of `text` */
    char bracket;     /* in ASCII */
    size_t line_ends; /* between the last lexeme and this one */
    bool follows_tab;
} gw_lexeme;

gw_lexeme gw_take_lexeme(gw_slice *text);

/* The lexeme at `*offset` in the window, which moves past it. It is good until the window moves. */
gw_lexeme gw_peek_lexeme(gw_text_window *window, size_t *offset);

char gw_closer_of(char opener);

/* Whether the lexeme opens a list, and not the arguments of some other function. */
bool gw_opens_list(gw_lexeme lexeme);

static inline bool gw_is_element(gw_lexeme lexeme) {
    return lexeme.kind == GW_LEX_WORD || lexeme.kind == GW_LEX_STRING;
}

/* Whether the lexeme is a round bracket after a name. */
static inline bool gw_opens_call(gw_lexeme lexeme) {
    return lexeme.kind == GW_LEX_OPEN && lexeme.bracket == '(' && gw_length(lexeme.text) > 0;
}

#endif
