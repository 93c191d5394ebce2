/* What makes a field of wolves and sheep worth trying. A second contact hides a missed first one,
 * so the telling fields have just one, at each kind of place; or two; or none, but nearly one. */
#include "problem/families/fields.h"

enum { CONTACTS, ONLY_CONTACT, TWO_CONTACTS, NEAR_CONTACT, ANIMALS, GAP, COST };

typedef struct contact {
    gw_pos sheep;
    int side;
} contact;

/* Returns their number, and gives the first two. */
static int64_t find_contacts(gw_grid field, contact first[2]) {
    int64_t count = 0;
    for (size_t cell = 0; cell < gw_area(field); cell++) {
        gw_pos pos = gw_cell_pos(field, cell);
        for (int side = 0; field.cells[cell] == 'S' && side < GW_SIDES; side++) {
            if (!gw_holds(field, gw_beside(pos, side), 'W')) continue;
            if (count < 2) first[count] = (contact){pos, side};
            count++;
        }
    }
    return count;
}

/* Wolves that a careless step would meet: across a corner, a gap, or the edge of the field. */
static void note_near_contacts(gw_task *task, gw_grid field, gw_pos sheep) {
    assert(field.rows > 0 && field.cols > 0);
    for (int side = 0; side < GW_SIDES_AND_CORNERS; side++) {
        gw_pos near = gw_beside(sheep, side);
        gw_pos wrapped = {(near.row + field.rows) % field.rows,
                          (near.col + field.cols) % field.cols};
        bool wraps = !gw_has_cell(field, near);
        if (gw_holds(field, wrapped, 'W')) gw_note(task, NEAR_CONTACT, side, wraps);
        if (side < GW_SIDES && gw_holds(field, near, GW_EMPTY) &&
            gw_holds(field, gw_beside(near, side), 'W'))
            gw_note(task, GAP, side, gw_line_class(sheep.row, field.rows),
                    gw_line_class(sheep.col, field.cols));
    }
}

static void note_safe_field(gw_task *task, gw_grid field) {
    int64_t sheep = 0;
    int64_t wolves = 0;
    for (size_t cell = 0; cell < gw_area(field); cell++) {
        if (field.cells[cell] == 'W') wolves++;
        if (field.cells[cell] != 'S') continue;
        sheep++;
        note_near_contacts(task, field, gw_cell_pos(field, cell));
    }
    bool is_full = sheep + wolves == (int64_t)gw_area(field);
    gw_note(task, ANIMALS, GW_MIN(sheep, 3), GW_MIN(wolves, 3), is_full);
}

static gw_status solve(gw_task *task) {
    const gw_answer *answer;
    GW_TRY(gw_answer_puzzle(task, &answer));
    if (!task->features) return GW_OK;
    gw_grid field;
    contact first[2];
    GW_TRY(gw_copy_board(task, &field));
    int64_t contacts = find_contacts(field, first);
    int32_t height = GW_MIN(field.rows, 3);
    int32_t width = GW_MIN(field.cols, 3);
    gw_note(task, CONTACTS, GW_MIN(contacts, 4), height, width);
    if (contacts == 0) note_safe_field(task, field);
    if (contacts == 1)
        gw_note(task, ONLY_CONTACT, first[0].side, height, width,
                gw_line_class(first[0].sheep.row, field.rows),
                gw_line_class(first[0].sheep.col, field.cols));
    if (contacts == 2)
        gw_note(task, TWO_CONTACTS, first[0].sheep.row == first[1].sheep.row,
                first[0].sheep.col == first[1].sheep.col, first[0].side, first[1].side);
    if (task->rules.minimum) gw_note(task, COST, gw_size_class((int64_t)answer->cost));
    return GW_OK;
}

/* Every other row is a flock or a pack, so that a search from each animal is too slow. */
static gw_status make_crowded(gw_task *task, gw_input *input) {
    gw_grid field;
    GW_TRY(gw_make_filled(task, task->rules.puzzle->largest, GW_EMPTY, input, &field));
    for (int32_t row = 0; row < field.rows; row += 2)
        for (int32_t col = 0; col < field.cols; col += 2)
            GW_AT(field, row, col) = row % 4 == 0 ? 'S' : 'W';
    return GW_OK;
}

/* A wolf in the first cell and a sheep in the last, and in half of them a wolf beside that. */
static gw_status make_hard(gw_task *task, size_t nth, gw_input *input) {
    gw_pos most = task->rules.puzzle->largest;
    const gw_pos sizes[] = {{1, most.col}, {most.row, 1}, most};
    if (nth == 2 * GW_COUNT(sizes)) return make_crowded(task, input);
    if (nth > 2 * GW_COUNT(sizes)) return GW_END;
    gw_grid field;
    GW_TRY(gw_make_filled(task, sizes[nth / 2], GW_EMPTY, input, &field));
    size_t last = gw_area(field) - 1;
    field.cells[0] = 'W';
    field.cells[last] = 'S';
    if (nth % 2 == 1) field.cells[last - 1] = 'W';
    return GW_OK;
}

const gw_methods gw_pasture_methods = {.solve = solve,
                                       .check = gw_check_puzzle,
                                       .has_many_answers = true,
                                       .make = gw_make_puzzle,
                                       .make_hard = make_hard};

static const gw_symbol symbols[] = {{"S", GW_ROLE_TILE, &gw_palette[GW_SAFETY], "🐑"},
                                    {"W", GW_ROLE_TILE, &gw_palette[GW_DANGER], "🐺"},
                                    {"#", GW_ROLE_WALL, NULL, NULL},
                                    {"D", GW_ROLE_ANSWER, &gw_palette[GW_TIMBER], NULL},
                                    {".", GW_ROLE_EMPTY, NULL, NULL}};

const gw_legend gw_pasture_legend = GW_LEGEND(symbols);
