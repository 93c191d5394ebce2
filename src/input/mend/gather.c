/* The thorough way to join cells, or to ground them. It only swaps values, so every count stays.
 *
 * First a region is chosen: paths that lead from the roots to the cells that stay where they are,
 * and then, if the other open cells may move, as many more cells as it takes to hold them all. Then
 * each closed cell inside trades places with an open one outside. */
#include "input/mend/mender.h"

#include "core/job.h"

enum { DIRECTIONS = 4, MOST_THINNESS = 90 };

#define UNREACHED UINT32_MAX

typedef enum standing { OUTSIDE, ON_FRONTIER, INSIDE } standing;

typedef struct gatherer {
    const gw_mender *mender;
    gw_grid grid;
    gw_choices passable;
    bool moves_ends; /* the cells that are to be joined may move, unless they are fixed */

    uint32_t *parents; /* the next cell on the way to a root; a root is its own */
    uint8_t *standings;
    uint32_t *queue; /* each cell enters it at most once */
    size_t head, tail;
    int64_t spare_cells; /* open ones that may move, and for which the region has no room yet */
} gatherer;

static bool is_open(const gatherer *gatherer, size_t cell) {
    return gw_is_passable(&gatherer->mender->applied, &gatherer->passable, cell);
}

static bool is_fixed(const gatherer *gatherer, size_t cell) {
    return gw_is_fixed_cell(gatherer->mender, cell);
}

static bool is_wall(const gatherer *gatherer, size_t cell) {
    return !is_open(gatherer, cell) && is_fixed(gatherer, cell);
}

/* Whether the region has to reach this very cell. */
static bool is_anchor(const gatherer *gatherer, size_t cell) {
    if (!gw_is_path_end(&gatherer->mender->applied, cell)) return false;
    return !gatherer->moves_ends || is_fixed(gatherer, cell);
}

/* Those that the region may take, from a random one on. Returns how many there are. */
static size_t list_neighbours(const gatherer *gatherer, size_t cell,
                              size_t neighbours[DIRECTIONS]) {
    gw_pos pos = gw_cell_pos(gatherer->grid, cell);
    unsigned first = gw_below(gatherer->mender->random, DIRECTIONS);
    size_t count = 0;
    for (unsigned turns = 0; turns < DIRECTIONS; turns++) {
        gw_pos next = gw_step(pos, (first + turns) % DIRECTIONS);
        if (!gw_has_cell(gatherer->grid, next)) continue;
        size_t neighbour = gw_cell_index(gatherer->grid, next);
        if (!is_wall(gatherer, neighbour)) neighbours[count++] = neighbour;
    }
    return count;
}

static void reach(gatherer *gatherer, size_t cell, size_t parent) {
    if (gatherer->parents[cell] != UNREACHED || is_wall(gatherer, cell)) return;
    gatherer->parents[cell] = (uint32_t)parent;
    gatherer->queue[gatherer->tail++] = (uint32_t)cell;
}

/* The bottom row, or an anchor, or else any cell. */
static void plant_roots(gatherer *gatherer) {
    size_t area = gw_area(gatherer->grid);
    if (gatherer->mender->applied.constraint->kind == GW_GROUNDED) {
        for (size_t cell = area - (size_t)gatherer->grid.cols; cell < area; cell++)
            reach(gatherer, cell, cell);
        return;
    }
    size_t root = 0;
    while (root < area && !is_anchor(gatherer, root)) root++;
    if (root == area) root = gw_below(gatherer->mender->random, area);
    reach(gatherer, root, root);
}

/* Breadth first, so that the paths spend few open cells. */
static void find_parents(gatherer *gatherer) {
    for (size_t cell = 0; cell < gw_area(gatherer->grid); cell++)
        gatherer->parents[cell] = UNREACHED;
    plant_roots(gatherer);
    while (gatherer->head < gatherer->tail) {
        size_t cell = gatherer->queue[gatherer->head++];
        size_t neighbours[DIRECTIONS];
        size_t count = list_neighbours(gatherer, cell, neighbours);
        for (size_t i = 0; i < count; i++) reach(gatherer, neighbours[i], cell);
    }
    gatherer->head = 0;
    gatherer->tail = 0;
}

static void add_to_frontier(gatherer *gatherer, size_t cell) {
    if (gatherer->standings[cell] != OUTSIDE) return;
    gatherer->standings[cell] = ON_FRONTIER;
    gatherer->queue[gatherer->tail++] = (uint32_t)cell;
}

