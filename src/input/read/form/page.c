/* A problem's page has all sorts of things above its samples: menus, tables and drawings of boards.
 * Line by line, some of these would pass for boards, so such a text is surveyed first. */
#include "input/read/form/form.h"

enum { SENTENCES_OF_A_STATEMENT = 2 };

typedef enum finding { NOTHING, PERHAPS_A_BOARD, PLAINLY_A_BOARD } finding;

static finding examine(gw_text_window *window, size_t offset, gw_line_look look,
                       const gw_notation *notation) {
    if (look.kind == GW_BLANK_LINE) return NOTHING;
    gw_list_kind list = gw_list_at(window, offset).kind;
    if (gw_holds_board(list)) return PLAINLY_A_BOARD;
    if (list != GW_NO_LIST && look.kind == GW_CODE_LINE) return PERHAPS_A_BOARD; /* further on */
    if (look.kind < GW_CODE_LINE) return NOTHING;
    if (gw_confirm_header(window, offset, notation, &(gw_sizes){0})) return PLAINLY_A_BOARD;
    gw_weight weight = gw_weigh_line(window, offset, notation);
    if (weight == GW_FIRST_ROW && look.kind != GW_PROSE_LINE) return PLAINLY_A_BOARD;
    return weight >= GW_LONE_ROW ? PERHAPS_A_BOARD : NOTHING;
}

bool gw_is_plainly_a_board(gw_text_window *window, size_t offset, const gw_notation *notation) {
    gw_line_look look = gw_look_at(gw_peek_line(window, offset, GW_GLIMPSE).text);
    return examine(window, offset, look, notation) == PLAINLY_A_BOARD;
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
