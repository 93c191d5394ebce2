/* A line cannot be told from a row by itself, since any character or word can be a label. So it is
 * weighed against the lines below it. Rows have one outline, draw on the same kinds of character,
 * and repeat their labels; titles and prose do none of these. */
#include "input/read/form/form.h"

enum { MOST_COMPARED = 32 }; /* cells of a row */

typedef struct neighbourhood {
    gw_slice line;
    gw_line_look look;
    gw_outline outline;

    gw_sample below; /* the next rows, without the line */
    gw_line_look next_look;
    gw_outline next_outline;
    bool is_apart; /* there is a gap above them */
} neighbourhood;

static size_t count_label(gw_slice label, gw_slice row, const gw_row_layout *layout) {
    gw_cells cells = gw_cells_of(row, layout);
    gw_cell_text cell;
    size_t count = 0;
    for (size_t i = 0; i < MOST_COMPARED && gw_next_cell(&cells, &cell); i++)
        count += gw_is_same_text(cell.label, label);
    return count;
}

/* Whether most labels of the line stand again, in the line itself or in the rows. */
static bool labels_recur(gw_slice line, const gw_sample *rows, gw_separator separator) {
    const gw_row_layout layout = {.separator = separator};
    gw_cells cells = gw_cells_of(line, &layout);
    gw_cell_text cell;
    size_t labels = 0;
    size_t recurring = 0;
    for (size_t i = 0; i < MOST_COMPARED && gw_next_cell(&cells, &cell); i++) {
        bool is_tile = gw_length(cell.label) > 1 ||
                       (gw_length(cell.label) == 1 && gw_cell_is_tile((uint8_t)*cell.label.at));
        if (!is_tile) continue;
        size_t count = count_label(cell.label, line, &layout);
        for (size_t row = 0; count < 2 && row < rows->count; row++)
            count += count_label(cell.label, rows->rows[row], &layout);
        labels++;
        if (count > 1) recurring++;
    }
    return labels > 0 && 3 * recurring >= 2 * labels;
}

static bool is_foreign(const neighbourhood *near) {
    return (near->look.scripts & ~near->below.scripts) != 0;
}

static bool is_like_next(const neighbourhood *near) {
    return near->below.count > 0 && gw_is_same_outline(near->outline, near->next_outline);
}

/* A line of dashes is a row, where other rows have them too. */
static gw_weight weigh_rule(const neighbourhood *near) {
    bool is_row = is_like_next(near) && !is_foreign(near) && near->outline.separator != GW_BAR;
    return is_row ? GW_FIRST_ROW : GW_REMARK;
}

static gw_weight weigh_number(const neighbourhood *near) {
    const gw_sample *below = &near->below;
    if (below->count == 0 || near->next_look.kind == GW_CODE_LINE) return GW_LONE_NUMBER;
    if (is_like_next(near)) {
        /* Two short numbers above wider rows are the sizes. */
        bool is_size = below->count > 2 && near->outline.width < 3 &&
                       !gw_is_same_outline(near->outline, gw_outline_of(below->rows[1])) &&
                       near->look.number == below->count - 1;
        bool stands_before_others = below->count == 1 && near->next_look.kind == GW_NUMBER_LINE;
        if (is_size) return GW_LONE_NUMBER;
        return stands_before_others ? GW_LIKELY_FIRST_ROW : GW_FIRST_ROW;
    }
    bool has_digit_rows = near->next_look.kind == GW_NUMBER_LINE ||
                          (near->next_outline.separator == GW_PACKED && !is_foreign(near));
    bool is_size =
        near->look.number == near->next_outline.width || near->look.number == below->count;
    bool is_short_row = has_digit_rows && !near->is_apart && near->outline.width > 1 && !is_size;
    return is_short_row ? GW_LONE_ROW : GW_LONE_NUMBER;
}

static gw_weight weigh_row(const neighbourhood *near) {
    if (!is_like_next(near)) return GW_LONE_ROW;
    bool stands_out = near->below.count > 1 && near->below.scripts != 0 &&
                      near->look.scripts != 0 && (near->look.scripts & near->below.scripts) == 0;
    return stands_out ? GW_LIKELY_FIRST_ROW : GW_FIRST_ROW;
}

static gw_weight weigh_words_like_next(const neighbourhood *near) {
    gw_separator separator = near->outline.separator;
    bool is_code = near->look.kind == GW_CODE_LINE;
    if (near->next_look.kind == GW_CODE_LINE && is_code) return GW_REMARK;
    if (separator == GW_PACKED) {
        if (is_code) return GW_REMARK;
        if (near->look.is_sentence) return is_foreign(near) ? GW_REMARK : GW_LIKELY_REMARK;
        if (near->is_apart && is_foreign(near)) return GW_LIKELY_REMARK;
        return weigh_row(near);
    }
    if (labels_recur(near->line, &near->below, separator)) return GW_FIRST_ROW;
    if (is_code || near->look.is_sentence) return GW_REMARK;
    bool is_in_first_cell =
        gw_width_of(near->line, &(gw_row_layout){.separator = separator}).filled == 1;
    if (is_foreign(near) && is_in_first_cell) return GW_REMARK;
    if (is_foreign(near) || near->is_apart) return GW_LIKELY_REMARK;
    if (separator != GW_SPACE || (near->look.scripts & (GW_SMALL_LETTERS | GW_HANGUL)) == 0)
        return GW_FIRST_ROW;
    gw_sample further = near->below;
    further.count--;
    further.rows[0] = further.rows[further.count];
    if (labels_recur(near->below.rows[0], &further, separator)) return GW_LIKELY_FIRST_ROW;
    return GW_LIKELY_REMARK;
}

