/* From a board to the planes of a field, and back. */
#include "engines/cascade/field.h"

#include <assert.h>

/* A plane is needed only for a bit that some tiles have and others lack. */
static void choose_planes(gw_field *field, const gw_board *board) {
    gw_cell in_some = 0;
    gw_cell in_all = UINT32_MAX;
    for (size_t i = 0, span = gw_board_span(board); i < span; i++) {
        gw_cell cell = gw_cell_at(board, i);
        gw_cell ones_if_tile = 0U - gw_cell_is_tile(cell); /* so that there is no branch */
        in_some |= cell & ones_if_tile;
        in_all &= cell | ~ones_if_tile;
    }
    field->common_bits = in_all;
    field->plane_count = 1;
    for (gw_cell differing = in_some & ~in_all; differing; differing &= differing - 1)
        field->plane_bits[field->plane_count++] = (uint8_t)gw_lowest(differing);
}

static bool allocate(gw_env *env, gw_field *field) {
    uint64_t **others[] = {&field->walls, &field->same_up, &field->same_right, &field->holes,
                           &field->seen};
    size_t words = (field->end + 2 * field->pitch) / 64 + 5;
    if (!gw_zeroes(env, field->store, words * (field->plane_count + GW_COUNT(others))))
        return false;
    if (!gw_reserve(env, field->queue, 256)) return false; /* all that a small board can need */
    uint64_t *next = field->store.at;
    for (size_t p = 0; p < field->plane_count; p++) field->planes[p] = next + p * words;
    next += field->plane_count * words;
    for (size_t i = 0; i < GW_COUNT(others); i++) *others[i] = next + i * words;
    return gw_set_reset(env, &field->changed, words) && gw_set_reset(env, &field->holed, words) &&
           gw_set_reset(env, &field->nearby, words);
}

/* Bit `bit` of each of eight bytes, as one byte. The product moves them all into its top byte. */
static uint64_t gather(uint64_t bytes, unsigned bit) {
    uint64_t low_bits = (bytes >> bit) & 0x0101010101010101U;
    return (low_bits * 0x0102040810204080U) >> 56;
}

/* Up to 64 cells of a column, from `bottom` upwards. */
static void load_run(gw_field *field, const gw_board *board, gw_pos bottom, size_t count) {
    assert(count <= 64);
    uint64_t bytes[sizeof(gw_cell)][8] = {{0}}; /* each byte of the cells, eight cells to a word */
    uint64_t tiles = 0;
    uint64_t walls = 0;
    size_t first = gw_index_of(board, bottom);
    for (size_t i = 0; i < count; i++) {
        gw_cell cell = gw_cell_at(board, first - i * board->stride);
        size_t shift = 8 * (i % 8);
        tiles |= (uint64_t)gw_cell_is_tile(cell) << i;
        walls |= (uint64_t)gw_cell_is_wall(cell) << i;
        bytes[0][i / 8] |= (uint64_t)(uint8_t)cell << shift;
        for (size_t byte = 1; board->wide && byte < sizeof cell; byte++)
            bytes[byte][i / 8] |= (uint64_t)(uint8_t)(cell >> (8 * byte)) << shift;
    }
    size_t index = gw_field_index(field, bottom);
    gw_toggle_window(field->planes[0], index, tiles);
    gw_toggle_window(field->walls, index, walls);
    for (size_t p = 1; p < field->plane_count; p++) {
        unsigned bit = field->plane_bits[p];
        uint64_t plane = 0;
        for (size_t i = 0; 8 * i < count; i++)
            plane |= gather(bytes[bit / 8][i], bit % 8) << (8 * i);
        gw_toggle_window(field->planes[p], index, plane & tiles);
    }
}

void gw_field_punch(gw_field *field, size_t index, uint64_t bits) {
    uint64_t halves[2] = {0, 0};
    gw_toggle_window(halves, index % 64, bits);
    for (size_t i = 0; i < 2; i++) {
        if (!halves[i]) continue;
        field->holes[index / 64 + i] |= halves[i];
        gw_set_add(&field->holed, index / 64 + i);
    }
}

/* Makes holes under floating tiles. "There is a tile above" spreads down through the empty cells,
 * from the last word to the first, and within a word by steps that double. */
static void punch_gaps(gw_field *field) {
    uint64_t from_above = 0;
    for (size_t word = field->end / 64; word >= field->origin / 64; word--) {
        uint64_t empty = ~(field->planes[0][word] | field->walls[word]);
        uint64_t covered = field->planes[0][word] | ((from_above << 63) & empty);
        uint64_t open = empty; /* these start a run of `shift` empty cells */
        for (unsigned shift = 1; shift < 64; shift *= 2) {
            covered |= (covered >> shift) & open;
            open &= open >> shift;
        }
        from_above = covered & 1;
        gw_field_punch(field, word * 64, covered & empty);
        gw_set_add(&field->changed, word);
    }
}

/* Looking for the chance costs a step for each column, so it is for boards that are far taller. */
static bool prepare_parking(gw_field *field) {
    field->gap = 0;
    field->may_park = field->rows / 64 > field->cols;
    for (size_t word = 0; field->may_park && word <= field->end / 64; word++)
        field->may_park = field->walls[word] == 0;
    return !field->may_park || gw_reserve(field->env, field->holes_by_column, field->cols);
}

bool gw_field_load(gw_env *env, gw_field *field, const gw_board *board) {
    field->env = env;
    field->rows = board->rows;
    field->cols = board->cols;
    field->pitch = (size_t)board->rows + 1;
    field->origin = (field->pitch / 64 + 3) * 64;
    field->end = field->origin + (size_t)board->cols * field->pitch;
    choose_planes(field, board);
    if (!allocate(env, field)) return false;
    /* Bands of rows, since a column's cells are a row apart in memory. */
    for (int32_t bottom = board->rows - 1; bottom >= 0; bottom -= 64)
        for (int32_t col = 0; col < board->cols; col++)
            load_run(field, board, (gw_pos){bottom, col}, (size_t)GW_MIN(bottom + 1, 64));
    if (!prepare_parking(field)) return false;
    for (int32_t col = 0; col < board->cols; col++)
        gw_set_bit(field->walls, gw_field_index(field, (gw_pos){-1, col}));
    punch_gaps(field);
    return true;
}

void gw_field_store(const gw_field *field, gw_board *copy) {
    for (gw_pos pos = {0, 0}; pos.row < field->rows; pos.row++) {
        for (pos.col = 0; pos.col < field->cols; pos.col++) {
            size_t index = gw_field_index(field, pos);
            if (gw_test_bit(field->walls, index)) continue;
            gw_cell cell = GW_EMPTY;
            if (gw_test_bit(field->planes[0], index)) {
                cell = field->common_bits;
                for (size_t p = 1; p < field->plane_count; p++)
                    cell |= (gw_cell)gw_test_bit(field->planes[p], index) << field->plane_bits[p];
            }
            gw_store_cell_on(copy, pos, cell);
        }
    }
}
