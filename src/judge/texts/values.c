/* The passes that keep a text's shape, and make its numbers and its cells plainer. */
#include "judge/texts/passes.h"

/* gw_make_plain() has a variant for each of these, and another that spares what differs from the
 * first of its chunk. A piece that must stay would spoil the whole step. */
typedef enum plain_value { ZERO, ONE, PLAINEST_SYMBOL, SECOND_SYMBOL, PLAIN_VALUES } plain_value;
_Static_assert(2 * PLAIN_VALUES == GW_PLAIN_VALUES, "each value has two variants");

/* Goes over the numbers or the characters below the opening counts. */
typedef struct cursor {
    const gw_outline *outline;
    bool takes_numbers;
    char plain[2]; /* as text */
    size_t word;
    gw_slice item;
} cursor;

static size_t first_data_word(const gw_outline *outline) {
    if (outline->lines.count == 0) return 0;
    return outline->lines.at[gw_first_data_line(outline)].first_word;
}

static bool is_printable(char symbol) {
    return symbol > ' ' && symbol <= '~';
}

/* The plainest of the data's symbols that is less plain than `after`, which may be 0; or else 0. */
static char next_symbol(const gw_outline *outline, char after) {
    char best = '\0';
    const char *at = gw_start_of_line(outline, gw_first_data_line(outline));
    for (; at < outline->text.end; at++) {
        if (!is_printable(*at) || (after && !gw_is_plainer(after, *at))) continue;
        if (!best || gw_is_plainer(*at, best)) best = *at;
    }
    return best;
}

/* Its `plain` is empty if the text has no such symbol. */
static cursor open_cursor(const gw_outline *outline, plain_value value) {
    cursor opened = {outline, .takes_numbers = value <= ONE, .word = first_data_word(outline)};
    if (opened.takes_numbers)
        opened.plain[0] = value == ZERO ? '0' : '1';
    else
        opened.plain[0] = next_symbol(outline, '\0');
    if (value == SECOND_SYMBOL && opened.plain[0])
        opened.plain[0] = next_symbol(outline, opened.plain[0]);
    return opened;
}

static bool take_item(cursor *at) {
    const gw_outline *outline = at->outline;
    bool is_within_word =
        at->item.at && !at->takes_numbers && at->item.end < outline->words.at[at->word - 1].end;
    if (is_within_word) {
        at->item = (gw_slice){at->item.end, at->item.end + 1};
        return true;
    }
    if (at->word == outline->words.count) return false;
    at->item = outline->words.at[at->word];
    at->word++;
    if (!at->takes_numbers) at->item.end = GW_MIN(at->item.at + 1, at->item.end);
    return true;
}

static bool can_be_plainer(const cursor *at) {
    if (gw_length(at->item) == 0) return false;
    if (!at->takes_numbers)
        return is_printable(*at->item.at) && gw_is_plainer(at->plain[0], *at->item.at);
    int64_t number;
    return gw_parse_integer(at->item, &number) && (number < 0 || number > at->plain[0] - '0');
}

static bool take_unplain_item(cursor *at) {
    while (take_item(at))
        if (can_be_plainer(at)) return true;
    return false;
}

gw_status gw_make_plain(gw_text_step step, gw_chars *guess) {
    cursor at = open_cursor(step.outline, (plain_value)(step.variant / 2));
    bool spares_others = step.variant % 2 == 1;
    if (!at.plain[0]) return GW_END;
    int64_t unplain = 0;
    for (cursor ahead = at; take_unplain_item(&ahead);) unplain++;
    gw_chunk chunk;
    if (!gw_find_chunk(unplain, unplain, step.limit, step.nth, &chunk)) return GW_END;

    for (int64_t i = 0; i <= chunk.first; i++) take_unplain_item(&at);
    assert(at.item.at); /* since the chunk lies among them */
    gw_slice first = at.item;
    gw_splicer splicer;
    gw_start_splicing(&splicer, step.env, step.outline->text, guess);
    for (int64_t i = 0; i < chunk.count; i++) {
        if (!spares_others || gw_is_same_text(at.item, first))
            gw_splice(&splicer, at.item, gw_slice_of(at.plain));
        take_unplain_item(&at);
    }
    return gw_finish_splicing(&splicer);
}

enum { SMALL_NUMBERS = 6, LOWER_NUMBERS = SMALL_NUMBERS + 12 };

/* The smallest few, and then those that go half, a quarter, ... of the way to zero. */
static bool find_lower(int64_t number, int64_t nth, int64_t *lower) {
    int64_t sign = number < 0 ? -1 : 1;
    if (nth < SMALL_NUMBERS)
        *lower = sign * nth;
    else
        *lower = number - number / (INT64_C(2) << (nth - SMALL_NUMBERS));
    return sign * *lower < sign * number;
}

/* The first variant changes each copy of the number too, since copies may have to agree. */
gw_status gw_lower_numbers(gw_text_step step, gw_chars *guess) {
    const gw_outline *outline = step.outline;
    size_t index = (size_t)(step.nth / LOWER_NUMBERS);
    if (index >= outline->words.count || outline->words.count > (size_t)step.limit) return GW_END;
    gw_slice word = outline->words.at[index];
    int64_t number;
    int64_t lower;
    if (!gw_parse_integer(word, &number) || !find_lower(number, step.nth % LOWER_NUMBERS, &lower))
        return GW_UNDECIDED;

    gw_splicer splicer;
    gw_start_splicing(&splicer, step.env, outline->text, guess);
    size_t end = step.variant == 0 ? outline->words.count : index + 1;
    for (size_t i = index; i < end; i++)
        if (gw_is_same_text(outline->words.at[i], word))
            gw_splice_number(&splicer, outline->words.at[i], lower);
    return gw_finish_splicing(&splicer);
}