static gw_weight weigh_words_unlike_next(const neighbourhood *near) {
    const gw_sample *below = &near->below;
    bool has_repeats = labels_recur(near->line, &(gw_sample){0}, near->outline.separator);
    gw_separator own = near->outline.separator;
    bool may_be_phrases = own == GW_TAB || (own > GW_SPACE && near->look.kind != GW_CODE_LINE);
    if (may_be_phrases && has_repeats) return GW_LONE_ROW;
    if (near->look.kind == GW_CODE_LINE || near->look.is_sentence) return GW_REMARK;
    bool is_one_word = near->outline.separator == GW_PACKED;
    if (below->count == 0 || near->is_apart) {
        if (has_repeats) return GW_LONE_ROW;
        return is_one_word ? GW_LIKELY_REMARK : GW_REMARK;
    }
    bool is_above_board = near->outline.separator == near->next_outline.separator;
    if (below->count > 1)
        is_above_board = gw_is_same_outline(near->next_outline, gw_outline_of(below->rows[1]));
    if (!is_above_board || near->next_look.is_sentence) return GW_REMARK;

    /* A row with a slip in it still has the board's labels, or its width. */
    gw_separator separator = near->next_outline.separator;
    size_t width = gw_width_of(near->line, &(gw_row_layout){.separator = separator}).cells;
    bool is_near_width =
        separator == GW_PACKED && (is_one_word || width == near->next_outline.width + 1);
    bool recurs = labels_recur(near->line, below, separator);
    if (!is_foreign(near) && (recurs || is_near_width)) return GW_LONE_ROW;
    bool is_one_stray = is_one_word && (near->look.scripts & below->scripts) != 0;
    return is_one_stray || (recurs && separator != GW_PACKED) ? GW_LIKELY_REMARK : GW_REMARK;
}

/* Whether the line at `offset` starts a board beyond doubt, so that the one above is not
 * its row. */
static bool starts_sure_board(gw_text_window *window, size_t offset, const gw_notation *notation,
                              gw_outline above, bool above_is_row) {
    if (gw_holds_board(gw_list_at(window, offset).kind)) return true;
    gw_outline outline = gw_outline_of(gw_peek_line(window, offset, GW_GLIMPSE).text);
    if (above_is_row && gw_is_same_outline(above, outline)) return false;
    return gw_confirm_header(window, offset, notation, &(gw_sizes){0});
}

/* "4" and "5" on lines of their own, above an array or above rows that have no digits. */
static bool is_first_of_two_sizes(gw_text_window *window, size_t next, gw_outline outline) {
    gw_line second = gw_peek_line(window, next, GW_GLIMPSE);
    if (gw_look_at(second.text).kind != GW_NUMBER_LINE) return false;
    gw_line third = gw_peek_line(window, second.next, GW_GLIMPSE);
    gw_line_look look = gw_look_at(third.text);
    bool is_other = look.kind >= GW_CODE_LINE && look.kind != GW_NUMBER_LINE;
    return is_other && !gw_is_same_outline(outline, gw_outline_of(third.text));
}

gw_weight gw_weigh_line(gw_text_window *window, size_t offset, const gw_notation *notation) {
    gw_line line = gw_peek_line(window, offset, GW_GLIMPSE);
    if (!line.whole) return GW_FIRST_ROW;
    neighbourhood near = {.look = gw_look_at(line.text), .outline = gw_outline_of(line.text)};
    bool names_columns = gw_names_columns(line.text);
    gw_line_kind kind = near.look.kind;

    size_t gap_lines;
    size_t next = gw_skip_gap(window, line.next, &gap_lines);
    near.is_apart = gap_lines > 0;
    bool is_row = kind == GW_ROW_LINE || kind == GW_EMPTY_CELLS;
    if (!(is_row && near.is_apart) &&
        starts_sure_board(window, next, notation, near.outline, is_row)) {
        if (kind == GW_NUMBER_LINE) return GW_LONE_NUMBER;
        if (!near.is_apart || kind != GW_PROSE_LINE)
            return kind == GW_ROW_LINE ? GW_LIKELY_REMARK : GW_REMARK;
        next = line.next; /* it may still be a board of one row */
    }
    if (kind == GW_NUMBER_LINE && is_first_of_two_sizes(window, next, near.outline))
        return GW_LONE_NUMBER;

    if (gap_lines < 2) near.below = gw_take_sample(window, next, GW_SAMPLE_ROWS, false);
    near.line = gw_strip_comment(gw_sized(window->text.at + offset, gw_length(line.text)));
    if (near.below.count > 0) {
        near.next_look = gw_look_at(near.below.rows[0]);
        near.next_outline = gw_outline_of(near.below.rows[0]);
    }
    if (names_columns && near.below.count > 0 && !near.is_apart) return GW_FIRST_ROW;
    switch (kind) {
    case GW_NUMBER_LINE: return weigh_number(&near);
    case GW_RULE_LINE: return weigh_rule(&near);
    case GW_CODE_LINE:
    case GW_PROSE_LINE:
        return is_like_next(&near) ? weigh_words_like_next(&near) : weigh_words_unlike_next(&near);
    default: return weigh_row(&near);
    }
}
