/* Splits a source into tokens, roughly, in any of the languages. It need not be right about
 * everything, since an edit that makes no sense only fails to compile. */
#include "judge/edits/tokens.h"

#include <string.h>

/* Of all five languages together. */
static const char *const keywords[] = {
    "if",        "else",     "elif",     "for",      "while",    "do",    "switch", "case",
    "default",   "break",    "continue", "return",   "and",      "or",    "not",    "in",
    "is",        "true",     "false",    "True",     "False",    "None",  "null",   "def",
    "class",     "struct",   "enum",     "new",      "try",      "catch", "except", "finally",
    "throws",    "throw",    "global",   "nonlocal", "lambda",   "pass",  "sizeof", "using",
    "namespace", "typedef",  "public",   "private",  "static",   "final", "const",  "let",
    "var",       "function", "of",       "void",     "int",      "long",  "char",   "short",
    "bool",      "boolean",  "double",   "float",    "unsigned", "auto",  NULL};

/* Longer ones come before their prefixes. */
static const char *const long_signs[] = {
    "===", "!==", "<<=", ">>=", "//=", "<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=", "-=",
    "*=",  "/=",  "%=",  "|=",  "&=",  "^=", "<<", ">>", "//", "**", "->", "=>", "::", ":="};

bool gw_word_is(const gw_word *word, const char *text) {
    return gw_is_same_text(word->text, gw_slice_of(text));
}

bool gw_word_is_among(const gw_word *word, const char *const *texts) {
    for (; *texts; texts++)
        if (gw_word_is(word, *texts)) return true;
    return false;
}

const gw_word *gw_partner_of(const gw_word *opener) {
    const gw_word *word = opener + 1;
    while (word->kind != GW_WORD_END && word->depth > opener->depth) word++;
    return word;
}

const gw_word *gw_end_of_operand(const gw_word *name) {
    for (const gw_word *last = name;;) {
        if (last->kind == GW_WORD_END) return last - 1;
        if (GW_WORD_IN(last + 1, "(", "["))
            last = gw_partner_of(last + 1);
        else if (GW_WORD_IN(last + 1, ".", "->") && last[2].kind == GW_WORD_NAME)
            last += 2;
        else
            return last;
    }
}

typedef struct splitter {
    gw_env *env;
    gw_code *code;
    gw_slice rest;
    uint32_t line, block, depth;
} splitter;

