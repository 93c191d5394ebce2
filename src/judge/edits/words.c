/* Edits of a token or a few: the slips that people make while they type. */
#include "judge/edits/editor.h"

#include <inttypes.h>

typedef struct swap {
    const char *text;
    const char *others[GW_UNLIKELY][2]; /* by rank */
} swap;

static const swap swaps[] = {
    {"<", {{"<="}, {">", "!="}, {">=", "=="}}},
    {"<=", {{"<"}, {">=", "=="}, {">"}}},
    {">", {{">="}, {"<", "!="}, {"<=", "=="}}},
    {">=", {{">"}, {"<=", "=="}, {"<"}}},
    {"==", {{"!="}, {"<=", ">="}, {"=", ">"}}},
    {"!=", {{"=="}, {"<", ">"}}},
    {"===", {{"!=="}, {"==", ">="}, {"<="}}},
    {"!==", {{"==="}, {"<", ">"}}},
    {"&&", {{"||"}}},
    {"||", {{"&&"}}},
    {"and", {{"or"}}},
    {"or", {{"and"}}},
    {"+", {{"-"}, {"*"}}},
    {"-", {{"+"}}},
    {"*", {{NULL}, {"+"}}},
    {"/", {{"//"}, {"%"}, {"*"}}},
    {"//", {{NULL}, {"%"}, {"/", "*"}}},
    {"%", {{NULL}, {"/", "//"}}},
    {"++", {{"--"}}},
    {"--", {{"++"}}},
    {"+=", {{"-=", "="}}},
    {"-=", {{"+=", "="}}},
    {"!", {{""}}},
    {"true", {{"false"}}},
    {"false", {{"true"}}},
    {"True", {{"False"}}},
    {"False", {{"True"}}},
    {"break", {{"continue"}, {"return"}}},
    {"continue", {{"break"}, {"return"}}},
    {"return", {{NULL}, {"continue", "break"}}},
    {"if", {{NULL}, {"while", "elif"}, {"else if"}}},
    {"elif", {{NULL}, {"if"}}},
    {"while", {{NULL}, {"if"}}},
    {"min", {{"max"}}},
    {"max", {{"min"}}},
    {"any", {{"all"}}},
    {"all", {{"any"}}},
    {"pop", {{"popleft", "shift"}}},
    {"popleft", {{NULL}, {"pop"}}},
    {"shift", {{NULL}, {"pop"}}},
    {"append", {{NULL}, {"appendleft"}}},
    {"appendleft", {{"append"}}},
    {"pollLast", {{"pollFirst"}}},
    {"front", {{NULL}, {"back"}}},
    {"back", {{"front"}}},
    {"first", {{"second"}}},
    {"second", {{"first"}}},
};

static gw_slice span(const gw_word *first, const gw_word *last) {
    return (gw_slice){first->text.at, last->text.end};
}

static bool is_same_word(const gw_word *a, const gw_word *b) {
    return gw_is_same_text(a->text, b->text);
}

static bool is_assignment(const gw_word *word) {
    return GW_WORD_IN(word, "=", "+=", "-=", "*=", "/=", "//=", "%=", "|=", "&=", "++", "--");
}

static bool is_declared_here(const gw_editor *e, const gw_word *name) {
    if (name->kind == GW_WORD_END) return false;
    if (GW_WORD_IN(name - 1, "def", "class", "global", "nonlocal")) return true;
    if (e->code.syntax == GW_PYTHON_SYNTAX) return false;
    bool follows_array_type = gw_word_is(name - 1, "]") && gw_word_is(name - 2, "[");
    if (name[-1].kind == GW_WORD_NAME || name[-1].kind == GW_WORD_TYPE || follows_array_type)
        return true;
    return name[-1].kind == GW_WORD_KEYWORD &&
           !GW_WORD_IN(name - 1, "return", "else", "case", "do", "in", "of");
}

/* Some of the table's words are only one language's. */
static bool is_foreign(const gw_editor *e, const char *text) {
    gw_word word = {.text = gw_slice_of(text)};
    if (e->code.syntax == GW_PYTHON_SYNTAX) return GW_WORD_IN(&word, "shift", "else if");
    return GW_WORD_IN(&word, "//", "elif", "popleft", "appendleft");
}

