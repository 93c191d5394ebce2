#include "judge/texts/vary.h"

/* Of one item, of all but a few, or of any length. */
static gw_chunk draw_chunk(gw_random *random, size_t length) {
    enum { MOST_LEFT = 3 };
    int64_t whole = (int64_t)length;
    int64_t all_but_few = whole - gw_between(random, 1, MOST_LEFT);
    int64_t count = 1;
    if (gw_chance(random, 40))
        count = GW_MAX(1, all_but_few);
    else if (gw_chance(random, 60))
        count = gw_between64(random, 1, whole);
    return (gw_chunk){gw_between64(random, 0, whole - count), count};
}

/* Earlier counts and earlier ways are likelier to be right, so each is the lesser of two draws. */
static size_t draw_early(gw_random *random, size_t count) {
    size_t first = gw_below(random, count);
    size_t second = gw_below(random, count);
    return GW_MIN(first, second);
}

bool gw_draw_recount(const gw_outline *outline, gw_random *random, gw_recount *recount) {
    if (outline->counts_found == 0) return false;
    recount->index = draw_early(random, outline->counts_found);
    gw_count count = outline->counts[recount->index];
    size_t ways[GW_WAY_COUNT];
    size_t way_count = 0;
    for (size_t way = 0; way < GW_WAY_COUNT; way++)
        if (gw_way_fits(outline, count, way)) ways[way_count++] = way;
    if (way_count == 0) return false;
    recount->way = ways[draw_early(random, way_count)];
    recount->items = draw_chunk(random, count.value);
    return true;
}

/* Lines, or in a text of few lines bytes, are left out or doubled. */
static gw_status vary_uncounted(gw_env *env, const gw_outline *outline, gw_random *random,
                                gw_chars *guess) {
    enum { MOST_FEW_LINES = 2 };
    gw_slice text = outline->text;
    if (gw_length(text) < 2) return GW_END;
    gw_slice piece;
    if (outline->lines.count > MOST_FEW_LINES && gw_chance(random, 70)) {
        gw_chunk lines = draw_chunk(random, outline->lines.count);
        piece.at = gw_start_of_line(outline, (size_t)lines.first);
        piece.end = gw_start_of_line(outline, (size_t)(lines.first + lines.count));
    } else {
        gw_chunk bytes = draw_chunk(random, gw_length(text) - 1);
        piece = (gw_slice){text.at + bytes.first, text.at + bytes.first + bytes.count};
    }
    gw_splicer splicer;
    gw_start_splicing(&splicer, env, text, guess);
    if (gw_chance(random, 75))
        gw_splice(&splicer, piece, gw_slice_of(""));
    else
        gw_splice(&splicer, (gw_slice){piece.end, piece.end}, piece);
    return gw_finish_splicing(&splicer);
}

gw_status gw_vary_size(gw_env *env, const gw_outline *outline, gw_random *random, gw_chars *guess) {
    gw_recount recount;
    if (gw_chance(random, 15) || !gw_draw_recount(outline, random, &recount))
        return vary_uncounted(env, outline, random, guess);
    gw_count count = outline->counts[recount.index];
    if (gw_chance(random, 80))
        return gw_cut_items(env, outline, count, recount.way, recount.items, guess);
    size_t wanted = count.value + (size_t)recount.items.count;
    return gw_repeat_items(env, outline, count, recount.way, recount.items, wanted, guess);
}

static gw_chunk draw_span(gw_random *random, size_t length) {
    if (gw_chance(random, 30)) return (gw_chunk){0, (int64_t)length};
    return draw_chunk(random, length);
}

bool gw_draw_region(const gw_outline *outline, gw_random *random, gw_text_region *region) {
    if (outline->lines.count == 0) return false;
    size_t first = gw_first_data_line(outline);
    region->lines = draw_span(random, outline->lines.count - first);
    region->lines.first += (int64_t)first;
    if (gw_chance(random, 15)) region->lines = (gw_chunk){0, 1};
    region->words = draw_span(random, outline->lines.at[region->lines.first].word_count);
    return true;
}

/* From the region's first column, in a line that is like its first. */
static gw_slice draw_neighbour(const gw_outline *outline, gw_random *random,
                               gw_text_region within) {
    size_t own = (size_t)within.lines.first;
    size_t line = gw_below(random, outline->lines.count);
    size_t length = outline->lines.at[own].word_count;
    if (outline->lines.at[line].word_count != length) line = own;
    size_t column = line == own ? gw_below(random, length) : (size_t)within.words.first;
    return gw_words_of_line(outline, line)[column];
}