static void add_to_region(gatherer *gatherer, size_t cell) {
    gatherer->standings[cell] = INSIDE;
    if (!is_fixed(gatherer, cell)) gatherer->spare_cells--;
    size_t neighbours[DIRECTIONS];
    size_t count = list_neighbours(gatherer, cell, neighbours);
    for (size_t i = 0; i < count; i++) add_to_frontier(gatherer, neighbours[i]);
}

static void lay_paths(gatherer *gatherer) {
    for (size_t cell = 0; cell < gw_area(gatherer->grid); cell++) {
        if (is_open(gatherer, cell) && !is_fixed(gatherer, cell)) gatherer->spare_cells++;
        if (gatherer->parents[cell] == cell) add_to_frontier(gatherer, cell);
        if (!is_anchor(gatherer, cell) || gatherer->parents[cell] == UNREACHED) continue;
        for (size_t on = cell; gatherer->standings[on] != INSIDE; on = gatherer->parents[on])
            add_to_region(gatherer, on);
    }
}

static bool would_thicken(const gatherer *gatherer, size_t cell) {
    size_t neighbours[DIRECTIONS];
    size_t count = list_neighbours(gatherer, cell, neighbours);
    size_t inside = 0;
    for (size_t i = 0; i < count; i++) inside += gatherer->standings[neighbours[i]] == INSIDE;
    return inside > 1;
}

/* The thinner a region is to be, the more it branches. Now and then one grows in rings, since that
 * is likeliest to leave the rest of the grid in one piece too. */
static void grow_region(gatherer *gatherer) {
    gw_random *random = gatherer->mender->random;
    bool grows_in_rings = gw_chance(random, 15);
    uint32_t thinness = gw_chance(random, 50) ? MOST_THINNESS : gw_below(random, MOST_THINNESS);
    while (gatherer->spare_cells > 0 && gatherer->head < gatherer->tail) {
        size_t pick = gatherer->head;
        if (!grows_in_rings) pick += gw_below(random, gatherer->tail - gatherer->head);
        size_t cell = gatherer->queue[pick];
        if (gw_chance(random, thinness) && would_thicken(gatherer, cell)) continue;
        gatherer->queue[pick] = gatherer->queue[gatherer->head++];
        if (gatherer->standings[cell] != INSIDE) add_to_region(gatherer, cell);
    }
}

static bool is_stray(const gatherer *gatherer, size_t cell) {
    return gatherer->standings[cell] != INSIDE && is_open(gatherer, cell);
}

static gw_status fill_region(const gatherer *gatherer) {
    GW_TRY(gw_list_free_cells(gatherer->mender));
    const gw_u32s *cells = &gatherer->mender->applied.format->queue;
    int64_t *values = gatherer->grid.cells;
    size_t stray = 0;
    for (size_t i = 0; i < cells->count; i++) {
        size_t gap = cells->at[i];
        if (gatherer->standings[gap] != INSIDE || is_open(gatherer, gap)) continue;
        while (stray < cells->count && !is_stray(gatherer, cells->at[stray])) stray++;
        if (stray == cells->count) break;
        gw_swap_values(&values[gap], &values[cells->at[stray]]);
    }
    return GW_OK;
}

gw_status gw_gather(const gw_mender *mender) {
    const gw_applied *applied = &mender->applied;
    size_t area = gw_area(applied->grid);
    gatherer gatherer = {.mender = mender,
                         .grid = applied->grid,
                         .parents = gw_alloc(mender->scratch, area * sizeof(uint32_t)),
                         .standings = gw_alloc(mender->scratch, area),
                         .queue = gw_alloc(mender->scratch, area * sizeof(uint32_t))};
    GW_NEED(gatherer.parents && gatherer.standings && gatherer.queue);
    gw_list_passable(applied, &gatherer.passable);
    /* Paths between the cells as they lie keep the grid's look, but may want more than it has. */
    bool has_paths = gatherer.passable.count > 0;
    gatherer.moves_ends =
        !applied->constraint->joins_corners && (!has_paths || gw_chance(mender->random, 25));

    find_parents(&gatherer);
    lay_paths(&gatherer);
    if (gatherer.moves_ends) grow_region(&gatherer);
    return fill_region(&gatherer);
}