static void swap_by_table(gw_editor *e, const gw_word *word) {
    for (size_t i = 0; i < GW_COUNT(swaps); i++) {
        if (!gw_word_is(word, swaps[i].text)) continue;
        const char *const *others = swaps[i].others[e->rank - 1];
        for (size_t k = 0; k < 2 && others[k]; k++)
            if (!is_foreign(e, others[k])) gw_offer(e, e->rank, word, word->text, "%s", others[k]);
    }
    bool drops_word =
        gw_word_is(word, "not") || (gw_word_is(word, "else") && gw_word_is(word + 1, "if"));
    if (drops_word)
        gw_offer(e, GW_LIKELY, word, (gw_slice){word->text.at, word[1].text.at}, "%s", "");
    if (gw_word_is(word, "in") && !gw_word_is(word - 1, "not"))
        gw_offer(e, GW_UNLIKELY, word, word->text, "not in");
    if (!gw_word_is(word, "=") || is_declared_here(e, word - 1)) return;
    gw_offer(e, GW_POSSIBLE, word, word->text, "+=");
    if (word->depth > 0)
        gw_offer(e, GW_POSSIBLE, word, word->text, "==");
    else
        gw_offer(e, GW_UNLIKELY, word, word->text, "-=");
}

static void change_number(gw_editor *e, const gw_word *word) {
    enum { MOST_NUMBER = 100000000, LEAST_SIZE = 10, SIDES = 4, SIDES_AND_CORNERS = 8 };
    bool is_negative = *word->text.at == '-';
    uint64_t magnitude;
    if (!gw_parse_number((gw_slice){word->text.at + is_negative, word->text.end}, &magnitude) ||
        magnitude > MOST_NUMBER)
        return;
    int64_t number = is_negative ? -(int64_t)magnitude : (int64_t)magnitude;
    bool is_added_one = number == 1 && GW_WORD_IN(word - 1, "+", "-");
    if (is_added_one)
        gw_offer(e, GW_LIKELY, word, (gw_slice){word[-2].text.end, word->text.end}, "%s", "");
    else
        gw_offer(e, GW_LIKELY, word, word->text, "%" PRId64, number - 1);
    gw_offer(e, GW_LIKELY, word, word->text, "%" PRId64, number + 1);
    if (magnitude == 1 && !is_added_one)
        gw_offer(e, GW_POSSIBLE, word, word->text, "%" PRId64, -number);
    if (number == SIDES || number == SIDES_AND_CORNERS)
        gw_offer(e, GW_POSSIBLE, word, word->text, "%" PRId64, SIDES + SIDES_AND_CORNERS - number);
    if (number >= LEAST_SIZE) gw_offer(e, GW_UNLIKELY, word, word->text, "%" PRId64, number * 10);
}

static void change_symbol(gw_editor *e, const gw_word *word) {
    enum { MOST_QUOTED_BYTES = 4 };
    if (gw_length(word->text) > MOST_QUOTED_BYTES) return;
    for (size_t i = 0; i < e->code.words.count; i++) {
        const gw_word *other = &e->code.words.at[i];
        bool is_alike =
            other->kind == GW_WORD_STRING && gw_length(other->text) == gw_length(word->text);
        if (is_alike && *other->text.at == *word->text.at)
            gw_offer(e, GW_POSSIBLE, word, word->text, "%.*s", GW_SHOWN(other->text));
    }
    /* Digits that were read as text, or as numbers. */
    bool is_digit = gw_length(word->text) == 3 && gw_is_digit((uint8_t)word->text.at[1]);
    if (is_digit) gw_offer(e, GW_POSSIBLE, word, word->text, "%c", word->text.at[1]);
    if (is_digit)
        gw_offer(e, GW_POSSIBLE, word, word->text, "%c%c%c", *word->text.at, word->text.at[1] ^ 1,
                 *word->text.at);
}

/* A name can only stand for one that is used in the same way. */
static bool is_used_alike(const gw_word *a, const gw_word *b) {
    bool both_members = GW_WORD_IN(a - 1, ".", "->") == GW_WORD_IN(b - 1, ".", "->");
    return both_members && gw_word_is(a + 1, "(") == gw_word_is(b + 1, "(") &&
           gw_word_is(a + 1, "[") == gw_word_is(b + 1, "[");
}

static bool has_same_role(const gw_word *a, const gw_word *b) {
    if (GW_WORD_IN(a + 1, "(", ".") || GW_WORD_IN(a - 1, ".", "->")) return false;
    return gw_word_is(a + 1, "[") || (is_same_word(a - 1, b - 1) && is_same_word(a + 1, b + 1));
}

