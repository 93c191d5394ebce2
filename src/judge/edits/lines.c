/* Edits of a whole statement: leaving it out, and in Python moving it to another block. */
#include "judge/edits/editor.h"

static const gw_word *last_of_line(const gw_word *word) {
    while (word[1].kind != GW_WORD_END && word[1].line == word->line) word++;
    return word;
}

static gw_slice indentation_of(const gw_editor *e, const gw_word *first) {
    return (gw_slice){gw_line_around(&e->code, first->text.at).at, first->text.at};
}

/* NULL if there is none. */
static const gw_word *statement_before(const gw_editor *e, const gw_word *first) {
    if (first - 1 == e->code.words.at) return NULL;
    const gw_word *word = first - 2;
    while (word[-1].kind != GW_WORD_END) word--;
    return word;
}

/* It can join the end of any block that is open above it. Most of the others would not compile. */
static void change_indentation(gw_editor *e, const gw_word *first) {
    gw_slice own = indentation_of(e, first);
    size_t least = SIZE_MAX;
    for (const gw_word *above = statement_before(e, first); above && least > 0;
         above = statement_before(e, above)) {
        gw_slice other = indentation_of(e, above);
        if (gw_length(other) >= least) continue;
        least = gw_length(other);
        gw_offer(e, GW_LIKELY, first, own, "%.*s", GW_SHOWN(other));
    }
}

void gw_edit_line(gw_editor *e, const gw_word *first) {
    const gw_word *last = last_of_line(first);
    gw_slice statement = {first->text.at, last->text.end};
    bool is_simple = first->kind == GW_WORD_NAME ||
                     GW_WORD_IN(first, "if", "break", "continue", "return", "++", "--");
    if (e->code.syntax != GW_PYTHON_SYNTAX) {
        bool is_declaration = first->kind == GW_WORD_NAME && first[1].kind == GW_WORD_NAME;
        if (is_simple && !is_declaration && gw_word_is(last, ";"))
            gw_offer(e, GW_POSSIBLE, first, statement, ";");
        return;
    }
    bool is_whole = first[-1].kind == GW_WORD_END && last[1].kind == GW_WORD_END;
    if (!is_whole || !is_simple || gw_word_is(last, ":")) return;
    change_indentation(e, first);
    gw_offer(e, GW_POSSIBLE, first, statement, "pass");
}
