/* Which loop is a sweep over the grid? Loops over rows, columns and directions nest into one sweep.
 * A loop over rounds holds several sweeps, and is a `while` or does not use its variable as a
 * coordinate. The nesting is told by indentation, which serves every language. */
#include "judge/source/trace.h"

static bool is_loop(const gw_code_token *first) {
    return GW_TOKEN_IS_ANY(first, "for", "while", "do");
}

/* A brace on a line of its own may stand as far out as its loop. */
static bool is_further_out(const gw_code_token *token, uint32_t indentation) {
    if (!gw_starts_line(token) || token->indentation >= indentation) return false;
    return !gw_token_is(token, "{") || !gw_starts_line(token + 1);
}

/* The keyword of the innermost loop around that token's line, or NULL. */
static const gw_code_token *loop_around(const gw_code *code, const gw_code_token *inner) {
    uint32_t indentation = inner->indentation;
    for (const gw_code_token *token = inner; token >= gw_first_token(code); token--) {
        if (!is_further_out(token, indentation)) continue;
        if (is_loop(token)) return token;
        indentation = token->indentation;
    }
    return NULL;
}

/* As an index, or as one of several arguments or items. */
static bool is_coordinate(const gw_code_token *use) {
    return GW_TOKEN_IS_ANY(use - 1, "[", ",") || GW_TOKEN_IS_ANY(use + 1, "]", ",");
}

/* The last name before the first `=`, `:` or `in`. */
static const gw_code_token *variable_of(const gw_code_token *loop) {
    const gw_code_token *last = gw_last_of_line(loop);
    const gw_code_token *variable = loop;
    for (const gw_code_token *token = loop; token <= last; token++) {
        if (GW_TOKEN_IS_ANY(token, "=", "<=", ">=", ":", "in")) break;
        if (token->kind == GW_CODE_NAME) variable = token;
    }
    return variable;
}

static bool is_over_rounds(const gw_code *code, const gw_code_token *loop) {
    const gw_code_token *variable = variable_of(loop);
    if (!gw_token_is(loop, "for") || gw_token_is(variable, "_")) return true;
    for (const gw_code_token *token = loop; token < gw_last_token(code); token++) {
        if (token->line == loop->line) continue;
        if (is_further_out(token, loop->indentation + 1)) break;
        if (gw_is_same_token(token, variable) && is_coordinate(token)) return false;
    }
    return true;
}

/* Its `for` may be that of a comprehension. */
static bool has_own_loop(const gw_code_token *first) {
    const gw_code_token *last = gw_last_of_line(first);
    for (const gw_code_token *token = first; token <= last; token++)
        if (gw_token_is(token, "for")) return true;
    return is_loop(first);
}

/* NULL if no token starts on it. */
static const gw_code_token *find_line(const gw_code *code, long line) {
    for (const gw_code_token *token = gw_first_token(code); token < gw_last_token(code); token++)
        if (gw_starts_line(token) && (int64_t)token->line == line) return token;
    return NULL;
}

long gw_sweep_of(const gw_code *code, long line) {
    const gw_code_token *sweep = find_line(code, line);
    if (sweep && !has_own_loop(sweep)) sweep = loop_around(code, sweep);
    if (!sweep) return line;
    const gw_code_token *outer = loop_around(code, sweep);
    for (; outer && !is_over_rounds(code, outer); outer = loop_around(code, outer)) sweep = outer;
    return (long)sweep->line;
}
