/* Cuts items that the text names by their numbers, from 1: the values of a permutation, or the
 * vertices of a graph. */
#include "judge/texts/recount.h"

enum { ENDS_OF_EDGE = 2 };

typedef struct cutting {
    const gw_outline *outline;
    gw_count count;
    gw_chunk items;
    gw_splicer splicer;
} cutting;

/* 0 if it names no item. */
static int64_t item_named(gw_count count, gw_slice word) {
    int64_t number;
    if (!gw_parse_integer(word, &number) || number < 1 || number > (int64_t)count.value) return 0;
    return number;
}

static bool names_cut_item(const cutting *cut, gw_slice word) {
    int64_t number = item_named(cut->count, word);
    return number > cut->items.first && number <= cut->items.first + cut->items.count;
}

static void renumber(cutting *cut, gw_slice word) {
    int64_t number = item_named(cut->count, word);
    if (number > cut->items.first + cut->items.count)
        gw_splice_number(&cut->splicer, word, number - cut->items.count);
}

static bool is_list_of_items(const gw_outline *outline, gw_count count, size_t line) {
    const gw_slice *words = gw_words_of_line(outline, line);
    if (outline->lines.at[line].word_count != count.value) return false;
    for (size_t i = 0; i < count.value; i++)
        if (item_named(count, words[i]) == 0) return false;
    return true;
}

static bool is_edge(const gw_outline *outline, gw_count count, size_t line) {
    const gw_slice *words = gw_words_of_line(outline, line);
    return outline->lines.at[line].word_count >= ENDS_OF_EDGE && item_named(count, words[0]) > 0 &&
           item_named(count, words[1]) > 0;
}

static bool is_cut_edge(const cutting *cut, size_t line) {
    const gw_slice *words = gw_words_of_line(cut->outline, line);
    if (!is_edge(cut->outline, cut->count, line)) return false;
    return names_cut_item(cut, words[0]) || names_cut_item(cut, words[1]);
}

/* The number of edges follows the count, on its line or alone on the next. */
static bool find_edge_count(const gw_outline *outline, gw_count count, int64_t *edges) {
    gw_text_line line = outline->lines.at[count.line];
    size_t next = count.word + 1;
    bool shares_line = next < line.first_word + line.word_count;
    bool has_next_line =
        count.line + 1 < outline->lines.count && outline->lines.at[count.line + 1].word_count == 1;
    return (shares_line || has_next_line) && gw_parse_integer(outline->words.at[next], edges);
}

bool gw_naming_fits(const gw_outline *outline, gw_count count, gw_naming naming) {
    int64_t edges;
    if (naming == GW_NAMED_BY_COUNTED_LINES && !find_edge_count(outline, count, &edges))
        return false;
    for (size_t line = count.line + 1; line < outline->lines.count; line++) {
        if (naming == GW_NAMED_BY_WORDS && is_list_of_items(outline, count, line)) return true;
        if (naming != GW_NAMED_BY_WORDS && is_edge(outline, count, line)) return true;
    }
    return false;
}

/* Each word goes with the space that parts it from one that stays. */
static void cut_from_list(cutting *cut, size_t line) {
    const gw_slice *words = gw_words_of_line(cut->outline, line);
    bool has_kept_one = false;
    for (size_t i = 0; i < cut->count.value; i++) {
        gw_slice word = words[i];
        if (!names_cut_item(cut, word)) {
            renumber(cut, word);
            has_kept_one = true;
            continue;
        }
        if (has_kept_one)
            word.at--;
        else if (i + 1 < cut->count.value)
            word.end++;
        gw_splice(&cut->splicer, word, gw_slice_of(""));
    }
}

static void cut_edge(cutting *cut, size_t line) {
    const gw_outline *outline = cut->outline;
    if (is_cut_edge(cut, line)) {
        gw_slice whole = {gw_start_of_line(outline, line), gw_start_of_line(outline, line + 1)};
        gw_splice(&cut->splicer, whole, gw_slice_of(""));
        return;
    }
    for (size_t end = 0; end < ENDS_OF_EDGE; end++)
        renumber(cut, gw_words_of_line(outline, line)[end]);
}

static void lower_edge_count(cutting *cut) {
    const gw_outline *outline = cut->outline;
    int64_t edges = 0;
    find_edge_count(outline, cut->count, &edges);
    for (size_t line = cut->count.line + 1; line < outline->lines.count; line++)
        if (is_cut_edge(cut, line)) edges--;
    gw_splice_number(&cut->splicer, outline->words.at[cut->count.word + 1], edges);
}

gw_status gw_cut_named_items(gw_env *env, const gw_outline *outline, gw_count count,
                             gw_naming naming, gw_chunk items, gw_chars *text) {
    cutting cut = {.outline = outline, .count = count, .items = items};
    gw_start_splicing(&cut.splicer, env, outline->text, text);
    gw_splice_number(&cut.splicer, outline->words.at[count.word],
                     (int64_t)count.value - items.count);
    if (naming == GW_NAMED_BY_COUNTED_LINES) lower_edge_count(&cut);
    for (size_t line = count.line + 1; line < outline->lines.count; line++) {
        if (naming == GW_NAMED_BY_WORDS && is_list_of_items(outline, count, line))
            cut_from_list(&cut, line);
        if (naming != GW_NAMED_BY_WORDS && is_edge(outline, count, line)) cut_edge(&cut, line);
    }
    return gw_finish_splicing(&cut.splicer);
}
