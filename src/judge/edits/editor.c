#include "judge/edits/editor.h"

#include <stdarg.h>
#include <stdio.h>

gw_slice gw_line_around(const gw_code *code, const char *at) {
    gw_slice line = {at, at};
    while (line.at > code->source.at && line.at[-1] != '\n') line.at--;
    while (line.end < code->source.end && *line.end != '\n' && *line.end != '\r') line.end++;
    return line;
}

static gw_status offer_line(gw_editor *e, uint32_t number, gw_slice line, gw_slice piece,
                            const char *replacement) {
    e->from.count = 0;
    e->to.count = 0;
    GW_NEED(gw_append(&e->env, &e->from, line.at, gw_length(line)));
    GW_NEED(gw_append(&e->env, &e->to, line.at, (size_t)(piece.at - line.at)));
    GW_NEED(gw_append(&e->env, &e->to, replacement, strlen(replacement)));
    GW_NEED(gw_append(&e->env, &e->to, piece.end, (size_t)(line.end - piece.end)));
    if (strcmp(e->from.at, e->to.at) == 0) return GW_OK;

    uint64_t hash = number;
    for (size_t i = 0; i < e->to.count; i++) hash = gw_hash_with(hash, e->to.at[i]);
    if (gw_count_of(&e->offered, hash) > 0) return GW_OK;
    GW_NEED(gw_counter_add(&e->env, &e->offered, hash));
    gw_edit edit = {.line = number,
                    .offset = (size_t)(line.at - e->code.source.at),
                    .from = e->from.at,
                    .to = e->to.at};
    return e->sink.take(e->sink.context, &edit) ? GW_OK : GW_END;
}

void gw_offer(gw_editor *e, int rank, const gw_word *word, gw_slice piece, const char *format,
              ...) {
    if (rank != e->rank || e->status != GW_OK) return;
    gw_slice line = gw_line_around(&e->code, word->text.at);
    if (piece.at < line.at || piece.end > line.end) return;
    char replacement[200];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(replacement, sizeof replacement, format, arguments);
    va_end(arguments);
    if (length < (int)sizeof replacement)
        e->status = offer_line(e, word->line, line, piece, replacement);
}

static gw_status list_edits(gw_editor *e) {
    GW_TRY(gw_split_code(&e->env, &e->code));
    for (e->rank = GW_LIKELY; e->rank <= GW_UNLIKELY; e->rank++) {
        for (size_t i = 1; e->status == GW_OK && i < e->code.words.count; i++) {
            const gw_word *word = &e->code.words.at[i];
            if (word->kind == GW_WORD_END) continue;
            if (word[-1].kind == GW_WORD_END || word[-1].line < word->line) gw_edit_line(e, word);
            gw_edit_word(e, word);
        }
    }
    return e->status == GW_END ? GW_OK : e->status;
}

gw_status gw_list_edits(const gw_setup *setup, gw_syntax syntax, const char *source, size_t size,
                        gw_edit_sink sink) {
    if (size > GW_MAX_SOURCE_SIZE) return GW_BAD_INPUT;
    gw_editor *e = gw_env_new(setup, sizeof *e);
    GW_NEED(e);
    e->code = (gw_code){.source = gw_sized(source, size), .syntax = syntax};
    e->sink = sink;
    gw_status status = list_edits(e);
    gw_env_free(e);
    return status;
}