static bool is_name_byte(char c) {
    bool is_letter = (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
    return is_letter || gw_is_digit((uint8_t)c) || c == '_' || c == '$' || (uint8_t)c >= 0x80;
}

static void advance(splitter *s, size_t bytes) {
    for (; bytes > 0 && s->rest.at < s->rest.end; bytes--) {
        if (*s->rest.at == '\n') s->line++;
        s->rest.at++;
    }
}

static void skip_until(splitter *s, const char *closer) {
    while (s->rest.at < s->rest.end && !gw_starts_with(s->rest, closer)) advance(s, 1);
}

static const gw_word *last_word(const splitter *s) {
    return &s->code->words.at[s->code->words.count - 1];
}

static bool skip_unchangeable(splitter *s) {
    bool is_python = s->code->syntax == GW_PYTHON_SYNTAX;
    bool starts_line = last_word(s)->kind == GW_WORD_END || last_word(s)->line < s->line;
    bool is_import = gw_starts_with(s->rest, "import ") || gw_starts_with(s->rest, "from ") ||
                     gw_starts_with(s->rest, "package ");
    bool is_directive = *s->rest.at == '#' && !gw_starts_with(s->rest, "#define");
    bool is_line_comment = gw_starts_with(s->rest, is_python ? "#" : "//");
    if (is_line_comment || (starts_line && (is_import || is_directive))) {
        skip_until(s, "\n");
    } else if (!is_python && gw_starts_with(s->rest, "/*")) {
        skip_until(s, "*/");
        advance(s, 2);
    } else if (gw_starts_with(s->rest, "\\\n") || gw_starts_with(s->rest, "\\\r\n")) {
        skip_until(s, "\n");
        advance(s, 1);
    } else {
        return false;
    }
    return true;
}

static void skip_string(splitter *s) {
    char quote = *s->rest.at;
    const char triple[] = {quote, quote, quote, '\0'};
    if (gw_starts_with(s->rest, triple)) {
        advance(s, 3);
        skip_until(s, triple);
        advance(s, 3);
        return;
    }
    advance(s, 1);
    while (s->rest.at < s->rest.end && *s->rest.at != quote) {
        if (*s->rest.at == '\n' && quote != '`') return;
        if (*s->rest.at == '\\') advance(s, 1);
        advance(s, 1);
    }
    advance(s, 1);
}

static bool is_at_number(const splitter *s) {
    const gw_word *last = last_word(s);
    bool follows_operand = last->kind == GW_WORD_NAME || last->kind == GW_WORD_NUMBER ||
                           last->kind == GW_WORD_STRING || GW_WORD_IN(last, ")", "]");
    const char *digit = s->rest.at;
    if (*digit == '-' && !follows_operand) digit++;
    return digit < s->rest.end && gw_is_digit((uint8_t)*digit);
}

static size_t length_of_sign(gw_slice text) {
    for (size_t i = 0; i < GW_COUNT(long_signs); i++)
        if (gw_starts_with(text, long_signs[i])) return strlen(long_signs[i]);
    return 1;
}

static gw_word_kind take_word(splitter *s) {
    if (gw_is_one_of((uint8_t)*s->rest.at, "\"'`")) {
        skip_string(s);
        return GW_WORD_STRING;
    }
    bool is_number = is_at_number(s);
    if (is_number || is_name_byte(*s->rest.at)) {
        advance(s, 1);
        while (s->rest.at < s->rest.end &&
               (is_name_byte(*s->rest.at) || (is_number && *s->rest.at == '.')))
            advance(s, 1);
        return is_number ? GW_WORD_NUMBER : GW_WORD_NAME;
    }
    advance(s, length_of_sign(s->rest));
    return GW_WORD_SIGN;
}

/* Parameters and a loop's variables, in the brackets just before a block, belong to that block. */
static gw_status open_block(splitter *s) {
    gw_code *code = s->code;
    GW_NEED(gw_push(s->env, code->outer_blocks, s->block));
    s->block = (uint32_t)code->outer_blocks.count - 1;
    gw_word *word = &code->words.at[code->words.count - 1];
    if (!gw_word_is(word, ")")) return GW_OK;
    uint32_t depth = word->depth;
    for (word--; word->kind != GW_WORD_END && word->depth > depth; word--) word->block = s->block;
    return GW_OK;
}

static gw_status add_word(splitter *s) {
    bool is_python = s->code->syntax == GW_PYTHON_SYNTAX;
    gw_word word = {.text.at = s->rest.at, .line = s->line};
    word.kind = take_word(s);
    word.text.end = s->rest.at;
    if (word.kind == GW_WORD_NAME && gw_word_is_among(&word, keywords)) word.kind = GW_WORD_KEYWORD;

    /* Braces are brackets in Python, and blocks elsewhere. */
    bool opens = GW_WORD_IN(&word, "(", "[") || (is_python && gw_word_is(&word, "{"));
    bool closes = GW_WORD_IN(&word, ")", "]") || (is_python && gw_word_is(&word, "}"));
    if (closes && s->depth > 0) s->depth--;
    if (!is_python && gw_word_is(&word, "{")) GW_TRY(open_block(s));
    if (!is_python && gw_word_is(&word, "}")) s->block = s->code->outer_blocks.at[s->block];
    word.block = s->block;
    word.depth = s->depth;
    if (opens) s->depth++;
    GW_NEED(gw_push(s->env, s->code->words, word));
    return GW_OK;
}

static gw_status add_end(splitter *s) {
    gw_word end = {GW_WORD_END, {s->rest.at, s->rest.at}, s->line, 0, 0};
    GW_NEED(gw_push(s->env, s->code->words, end));
    return GW_OK;
}

/* Angle brackets that close with nothing but names between them are no comparisons. */
static void mark_type(gw_word *opener) {
    int depth = 0;
    gw_word *word = opener;
    do {
        bool is_name = word->kind == GW_WORD_NAME || word->kind == GW_WORD_KEYWORD ||
                       word->kind == GW_WORD_NUMBER;
        if (!is_name && !GW_WORD_IN(word, "<", ">", ">>", ",", "::", "[", "]", "*", "?")) return;
        if (gw_word_is(word, "<")) depth += 1;
        if (gw_word_is(word, ">")) depth -= 1;
        if (gw_word_is(word, ">>")) depth -= 2;
        word++;
    } while (depth > 0);
    for (gw_word *part = opener - 1; depth == 0 && part < word; part++) part->kind = GW_WORD_TYPE;
}

gw_status gw_split_code(gw_env *env, gw_code *code) {
    splitter s = {.env = env, .code = code, .rest = code->source, .line = 1};
    bool is_python = code->syntax == GW_PYTHON_SYNTAX;
    GW_NEED(gw_push(env, code->outer_blocks, 0));
    GW_TRY(add_end(&s));
    while (s.rest.at < s.rest.end) {
        bool ends_statement = is_python && *s.rest.at == '\n' && s.depth == 0;
        if (ends_statement && last_word(&s)->kind != GW_WORD_END) GW_TRY(add_end(&s));
        if ((uint8_t)*s.rest.at <= ' ')
            advance(&s, 1);
        else if (!skip_unchangeable(&s))
            GW_TRY(add_word(&s));
    }
    GW_TRY(add_end(&s));
    for (size_t i = 1; !is_python && i < code->words.count; i++) {
        gw_word *word = &code->words.at[i];
        if (word->kind == GW_WORD_SIGN && gw_word_is(word, "<") && word[-1].kind == GW_WORD_NAME)
            mark_type(word);
    }
    return GW_OK;
}
