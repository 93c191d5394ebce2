/* Looks ahead at the first few rows of a board, from which its layout is worked out. */
#include "input/read/form/form.h"
#include "input/read/lexer.h"

gw_outline gw_outline_of(gw_slice line) {
    line = gw_strip_comment(line);
    gw_row_layout layout = {.separator = gw_find_separator(line, false)};
    return (gw_outline){layout.separator, gw_width_of(line, &layout).cells};
}

size_t gw_count_tabs(gw_slice text) {
    size_t count = 0;
    for (; text.at < text.end; text.at++)
        if (*text.at == '\t') count++;
    return count;
}

/* They are cells if some nearby row has a tab inside it, or has as many tabs in other places. */
bool gw_has_tab_cells(gw_text_window *window, size_t offset) {
    gw_line line = gw_peek_line(window, offset, GW_GLIMPSE);
    size_t tabs = gw_count_tabs(line.text);
    size_t first_indent = SIZE_MAX;
    while (tabs > 0 && gw_count_tabs(line.text) == tabs) {
        gw_slice content = gw_trim(line.text);
        if (gw_contains(content, '\t')) return true;
        if (content.at < content.end) {
            size_t indent = gw_count_tabs((gw_slice){line.text.at, content.at});
            if (first_indent != SIZE_MAX && indent != first_indent) return true;
            first_indent = indent;
        }
        if (!line.whole || line.next > offset + GW_GLIMPSE) break;
        line = gw_peek_line(window, line.next, GW_GLIMPSE);
    }
    return false;
}

size_t gw_skip_gap(gw_text_window *window, size_t offset, size_t *gap_lines) {
    for (*gap_lines = 0; *gap_lines < GW_SAMPLE_ROWS; ++*gap_lines) {
        gw_line line = gw_peek_line(window, offset, GW_GLIMPSE);
        gw_line_kind kind = gw_look_at(line.text).kind;
        bool is_gap =
            kind == GW_FENCE_LINE || (kind == GW_BLANK_LINE && !gw_contains(line.text, '\t'));
        if (!line.exists || !is_gap) break;
        offset = line.next;
    }
    return offset;
}

bool gw_is_caption_below(gw_slice line, gw_line_look look, unsigned scripts) {
    bool is_foreign = (look.scripts & ~scripts) != 0;
    if (look.kind == GW_RULE_LINE || look.kind == GW_TITLE_LINE) return is_foreign;
    if (look.kind == GW_CODE_LINE || look.is_sentence) {
        bool has_foreign_words = (look.scripts & ~scripts & (GW_SMALL_LETTERS | GW_HANGUL)) != 0;
        return has_foreign_words || gw_starts_with(gw_skip_blanks(line), "// ");
    }
    return false;
}

bool gw_is_remark_below(gw_slice line, gw_line_look look, unsigned scripts,
                        gw_separator separator) {
    enum { LONGEST_ANSWER = 10 };
    bool is_foreign = (look.scripts & ~scripts) != 0;
    switch (look.kind) {
    case GW_TITLE_LINE:
    case GW_CODE_LINE:
    case GW_RULE_LINE: return true;
    case GW_NUMBER_LINE:
        return gw_length(gw_trim(line)) <= LONGEST_ANSWER && (is_foreign || separator != GW_PACKED);
    case GW_PROSE_LINE: {
        bool is_spaced_apart = separator != GW_SPACE && gw_find_separator(line, false) == GW_SPACE;
        bool has_words = (look.scripts & (GW_SMALL_LETTERS | GW_HANGUL)) != 0;
        return is_foreign || look.is_sentence || (is_spaced_apart && has_words);
    }
    default: return false;
    }
}

/* Rows are kept as offsets while the window may still move. */
typedef struct span {
    size_t offset, length;
} span;

static void point_at_rows(gw_sample *sample, const gw_text_window *window, const span *spans) {
    for (size_t i = 0; i < sample->count; i++)
        sample->rows[i] = gw_sized(window->text.at + spans[i].offset, spans[i].length);
}

gw_sample gw_sample_strings(gw_text_window *window, size_t skipped) {
    gw_sample sample = {0};
    span spans[GW_SAMPLE_ROWS] = {{0}};
    size_t offset = 0;
    for (; skipped > 0; skipped--) gw_peek_lexeme(window, &offset);
    while (sample.count < GW_SAMPLE_ROWS && offset < GW_GLIMPSE) {
        gw_lexeme lexeme = gw_peek_lexeme(window, &offset);
        if (lexeme.kind == GW_LEX_COMMA) continue;
        if (!gw_is_element(lexeme)) break;
        spans[sample.count++] =
            (span){(size_t)(lexeme.text.at - window->text.at), gw_length(lexeme.text)};
    }
    point_at_rows(&sample, window, spans);
    return sample;
}

gw_sample gw_take_sample(gw_text_window *window, size_t offset, size_t most,
                         bool is_double_spaced) {
    gw_sample sample = {0};
    span spans[GW_SAMPLE_ROWS] = {{0}};
    gw_outline first = {0};
    size_t blanks = 0;
    size_t end = offset + GW_GLIMPSE;
    while (sample.count < GW_MIN(most, GW_SAMPLE_ROWS) && offset < end) {
        gw_line line = gw_peek_line(window, offset, GW_GLIMPSE);
        gw_line_look look = gw_look_at(line.text);
        span here = {offset, gw_length(line.text)};
        offset = line.next;
        if (!line.exists || look.kind == GW_FENCE_LINE || (!line.whole && sample.count > 0)) break;
        if (look.kind == GW_BLANK_LINE && !gw_contains(line.text, '\t')) {
            blanks++;
            if (blanks > is_double_spaced) break;
            continue;
        }
        blanks = 0;
        if (look.kind == GW_RULE_LINE && (sample.count == 0 || first.separator == GW_BAR)) {
            sample.has_markdown_rule |= sample.count == 1 && gw_contains(line.text, '|');
            continue;
        }
        if (sample.count == 0) first = gw_outline_of(line.text);
        bool is_remark = sample.count > 0 &&
                         gw_is_remark_below(line.text, look, sample.scripts, first.separator) &&
                         !gw_is_same_outline(first, gw_outline_of(line.text));
        if (is_remark || (sample.count > 0 && gw_is_caption_below(line.text, look, sample.scripts)))
            break;
        sample.scripts |= look.scripts;
        spans[sample.count++] = here;
    }
    point_at_rows(&sample, window, spans);
    return sample;
}
