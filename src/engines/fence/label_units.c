/* The labelling for unit prices, 64 cells at a time. The field is cut into tiles of 8 x 8, and a
 * word holds a bit for each cell of a tile: its column is the byte, and its row the bit in it. A
 * wave of the search is then a few shifts in each tile that it touches.
 *
 * With unit prices just one arc leaves an entrance: to its own exit if the cell is free, or else
 * back to the exit that feeds it. So no entrance is reached twice, and only exits need marks. */
#include "core/bits.h"
#include "engines/fence/network.h"

enum { SIDE = 8, UP = 0, RIGHT = 1, DOWN = 2, LEFT = 3 };

/* Other codes are distances from the tile's base. */
enum { NOT_REACHED = 0, WRITTEN_OUT = (1 << GW_CODE_BITS) - 1 };

#define EACH_BYTE 0x0101010101010101U
#define TOP_ROW EACH_BYTE
#define BOTTOM_ROW (EACH_BYTE << (SIDE - 1))

/* The cells of a tile after a step, as far as they stay in it. */
static inline uint64_t step_within(uint64_t cells, unsigned direction) {
    switch (direction) {
    case UP: return (cells & ~TOP_ROW) >> 1;
    case RIGHT: return cells << SIDE;
    case DOWN: return (cells & ~BOTTOM_ROW) << 1;
    default: return cells >> SIDE;
    }
}

/* Those that the step takes into the next tile. */
static inline uint64_t step_across(uint64_t cells, unsigned direction) {
    switch (direction) {
    case UP: return (cells & TOP_ROW) << (SIDE - 1);
    case RIGHT: return cells >> (64 - SIDE);
    case DOWN: return (cells & BOTTOM_ROW) >> (SIDE - 1);
    default: return cells << (64 - SIDE);
    }
}

typedef struct labelling {
    gw_tile *tiles;
    uint32_t *distance;
    gw_tile_place steps[4];
    uint32_t stride;
    gw_tile_place *tail; /* of the list of tiles for the next wave */
} labelling;

static inline gw_tile_place neighbour(const labelling *labelling, gw_tile_place place,
                                      unsigned direction) {
    return (gw_tile_place){place.tile + labelling->steps[direction].tile,
                           place.cell + labelling->steps[direction].cell};
}

/* Which tiles join a wave cannot be predicted, so this has no branch. */
static inline void reach_exits(labelling *labelling, gw_tile_place place, uint64_t cells,
                               uint32_t wave) {
    gw_tile *tile = &labelling->tiles[place.tile];
    uint64_t fresh = cells & tile->unseen;
    uint64_t before = tile->waves[wave % 2];
    tile->unseen ^= fresh;
    tile->waves[wave % 2] = before | fresh;
    *labelling->tail = place;
    labelling->tail += (before == 0) & (fresh != 0);
}

static void write_distances(const labelling *labelling, gw_tile_place place, uint64_t cells,
                            uint32_t wave) {
    for (; cells != 0; cells &= cells - 1) {
        unsigned bit = gw_lowest(cells);
        labelling->distance[place.cell + bit % SIDE * labelling->stride + bit / SIDE] = wave;
    }
}

/* A wave runs across the rows, so writing each distance at once would miss the cache each time. */
static inline void note_distances(labelling *labelling, gw_tile_place place, uint64_t cells,
                                  uint32_t wave) {
    gw_tile *tile = &labelling->tiles[place.tile];
    tile->base = GW_MIN(tile->base, wave - 1);
    uint32_t code = GW_MIN(wave - tile->base, WRITTEN_OUT);
    if (code == WRITTEN_OUT) write_distances(labelling, place, cells, wave);
#pragma GCC unroll 6
    for (unsigned bit = 0; bit < GW_CODE_BITS; bit++)
        tile->codes[bit] |= cells & (0 - (uint64_t)(code >> bit & 1));
}

static inline void reach_entrances(labelling *labelling, gw_tile_place place, uint64_t cells,
                                   uint32_t wave) {
    note_distances(labelling, place, cells, wave);
    uint64_t around = cells;
#pragma GCC unroll 4
    for (unsigned direction = 0; direction < 4; direction++) {
        around |= step_within(cells, direction);
        reach_exits(labelling, neighbour(labelling, place, direction),
                    step_across(cells, direction), wave + 1);
    }
    reach_exits(labelling, place, around, wave + 1);
}

