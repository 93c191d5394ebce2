/* What makes a board of link worth trying: paths of each shape, and pairs that would go next but
 * for one cell, at each kind of place on their path. */
#include "problem/families/pairs.h"

enum { OUTCOME, LETTER, SHAPE, NEAR_MISS, WAITING, END_PLACES };

void gw_find_pairs(gw_grid grid, gw_pair pairs[GW_CAPITALS]) {
    memset(pairs, 0, GW_CAPITALS * sizeof *pairs);
    for (size_t cell = 0; cell < gw_area(grid); cell++) {
        if (!gw_is_tile((gw_cell)grid.cells[cell])) continue;
        gw_pair *pair = &pairs[grid.cells[cell] - 'A'];
        pair->ends[pair->is_present ? 1 : 0] = gw_cell_pos(grid, cell);
        pair->is_present = true;
    }
}

void gw_remove_pair(gw_grid grid, gw_pair *pair) {
    GW_AT(grid, pair->ends[0].row, pair->ends[0].col) = GW_EMPTY;
    GW_AT(grid, pair->ends[1].row, pair->ends[1].col) = GW_EMPTY;
    pair->is_present = false;
}

gw_pos gw_corner_of(const gw_pair *pair, bool row_first) {
    if (row_first) return (gw_pos){pair->ends[0].row, pair->ends[1].col};
    return (gw_pos){pair->ends[1].row, pair->ends[0].col};
}

static int32_t sign_of(int32_t number) {
    if (number == 0) return 0;
    return number > 0 ? 1 : -1;
}

gw_pos gw_toward(gw_pos from, gw_pos to) {
    return (gw_pos){from.row + sign_of(to.row - from.row), from.col + sign_of(to.col - from.col)};
}

typedef struct obstacles {
    int count;
    int64_t kind; /* of the last: its leg, what it lies next to, and whether it is a wall */
} obstacles;

static obstacles find_obstacles(gw_grid grid, const gw_pair *pair, bool row_first) {
    const gw_pos stops[] = {pair->ends[0], gw_corner_of(pair, row_first), pair->ends[1]};
    obstacles found = {0};
    for (int leg = 0; leg < 2; leg++) {
        gw_pos goal = stops[leg + 1];
        gw_pos at = stops[leg];
        for (int steps = 1; !gw_same_pos(at, goal); steps++) {
            at = gw_toward(at, goal);
            int64_t cell = GW_AT(grid, at.row, at.col);
            if (cell == GW_EMPTY || gw_same_pos(at, pair->ends[1])) continue;
            uint64_t kind = gw_hash_with((uint64_t)leg, steps == 1);
            kind = gw_hash_with(kind, gw_same_pos(at, goal));
            kind = gw_hash_with(kind, gw_same_pos(gw_toward(at, goal), goal));
            found.kind = (int64_t)gw_hash_with(kind, cell == '*');
            found.count++;
        }
    }
    return found;
}

static void note_pair(gw_task *task, gw_grid grid, const gw_pair *pair, bool goes) {
    gw_pos a = pair->ends[0];
    gw_pos b = pair->ends[1];
    int32_t down = sign_of(b.row - a.row);
    int32_t right = sign_of(b.col - a.col);
    obstacles paths[] = {find_obstacles(grid, pair, false), find_obstacles(grid, pair, true)};
    if (goes) {
        gw_note(task, SHAPE, down, right, GW_MIN(paths[0].count, 2), GW_MIN(paths[1].count, 2));
        gw_note(task, END_PLACES, down, right, gw_line_class(b.row, grid.rows),
                gw_line_class(b.col, grid.cols));
    }
    for (int path = 0; path < 2; path++)
        if (paths[path].count == 1)
            gw_note(task, NEAR_MISS, goes, down, right, path, paths[path].kind);
}

static gw_status note_features(gw_task *task, const gw_answer *answer) {
    gw_grid grid;
    gw_pair pairs[GW_CAPITALS];
    GW_TRY(gw_copy_board(task, &grid));
    gw_find_pairs(grid, pairs);
    bool is_solved = answer->outcome == GW_SOLVED;
    int64_t waits = 0;
    gw_note(task, OUTCOME, is_solved, gw_size_class((int64_t)answer->move_count));
    for (size_t move = 0; is_solved && move < answer->move_count; move++) {
        int letter = (int)answer->labels[move] - 'A';
        for (int earlier = 0; earlier < letter; earlier++) {
            if (!pairs[earlier].is_present) continue;
            note_pair(task, grid, &pairs[earlier], false);
            waits++;
        }
        gw_note(task, LETTER, letter);
        gw_note(task, SHAPE, (int64_t)answer->paths[move].length);
        note_pair(task, grid, &pairs[letter], true);
        gw_remove_pair(grid, &pairs[letter]);
    }
    gw_note(task, WAITING, gw_size_class(waits));
    gw_score(task, 0, waits);
    gw_score(task, 1, is_solved ? (int64_t)answer->move_count : 0);
    return GW_OK;
}

static gw_status solve(gw_task *task) {
    const gw_answer *answer;
    GW_TRY(gw_answer_puzzle(task, &answer));
    if (!task->features) return GW_OK;
    return note_features(task, answer);
}

/* Pairs within one another, the last letter innermost, so that every other waits for it. */
static gw_status make_hard(gw_task *task, size_t nth, gw_input *input) {
    gw_pos most = task->rules.puzzle->largest;
    const gw_pos sizes[] = {{1, most.col}, {most.row, 1}, most};
    if (nth >= GW_COUNT(sizes)) return GW_END;
    gw_grid grid;
    GW_TRY(gw_make_filled(task, sizes[nth], GW_EMPTY, input, &grid));
    for (int32_t letter = 0; letter < GW_CAPITALS; letter++) {
        grid.cells[letter] = 'A' + letter;
        grid.cells[gw_area(grid) - 1 - (size_t)letter] = 'A' + letter;
    }
    return GW_OK;
}

const gw_methods gw_link_methods = {
    .solve = solve, .check = gw_check_puzzle, .make = gw_make_puzzle, .make_hard = make_hard};
