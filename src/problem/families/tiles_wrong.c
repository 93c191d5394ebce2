/* Wrong rules of the cascades and of regions. */
#include "problem/families/tiles.h"

#include "engines/cascade/cascade.h"

enum { CAPITALS = 26 };

typedef struct game {
    gw_tile_flaw flaw;
    int detail, variant;
    int64_t marker; /* the tile that the program takes for an empty cell, or GW_EMPTY */
    bool marker_is_a_hole;
    gw_match match;
    int64_t size;

    gw_grid board, marked, seen;
    int64_t *found; /* the cells of the match at hand */
    size_t matches; /* in this round */
    size_t groups, tiles, tiles_with_repeats;
} game;

static gw_status start_game(gw_task *task, const gw_mistake *mistake, game *g) {
    *g = (game){.flaw = (gw_tile_flaw)mistake->flaw, .detail = mistake->detail, .marker = GW_EMPTY};
    gw_grid found;
    GW_TRY(gw_copy_board(task, &g->board));
    GW_TRY(gw_new_grid(task, g->board.rows, g->board.cols, &g->marked));
    GW_TRY(gw_new_grid(task, g->board.rows, g->board.cols, &g->seen));
    GW_TRY(gw_new_grid(task, g->board.rows, g->board.cols, &found));
    g->found = found.cells;
    return GW_OK;
}

static bool takes_part(const game *g, gw_pos pos) {
    if (!gw_has_cell(g->board, pos)) return false;
    if (g->flaw == GW_EDGE_SKIPPED && gw_is_on_edge(g->board, pos, g->detail)) return false;
    int64_t cell = GW_AT(g->board, pos.row, pos.col);
    return g->flaw == GW_EMPTIES_MATCH || (cell != GW_EMPTY && cell != g->marker);
}

static bool is_alike(const game *g, int64_t tile, gw_pos pos) {
    if (!takes_part(g, pos)) return false;
    int64_t other = GW_AT(g->board, pos.row, pos.col);
    if (g->flaw == GW_COLOUR_IGNORED) return true;
    if (g->flaw != GW_VALUES_CUT) return tile == other;
    int64_t difference = (int64_t)gw_number_of((gw_cell)tile) - gw_number_of((gw_cell)other);
    return difference % (INT64_C(1) << g->detail) == 0;
}

/* These two fill `found`, and return its length. */
static size_t find_box(game *g, size_t start, int64_t height, int64_t width) {
    gw_pos corner = gw_cell_pos(g->board, start);
    size_t count = 0;
    for (gw_pos pos = corner; pos.row < corner.row + height; pos.row++) {
        for (pos.col = corner.col; pos.col < corner.col + width; pos.col++) {
            if (!is_alike(g, g->board.cells[start], pos)) return 0;
            g->found[count++] = (int64_t)gw_cell_index(g->board, pos);
        }
    }
    return count;
}

static void visit(game *g, size_t cell, size_t *count) {
    if (g->seen.cells[cell]) return;
    g->seen.cells[cell] = true;
    g->found[*count] = (int64_t)cell;
    *count += 1;
}

static size_t find_group(game *g, size_t start) {
    int64_t tile = g->board.cells[start];
    int sides = g->flaw == GW_DIAGONALS ? 8 : 4;
    size_t count = 0;
    if (g->seen.cells[start]) return 0;
    visit(g, start, &count);
    for (size_t cell = start; g->flaw == GW_COLOURS_COUNTED && cell < gw_area(g->board); cell++)
        if (g->board.cells[cell] == tile) visit(g, cell, &count);
    for (size_t head = 0; head < count; head++) {
        gw_pos from = gw_cell_pos(g->board, (size_t)g->found[head]);
        for (int side = 0; side < sides; side++) {
            gw_pos to = gw_neighbour(from, side);
            if (is_alike(g, tile, to)) visit(g, gw_cell_index(g->board, to), &count);
        }
    }
    return count;
}

