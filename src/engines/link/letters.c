/* The judge's own game: letters, and one turn. A pair then has two possible paths, along the sides
 * of the box between its tiles. So it is enough to count the pieces on each, and to count down as
 * letters leave. A kernel does that for all letters at once. */
#include "core/bits.h"
#include "core/board/board.h"
#include "engines/kernel/kernel.h"
#include "engines/link/link.h"

enum { MAX_SIDE = 128, MAX_PIECES = GW_SLOTS - GW_FIRST_WALL };

/* Without a division, which is slow, and in 16 bits, which compilers turn into vector code. */
static inline void split_offsets(const uint16_t *restrict offsets, size_t count, uint16_t stride,
                                 uint8_t *restrict rows, uint8_t *restrict cols) {
    uint16_t reciprocal = (uint16_t)(UINT16_MAX / stride);
    for (size_t i = 0; i < count; i++) {
        uint16_t row = (uint16_t)((uint32_t)offsets[i] * reciprocal >> 16); /* or one too few */
        int16_t col = (int16_t)(offsets[i] - row * stride);
        bool is_short = col >= (int16_t)stride;
        rows[i] = (uint8_t)(row + is_short);
        cols[i] = (uint8_t)(is_short ? col - stride : col);
    }
}

/* False unless the board is walls and pairs of capitals. Which piece comes next cannot be
 * predicted, so the first loop has no branch: a letter's first tile is the last one that is met
 * going back. */
static bool list_pieces(const gw_job *job, gw_pieces *pieces) {
    enum { CODES = 128 };
    const uint8_t *cells = job->board->cells;
    uint32_t found[MAX_PIECES];
    size_t count =
        job->env->kernels->find_pieces(cells, gw_board_span(job->board), found, MAX_PIECES);
    if (count == SIZE_MAX) return false;

    uint16_t first[CODES];
    uint16_t last[CODES];
    uint16_t walls[MAX_PIECES + 1];
    memset(first + 'A', 0, GW_SECOND_TILES * sizeof *first);
    memset(last + 'A', 0, GW_SECOND_TILES * sizeof *last);
    size_t wall_count = 0;
    uint64_t seen = 0;
    uint64_t unpaired = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t backwards = found[count - 1 - i];
        uint8_t cell = cells[found[i]];
        first[cells[backwards]] = (uint16_t)backwards;
        last[cell] = (uint16_t)found[i];
        walls[wall_count] = (uint16_t)found[i];
        wall_count += cell < 'A';
        seen |= gw_bit(cell);
        unpaired ^= gw_bit(cell);
    }
    /* Only the capitals have their bits, since the codes wrap around at 64. */
    uint64_t capitals = gw_low_bits(GW_LETTERS) << 'A' % 64;
    if ((unpaired & capitals) || count != wall_count + 2 * (size_t)gw_popcount(seen & capitals))
        return false;
    for (size_t i = 0; i < wall_count; i++)
        if (!gw_cell_is_wall(cells[walls[i]])) return false;

    uint16_t stride = (uint16_t)job->board->stride;
    split_offsets(first + 'A', GW_SECOND_TILES, stride, pieces->rows, pieces->cols);
    split_offsets(last + 'A', GW_SECOND_TILES, stride, pieces->rows + GW_SECOND_TILES,
                  pieces->cols + GW_SECOND_TILES);
    split_offsets(walls, wall_count, stride, pieces->rows + GW_FIRST_WALL,
                  pieces->cols + GW_FIRST_WALL);
    pieces->letters = (uint32_t)((seen & capitals) >> 'A' % 64);
    pieces->end = GW_FIRST_WALL + wall_count;
    return true;
}

static gw_pos pos_in(const gw_pieces *pieces, size_t slot) {
    return (gw_pos){pieces->rows[slot], pieces->cols[slot]};
}

bool gw_solve_letters(const gw_job *job, gw_move moves[GW_LETTERS], gw_cell labels[GW_LETTERS]) {
    const gw_board *board = job->board;
    gw_pieces pieces;
    if (board->wide || GW_MAX(board->rows, board->cols) > MAX_SIDE || !list_pieces(job, &pieces))
        return false;
    uint8_t order[GW_SECOND_TILES];
    size_t count = job->env->kernels->remove_in_order(&pieces, order);
    for (size_t i = 0; i < count; i++) {
        moves[i] = (gw_move){pos_in(&pieces, order[i]),
                             pos_in(&pieces, GW_SECOND_TILES + (size_t)order[i])};
        labels[i] = 'A' + (gw_cell)order[i];
    }
    job->answer->outcome = count == gw_popcount(pieces.letters) ? GW_SOLVED : GW_IMPOSSIBLE;
    job->answer->move_count = count;
    return true;
}