static void leave_exits(labelling *labelling, gw_tile_place place, uint32_t wave) {
    gw_tile *tile = &labelling->tiles[place.tile];
    uint64_t exits = tile->waves[wave % 2];
    tile->waves[wave % 2] = 0;
    uint64_t entrances = exits & tile->free;
    if (entrances != exits) {
#pragma GCC unroll 4
        for (unsigned direction = 0; direction < 4; direction++) {
            uint64_t feeding = exits & tile->feeds[direction];
            entrances |= step_within(feeding, direction);
            uint64_t beyond = step_across(feeding, direction);
            if (beyond != 0)
                reach_entrances(labelling, neighbour(labelling, place, direction), beyond, wave);
        }
    }
    if (entrances != 0) reach_entrances(labelling, place, entrances, wave);
}

/* A large field does not fit in the cache, and a wave jumps about in it. */
static inline void prefetch_tile(const labelling *labelling, gw_tile_place place) {
    gw_prefetch(&labelling->tiles[place.tile]);
    for (unsigned direction = 0; direction < 4; direction++)
        gw_prefetch(&labelling->tiles[neighbour(labelling, place, direction).tile]);
    gw_prefetch(&labelling->tiles[place.tile].base);
}

static inline uint64_t load_eight(const uint8_t *b) {
    return (uint64_t)b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

/* The bits of a cell's summary. The first four say which neighbour it feeds. */
enum { FULL_BIT = 4, CLOSED_BIT = 5, BESIDE_SHEEP_BIT = 6 };
_Static_assert(GW_FULL == 1 << FULL_BIT && GW_CLOSED == 1 << CLOSED_BIT &&
                   GW_ENTRANCE == 1 << BESIDE_SHEEP_BIT,
               "a summary keeps these flags where they are");

/* Of eight cells of a row, a byte each. Bit d says that the cell feeds the one opposite to d. */
static inline uint64_t summarise(const uint8_t *flags, const ptrdiff_t steps[4]) {
    uint64_t summary = load_eight(flags) & EACH_BYTE * (GW_FULL | GW_CLOSED);
#pragma GCC unroll 4
    for (unsigned from = 0; from < 4; from++) {
        uint64_t next = load_eight(flags - steps[from]);
        uint64_t is_fed = next & ~(next >> (CLOSED_BIT - from)) & EACH_BYTE << from;
        summary |= is_fed | (next & EACH_BYTE * GW_ENTRANCE);
    }
    return summary;
}

/* In every byte, swaps "which word" with "which bit": rows of summaries become planes. */
static inline void transpose(uint64_t words[SIDE]) {
    static const uint64_t low_halves[] = {
        [1] = EACH_BYTE * 0x55, [2] = EACH_BYTE * 0x33, [4] = EACH_BYTE * 0x0F};
#pragma GCC unroll 3
    for (unsigned step = 1; step < SIDE; step *= 2) {
#pragma GCC unroll 8
        for (unsigned i = 0; i < SIDE; i++) {
            if (i & step) continue;
            uint64_t swapped = (words[i] >> step ^ words[i + step]) & low_halves[step];
            words[i + step] ^= swapped;
            words[i] ^= swapped << step;
        }
    }
}

/* The exits beside a sheep make the first wave. */
static void load_tile(labelling *labelling, const gw_network *net, gw_tile_place place, size_t rows,
                      size_t cols) {
    const ptrdiff_t stride = (ptrdiff_t)net->steps[DOWN];
    const ptrdiff_t steps[] = {-stride, 1, stride, -1};
    const uint8_t *flags = net->flags.at + place.cell;
    uint64_t planes[SIDE];
#pragma GCC unroll 8
    for (size_t row = 0; row < SIDE; row++)
        planes[row] =
            row < rows ? summarise(flags + (ptrdiff_t)row * stride, steps) : EACH_BYTE * GW_CLOSED;
    transpose(planes);
    uint64_t open = ~planes[CLOSED_BIT] & gw_low_bits(cols * SIDE);
    labelling->tiles[place.tile] =
        (gw_tile){.unseen = open,
                  .free = ~planes[FULL_BIT],
                  .base = GW_FAR,
                  .feeds = {planes[DOWN], planes[LEFT], planes[UP], planes[RIGHT]}};
    reach_exits(labelling, place, planes[BESIDE_SHEEP_BIT], 1);
}

static inline void decode_row(uint32_t *restrict distance, const uint8_t *restrict codes,
                              const uint8_t *restrict flags, size_t cols, uint32_t base) {
    for (size_t col = 0; col < cols; col++) {
        uint32_t unreached = flags[col] & GW_ENTRANCE ? 0 : GW_FAR;
        uint32_t reached = codes[col] == WRITTEN_OUT ? distance[col] : base + codes[col];
        distance[col] = codes[col] == NOT_REACHED ? unreached : reached;
    }
}

static void store_tile(const gw_network *net, gw_tile_place place, size_t rows, size_t cols) {
    const gw_tile *tile = &net->tiles.at[place.tile];
    uint64_t words[SIDE] = {0};
    memcpy(words, tile->codes, sizeof tile->codes);
    transpose(words);
    for (size_t row = 0; row < GW_MIN(rows, SIDE); row++) {
        size_t cell = place.cell + row * net->steps[DOWN];
        uint8_t codes[SIDE];
        for (size_t col = 0; col < SIDE; col++) codes[col] = (uint8_t)(words[row] >> col * SIDE);
        /* With a constant count, the compiler makes this a few vector steps. */
        if (cols >= SIDE)
            decode_row(net->distance.at + cell, codes, net->flags.at + cell, SIDE, tile->base);
        else
            decode_row(net->distance.at + cell, codes, net->flags.at + cell, cols, tile->base);
    }
}

/* A step off either side lands in a tile's last column, which lies past the board's. */
static size_t tiles_across(const gw_board *board) {
    return (size_t)board->cols / SIDE + 1;
}

bool gw_reserve_tiles(gw_network *net) {
    /* The cells around the board are in no tile, and keep these distances. */
    const uint8_t *flags = net->flags.at;
    uint32_t *distance = net->distance.at;
    size_t stride = net->origin;
    size_t size = net->flags.count;
    uint32_t outside = flags[0] & GW_ENTRANCE ? 0 : GW_FAR;
    for (size_t col = 0; col < stride; col++) {
        distance[col] = outside;
        distance[size - 1 - col] = outside;
    }
    for (size_t cell = stride - 1; cell < size; cell += stride) distance[cell] = outside;

    size_t tiles_down = ((size_t)net->board->rows + SIDE - 1) / SIDE + 2; /* with a border */
    size_t count = tiles_down * tiles_across(net->board);
    return gw_zeroes(net->env, net->tiles, count) &&
           gw_reserve(net->env, net->waves, 2 * (count + 1));
}

static gw_tile_place place_of(const gw_network *net, size_t row, size_t col) {
    size_t tile = (row / SIDE + 1) * tiles_across(net->board) + col / SIDE;
    return (gw_tile_place){(uint32_t)tile, (uint32_t)(net->origin + row * net->steps[DOWN] + col)};
}

void gw_label_units(gw_network *net) {
    enum { AHEAD = 6 };
    size_t rows = (size_t)net->board->rows;
    size_t cols = (size_t)net->board->cols;
    uint32_t width = (uint32_t)tiles_across(net->board);
    uint32_t stride = net->steps[DOWN];
    gw_tile_place *lists[] = {net->waves.at, net->waves.at + net->tiles.count + 1};
    labelling labelling = {.tiles = net->tiles.at,
                           .distance = net->distance.at,
                           .steps = {{0 - width, 0 - SIDE * stride},
                                     {1, SIDE},
                                     {width, SIDE * stride},
                                     {0U - 1, 0U - SIDE}},
                           .stride = stride,
                           .tail = lists[1]};
    for (size_t row = 0; row < rows; row += SIDE)
        for (size_t col = 0; col < cols; col += SIDE)
            load_tile(&labelling, net, place_of(net, row, col), rows - row, cols - col);

    for (uint32_t wave = 1; labelling.tail > lists[wave % 2]; wave++) {
        const gw_tile_place *end = labelling.tail;
        labelling.tail = lists[(wave + 1) % 2];
        for (const gw_tile_place *place = lists[wave % 2]; place < end; place++) {
            if (end - place > AHEAD) prefetch_tile(&labelling, place[AHEAD]);
            leave_exits(&labelling, *place, wave);
        }
    }
    for (size_t row = 0; row < rows; row += SIDE)
        for (size_t col = 0; col < cols; col += SIDE)
            store_tile(net, place_of(net, row, col), rows - row, cols - col);
}