static void mark_match(game *g, size_t count) {
    if ((int64_t)count < g->size || (g->flaw == GW_ONE_AT_A_TIME && g->matches > 0)) return;
    g->matches++;
    g->groups++;
    g->tiles_with_repeats += count;
    for (size_t i = 0; i < count; i++) {
        int64_t cell = g->found[i];
        if (!g->marked.cells[cell]) g->tiles++;
        g->marked.cells[cell] = true;
        if (g->flaw == GW_CLEARED_WHILE_SCANNING) g->board.cells[cell] = GW_EMPTY;
    }
}

static void mark_matches(game *g) {
    size_t area = gw_area(g->board);
    memset(g->marked.cells, 0, area * sizeof *g->marked.cells);
    memset(g->seen.cells, 0, area * sizeof *g->seen.cells);
    g->matches = 0;
    for (size_t cell = 0; cell < area; cell++) {
        if (!takes_part(g, gw_cell_pos(g->board, cell))) continue;
        switch (g->match) {
        case GW_GROUP: mark_match(g, find_group(g, cell)); break;
        case GW_SQUARE: mark_match(g, find_box(g, cell, g->size, g->size)); break;
        case GW_LINE:
            mark_match(g, find_box(g, cell, 1, g->size));
            mark_match(g, find_box(g, cell, g->size, 1));
            break;
        }
    }
}

static void clear_marked(game *g) {
    for (size_t cell = 0; cell < gw_area(g->board); cell++) {
        bool stays = g->flaw == GW_TOP_ROW_STAYS && cell < (size_t)g->board.cols;
        bool is_hole = g->marker_is_a_hole && g->board.cells[cell] == g->marker;
        if ((g->marked.cells[cell] && !stays) || is_hole) g->board.cells[cell] = GW_EMPTY;
    }
}

/* The most cells by which the tile there can drop. */
static int32_t farthest_drop(const game *g, gw_pos pos) {
    gw_grid board = g->board;
    bool stays = false;
    switch (g->flaw) {
    case GW_SHORT_DROP: return g->detail;
    case GW_LAST_COLUMN_STAYS: stays = pos.col == board.cols - 1; break;
    case GW_TOP_ROW_FLOATS: stays = pos.row == 0; break;
    case GW_COLUMNS_BY_ROWS: stays = pos.col >= board.rows + g->variant; break;
    case GW_ROWS_BY_COLUMNS:
        stays = (g->variant == 0 ? pos.row : board.rows - 1 - pos.row) >= board.cols;
        break;
    default: break;
    }
    return stays ? 0 : board.rows;
}

static void drop_tiles(game *g) {
    gw_grid board = g->board;
    for (int32_t col = 0; col < board.cols; col++) {
        int32_t lowest_free = board.rows - 1;
        for (int32_t row = board.rows - 1; row >= 0; row--) {
            int64_t tile = GW_AT(board, row, col);
            if (tile == GW_EMPTY) continue;
            int32_t landing = GW_MIN(lowest_free, row + farthest_drop(g, (gw_pos){row, col}));
            GW_AT(board, row, col) = GW_EMPTY;
            GW_AT(board, landing, col) = tile;
            lowest_free = landing - 1;
        }
    }
}

gw_status gw_cascade_wrongly(gw_task *task, const gw_mistake *mistake, int variant) {
    game g;
    size_t size;
    GW_TRY(start_game(task, mistake, &g));
    GW_TRY(gw_match_size(&task->rules, task->board, &size, NULL));
    g.variant = variant;
    g.match = task->rules.match;
    g.size = g.flaw == GW_SIZE_EXCLUDED ? (int64_t)size + 1 : (int64_t)size;
    if (g.flaw == GW_DIAGONALS && g.match != GW_GROUP) return GW_END;
    bool needs_overlap = g.flaw == GW_OVERLAPS_TWICE || g.flaw == GW_CLEARED_WHILE_SCANNING;
    if (needs_overlap && g.match == GW_GROUP) return GW_END;
    if (g.flaw == GW_MARKER_IS_A_TILE) {
        g.marker = 'A' + variant % CAPITALS;
        g.marker_is_a_hole = variant >= CAPITALS;
    }

    gw_answer answer = {.board = task->spare_board};
    for (mark_matches(&g); g.matches > 0; mark_matches(&g)) {
        /* Clearing far more tiles than there are cells is a loop without end. */
        if (g.tiles > 3 * gw_area(g.board)) return GW_UNDECIDED;
        clear_marked(&g);
        drop_tiles(&g);
        answer.round_count++;
        if (g.flaw == GW_ONE_ROUND) break;
    }
    answer.cleared = g.flaw == GW_OVERLAPS_TWICE ? g.tiles_with_repeats : g.tiles;
    if (g.flaw == GW_GROUPS_COUNTED) answer.round_count = g.groups;
    if (g.flaw == GW_LAST_ROUND_COUNTED) answer.round_count++;
    GW_TRY(gw_load_spare_board(task, g.board));
    return gw_put_puzzle_answer(task, answer);
}

