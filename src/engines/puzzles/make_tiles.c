/* Boards for the cascades and for regions. They are drawn in colours 'A', 'B', ..., and then given
 * the puzzle's own labels. */
#include "engines/cascade/cascade.h"
#include "engines/puzzles/entry.h"
#include "engines/puzzles/make.h"

#include <assert.h>

enum { MOST_COLOURS = 26 };

typedef struct painter {
    gw_maker maker;
    gw_match match;
    int32_t size;
    uint32_t colours;
} painter;

static gw_cell any_colour(painter *painter) {
    return 'A' + gw_below(&painter->maker.random, painter->colours);
}

/* Fills the empty cells, each copying the one above or to its left with the given chance. */
static void fill(painter *painter, uint32_t clumping_percent) {
    gw_maker *maker = &painter->maker;
    for (gw_pos pos = {0, 0}; pos.row < maker->rows; pos.row++) {
        for (pos.col = 0; pos.col < maker->cols; pos.col++) {
            if (gw_maker_get(maker, pos) != GW_EMPTY) continue;
            const gw_pos painted[] = {{pos.row - 1, pos.col}, {pos.row, pos.col - 1}};
            gw_cell colour = gw_maker_get(maker, painted[gw_below(&maker->random, 2)]);
            bool copies = colour != GW_EMPTY && gw_chance(&maker->random, clumping_percent);
            if (!copies) colour = any_colour(painter);
            gw_maker_set(maker, pos, colour);
        }
    }
}

/* The rows and columns of a box that matches, or now and then just fails to. */
static gw_pos any_match(painter *painter) {
    gw_random *random = &painter->maker.random;
    int32_t usual_size = GW_MIN(painter->size, 100);
    if (gw_between(random, -1, 6) >= 4) usual_size++;
    int32_t size = usual_size;
    if (gw_chance(random, 10)) size = GW_MAX(size - 1, 1);
    if (painter->match == GW_SQUARE) return (gw_pos){size, usual_size};

    int32_t cols = 1;
    if (painter->match == GW_GROUP)
        cols = gw_between(random, 1, GW_MIN(size, painter->maker.cols));
    else if (gw_chance(random, 50))
        cols = size;
    int32_t rows = (size + cols - 1) / cols;
    return (gw_pos){rows, cols};
}

static void stamp_matches(painter *painter) {
    gw_maker *maker = &painter->maker;
    int32_t count = gw_between(&maker->random, 1, 4);
    for (int32_t i = 0; i < count; i++) {
        gw_pos box = any_match(painter);
        gw_pos corner = gw_any_cell(maker);
        corner.row = GW_MIN(corner.row, maker->rows - box.row);
        corner.col = GW_MIN(corner.col, maker->cols - box.col);
        gw_cell colour = any_colour(painter);
        for (int32_t row = 0; row < box.row; row++)
            for (int32_t col = 0; col < box.col; col++)
                gw_maker_set(maker, (gw_pos){corner.row + row, corner.col + col}, colour);
    }
}

/* Whether a box fits with its bottom left cell at `foot`, once the tiles there are lifted. */
static bool can_wedge(const gw_maker *maker, gw_pos foot, gw_pos box) {
    if (foot.col < 0 || foot.col + box.col > maker->cols || foot.row + 1 < box.row) return false;
    for (int32_t col = foot.col; col < foot.col + box.col; col++)
        if (gw_maker_get(maker, (gw_pos){box.row - 1, col}) != GW_EMPTY) return false;
    return true;
}

static void wedge(gw_maker *maker, gw_pos foot, gw_pos box, gw_cell colour) {
    int32_t top = foot.row - box.row + 1;
    for (int32_t col = foot.col; col < foot.col + box.col; col++) {
        for (int32_t row = 0; row < top; row++)
            gw_maker_set(maker, (gw_pos){row, col},
                         gw_maker_get(maker, (gw_pos){row + box.row, col}));
        for (int32_t row = top; row <= foot.row; row++)
            gw_maker_set(maker, (gw_pos){row, col}, colour);
    }
}

/* A cascade played backwards: each match is wedged into the one before, which it splits. */
static void wedge_chain(painter *painter) {
    gw_maker *maker = &painter->maker;
    gw_pos last = {maker->rows - 1, gw_any_cell(maker).col};
    for (int32_t i = 0; i < maker->rows * maker->cols; i++) {
        gw_pos box = any_match(painter);
        int32_t row = last.row - gw_between(&maker->random, -1, 1);
        int32_t col = last.col + gw_between(&maker->random, -box.col, 2);
        gw_pos foot = {GW_MIN(row, maker->rows - 1), col};
        if (!can_wedge(maker, foot, box)) continue;
        gw_cell colour = any_colour(painter);
        while (colour == gw_maker_get(maker, last)) colour = any_colour(painter);
        wedge(maker, foot, box, colour);
        last = foot;
    }
}

/* Every other row, joined at the right and the left end in turn. */
static bool is_on_snake(const gw_maker *maker, gw_pos pos) {
    if (pos.row % 2 == 0) return true;
    int32_t joint = pos.row % 4 == 1 ? maker->cols - 1 : 0;
    return pos.col == joint;
}

