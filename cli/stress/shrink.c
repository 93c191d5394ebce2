#include "stress/shrink.h"

#include <stdlib.h>
#include <string.h>

enum { FRESH_TRIES = 200, MOST_CELLS_TO_RELABEL = 100 };

typedef struct shrinker {
    const gw_rules *rules;
    sketch *best;
    gw_board *board;
    attempt (*try_board)(void *context, const gw_board *board);
    void *context;
    bool improved, out_of_time;
} shrinker;

static int count_of(const sketch *s, gw_cell cell) {
    int count = 0;
    for (int i = 0; i < area_of(s); i++) count += s->cells[i] == cell;
    return count;
}

/* Mends what a cut has broken: tiles that lost their partner, or their support. */
static bool make_legal(const shrinker *k, sketch *s) {
    const gw_puzzle *puzzle = k->rules->puzzle;
    bool has_tile = puzzle->kind != GW_LINK; /* the judge promises at least one pair */
    for (int i = 0; puzzle->kind == GW_LINK && i < area_of(s); i++) {
        if (gw_is_tile(s->cells[i]) && count_of(s, s->cells[i]) == 1) s->cells[i] = GW_EMPTY;
        has_tile |= gw_is_tile(s->cells[i]);
    }
    if (puzzle->kind == GW_CASCADE) drop_tiles(s, s->rows);
    load_sketch(k->board, s);
    return has_tile && gw_check_limits(puzzle, k->board, NULL) == GW_OK;
}

static bool is_same(const sketch *a, const sketch *b) {
    return a->rows == b->rows && a->cols == b->cols && a->extra_count == b->extra_count &&
           !memcmp(a->cells, b->cells, (size_t)area_of(a) * sizeof *a->cells) &&
           !memcmp(a->extras, b->extras, sizeof a->extras);
}

/* Takes over the candidate. */
static bool offer(shrinker *k, sketch candidate) {
    attempt result = PASSES;
    if (!k->out_of_time && area_of(&candidate) && make_legal(k, &candidate) &&
        !is_same(&candidate, k->best))
        result = k->try_board(k->context, k->board);
    k->out_of_time |= result == OUT_OF_TIME;
    if (result == STILL_FAILS) { /* a candidate is never larger, so it fits in the old cells */
        k->best->rows = candidate.rows;
        k->best->cols = candidate.cols;
        k->best->extra_count = candidate.extra_count;
        memcpy(k->best->cells, candidate.cells, (size_t)area_of(&candidate) * sizeof(gw_cell));
        memcpy(k->best->extras, candidate.extras, sizeof candidate.extras);
        k->improved = true;
    }
    free(candidate.cells);
    return result == STILL_FAILS;
}

static sketch without_lines(const sketch *s, bool columns, int first, int count) {
    sketch cut = blank_sketch(s, s->rows - (columns ? 0 : count), s->cols - (columns ? count : 0));
    for (int i = 0, kept = 0; i < area_of(s); i++) {
        int line = columns ? i % s->cols : i / s->cols;
        if (line < first || line >= first + count) cut.cells[kept++] = s->cells[i];
    }
    return cut;
}

/* Without a line, but with its pieces moved onto the free cells of the line before. */
static sketch with_line_folded(const sketch *s, bool columns, int line) {
    sketch folded = without_lines(s, columns, line, 1);
    for (int i = 0; i < (columns ? s->rows : s->cols); i++) {
        gw_cell *onto = columns ? &CELL(&folded, i, line - 1) : &CELL(&folded, line - 1, i);
        if (*onto == GW_EMPTY) *onto = columns ? CELL(s, i, line) : CELL(s, line, i);
    }
    return folded;
}

static void fold_lines(shrinker *k) {
    for (int columns = 0; columns < 2; columns++)
        for (int line = 1; !k->out_of_time && line < (columns ? k->best->cols : k->best->rows);)
            line += !offer(k, with_line_folded(k->best, columns, line));
}