/* To 16 bits or to 8. In the last two variants, a colour that is cut to 0 is taken for none. */
static void cut_values(game *g, int variant) {
    g->detail = variant % 2 == 0 ? 16 : 8;
    for (size_t cell = 0; variant >= 2 && cell < gw_area(g->board); cell++) {
        int32_t colour = gw_number_of((gw_cell)g->board.cells[cell]);
        if (colour % (1 << g->detail) == 0) g->board.cells[cell] = GW_EMPTY;
    }
}

gw_status gw_regions_wrongly(gw_task *task, const gw_mistake *mistake, int variant) {
    game g;
    GW_TRY(start_game(task, mistake, &g));
    if (g.flaw == GW_VALUES_CUT) cut_values(&g, variant);
    gw_answer answer = {0};
    for (size_t cell = 0; cell < gw_area(g.board); cell++) {
        if (!takes_part(&g, gw_cell_pos(g.board, cell))) continue;
        size_t size = find_group(&g, cell);
        if (size > 0) answer.region_count++;
        answer.largest = GW_MAX(answer.largest, size);
    }
    return gw_put_puzzle_answer(task, answer);
}

const gw_mistake gw_cascade_mistakes[] = {
    {"drop-of-one", gw_cascade_wrongly, .flaw = GW_SHORT_DROP, .detail = 1},
    {"drop-of-two", gw_cascade_wrongly, .flaw = GW_SHORT_DROP, .detail = 2},
    {"drop-of-three", gw_cascade_wrongly, .flaw = GW_SHORT_DROP, .detail = 3},
    {"one-round", gw_cascade_wrongly, .flaw = GW_ONE_ROUND},
    {"last-column-stays", gw_cascade_wrongly, .flaw = GW_LAST_COLUMN_STAYS},
    {"top-row-floats", gw_cascade_wrongly, .flaw = GW_TOP_ROW_FLOATS},
    {"one-at-a-time", gw_cascade_wrongly, .flaw = GW_ONE_AT_A_TIME},
    {"top-row-stays", gw_cascade_wrongly, .flaw = GW_TOP_ROW_STAYS},
    {"top-skipped", gw_cascade_wrongly, .flaw = GW_EDGE_SKIPPED, .detail = 0},
    {"right-skipped", gw_cascade_wrongly, .flaw = GW_EDGE_SKIPPED, .detail = 1},
    {"bottom-skipped", gw_cascade_wrongly, .flaw = GW_EDGE_SKIPPED, .detail = 2},
    {"left-skipped", gw_cascade_wrongly, .flaw = GW_EDGE_SKIPPED, .detail = 3},
    {0},
};

const gw_mistake gw_shape_mistakes[] = {
    {"columns-by-rows", gw_cascade_wrongly, .flaw = GW_COLUMNS_BY_ROWS, .extra_variants = 1},
    {"rows-by-columns", gw_cascade_wrongly, .flaw = GW_ROWS_BY_COLUMNS, .extra_variants = 1},
    {0},
};

const gw_mistake gw_match_size_mistakes[] = {
    {"size-excluded", gw_cascade_wrongly, .flaw = GW_SIZE_EXCLUDED},
    {"diagonals", gw_cascade_wrongly, .flaw = GW_DIAGONALS},
    {0},
};
