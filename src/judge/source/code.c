#include "judge/source/code.h"

#include <assert.h>

bool gw_token_is(const gw_code_token *token, const char *text) {
    return gw_equals(token->text, text);
}

bool gw_token_holds(const gw_code_token *token, const char *part) {
    return gw_find_text(token->text, part) != NULL;
}

bool gw_is_same_token(const gw_code_token *a, const gw_code_token *b) {
    return gw_is_same_text(a->text, b->text);
}

bool gw_token_is_any(const gw_code_token *token, const char *const *texts) {
    for (; *texts; texts++)
        if (gw_token_is(token, *texts)) return true;
    return false;
}

/* The last token has no text, so this never gets past it. */
bool gw_tokens_are(const gw_code_token *first, const char *const *texts) {
    for (size_t i = 0; texts[i]; i++)
        if (!gw_token_is(first + i, texts[i])) return false;
    return true;
}

bool gw_code_has(const gw_code *code, const char *const *texts) {
    for (const gw_code_token *token = gw_first_token(code); token < gw_last_token(code); token++)
        if (gw_tokens_are(token, texts)) return true;
    return false;
}

const gw_code_token *gw_first_of_line(const gw_code_token *token) {
    assert(token->kind != GW_CODE_END);
    while (!gw_starts_line(token)) token--;
    return token;
}

const gw_code_token *gw_last_of_line(const gw_code_token *token) {
    assert(token->kind != GW_CODE_END);
    while (token[1].kind != GW_CODE_END && token[1].line == token->line) token++;
    return token;
}

bool gw_ends_group(const gw_code_token *token) {
    return token->kind == GW_CODE_END || gw_partner_of(token) < token;
}

const gw_code_token *gw_next_in_group(const gw_code_token *token) {
    assert(!gw_ends_group(token));
    const gw_code_token *last = gw_partner_of(token);
    return last->kind == GW_CODE_END ? last : last + 1;
}

const gw_code_token *gw_find_in_group(const gw_code_token *from, const char *text) {
    for (const gw_code_token *token = from; !gw_ends_group(token); token = gw_next_in_group(token))
        if (gw_token_is(token, text)) return token;
    return NULL;
}

bool gw_ends_head(const gw_code_token *token) {
    const gw_code_token *opener = gw_partner_of(token);
    if (!gw_token_is(token, ")") || opener == token) return false;
    const gw_code_token *keyword = opener - 1;
    if (gw_token_is(keyword, "await")) return gw_token_is(keyword - 1, "for");
    return GW_TOKEN_IS_ANY(keyword, "if", "for", "while", "with") &&
           !GW_TOKEN_IS_ANY(keyword - 1, ".", "#");
}

gw_slice gw_source_line(const gw_code *code, long number) {
    const char *start = code->source.at;
    for (; number > 1 && start < code->source.end; start++)
        if (*start == '\n') number--;
    const char *end = start;
    while (end < code->source.end && *end != '\n') end++;
    return gw_skip_back((gw_slice){start, end}, "\r");
}
