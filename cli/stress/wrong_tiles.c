/* Wrong cascades and wrong regions. */
#include "stress/mistakes.h"

#include <stdlib.h>
#include <string.h>

typedef struct game {
    const mistake *mistake;
    sketch *board;
    int size;
    bool *marked, *seen;
    int *match; /* the cells of the match at hand */
    int matches, tiles, tiles_with_repeats;
} game;

static game start_game(const mistake *mistake, sketch *board, int size) {
    size_t area = (size_t)area_of(board);
    return (game){.mistake = mistake,
                  .board = board,
                  .size = size,
                  .marked = need(calloc(area, sizeof(bool))),
                  .seen = need(calloc(area, sizeof(bool))),
                  .match = need(calloc(area, sizeof(int)))};
}

static void end_game(game *g) {
    free(g->marked);
    free(g->seen);
    free(g->match);
}

static bool takes_part(const game *g, int row, int col) {
    flaw flaw = g->mistake->flaw;
    return has_cell(g->board, row, col) && !is_on_skipped_edge(g->mistake, g->board, row, col) &&
           (CELL(g->board, row, col) != GW_EMPTY || flaw == EMPTIES_MATCH || flaw == ZERO_COUNTED);
}

static bool joins(const game *g, int from, int row, int col) {
    if (!takes_part(g, row, col)) return false;
    gw_cell a = g->board->cells[from], b = CELL(g->board, row, col);
    if (g->mistake->flaw == VALUES_CUT)
        return (gw_number_of(a) ^ gw_number_of(b)) % (1 << g->mistake->detail) == 0;
    return a == b || g->mistake->flaw == COLOUR_IGNORED;
}

static int list_box(game *g, int start, int height, int width) {
    int count = 0, cols = g->board->cols;
    for (; count < height * width; count++) {
        int row = start / cols + count / width, col = start % cols + count % width;
        if (!joins(g, start, row, col)) return 0;
        g->match[count] = row * cols + col;
    }
    return count;
}

static int list_group(game *g, int start) {
    int count = 0, cols = g->board->cols;
    if (g->seen[start]) return 0;
    g->seen[g->match[count++] = start] = true;
    for (int i = start + 1; g->mistake->flaw == COLOURS_COUNTED && i < area_of(g->board); i++)
        if (g->board->cells[i] == g->board->cells[start]) g->seen[g->match[count++] = i] = true;
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < (g->mistake->flaw == DIAGONALS ? 8 : 4); side++) {
            int row = g->match[i] / cols + step_rows[side],
                col = g->match[i] % cols + step_cols[side];
            if (joins(g, start, row, col) && !g->seen[row * cols + col])
                g->seen[g->match[count++] = row * cols + col] = true;
        }
    }
    return count;
}

static void mark(game *g, int count) {
    if (count < g->size || (g->matches && g->mistake->flaw == ONE_AT_A_TIME)) return;
    g->matches++;
    g->tiles_with_repeats += count;
    for (int i = 0; i < count; i++) {
        g->tiles += !g->marked[g->match[i]];
        g->marked[g->match[i]] = true;
        if (g->mistake->flaw == CLEARED_WHILE_SCANNING) g->board->cells[g->match[i]] = GW_EMPTY;
    }
}

static void play_round(game *g, gw_match rule) {
    int area = area_of(g->board);
    memset(g->marked, 0, (size_t)area);
    memset(g->seen, 0, (size_t)area);
    g->matches = 0;
    for (int i = 0; i < area; i++) {
        if (!takes_part(g, i / g->board->cols, i % g->board->cols)) continue;
        mark(g, rule == GW_GROUP ? list_group(g, i)
                                 : list_box(g, i, rule == GW_SQUARE ? g->size : 1, g->size));
        if (rule == GW_LINE) mark(g, list_box(g, i, g->size, 1));
    }
    for (int i = 0; i < area; i++)
        if (g->marked[i]) g->board->cells[i] = GW_EMPTY;
    flaw flaw = g->mistake->flaw;
    if (g->matches)
        drop_tiles(g->board, flaw == NO_DROP      ? 0
                             : flaw == SHORT_DROP ? g->mistake->detail
                                                  : g->board->rows);
}

static void put_board(const sketch *board, bool as_array, buffer *answer) {
    for (int i = 0; i < area_of(board); i++) {
        const char *before = !as_array ? "" : i % board->cols ? "," : i ? "],[" : "[[";
        bool ends_line = !as_array && i % board->cols == board->cols - 1;
        buffer_printf(answer, "%s%d%s", before, gw_number_of(board->cells[i]),
                      ends_line ? "\n" : "");
    }
    if (as_array) buffer_put(answer, "]]");
}

bool cascade_wrongly(const mistake *mistake, const gw_rules *rules, sketch *board, buffer *answer) {
    flaw flaw = mistake->flaw;
    int size = board->extra_count ? (int)board->extras[0] : (int)rules->match + 2;
    game g = start_game(mistake, board, size + (flaw == SIZE_EXCLUDED));
    int rounds = 0, groups = 0;
    /* Clearing far more tiles than there are cells is a loop without end. */
    do {
        play_round(&g, rules->match);
        rounds += g.matches > 0;
        groups += g.matches;
    } while (g.matches && flaw != ONE_ROUND && g.tiles <= 2 * area_of(board));
    const char *name = rules->puzzle->name;
    if (!strcmp(name, "blocks"))
        buffer_printf(answer, "%d", flaw == OVERLAPS_TWICE ? g.tiles_with_repeats : g.tiles);
    else if (!strcmp(name, "puyo"))
        buffer_printf(answer, "%d",
                      flaw == GROUPS_COUNTED ? groups : rounds + (flaw == LAST_ROUND_COUNTED));
    else
        put_board(board, rules->puzzle->numeric, answer);
    end_game(&g);
    return !g.matches || flaw == ONE_ROUND;
}

void regions_wrongly(const mistake *mistake, sketch *board, buffer *answer) {
    game g = start_game(mistake, board, 1);
    int regions = 0, largest = 0;
    for (int i = 0; i < area_of(board); i++) {
        int size = takes_part(&g, i / board->cols, i % board->cols) ? list_group(&g, i) : 0;
        regions += size > 0;
        if (size > largest) largest = size;
    }
    buffer_printf(answer, "[%d, %d]", regions, largest);
    end_game(&g);
}
