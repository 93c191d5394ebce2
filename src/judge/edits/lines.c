/* Edits of a whole statement: leaving it out, and in Python moving it to another block. */
#include "judge/edits/editor.h"

static gw_slice indentation_of(const gw_editor *editor, const gw_code_token *first) {
    return (gw_slice){gw_line_around(editor->code, first->text.at).at, first->text.at};
}

/* NULL if there is none. */
static const gw_code_token *statement_before(const gw_editor *editor, const gw_code_token *first) {
    if (first - 1 == editor->code->tokens.at) return NULL;
    const gw_code_token *token = first - 2;
    while (token[-1].kind != GW_CODE_END) token--;
    return token;
}

/* It can join the end of any block that is open above it. Most of the others would not compile. */
static void change_indentation(gw_editor *editor, const gw_code_token *first) {
    gw_slice own = indentation_of(editor, first);
    size_t least = SIZE_MAX;
    for (const gw_code_token *above = statement_before(editor, first); above && least > 0;
         above = statement_before(editor, above)) {
        gw_slice other = indentation_of(editor, above);
        if (gw_length(other) >= least) continue;
        least = gw_length(other);
        gw_offer(editor, GW_LIKELY, first, own, "%.*s", GW_SHOWN(other));
    }
}

void gw_edit_line(gw_editor *editor, const gw_code_token *first) {
    const gw_code_token *last = gw_last_of_line(first);
    gw_slice statement = {first->text.at, last->text.end};
    bool is_simple = first->kind == GW_CODE_NAME ||
                     GW_TOKEN_IS_ANY(first, "if", "break", "continue", "return", "++", "--");
    if (editor->code->syntax != GW_PYTHON_SYNTAX) {
        bool is_declaration = first->kind == GW_CODE_NAME && first[1].kind == GW_CODE_NAME;
        if (is_simple && !is_declaration && gw_token_is(last, ";"))
            gw_offer(editor, GW_POSSIBLE, first, statement, ";");
        return;
    }
    bool is_whole = first[-1].kind == GW_CODE_END && last[1].kind == GW_CODE_END;
    if (!is_whole || !is_simple || gw_token_is(last, ":")) return;
    change_indentation(editor, first);
    gw_offer(editor, GW_POSSIBLE, first, statement, "pass");
}