static void change_name(gw_editor *e, const gw_word *name) {
    for (size_t i = 1; i < e->code.words.count; i++) {
        const gw_word *other = &e->code.words.at[i];
        if (other->kind != GW_WORD_NAME || is_same_word(name, other) || !is_used_alike(name, other))
            continue;
        int rank = gw_likeness(name->text, other->text);
        if (rank == 0 && has_same_role(name, other)) rank = GW_UNLIKELY;
        if (rank != e->rank) continue;
        bool is_known = GW_WORD_IN(name - 1, ".", "->");
        for (const gw_word *use = e->code.words.at + 1; !is_known && use <= other; use++)
            is_known = is_same_word(use, other) && gw_is_in_scope(&e->code, use, name);
        if (is_known) gw_offer(e, rank, name, name->text, "%.*s", GW_SHOWN(other->text));
    }
}

static void shift_by_one(gw_editor *e, const gw_word *first, const gw_word *last) {
    if (is_assignment(last + 1) || GW_WORD_IN(last + 1, "+", "-", "in") ||
        GW_WORD_IN(first - 1, "++", "--", "for", ".", "->", "new", "&", "!", "not"))
        return;
    bool is_bound =
        GW_WORD_IN(first - 1, "<", "<=", ">", ">=") || GW_WORD_IN(last + 1, "<", "<=", ">", ">=");
    const gw_word *opener = first;
    while (first->depth > 0 && opener->depth >= first->depth) opener--;
    bool is_in_range =
        first->depth > 0 && opener->kind != GW_WORD_END && gw_word_is(opener - 1, "range");
    bool is_value =
        first->depth > 0 || GW_WORD_IN(first - 1, "=", "+=", "return", "<<", "==", "!=");
    if (!is_bound && !is_value) return;
    int rank = is_bound || is_in_range ? GW_POSSIBLE : GW_UNLIKELY;
    gw_slice after = {last->text.end, last->text.end};
    gw_offer(e, rank, last, after, " + 1");
    gw_offer(e, rank, last, after, " - 1");
}

static void negate(gw_editor *e, const gw_word *first, const gw_word *last) {
    bool opens_test = gw_word_is(first - 1, "(") && GW_WORD_IN(first - 2, "if", "while");
    bool starts =
        opens_test || GW_WORD_IN(first - 1, "if", "elif", "while", "&&", "||", "and", "or");
    if (!starts || !GW_WORD_IN(last + 1, ")", ":", "&&", "||", "and", "or")) return;
    const char *negation = e->code.syntax == GW_PYTHON_SYNTAX ? "not " : "!";
    gw_offer(e, GW_POSSIBLE, first, (gw_slice){first->text.at, first->text.at}, "%s", negation);
}

static void exchange(gw_editor *e, const gw_word *word, gw_slice first, gw_slice second) {
    gw_slice between = {first.end, second.at};
    gw_offer(e, GW_POSSIBLE, word, (gw_slice){first.at, second.end}, "%.*s%.*s%.*s",
             GW_SHOWN(second), GW_SHOWN(between), GW_SHOWN(first));
}

static void edit_operand(gw_editor *e, const gw_word *first) {
    const gw_word *last = gw_end_of_operand(first);
    shift_by_one(e, first, last);
    negate(e, first, last);
    if (!gw_word_is(last + 1, ",") || last[2].kind != GW_WORD_NAME ||
        gw_likeness(first->text, last[2].text) == 0)
        return;
    exchange(e, first, span(first, last), span(last + 2, gw_end_of_operand(last + 2)));
}

static void exchange_indices(gw_editor *e, const gw_word *opener) {
    const gw_word *closer = gw_partner_of(opener);
    if (closer->kind == GW_WORD_END || !gw_word_is(closer + 1, "[")) return;
    exchange(e, opener, span(opener, closer), span(closer + 1, gw_partner_of(closer + 1)));
}

void gw_edit_word(gw_editor *e, const gw_word *word) {
    if (word->kind == GW_WORD_TYPE) return;
    if (word->kind == GW_WORD_NUMBER) change_number(e, word);
    if (word->kind == GW_WORD_STRING) change_symbol(e, word);
    if (word->kind == GW_WORD_NAME && is_declared_here(e, word)) return;
    swap_by_table(e, word);
    if (gw_word_is(word, "[")) exchange_indices(e, word);
    if (word->kind != GW_WORD_NAME) return;
    change_name(e, word);
    edit_operand(e, word);
    /* JavaScript sorts numbers as text unless it is told how. */
    bool is_bare_sort =
        gw_word_is(word, "sort") && gw_word_is(word + 1, "(") && gw_word_is(word + 2, ")");
    if (is_bare_sort && e->code.syntax != GW_PYTHON_SYNTAX)
        gw_offer(e, GW_LIKELY, word, span(word, word + 2), "sort((a, b) => a - b)");
}
