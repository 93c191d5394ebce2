/* A cascade one round at a time. The field finds the matches, and a board is kept in step
 * with it. */
#include "core/board/notation.h"
#include "engines/cascade/cascade.h"
#include "engines/cascade/field.h"

#include <gridwit/cascade.h>

struct gw_cascade {
    gw_env env;
    gw_field field;
    gw_board *board;
    gw_match match;
    size_t size;
    gw_status state; /* GW_OK while there may be more */
    gw_round round;
    gw_positions cleared;
    GW_ARRAY(gw_move) falls;
};

gw_cascade *gw_cascade_new(const gw_setup *setup) {
    gw_cascade *cascade = gw_env_new(setup, sizeof *cascade);
    if (!cascade) return NULL;
    cascade->state = GW_END;
    cascade->board = gw_board_new(setup);
    if (cascade->board) return cascade;
    gw_env_free(cascade);
    return NULL;
}

void gw_cascade_free(gw_cascade *cascade) {
    if (cascade) gw_board_free(cascade->board);
    gw_env_free(cascade);
}

static gw_status start(gw_cascade *c, const gw_rules *rules, const gw_board *board,
                       gw_error *error) {
    GW_TRY(gw_rules_check(rules, error));
    if (rules->puzzle->kind != GW_CASCADE)
        return gw_fail(error, GW_BAD_REQUEST, "this puzzle is not a cascade");
    GW_TRY(gw_check_symbols(rules->puzzle, board, error));
    GW_TRY(gw_match_size(rules, board, &c->size, error));
    c->match = rules->match;
    GW_TRY(gw_board_copy(c->board, board));
    GW_NEED(gw_field_load(&c->env, &c->field, c->board));
    return GW_OK;
}

gw_status gw_cascade_start(gw_cascade *cascade, const gw_rules *rules, const gw_board *board,
                           gw_error *error) {
    cascade->state = gw_finish(error, start(cascade, rules, board, error));
    return cascade->state;
}

/* Does to the board what the engine is about to do to a stack, and moves `index` past it. */
static gw_status drop_on_board(gw_cascade *c, size_t *index) {
    const gw_field *field = &c->field;
    gw_pos from = gw_field_pos(field, *index);
    gw_pos to = from;
    for (;;) {
        bool is_hole = gw_test_bit(field->holes, *index);
        if (!is_hole && !gw_test_bit(field->planes[0], *index)) return GW_OK;
        gw_cell cell = gw_cell_on(c->board, from);
        gw_store_cell_on(c->board, from, GW_EMPTY);
        if (!is_hole) {
            GW_NEED(gw_push(&c->env, c->falls, (gw_move){from, to}));
            gw_store_cell_on(c->board, to, cell);
            to.row--;
        } else if (cell != GW_EMPTY) {
            GW_NEED(gw_push(&c->env, c->cleared, from));
        }
        *index += 1;
        from.row--;
    }
}

static gw_status step(gw_cascade *c) {
    gw_field *field = &c->field;
    bool has_floating_tiles = gw_set_next(&field->holed, 0) != GW_NONE;
    if (!has_floating_tiles) {
        size_t count;
        GW_TRY(gw_field_match(field, c->match, c->size, &count));
        if (count == 0) return GW_END;
    }
    c->cleared.count = 0;
    c->falls.count = 0;
    size_t end_of_last_stack = 0;
    GW_EACH (word, &field->holed) {
        for (uint64_t holes = field->holes[word]; holes != 0; holes &= holes - 1) {
            size_t index = word * 64 + gw_lowest(holes);
            if (index < end_of_last_stack) continue;
            GW_TRY(drop_on_board(c, &index));
            end_of_last_stack = index;
        }
    }
    gw_field_drop(field);
    c->round = (gw_round){c->cleared.count, c->cleared.at, c->falls.count, c->falls.at, c->board};
    return GW_OK;
}

gw_status gw_cascade_step(gw_cascade *cascade, const gw_round **round) {
    if (cascade->state == GW_OK) cascade->state = step(cascade);
    *round = cascade->state == GW_OK ? &cascade->round : NULL;
    return cascade->state;
}
