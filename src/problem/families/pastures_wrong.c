/* Wrong rules of wolves and sheep. A right fence can be built in three ways, and each can go wrong,
 * so they are the variants of every mistake. */
#include "problem/families/fields.h"

typedef enum flaw {
    DIAGONALS,
    FENCE_ON_SHEEP,
    FENCE_ON_WOLF,
    ROWS_WRAP,
    SIDE_SKIPPED, /* the detail is the side */
    EDGE_SKIPPED,
    REFUSAL_REPEATED,
    NOT_MINIMAL
} flaw;

typedef enum style { AROUND_SHEEP, AROUND_WOLVES, EVERYWHERE, STYLES } style;

/* REFUSAL_REPEATED has each of these for each style. */
typedef enum repeat { FOR_EACH_CONTACT, FOR_EACH_ANIMAL, FOR_EACH_ROW, REPEATS } repeat;

enum { OTHER_VARIANTS = STYLES - 1 };

typedef struct game {
    flaw flaw;
    int detail;
    style style;
    gw_grid field;
} game;

/* Fences the animal in, and returns how many of the other kind it touches. */
static int fence_around(const game *g, gw_pos pos) {
    int64_t other = GW_AT(g->field, pos.row, pos.col) == 'S' ? 'W' : 'S';
    int contacts = 0;
    int sides = g->flaw == DIAGONALS ? 8 : 4;
    for (int side = 0; side < sides; side++) {
        gw_pos near = gw_neighbour(pos, side);
        if (g->flaw == ROWS_WRAP && near.row < 0) near.row += g->field.rows;
        if (g->flaw == ROWS_WRAP && near.col < 0) near.col += g->field.cols;
        if (!gw_has_cell(g->field, near)) continue;
        if (g->flaw == SIDE_SKIPPED && side == g->detail) continue;
        if (g->flaw == EDGE_SKIPPED && gw_is_on_edge(g->field, near, g->detail)) continue;
        int64_t *cell = &GW_AT(g->field, near.row, near.col);
        bool is_covered = (g->flaw == FENCE_ON_SHEEP && *cell == 'S') ||
                          (g->flaw == FENCE_ON_WOLF && *cell == 'W');
        if (is_covered || *cell == GW_EMPTY) *cell = 'D';
        if (*cell == other) contacts++;
    }
    return contacts;
}

/* Returns how often the program says that there is no fence. */
static int build_fences(const game *g, repeat repeat) {
    int64_t animal = g->style == AROUND_WOLVES ? 'W' : 'S';
    int refusals = 0;
    for (gw_pos pos = {0, 0}; pos.row < g->field.rows; pos.row++) {
        for (pos.col = 0; pos.col < g->field.cols; pos.col++) {
            if (GW_AT(g->field, pos.row, pos.col) != animal) continue;
            int contacts = fence_around(g, pos);
            if (contacts == 0) continue;
            if (g->flaw != REFUSAL_REPEATED) return 1;
            refusals += repeat == FOR_EACH_CONTACT ? contacts : 1;
            if (repeat == FOR_EACH_ROW) break;
        }
    }
    return refusals;
}

static gw_status answer(gw_task *task, const gw_mistake *mistake, int variant) {
    const gw_entry *entry = gw_entry_of(task->rules.puzzle);
    game g = {
        .flaw = (flaw)mistake->flaw, .detail = mistake->detail, .style = (style)(variant % STYLES)};
    if ((g.flaw == NOT_MINIMAL) != task->rules.minimum) return GW_END;
    GW_TRY(gw_copy_board(task, &g.field));
    int refusals = build_fences(&g, (repeat)(variant / STYLES));
    for (int i = 0; i < refusals; i++) gw_putf(task->answer, "%s\n", entry->no);
    if (refusals > 0) return GW_OK;

    gw_putf(task->answer, "%s\n", entry->yes);
    for (int32_t row = 0; row < g.field.rows; row++) {
        for (int32_t col = 0; col < g.field.cols; col++) {
            char cell = (char)GW_AT(g.field, row, col);
            if (cell == GW_EMPTY && g.style == EVERYWHERE) cell = 'D';
            gw_put_char(task->answer, cell);
        }
        gw_put_char(task->answer, '\n');
    }
    return GW_OK;
}

const gw_mistake gw_pasture_mistakes[] = {
    {answer, EDGE_SKIPPED, 0, OTHER_VARIANTS, "The top edge row is skipped."},
    {answer, EDGE_SKIPPED, 1, OTHER_VARIANTS, "The right edge column is skipped."},
    {answer, EDGE_SKIPPED, 2, OTHER_VARIANTS, "The bottom edge row is skipped."},
    {answer, EDGE_SKIPPED, 3, OTHER_VARIANTS, "The left edge column is skipped."},
    {answer, DIAGONALS, 0, OTHER_VARIANTS, "Wolves are taken to move diagonally too."},
    {answer, FENCE_ON_SHEEP, 0, OTHER_VARIANTS, "A fence is put over a sheep."},
    {answer, FENCE_ON_WOLF, 0, OTHER_VARIANTS, "A fence is put over a wolf."},
    {answer, ROWS_WRAP, 0, OTHER_VARIANTS,
     "A step off one edge wraps around to the opposite edge, as index -1 does in Python."},
    {answer, SIDE_SKIPPED, 0, OTHER_VARIANTS, "The neighbour above is never looked at."},
    {answer, SIDE_SKIPPED, 1, OTHER_VARIANTS, "The neighbour to the right is never looked at."},
    {answer, SIDE_SKIPPED, 2, OTHER_VARIANTS, "The neighbour below is never looked at."},
    {answer, SIDE_SKIPPED, 3, OTHER_VARIANTS, "The neighbour to the left is never looked at."},
    {answer, REFUSAL_REPEATED, 0, STYLES *REPEATS - 1,
     "The search goes on after a wolf is found beside a sheep, so the answer is printed more than "
     "once."},
    {answer, NOT_MINIMAL, 0, OTHER_VARIANTS,
     "The fence holds, but no smallest one is looked for; a narrower place may lie further off."},
    {0},
};
