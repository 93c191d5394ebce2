/* Lists small edits, rank by rank. Each rule goes over the whole source once for each rank, and
 * offers all of its edits; those of another rank are dropped. */
#ifndef GW_JUDGE_EDITS_EDITOR_H
#define GW_JUDGE_EDITS_EDITOR_H

#include "core/counter.h"
#include "judge/edits/tokens.h"

enum { GW_LIKELY = 1, GW_POSSIBLE, GW_UNLIKELY };

typedef struct gw_editor {
    gw_env env;
    gw_code code;
    int rank;
    gw_edit_sink sink;
    gw_status status; /* once it is not GW_OK, nothing more is offered */
    gw_counter offered;
    gw_chars from, to;
} gw_editor;

/* Offers to replace a piece of one line, which starts at or before that token. */
void gw_offer(gw_editor *editor, int rank, const gw_word *word, gw_slice piece, const char *format,
              ...) GW_PRINTF(5);

/* For "%.*s". */
#define GW_SHOWN(slice) (int)gw_length(slice), (slice).at

gw_slice gw_line_around(const gw_code *code, const char *at);

/* words.c: edits of the token and those just after it. */
void gw_edit_word(gw_editor *editor, const gw_word *word);

/* lines.c: edits of the whole line that starts with the token. */
void gw_edit_line(gw_editor *editor, const gw_word *first);

#endif
