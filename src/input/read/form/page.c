/* A problem's page has all sorts of things above its samples: menus, tables and drawings of boards.
 * Line by line, some of these would pass for boards, so such a text is surveyed first. */
#include "input/read/form/form.h"

enum { SENTENCES_OF_A_STATEMENT = 2 };

typedef enum finding { NOTHING, PERHAPS_A_BOARD, PLAINLY_A_BOARD } finding;

static finding examine(gw_text_window *window, size_t offset, gw_line_look look,
                       const gw_notation *notation) {
    gw_list_kind list = gw_find_list(window, offset, false, &(gw_sizes){0}).kind;
    if (gw_holds_board(list)) return PLAINLY_A_BOARD;
    if (list != GW_NO_LIST && look.kind == GW_CODE_LINE) return PERHAPS_A_BOARD; /* further on */
    if (look.kind < GW_CODE_LINE) return NOTHING;
    if (gw_confirm_header(window, offset, notation, &(gw_sizes){0})) return PLAINLY_A_BOARD;
    gw_weight weight = gw_weigh_line(window, offset, notation);
    if (weight == GW_FIRST_ROW && look.kind != GW_PROSE_LINE) return PLAINLY_A_BOARD;
    return weight >= GW_LONE_ROW ? PERHAPS_A_BOARD : NOTHING;
}

gw_survey gw_survey_page(gw_text_window *window, const gw_notation *notation) {
    gw_survey survey = {0};
    size_t sentences = 0;
    bool has_heading = false;
    bool has_plain_board = false;
    for (size_t offset = 0; offset < GW_GLIMPSE;) {
        gw_line line = gw_peek_line(window, offset, GW_GLIMPSE);
        if (!line.exists) return survey;
        gw_line_look look = gw_look_at(line.text);
        bool is_statement = has_heading || sentences >= SENTENCES_OF_A_STATEMENT;
        if (look.title == GW_SAMPLE_TITLE && is_statement)
            return (gw_survey){.samples = offset, .has_board = has_plain_board};
        has_heading |= look.title == GW_STATEMENT_TITLE;
        if (look.is_sentence) sentences++;

        finding found = examine(window, offset, look, notation);
        survey.has_board |= found != NOTHING;
        has_plain_board |= found == PLAINLY_A_BOARD;
        if (has_plain_board && !is_statement) return survey;
        offset = line.next;
    }
    survey.has_board = true; /* there may be one further on */
    return survey;
}

static bool is_remark(gw_line_look look, bool skips_words) {
    if (look.kind == GW_PROSE_LINE) return look.is_sentence || skips_words;
    return look.kind < GW_NUMBER_LINE;
}

gw_slice gw_skip_remarks(gw_env *env, gw_slice text, bool is_first, bool skips_words) {
    gw_text_window window = gw_open_window(env, (gw_source){0}, gw_slice_of(""));
    window.text = text;
    window.encoding = GW_UTF8;
    window.ended = true;
    if (is_first) gw_consume(&window, gw_survey_page(&window, &(gw_notation){0}).samples);
    bool is_in_output = false;
    bool is_in_explanation = false;
    for (gw_line line; (line = gw_peek_line(&window, 0, GW_GLIMPSE)).exists;
         gw_skip_line(&window)) {
        gw_line_look look = gw_look_at(line.text);
        is_in_output |= look.title == GW_OUTPUT_TITLE;
        is_in_explanation |= look.title == GW_EXPLANATION_TITLE;
        if (gw_heads_input(look.title) && !(is_in_explanation && look.title == GW_CASE_TITLE)) {
            is_in_output = false;
            is_in_explanation = false;
        }
        if (is_in_output || is_in_explanation) continue;
        bool has_list = gw_find_list(&window, 0, false, &(gw_sizes){0}).kind != GW_NO_LIST;
        if (has_list || !is_remark(look, skips_words)) break;
    }
    return window.text;
}