static int64_t draw_number(gw_random *random, int64_t old) {
    switch (gw_below(random, 6)) {
    case 0: return 0;
    case 1: return 1;
    case 2: return old + 1;
    case 3: return old - 1;
    case 4: return -old;
    default: return gw_between(random, -1, 9);
    }
}

typedef enum change { TO_NEIGHBOUR, TO_NUMBER, TO_SYMBOL, SCATTER, REVERSE, CHANGES } change;

typedef struct varying {
    const gw_outline *outline;
    gw_random *random;
    gw_text_region region;
    change change;
    gw_slice neighbour;
    int64_t number;
    gw_slice symbol;
    gw_chunk characters; /* of each word, that become the symbol */
    gw_splicer splicer;
} varying;

static void set_characters(varying *vary, gw_slice word) {
    int64_t end = vary->characters.first + vary->characters.count;
    for (int64_t i = vary->characters.first; i < GW_MIN(end, (int64_t)gw_length(word)); i++)
        gw_splice(&vary->splicer, (gw_slice){word.at + i, word.at + i + 1}, vary->symbol);
}

/* The opposite word is the one at the same distance from the region's other corner. */
static void change_word(varying *vary, gw_slice word, gw_slice opposite) {
    gw_splicer *splicer = &vary->splicer;
    switch (vary->change) {
    case TO_NEIGHBOUR: gw_splice(splicer, word, vary->neighbour); break;
    case TO_NUMBER: gw_splice_number(splicer, word, vary->number); break;
    case TO_SYMBOL: set_characters(vary, word); break;
    case SCATTER:
        gw_splice(splicer, word, draw_neighbour(vary->outline, vary->random, vary->region));
        break;
    default: gw_splice(splicer, word, opposite); break;
    }
}

static size_t opposite_of(gw_chunk chunk, int64_t index) {
    return (size_t)(2 * chunk.first + chunk.count - 1 - index);
}

/* Only lines that are like the region's first are changed, since others hold something else. */
static void change_line(varying *vary, int64_t line) {
    const gw_outline *outline = vary->outline;
    gw_text_region within = vary->region;
    size_t length = outline->lines.at[within.lines.first].word_count;
    if (outline->lines.at[line].word_count != length) return;
    size_t opposite_line = opposite_of(within.lines, line);
    if (outline->lines.at[opposite_line].word_count != length) opposite_line = (size_t)line;
    const gw_slice *words = gw_words_of_line(outline, (size_t)line);
    const gw_slice *opposites = gw_words_of_line(outline, opposite_line);
    for (int64_t i = within.words.first; i < within.words.first + within.words.count; i++)
        change_word(vary, words[i], opposites[opposite_of(within.words, i)]);
}

/* False if the change makes no sense for such words. */
static bool draw_replacement(varying *vary) {
    gw_random *random = vary->random;
    gw_slice neighbour = draw_neighbour(vary->outline, random, vary->region);
    vary->neighbour = neighbour;
    if (vary->change == TO_NUMBER) {
        if (!gw_parse_integer(neighbour, &vary->number)) return false;
        vary->number = draw_number(random, vary->number);
    }
    if (vary->change == TO_SYMBOL) {
        if (gw_length(neighbour) < 2) return false;
        vary->symbol.at = neighbour.at + gw_below(random, gw_length(neighbour));
        vary->symbol.end = vary->symbol.at + 1;
        vary->characters = draw_span(random, gw_length(neighbour));
    }
    return true;
}

static gw_status change_region(gw_env *env, varying *vary, gw_chars *guess) {
    gw_start_splicing(&vary->splicer, env, vary->outline->text, guess);
    gw_chunk lines = vary->region.lines;
    for (int64_t line = lines.first; line < lines.first + lines.count; line++)
        change_line(vary, line);
    return gw_finish_splicing(&vary->splicer);
}

gw_status gw_vary_values(gw_env *env, const gw_outline *outline, gw_random *random,
                         gw_chars *guess) {
    varying vary = {.outline = outline, .random = random};
    if (!gw_draw_region(outline, random, &vary.region)) return GW_END;
    vary.change = (change)gw_below(random, CHANGES);
    return draw_replacement(&vary) ? change_region(env, &vary, guess) : GW_END;
}

gw_status gw_fill_region(gw_env *env, const gw_outline *outline, gw_text_region region,
                         int64_t number, gw_chars *guess) {
    int64_t old;
    gw_slice first = gw_words_of_line(outline, (size_t)region.lines.first)[region.words.first];
    if (!gw_parse_integer(first, &old)) return GW_END;
    varying vary = {.outline = outline, .region = region, .change = TO_NUMBER, .number = number};
    return change_region(env, &vary, guess);
}
