/* The passes that take something out of a text. */
#include "judge/texts/passes.h"

/* First all but the last item, then all but the first, and then halves, quarters and so on. */
static bool find_counted_chunk(gw_count count, gw_text_step step, gw_chunk *chunk) {
    int64_t length = (int64_t)count.value;
    if (length == 1) return gw_find_chunk(1, 1, step.limit, step.nth, chunk);
    if (step.nth >= 2) return gw_find_chunk(length, length / 2, step.limit, step.nth - 2, chunk);
    *chunk = (gw_chunk){step.nth, length - 1};
    return true;
}

gw_status gw_cut_counted(gw_text_step step, gw_chars *guess) {
    const gw_outline *outline = step.outline;
    size_t index = step.variant / GW_WAY_COUNT;
    size_t way = step.variant % GW_WAY_COUNT;
    if (index >= outline->counts_found) return GW_END;
    gw_count count = outline->counts[index];
    gw_chunk items;
    if (!find_counted_chunk(count, step, &items)) return GW_END;
    if (!gw_way_fits(outline, count, way)) return GW_END;
    return gw_cut_items(step.env, outline, count, way, items, guess);
}

typedef enum unit { LINES, WORDS, BYTES, UNITS } unit;
_Static_assert((int)UNITS == (int)GW_TEXT_UNITS, "each unit is a variant");

static int64_t length_in(const gw_outline *outline, unit unit) {
    if (unit == LINES) return (int64_t)outline->lines.count;
    return (int64_t)(unit == WORDS ? outline->words.count : gw_length(outline->text));
}

/* Words go with the space or the line end before them, so the last line keeps its end. */
static gw_slice text_of(const gw_outline *outline, unit unit, gw_chunk chunk) {
    size_t first = (size_t)chunk.first;
    size_t end = first + (size_t)chunk.count;
    if (unit == BYTES) return (gw_slice){outline->text.at + first, outline->text.at + end};
    if (unit == LINES)
        return (gw_slice){gw_start_of_line(outline, first), gw_start_of_line(outline, end)};
    const gw_slice *words = outline->words.at;
    if (first > 0) return (gw_slice){words[first - 1].end, words[end - 1].end};
    return (gw_slice){outline->text.at, GW_MIN(words[end - 1].end + 1, outline->text.end)};
}

gw_status gw_cut_uncounted(gw_text_step step, gw_chars *guess) {
    const gw_outline *outline = step.outline;
    unit unit = (enum unit)step.variant;
    int64_t length = length_in(outline, unit);
    gw_chunk chunk;
    if (!gw_find_chunk(length, length / 2, step.limit, step.nth, &chunk)) return GW_END;
    gw_splicer splicer;
    gw_start_splicing(&splicer, step.env, outline->text, guess);
    gw_splice(&splicer, text_of(outline, unit, chunk), gw_slice_of(""));
    return gw_finish_splicing(&splicer);
}

/* Cases may have any number of lines, so each line is tried as the place where one starts. The
 * first three are for a text that opens with their number. */
typedef enum case_cut {
    ALL_BUT_FIRST,
    ALL_BUT_LAST,
    THE_FIRST,
    ALL_BEFORE,
    ALL_UP_TO_SENTINEL,
    CASE_CUTS
} case_cut;
_Static_assert((int)CASE_CUTS == (int)GW_CASE_CUTS, "each cut is a variant");

static bool opens_with_case_count(const gw_outline *outline) {
    if (outline->counts_found == 0 || outline->lines.at[0].word_count > 1) return false;
    return outline->counts[0].line == 0 && outline->counts[0].value > 1;
}

/* In a long text only the headers are tried. 0 if there is no other. */
static size_t nth_possible_start(const gw_outline *outline, int64_t nth) {
    enum { MOST_SHORT_LINES = 60 };
    bool is_short = outline->lines.count <= MOST_SHORT_LINES;
    for (size_t line = 1; line < outline->lines.count; line++) {
        if (!is_short && !outline->lines.at[line].is_header) continue;
        if (nth == 0) return line;
        nth--;
    }
    return 0;
}

static gw_chunk lines_between(size_t first, size_t end) {
    return (gw_chunk){(int64_t)first, (int64_t)(end - first)};
}

static gw_chunk lines_of_cut(case_cut cut, size_t start, size_t line_count) {
    switch (cut) {
    case ALL_BUT_FIRST: return lines_between(start, line_count);
    case ALL_BEFORE: return lines_between(0, start);
    case ALL_UP_TO_SENTINEL: return lines_between(start, line_count - 1);
    default: return lines_between(1, start);
    }
}

gw_status gw_cut_cases(gw_text_step step, gw_chars *guess) {
    const gw_outline *outline = step.outline;
    case_cut cut = (case_cut)step.variant;
    bool is_counted = cut <= THE_FIRST;
    if (step.nth >= step.limit || (is_counted && !opens_with_case_count(outline))) return GW_END;
    size_t start = nth_possible_start(outline, step.nth);
    if (start == 0) return GW_END;
    gw_chunk lines = lines_of_cut(cut, start, outline->lines.count);
    if (lines.count == 0) return GW_UNDECIDED;

    gw_splicer splicer;
    gw_start_splicing(&splicer, step.env, outline->text, guess);
    if (is_counted) {
        int64_t cases = cut == THE_FIRST ? (int64_t)outline->counts[0].value - 1 : 1;
        gw_splice_number(&splicer, outline->words.at[0], cases);
    }
    gw_splice(&splicer, text_of(outline, LINES, lines), gw_slice_of(""));
    return gw_finish_splicing(&splicer);
}