static void cut_lines(shrinker *k) {
    for (int count = (k->best->rows > k->best->cols ? k->best->rows : k->best->cols) / 2; count > 0;
         count /= 2)
        for (int columns = 0; columns < 2; columns++)
            for (int first = 0;
                 !k->out_of_time && first + count <= (columns ? k->best->cols : k->best->rows);)
                if (!offer(k, without_lines(k->best, columns, first, count))) first += count;
}

static void empty_cells(shrinker *k) {
    for (int count = (area_of(k->best) + 1) / 2; count > 0; count /= 2) {
        for (int first = 0; !k->out_of_time && first < area_of(k->best); first += count) {
            sketch emptied = copy_sketch(k->best);
            for (int i = first; i < first + count && i < area_of(&emptied); i++)
                emptied.cells[i] = GW_EMPTY;
            offer(k, emptied);
        }
    }
}

/* The nth plainest label of the same sort, or 0 past the label itself. */
static gw_cell plainer(const shrinker *k, gw_cell label, uint32_t nth) {
    gw_cell first = gw_number_of(label) > 0 ? '1' : label >= 'a' ? 'a' : 'A';
    bool is_role = k->rules->puzzle->kind == GW_FENCE && first == 'A';
    return gw_is_tile(label) && !is_role && first + nth < label && nth < 9 ? first + nth : 0;
}

/* Every copy of a label at once, then single cells. */
static void relabel(shrinker *k, bool all_copies) {
    for (int i = 0;
         !k->out_of_time && area_of(k->best) <= MOST_CELLS_TO_RELABEL && i < area_of(k->best);
         i++) {
        gw_cell label = k->best->cells[i], other;
        int first = 0;
        while (all_copies && k->best->cells[first] != label) first++;
        for (uint32_t nth = 0; (!all_copies || first == i) && (other = plainer(k, label, nth));
             nth++) {
            sketch changed = copy_sketch(k->best);
            for (int at = 0; at < area_of(&changed); at++)
                if (all_copies ? changed.cells[at] == label : at == i) changed.cells[at] = other;
            if (offer(k, changed)) break;
        }
    }
}

static void lower_extras(shrinker *k) {
    for (size_t i = k->best->extra_count; i-- > 0;) {
        sketch fewer = copy_sketch(k->best);
        fewer.extra_count = i ? i : fewer.extra_count;
        if (offer(k, fewer)) continue;
        for (uint32_t value = 1; value < k->best->extras[i]; value += value < 4 ? 1 : value * 3) {
            sketch lower = copy_sketch(k->best);
            lower.extras[i] = value;
            offer(k, lower);
        }
    }
}

/* Cutting can end at a board that is not the smallest, so fresh smaller ones get a chance. */
static void try_fresh_boards(shrinker *k) {
    const gw_puzzle *puzzle = k->rules->puzzle;
    gw_solver *solver = need(gw_solver_new(NULL));
    for (uint64_t index = 0, tries = 0;
         tries < FRESH_TRIES && index < 20 * (uint64_t)FRESH_TRIES && !k->out_of_time; index++) {
        gw_recipe recipe = {.index = index, .rows = puzzle->smallest.row + (int32_t)(index % 11)};
        recipe.cols = (area_of(k->best) - 1) / recipe.rows;
        if (recipe.cols > puzzle->largest.col) recipe.cols = puzzle->largest.col;
        if (!recipe.cols || gw_generate(solver, k->rules, &recipe, k->board, NULL) != GW_OK)
            continue;
        tries++;
        if (offer(k, sketch_of(k->board))) break;
    }
    gw_solver_free(solver);
}

void shrink(const gw_rules *rules, sketch *failing,
            attempt (*try_board)(void *context, const gw_board *board), void *context) {
    shrinker k = {rules, failing, need(gw_board_new(NULL)), try_board, context, true, false};
    while (k.improved && !k.out_of_time) {
        k.improved = false;
        cut_lines(&k);
        empty_cells(&k);
        if (!k.improved) fold_lines(&k);
        relabel(&k, true);
        lower_extras(&k);
        if (!k.improved && rules->puzzle->kind != GW_LINK) relabel(&k, false);
        if (!k.improved) try_fresh_boards(&k);
    }
    gw_board_free(k.board);
}
