/* One call from JavaScript: a verb and its arguments as strings, and a reply in JSON. */
#ifndef WASM_CALL_H
#define WASM_CALL_H

#include "json.h"

#define TRY(call)                                                                                  \
    do {                                                                                           \
        gw_status tried = (call);                                                                  \
        if (tried != GW_OK) return tried;                                                          \
    } while (0)

typedef struct call {
    const char *next, *end; /* arguments, each ended by a NUL */
    gw_rules rules;
    gw_error error;
    gw_board *board;
    gw_solver *solver;
    gw_story *story;
    gw_game *game;
} call;

const char *take_text(call *c);
int64_t take_number(call *c);
gw_status take_board(call *c);

/* game.c */
gw_status start_game(call *c);
gw_status continue_game(call *c);

#endif
