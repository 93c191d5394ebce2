#include "stress/mistakes.h"

enum { LETTERS = 26 };

typedef struct pair {
    gw_pos ends[2];
    int found;
} pair;

static int towards(int from, int to) {
    return from + (to > from) - (to < from);
}

static bool is_open(flaw flaw, const sketch *s, gw_pos pos, gw_cell own) {
    gw_cell cell = CELL(s, pos.row, pos.col);
    return cell == GW_EMPTY || cell == own || (cell == '*' && flaw == WALLS_IGNORED);
}

/* Through two corners, which may be the same cell as each other or as an end. */
static bool is_clear(flaw flaw, const sketch *s, const pair *p, gw_pos first, gw_pos second) {
    const gw_pos stops[] = {first, second, p->ends[1]};
    gw_pos at = p->ends[0];
    gw_cell own = CELL(s, at.row, at.col);
    for (size_t i = 0; i < COUNT(stops); i++) {
        while (at.row != stops[i].row || at.col != stops[i].col) {
            at = (gw_pos){towards(at.row, stops[i].row), towards(at.col, stops[i].col)};
            bool excused = flaw == CORNER_UNCHECKED && at.row == first.row && at.col == first.col;
            if (!excused && !is_open(flaw, s, at, own)) return false;
        }
    }
    return true;
}

static bool can_go(flaw flaw, const sketch *s, const pair *p) {
    gw_pos a = p->ends[0], b = p->ends[1], across = {a.row, b.col}, down = {b.row, a.col};
    if (p->found != 2 || (flaw == NO_TURNS && a.row != b.row && a.col != b.col)) return false;
    for (int row = 0; flaw == TWO_TURNS && row < s->rows; row++)
        if (is_clear(flaw, s, p, (gw_pos){row, a.col}, (gw_pos){row, b.col})) return true;
    for (int col = 0; flaw == TWO_TURNS && col < s->cols; col++)
        if (is_clear(flaw, s, p, (gw_pos){a.row, col}, (gw_pos){b.row, col})) return true;
    return (flaw != COLUMN_FIRST_ONLY && is_clear(flaw, s, p, across, across)) ||
           (flaw != ROW_FIRST_ONLY && is_clear(flaw, s, p, down, down));
}

void link_wrongly(const mistake *mistake, sketch *board, buffer *answer) {
    flaw flaw = mistake->flaw;
    pair pairs[LETTERS] = {0};
    size_t tiles = 0;
    for (int i = 0; i < area_of(board); i++) {
        if (!gw_is_tile(board->cells[i])) continue;
        pair *p = &pairs[board->cells[i] - 'A'];
        p->ends[p->found++] = (gw_pos){i / board->cols, i % board->cols};
        tiles++;
    }
    for (size_t before = SIZE_MAX; before != answer->size;) {
        before = answer->size;
        bool was_free[LETTERS];
        for (int i = 0; i < LETTERS; i++) was_free[i] = can_go(flaw, board, &pairs[i]);
        for (int i = 0; i < LETTERS; i++) {
            if (flaw == WHOLE_PASS ? !can_go(flaw, board, &pairs[i]) : !was_free[i]) continue;
            for (; pairs[i].found; pairs[i].found--) {
                gw_pos end = pairs[i].ends[pairs[i].found - 1];
                CELL(board, end.row, end.col) = GW_EMPTY;
            }
            buffer_printf(answer, "%c", 'A' + i);
            if (flaw != WHOLE_PASS && flaw != ALL_AT_ONCE) break;
        }
    }
    if (2 * answer->size == tiles || flaw == NEVER_IMPOSSIBLE) return;
    buffer_clear(answer);
    buffer_put(answer, "IMPOSSIBLE");
}
