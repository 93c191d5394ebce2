#include "engines/link/shisen/layout.h"

#include <assert.h>

enum { STEPS_PER_REPORT = 1 << 20 };

static gw_status check_even(const gw_census *census, const gw_board *board, gw_error *error) {
    for (size_t i = 0; i < census->labels.count; i++) {
        gw_tally label = census->labels.at[i];
        if (label.count % 2 == 0) continue;
        gw_scratch scratch;
        gw_pos last_copy = gw_find_copy(board, label.cell, label.count - 1);
        return gw_blame(error, GW_BAD_INPUT, board, last_copy,
                        GW_PLURAL(label.count,
                                  "%s appears %u time; shisen needs an even number of each label",
                                  "%s appears %u times; shisen needs an even number of each label"),
                        gw_board_label(board, label.cell, scratch), (unsigned)label.count);
    }
    return GW_OK;
}

static gw_status reserve_layout(gw_env *env, gw_layout *layout, size_t tiles, size_t cells) {
    GW_NEED(gw_reserve(env, layout->pos, tiles));
    GW_NEED(gw_reserve(env, layout->label, tiles));
    GW_NEED(gw_zeroes(env, layout->present, tiles / 64 + 2));
    layout->present.count--; /* the spare word lets any 64 bits be read at once */
    GW_NEED(gw_zeroes(env, layout->beside_copy, tiles / 64 + 1));
    GW_NEED(gw_reserve(env, layout->dealt, cells));
    GW_NEED(gw_reserve(env, layout->occupant, cells));
    GW_NEED(gw_reserve(env, layout->label_on, cells));
    for (size_t cell = 0; cell < cells; cell++) {
        layout->dealt.at[cell] = GW_NO_TILE;
        layout->occupant.at[cell] = GW_NO_TILE;
        layout->label_on.at[cell] = GW_NO_TILE;
    }
    return GW_OK;
}

static void deal_tile(gw_layout *layout, uint32_t tile, uint32_t label) {
    const gw_board *board = layout->board;
    gw_pos pos = layout->census.tiles.at[tile];
    size_t cell = gw_index_of(board, pos);
    layout->pos.at[tile] = pos;
    layout->label.at[tile] = label;
    layout->dealt.at[cell] = tile;
    layout->occupant.at[cell] = tile;
    layout->label_on.at[cell] = label;
    gw_set_bit(layout->present.at, tile);
    for (unsigned direction = 0; direction < 4; direction++) {
        gw_pos next = gw_step(pos, direction);
        if (gw_is_inside(board, next) && gw_cell_on(board, next) == gw_cell_at(board, cell))
            gw_set_bit(layout->beside_copy.at, tile);
    }
}

gw_status gw_layout_reset(gw_env *env, gw_layout *layout, const gw_rules *rules,
                          const gw_board *board, gw_error *error) {
    gw_census *census = &layout->census;
    GW_TRY(gw_census_count(env, census, board, error));
    GW_TRY(check_even(census, board, error));
    GW_NEED(gw_census_locate(env, census, board));
    GW_NEED(gw_search_reset(env, &layout->search, board, rules));
    GW_TRY(reserve_layout(env, layout, census->tiles.count, gw_board_span(board)));
    layout->board = board;
    layout->gravity = rules->gravity;
    layout->count = census->tiles.count;
    layout->left = layout->count;
    layout->effort = rules->effort > 0 ? rules->effort : UINT64_MAX;
    layout->next_report = STEPS_PER_REPORT;
    for (uint32_t label = 0; label < census->labels.count; label++) {
        gw_tally copies = census->labels.at[label];
        for (uint32_t i = 0; i < copies.count; i++) deal_tile(layout, copies.first + i, label);
    }
    return GW_OK;
}

gw_move gw_move_of(const gw_layout *layout, gw_pair pair) {
    gw_move move = gw_ends_of(layout, pair);
    bool in_order = gw_index_of(layout->board, move.from) < gw_index_of(layout->board, move.to);
    return in_order ? move : (gw_move){move.to, move.from};
}

uint32_t gw_tile_on(const gw_layout *layout, gw_pos pos) {
    if (!gw_is_inside(layout->board, pos)) return GW_NO_TILE;
    return layout->occupant.at[gw_index_of(layout->board, pos)];
}

/* The tile may be GW_NO_TILE. */
static void set_occupant(gw_layout *layout, gw_pos pos, uint32_t tile) {
    size_t cell = gw_index_of(layout->board, pos);
    bool was_empty = layout->occupant.at[cell] == GW_NO_TILE;
    layout->occupant.at[cell] = tile;
    if (tile == GW_NO_TILE) {
        layout->label_on.at[cell] = GW_NO_TILE;
        if (!was_empty) gw_sight_vacate(&layout->search.sight, pos);
    } else {
        layout->pos.at[tile] = pos;
        layout->label_on.at[cell] = layout->label.at[tile];
        if (was_empty) gw_sight_take(&layout->search.sight, pos);
    }
}

void gw_lift(gw_layout *layout, uint32_t tile) {
    assert(gw_is_present(layout, tile));
    gw_clear_bit(layout->present.at, tile);
    layout->left--;
    set_occupant(layout, layout->pos.at[tile], GW_NO_TILE);
}

void gw_put_back(gw_layout *layout, uint32_t tile) {
    assert(!gw_is_present(layout, tile));
    gw_set_bit(layout->present.at, tile);
    layout->left++;
    set_occupant(layout, layout->pos.at[tile], tile);
}

