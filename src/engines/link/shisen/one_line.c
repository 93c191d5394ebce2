/* On a board of one line with a way around it, a tile sees every other within two turns. Casting
 * all those rays for each move would make a deal take quadratic time. Stored deals depend on the
 * order in which gw_cast_rays() lists them, so this works out the same list without making it:
 *
 * 1. The ray along the line from the tile, and the one across it. A column has them the other way.
 * 2. Rays that end at no tile: one across each empty cell beside the tile, and the two outer lanes.
 * 3. From the first lane, a ray at each place that is not yet covered. Its high end may be a tile.
 * 4. From the second lane, a ray at each other tile, which is its low end.
 *
 * A lane's rays go outwards from the tile, by turns one down and one up. */
#include "engines/link/shisen/workspace.h"

typedef struct line {
    const gw_layout *layout;
    gw_axis axis;
    int32_t length;
    int32_t origin; /* the tile's offset */
    gw_span gap;    /* the taken cells around it */
} line;

bool gw_is_one_line(const gw_layout *layout) {
    const gw_board *board = layout->board;
    if (GW_MIN(board->rows, board->cols) > 1 || layout->count != gw_board_area(board)) return false;
    bool has_way_around = !gw_is_taken(&layout->search.sight, (gw_pos){0, -1}, GW_ACROSS);
    return has_way_around && layout->search.turns == 2;
}

/* The tiles from offset `first` to `last`. Either may be off the board. */
static size_t count_tiles(const line *line, int32_t first, int32_t last) {
    first = GW_MAX(first, 0);
    last = GW_MIN(last, line->length - 1);
    if (first > last) return 0;
    const gw_sight *sight = &line->layout->search.sight;
    size_t at = gw_sight_index(sight, gw_pos_on(line->axis, 0, first), line->axis);
    size_t count = 0;
    for (size_t left = (size_t)(last - first) + 1; left > 0; at += 64, left -= GW_MIN(left, 64))
        count += gw_popcount(gw_window(sight->taken[line->axis].words.at, at) & gw_low_bits(left));
    return count;
}

/* The rays of a lane from `first` to `last` places away, on both sides. */
static size_t count_rays(const line *line, bool is_first_lane, int32_t first, int32_t last) {
    if (!is_first_lane)
        return count_tiles(line, line->origin - last, line->origin - first) +
               count_tiles(line, line->origin + first, line->origin + last);
    int32_t below =
        GW_MIN(line->origin - first, line->gap.low) - GW_MAX(line->origin - last, -1) + 1;
    int32_t above = GW_MIN(line->origin + last, line->length) -
                    GW_MAX(line->origin + first, line->gap.high) + 1;
    return (size_t)GW_MAX(below, 0) + (size_t)GW_MAX(above, 0);
}

static uint32_t tile_at(const line *line, int32_t offset) {
    return gw_tile_on(line->layout, gw_pos_on(line->axis, 0, offset));
}

/* The first tile at the end of a lane's ray, from the ray of that rank on; or none. */
static uint32_t find_in_lane(const line *line, bool is_first_lane, size_t rank) {
    if (rank >= count_rays(line, is_first_lane, 1, line->length + 1)) return GW_NO_TILE;
    int32_t away = 1;
    for (int32_t farthest = line->length + 1; away < farthest;) {
        int32_t middle = away + (farthest - away) / 2;
        size_t nearer = count_rays(line, is_first_lane, away, middle);
        if (rank < nearer) {
            farthest = middle;
        } else {
            rank -= nearer;
            away = middle + 1;
        }
    }
    /* At that distance the ray below comes first, if there is one. */
    int32_t below = line->origin - away;
    bool has_ray_below =
        is_first_lane ? below >= -1 && below <= line->gap.low : tile_at(line, below) != GW_NO_TILE;
    if (has_ray_below && rank == 0 && tile_at(line, below) != GW_NO_TILE)
        return tile_at(line, below);
    const gw_sight *sight = &line->layout->search.sight;
    int32_t above = line->origin + away;
    if (below > 0)
        below = gw_look(sight, gw_pos_on(line->axis, 0, below), line->axis).low;
    else
        below = -1;
    if (above < line->length)
        above = gw_look(sight, gw_pos_on(line->axis, 0, above - 1), line->axis).high;
    else
        above = line->length;
    bool is_below_first = line->origin - below <= above - line->origin || above >= line->length;
    return below >= 0 && is_below_first ? tile_at(line, below) : tile_at(line, above);
}

uint32_t gw_draw_in_line(gw_layout *layout, uint32_t tile, gw_random *random) {
    const gw_board *board = layout->board;
    gw_pos pos = layout->pos.at[tile];
    line line = {.layout = layout,
                 .axis = board->rows == 1 ? GW_ACROSS : GW_DOWN,
                 .length = GW_MAX(board->rows, board->cols)};
    line.origin = gw_offset_of(pos, line.axis);
    line.gap = gw_look(&layout->search.sight, pos, line.axis);

    /* Positions in the list count the ends of rays, the low one first. */
    size_t along = line.axis == GW_ACROSS ? 0 : 2;
    size_t first_lane = 2 * (size_t)(4 + line.gap.high - line.gap.low - 2);
    size_t second_lane = first_lane + 2 * count_rays(&line, true, 1, line.length + 1);
    size_t start = gw_below(random, second_lane + 2 * (layout->left - 1));

    uint32_t low = tile_at(&line, line.gap.low);
    uint32_t high = tile_at(&line, line.gap.high);
    uint32_t found = start <= along ? low : GW_NO_TILE;
    if (found == GW_NO_TILE && start <= along + 1) found = high;
    if (found == GW_NO_TILE && start < second_lane)
        found = find_in_lane(&line, true, (GW_MAX(start, first_lane) - first_lane) / 2);
    if (found == GW_NO_TILE)
        found = find_in_lane(&line, false, (GW_MAX(start, second_lane) - second_lane + 1) / 2);
    if (found == GW_NO_TILE) found = low;
    return found == GW_NO_TILE ? high : found;
}
