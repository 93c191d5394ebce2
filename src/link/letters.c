/* With one turn a pair has two possible paths. Note once which labels stand on each, and the game
 * is mask tests alone. Every piece has a bit, so the pieces on a stretch of a row are those of
 * that row AND those of that range of columns. */
#include "board/board.h"
#include "core/bits.h"
#include "kernel/kernel.h"
#include "link/link.h"

enum { MAX_SIDE = 128, MAX_WALLS = 64, MAX_PIECES = 2 * GW_LETTERS + MAX_WALLS };

/* A label that never leaves. */
#define WALL_LABEL ((uint32_t)1 << 31)

/* A letter's first tile has the letter's bit, and its second tile that bit + 32. */
typedef struct pieces {
    uint64_t tiles, walls;
} pieces;

typedef struct layout {
    pieces above[MAX_SIDE + 1], left_of[MAX_SIDE + 1]; /* each row, each column */
    gw_pos tiles[64];
    uint32_t letters;
} layout;

static void accumulate(pieces *lines, int32_t count) {
    pieces sum = {0, 0};
    for (int32_t i = 1; i <= count; i++)
        lines[i] = sum = (pieces){sum.tiles | lines[i].tiles, sum.walls | lines[i].walls};
}

static bool survey(const gw_job *job, layout *layout) {
    const gw_board *board = job->board;
    const uint8_t *cells = board->cells;
    uint32_t found[MAX_PIECES];
    size_t count = job->env->kernels->find_pieces(cells, gw_board_span(board), found, MAX_PIECES);
    if (count == SIZE_MAX) return false;
    memset(layout->above, 0, ((size_t)board->rows + 1) * sizeof(pieces));
    memset(layout->left_of, 0, ((size_t)board->cols + 1) * sizeof(pieces));
    uint32_t stride = (uint32_t)board->stride, reciprocal = (1U << 24) / stride + 1;
    uint64_t seen = 0, next_wall = 1;
    for (size_t i = 0; i < count; i++) {
        uint32_t row = found[i] * reciprocal >> 24, col = found[i] - row * stride;
        uint32_t letter = (uint32_t)cells[found[i]] - 'A';
        pieces piece = {0, 0};
        if (letter < GW_LETTERS) {
            uint32_t tile = letter + 32 * (uint32_t)(seen >> letter & 1);
            piece.tiles = gw_bit(tile);
            if (seen & piece.tiles) return false;
            seen |= piece.tiles;
            layout->tiles[tile] = (gw_pos){(int32_t)row, (int32_t)col};
        } else {
            if (!gw_cell_is_wall(cells[found[i]]) || !next_wall) return false;
            piece.walls = next_wall;
            next_wall <<= 1;
        }
        pieces *in_row = &layout->above[row + 1], *in_col = &layout->left_of[col + 1];
        *in_row = (pieces){in_row->tiles | piece.tiles, in_row->walls | piece.walls};
        *in_col = (pieces){in_col->tiles | piece.tiles, in_col->walls | piece.walls};
    }
    accumulate(layout->above, board->rows);
    accumulate(layout->left_of, board->cols);
    layout->letters = (uint32_t)seen;
    return layout->letters == seen >> 32;
}

static pieces within(const pieces *before, int32_t first, int32_t last) {
    return (pieces){before[last + 1].tiles ^ before[first].tiles,
                    before[last + 1].walls ^ before[first].walls};
}

/* The labels on the two sides of the box that meet at a corner. */
static uint32_t labels_by(const layout *layout, pieces box, gw_pos corner) {
    pieces row = within(layout->above, corner.row, corner.row);
    pieces col = within(layout->left_of, corner.col, corner.col);
    uint64_t tiles = (row.tiles | col.tiles) & box.tiles,
             walls = (row.walls | col.walls) & box.walls;
    return (uint32_t)(tiles | tiles >> 32) | (walls ? WALL_LABEL : 0);
}

bool gw_solve_letters(const gw_job *job, gw_move moves[GW_LETTERS], gw_cell labels[GW_LETTERS]) {
    layout layout;
    if (job->board->wide || GW_MAX(job->board->rows, job->board->cols) > MAX_SIDE ||
        !survey(job, &layout))
        return false;
    gw_blockers blockers = {0};
    blockers.on_path[0][31] = blockers.on_path[1][31] = WALL_LABEL;
    for (uint32_t rest = layout.letters; rest; rest &= rest - 1) {
        unsigned letter = gw_lowest(rest);
        gw_pos a = layout.tiles[letter], b = layout.tiles[letter + 32];
        pieces rows = within(layout.above, a.row, b.row);
        pieces cols = within(layout.left_of, GW_MIN(a.col, b.col), GW_MAX(a.col, b.col));
        uint64_t own = gw_bit(letter) | gw_bit(letter + 32);
        pieces box = {rows.tiles & cols.tiles & ~own, rows.walls & cols.walls};
        blockers.on_path[0][letter] = labels_by(&layout, box, (gw_pos){a.row, b.col});
        blockers.on_path[1][letter] = labels_by(&layout, box, (gw_pos){b.row, a.col});
    }
    uint8_t order[32];
    size_t count =
        job->env->kernels->remove_in_order(&blockers, layout.letters | WALL_LABEL, order);
    for (size_t i = 0; i < count; i++) {
        moves[i] = (gw_move){layout.tiles[order[i]], layout.tiles[order[i] + 32]};
        labels[i] = 'A' + (gw_cell)order[i];
    }
    job->answer->outcome = count == gw_popcount(layout.letters) ? GW_SOLVED : GW_IMPOSSIBLE;
    job->answer->move_count = count;
    return true;
}
