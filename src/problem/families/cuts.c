/* What makes a board worth trying for its cheapest cut: the cost, where the ends are, and how far
 * from them the cut lies. */
#include "problem/families/fields.h"

#include "engines/fence/terrain.h"

enum { COST, END_PLACE, DISTANCE, FENCE_LABEL, FENCE_PLACE, SAVING };

static int64_t open_neighbours(gw_grid field, gw_pos pos) {
    int64_t count = 0;
    for (int side = 0; side < GW_SIDES; side++) {
        gw_pos near = gw_beside(pos, side);
        if (gw_has_cell(field, near) && GW_CELL(field, near) != GW_WALL) count++;
    }
    return count;
}

static void note_ends(gw_task *task, gw_grid field, int64_t fences) {
    gw_pos earlier = GW_NO_CELL;
    int64_t fewest_neighbours = GW_SIDES;
    for (size_t cell = 0; cell < gw_area(field); cell++) {
        gw_role role = gw_role_of((gw_cell)field.cells[cell]);
        if (role != GW_WOLF && role != GW_SHEEP) continue;
        gw_pos pos = gw_cell_pos(field, cell);
        gw_note(task, END_PLACE, role, gw_line_class(pos.row, field.rows),
                gw_line_class(pos.col, field.cols), GW_MIN(fences, 4));
        if (earlier.row >= 0 && gw_manhattan(pos, earlier) <= 2)
            gw_note(task, DISTANCE, role, pos.row - earlier.row, pos.col - earlier.col, fences);
        fewest_neighbours = GW_MIN(fewest_neighbours, open_neighbours(field, pos));
        earlier = pos;
    }
    gw_note(task, SAVING, fewest_neighbours, gw_size_class(fences));
}

gw_status gw_solve_cut(gw_task *task) {
    const gw_answer *answer;
    GW_TRY(gw_answer_puzzle(task, &answer));
    if (!task->features) return GW_OK;
    gw_grid field;
    GW_TRY(gw_copy_board(task, &field));
    bool is_possible = answer->outcome == GW_SOLVED;
    int64_t fences = is_possible ? (int64_t)answer->fence_count : -1;
    gw_note(task, COST, is_possible, gw_size_class((int64_t)answer->cost));
    note_ends(task, field, fences);
    for (int64_t i = 0; i < fences; i++) {
        gw_pos pos = answer->fences[i];
        gw_note(task, FENCE_LABEL, GW_CELL(field, pos));
        gw_note(task, FENCE_PLACE, gw_line_class(pos.row, field.rows),
                gw_line_class(pos.col, field.cols));
    }
    gw_score(task, 0, GW_MAX(fences, 0));
    return GW_OK;
}