/* One winding group, as deep as a recursive search can go. */
static void draw_snake(painter *painter) {
    gw_maker *maker = &painter->maker;
    gw_cell background = painter->colours > 1 ? 'B' : 'A';
    for (gw_pos pos = {0, 0}; pos.row < maker->rows; pos.row++)
        for (pos.col = 0; pos.col < maker->cols; pos.col++)
            gw_maker_set(maker, pos, is_on_snake(maker, pos) ? 'A' : background);
}

static void trim_columns(gw_maker *maker) {
    int32_t most = gw_between(&maker->random, 0, maker->rows);
    for (int32_t col = 0; col < maker->cols; col++) {
        int32_t depth = gw_between(&maker->random, most / 2, most);
        for (int32_t row = 0; row < depth; row++) gw_maker_set(maker, (gw_pos){row, col}, GW_EMPTY);
    }
}

/* How colours become labels. Half of the draws are past these, and keep the colours' order. */
enum { LARGEST_NUMBERS, ALIKE_NUMBERS, ANY_NUMBERS, NUMBERS_FROM_ONE, LABEL_STYLES = 8 };

/* From 0 to `span`. */
static uint32_t number_for(gw_random *random, uint32_t colour, uint32_t style, uint32_t span) {
    unsigned short_bits = span > 65536 ? 16 : 8; /* alike, once they are cut to so many bits */
    switch (style) {
    case LARGEST_NUMBERS: return span - colour;
    case ALIKE_NUMBERS: return (1 + (colour << short_bits)) % span;
    case ANY_NUMBERS: return gw_below(random, span);
    case NUMBERS_FROM_ONE: return colour + 1;
    default: return colour;
    }
}

/* Returns how many labels there are. */
static uint32_t choose_labels(gw_random *random, const gw_stock *stock,
                              gw_cell labels[MOST_COLOURS]) {
    uint32_t style = gw_below(random, LABEL_STYLES);
    if (!stock->labels) {
        uint32_t span = stock->most_value - stock->least_value;
        for (uint32_t i = 0; i < MOST_COLOURS; i++)
            labels[i] = gw_number(stock->least_value + number_for(random, i, style, span));
        return MOST_COLOURS;
    }
    uint32_t count = 0;
    for (const char *cell = stock->labels; *cell; cell++) {
        assert(count < MOST_COLOURS);
        labels[count] = (gw_cell)*cell;
        count++;
    }
    if (style < LABEL_STYLES / 2) gw_shuffle(random, labels, count);
    return count;
}

static gw_status apply_labels(gw_maker *maker, const gw_stock *stock) {
    gw_cell labels[MOST_COLOURS] = {0};
    uint32_t count = choose_labels(&maker->random, stock, labels);
    assert(count > 0);
    for (gw_pos pos = {0, 0}; pos.row < maker->rows; pos.row++) {
        for (pos.col = 0; pos.col < maker->cols; pos.col++) {
            gw_cell colour = gw_maker_get(maker, pos);
            if (colour == GW_EMPTY) continue;
            GW_TRY(gw_board_set(maker->board, pos.row, pos.col, labels[(colour - 'A') % count]));
        }
    }
    return GW_OK;
}

typedef enum pattern { SNAKE, CLUMPS, NOISE, MATCHES, CHAIN } pattern;

static pattern any_pattern(gw_random *random) {
    static const pattern patterns[] = {SNAKE,  CLUMPS,  NOISE,   CLUMPS,  NOISE,   CLUMPS,  NOISE,
                                       CLUMPS, MATCHES, MATCHES, MATCHES, MATCHES, MATCHES, MATCHES,
                                       CHAIN,  CHAIN,   CHAIN,   CHAIN,   CHAIN,   CHAIN};
    return patterns[gw_below(random, GW_COUNT(patterns))];
}

static void paint(painter *painter, pattern kind) {
    if (kind == SNAKE) draw_snake(painter);
    if (kind == CHAIN) {
        painter->colours = GW_MIN(painter->colours + 2, MOST_COLOURS);
        wedge_chain(painter);
    }
    fill(painter, kind == CLUMPS ? 55 : 0);
    if (kind == MATCHES) stamp_matches(painter);
}

gw_status gw_make_tiles(const gw_job *job, const gw_recipe *recipe, gw_board *board) {
    static const uint32_t palettes[] = {1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5, 9, MOST_COLOURS};
    const gw_rules *rules = job->rules;
    const gw_entry *entry = gw_entry_of(rules->puzzle);
    painter painter = {.match = rules->match, .size = rules->size};
    if (rules->puzzle->kind == GW_REGIONS) painter.match = GW_GROUP;
    if (painter.size == 0) painter.size = (int32_t)gw_usual_match_size(painter.match);
    GW_TRY(gw_start_making(&painter.maker, job, recipe, board, 1, 1));
    gw_random *random = &painter.maker.random;
    painter.colours = palettes[gw_below(random, GW_COUNT(palettes))];

    if (entry->written.notation.header == GW_ROWS_K) {
        int32_t most = gw_chance(random, 90) ? 7 : painter.maker.rows * painter.maker.cols;
        painter.size = gw_between(random, 1, most);
        uint32_t group_size = (uint32_t)painter.size;
        GW_TRY(gw_board_set_extras(board, &group_size, 1));
    }
    pattern kind = any_pattern(random);
    paint(&painter, kind);
    if (entry->stock.may_be_short && kind != CHAIN && gw_chance(random, 60))
        trim_columns(&painter.maker);
    board->zero_is_empty = entry->written.notation.zero_is_empty;
    return apply_labels(&painter.maker, &entry->stock);
}