/* Empties a column upwards from `next`, and leaves that at the given row. */
static void empty_up_to(gw_layout *layout, gw_pos *next, int32_t row) {
    for (; next->row > row; next->row--) set_occupant(layout, *next, GW_NO_TILE);
}

/* Lays a column out afresh. Tiles keep their order, so which are present decides where they are. */
static void lay_column(gw_layout *layout, int32_t col) {
    const gw_board *board = layout->board;
    bool is_settled = layout->gravity && layout->left < layout->count;
    gw_pos next = {board->rows - 1, col}; /* the lowest cell that has not been laid */
    for (gw_pos pos = next; pos.row >= 0; pos.row--) {
        if (gw_cell_is_wall(gw_cell_on(board, pos))) {
            empty_up_to(layout, &next, pos.row);
            next.row--;
            continue;
        }
        uint32_t tile = layout->dealt.at[gw_index_of(board, pos)];
        if (tile == GW_NO_TILE || !gw_is_present(layout, tile)) continue;
        if (!is_settled) empty_up_to(layout, &next, pos.row);
        set_occupant(layout, next, tile);
        next.row--;
    }
    empty_up_to(layout, &next, -1);
    layout->search.steps += (uint64_t)board->rows;
}

static void lay_all_columns(gw_layout *layout) {
    for (int32_t col = 0; col < layout->board->cols; col++) lay_column(layout, col);
}

/* Takes a tile out of a settled column. Those on top of it move down. */
static void pull_out(gw_layout *layout, uint32_t tile) {
    gw_pos pos = layout->pos.at[tile];
    gw_clear_bit(layout->present.at, tile);
    layout->left--;
    for (uint32_t above = tile; above != GW_NO_TILE; pos.row--) {
        above = gw_tile_on(layout, (gw_pos){pos.row - 1, pos.col});
        set_occupant(layout, pos, above);
        layout->search.steps++;
    }
}

static void push_in(gw_layout *layout, uint32_t tile) {
    gw_pos pos = layout->pos.at[tile];
    gw_set_bit(layout->present.at, tile);
    layout->left++;
    for (; tile != GW_NO_TILE; pos.row--) {
        uint32_t displaced = gw_tile_on(layout, pos);
        set_occupant(layout, pos, tile);
        tile = displaced;
    }
}

/* If one tile is above the other, it goes first and comes back last, so that neither moves. */
static gw_pair upper_first(const gw_layout *layout, gw_pair pair) {
    bool is_in_order = layout->pos.at[pair.a].row <= layout->pos.at[pair.b].row;
    return is_in_order ? pair : (gw_pair){pair.b, pair.a};
}

void gw_take_pair(gw_layout *layout, gw_pair pair) {
    assert(pair.a != pair.b && gw_is_present(layout, pair.a) && gw_is_present(layout, pair.b));
    if (layout->gravity && layout->left < layout->count) {
        pair = upper_first(layout, pair);
        pull_out(layout, pair.a);
        pull_out(layout, pair.b);
        return;
    }
    gw_lift(layout, pair.a);
    gw_lift(layout, pair.b);
    if (layout->gravity) lay_all_columns(layout);
}

void gw_return_pair(gw_layout *layout, gw_pair pair) {
    assert(!gw_is_present(layout, pair.a) && !gw_is_present(layout, pair.b));
    if (layout->gravity && layout->left + 2 < layout->count) {
        pair = upper_first(layout, pair);
        push_in(layout, pair.b);
        push_in(layout, pair.a);
        return;
    }
    gw_put_back(layout, pair.a);
    gw_put_back(layout, pair.b);
    if (layout->gravity) lay_all_columns(layout);
}

void gw_set_position(gw_layout *layout, const uint64_t *present) {
    bool was_as_dealt = layout->left == layout->count;
    uint64_t columns = 0; /* that have changed, by their number modulo 64 */
    for (size_t word = 0; word < layout->present.count; word++) {
        for (uint64_t changed = layout->present.at[word] ^ present[word]; changed;
             changed &= changed - 1) {
            uint32_t tile = (uint32_t)(word * 64 + gw_lowest(changed));
            if (gw_is_present(layout, tile))
                gw_lift(layout, tile);
            else
                gw_put_back(layout, tile);
            columns |= gw_bit((size_t)layout->pos.at[tile].col);
            layout->search.steps++;
        }
    }
    if (was_as_dealt || layout->left == layout->count) columns = UINT64_MAX;
    for (int32_t col = 0; layout->gravity && col < layout->board->cols; col++)
        if (columns & gw_bit((size_t)col)) lay_column(layout, col);
}

void gw_return_all(gw_layout *layout) {
    for (uint32_t tile = 0; tile < layout->count; tile++)
        if (!gw_is_present(layout, tile)) gw_put_back(layout, tile);
    if (layout->gravity) lay_all_columns(layout);
}

gw_status gw_may_search(gw_layout *layout) {
    const gw_search *search = &layout->search;
    if (search->is_out_of_memory) return GW_NO_MEMORY;
    if (search->steps > layout->effort) return GW_UNDECIDED;
    if (search->steps < layout->next_report) return GW_OK;
    layout->next_report = search->steps + STEPS_PER_REPORT;
    return gw_report(search->env, GW_SEARCHING, search->steps) ? GW_OK : GW_CANCELLED;
}
