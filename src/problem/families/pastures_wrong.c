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

enum { OTHER_VARIANTS = STYLES - 1, REPEAT_VARIANTS = STYLES * REPEATS };

typedef struct game {
    flaw flaw;
    int detail;
    style style;
    gw_grid field;
} game;

/* Fences the animal in, and returns how many of the other kind it touches. */
static int fence_around(const game *game, gw_pos pos) {
    int64_t other = GW_CELL(game->field, pos) == 'S' ? 'W' : 'S';
    int contacts = 0;
    int sides = game->flaw == DIAGONALS ? GW_SIDES_AND_CORNERS : GW_SIDES;
    for (int side = 0; side < sides; side++) {
        gw_pos near = gw_beside(pos, side);
        if (game->flaw == ROWS_WRAP && near.row < 0) near.row += game->field.rows;
        if (game->flaw == ROWS_WRAP && near.col < 0) near.col += game->field.cols;
        if (!gw_has_cell(game->field, near)) continue;
        if (game->flaw == SIDE_SKIPPED && side == game->detail) continue;
        if (game->flaw == EDGE_SKIPPED && gw_is_on_edge(game->field, near, game->detail)) continue;
        int64_t *cell = &GW_CELL(game->field, near);
        bool is_covered = (game->flaw == FENCE_ON_SHEEP && *cell == 'S') ||
                          (game->flaw == FENCE_ON_WOLF && *cell == 'W');
        if (is_covered || *cell == GW_EMPTY) *cell = 'D';
        if (*cell == other) contacts++;
    }
    return contacts;
}

/* Returns how often the program says that there is no fence. */
static int build_fences(const game *game, repeat repeat) {
    int64_t animal = game->style == AROUND_WOLVES ? 'W' : 'S';
    int refusals = 0;
    for (gw_pos pos = {0, 0}; pos.row < game->field.rows; pos.row++) {
        for (pos.col = 0; pos.col < game->field.cols; pos.col++) {
            if (GW_CELL(game->field, pos) != animal) continue;
            int contacts = fence_around(game, pos);
            if (contacts == 0) continue;
            if (game->flaw != REFUSAL_REPEATED) return 1;
            refusals += repeat == FOR_EACH_CONTACT ? contacts : 1;
            if (repeat == FOR_EACH_ROW) break;
        }
    }
    return refusals;
}

static gw_status answer(gw_task *task, const gw_mistake *mistake, int variant) {
    const gw_entry *entry = gw_entry_of(task->rules.puzzle);
    game game = {
        .flaw = (flaw)mistake->flaw, .detail = mistake->detail, .style = (style)(variant % STYLES)};
    if ((game.flaw == NOT_MINIMAL) != task->rules.minimum) return GW_END;
    GW_TRY(gw_copy_board(task, &game.field));
    int refusals = build_fences(&game, (repeat)(variant / STYLES));
    for (int i = 0; i < refusals; i++) gw_putf(task->answer, "%s\n", entry->no);
    if (refusals > 0) return GW_OK;

    gw_putf(task->answer, "%s\n", entry->yes);
    for (int32_t row = 0; row < game.field.rows; row++) {
        for (int32_t col = 0; col < game.field.cols; col++) {
            char cell = (char)GW_AT(game.field, row, col);
            if (cell == GW_EMPTY && game.style == EVERYWHERE) cell = 'D';
            gw_put_char(task->answer, cell);
        }
        gw_put_char(task->answer, '\n');
    }
    return GW_OK;
}

const gw_mistake gw_pasture_mistakes[] = {
    {"top-skipped", answer, .flaw = EDGE_SKIPPED, .detail = GW_NORTH,
     .extra_variants = OTHER_VARIANTS},
    {"right-skipped", answer, .flaw = EDGE_SKIPPED, .detail = GW_EAST,
     .extra_variants = OTHER_VARIANTS},
    {"bottom-skipped", answer, .flaw = EDGE_SKIPPED, .detail = GW_SOUTH,
     .extra_variants = OTHER_VARIANTS},
    {"left-skipped", answer, .flaw = EDGE_SKIPPED, .detail = GW_WEST,
     .extra_variants = OTHER_VARIANTS},
    {"diagonals", answer, .flaw = DIAGONALS, .extra_variants = OTHER_VARIANTS},
    {"fence-on-sheep", answer, .flaw = FENCE_ON_SHEEP, .extra_variants = OTHER_VARIANTS},
    {"fence-on-wolf", answer, .flaw = FENCE_ON_WOLF, .extra_variants = OTHER_VARIANTS},
    {"rows-wrap", answer, .flaw = ROWS_WRAP, .extra_variants = OTHER_VARIANTS},
    {"up-not-tried", answer, .flaw = SIDE_SKIPPED, .detail = GW_NORTH,
     .extra_variants = OTHER_VARIANTS},
    {"right-not-tried", answer, .flaw = SIDE_SKIPPED, .detail = GW_EAST,
     .extra_variants = OTHER_VARIANTS},
    {"down-not-tried", answer, .flaw = SIDE_SKIPPED, .detail = GW_SOUTH,
     .extra_variants = OTHER_VARIANTS},
    {"left-not-tried", answer, .flaw = SIDE_SKIPPED, .detail = GW_WEST,
     .extra_variants = OTHER_VARIANTS},
    {"refusal-repeated", answer, .flaw = REFUSAL_REPEATED, .extra_variants = REPEAT_VARIANTS - 1},
    {"not-minimal", answer, .flaw = NOT_MINIMAL, .extra_variants = OTHER_VARIANTS},
    {0},
};
