/* Whether anyone in a room can reach someone else in two steps. */
#include "problem/parts/parts.h"

enum { PERSON = 'P', TABLE = 'O', PARTITION = 'X', ROOMS = 5, TOO_NEAR = 2 };

static gw_grid room_of(const gw_task *task, int32_t index) {
    return gw_layer_of(gw_part_named(task->format, task->input, "places"), index);
}

/* Another person within so many steps that avoid partitions, or GW_NO_CELL. */
static gw_pos find_neighbour(gw_grid room, gw_walk *walk, gw_pos person, int32_t steps) {
    gw_restart_walk(walk);
    gw_reach(walk, (gw_state){person, 0}, 0);
    for (gw_state at; gw_leave(walk, &at);) {
        if (walk->distance > 0 && GW_CELL(room, at.pos) == PERSON) return at.pos;
        for (int side = 0; walk->distance < steps && side < GW_SIDES; side++) {
            gw_pos next = gw_beside(at.pos, side);
            if (gw_has_cell(room, next) && GW_CELL(room, next) != PARTITION)
                gw_reach(walk, (gw_state){next, 0}, walk->distance + 1);
        }
    }
    return GW_NO_CELL;
}

/* False if nobody is too near. */
static bool find_breach(gw_grid room, gw_walk *walk, int32_t steps, gw_move *pair) {
    GW_EACH_CELL (pos, room) {
        if (GW_CELL(room, pos) != PERSON) continue;
        *pair = (gw_move){pos, find_neighbour(room, walk, pos, steps)};
        if (gw_has_cell(room, pair->to)) return true;
    }
    return false;
}

static void put_verdict(gw_task *task, int32_t index, bool passes) {
    gw_put_char(task->answer, index == 0 ? '[' : ',');
    gw_put_char(task->answer, passes ? '1' : '0');
    if (index + 1 == ROOMS) gw_put(task->answer, "]\n");
}

static gw_cell paint(int64_t value) {
    if (value == PARTITION) return GW_WALL;
    return value == PERSON ? PERSON : GW_EMPTY;
}

enum { BREACH };

static gw_status solve(gw_task *task) {
    gw_walk walk;
    GW_TRY(gw_open_walk(task, room_of(task, 0), 1, &walk));
    GW_TRY(gw_show(task, room_of(task, 0), paint, "The first room"));
    int passed = 0;
    for (int32_t index = 0; index < ROOMS; index++) {
        gw_move pair;
        bool passes = !find_breach(room_of(task, index), &walk, TOO_NEAR, &pair);
        put_verdict(task, index, passes);
        GW_TRY(gw_show(task, room_of(task, index), paint,
                       passes ? "Room %d keeps its distance" : "In room %d, these two sit too near",
                       (int)index + 1));
        passed += passes;
        if (passes) continue;
        gw_note(task, BREACH, pair.from.row, pair.from.col, pair.to.row, pair.to.col);
        gw_mark_cell(task, pair.from, GW_AT_FAULT);
        gw_mark_cell(task, pair.to, GW_AT_FAULT);
    }
    return gw_sum_up(task,
                     "The distance is kept in %d room%s, and the answer has a 1 for each of them",
                     passed, gw_plural((uint64_t)passed));
}

/* A few people and many partitions, so that a room turns on one pair. */
static gw_status make(gw_task *task, gw_random *random, gw_scale scale, gw_input *input) {
    (void)scale;
    GW_TRY(gw_start_input(task, input, 0));
    gw_part places = gw_part_named(task->format, input, "places");
    for (int32_t index = 0; index < ROOMS; index++) {
        gw_grid room = gw_layer_of(places, index);
        gw_fill_grid(room, TABLE);
        gw_speckle(room, random, PARTITION, gw_below(random, 90));
        for (int32_t people = gw_between(random, 2, 5); people > 0; people--)
            room.cells[gw_below(random, gw_area(room))] = PERSON;
    }
    return GW_OK;
}

typedef enum flaw { ONE_PARTITION_ENOUGH, DISTANCE_ALONE, NO_DOWN_LEFT, THREE_STEPS } flaw;

/* The first comes before the second in reading order. */
static bool seems_too_near(gw_grid room, gw_pos a, gw_pos b, flaw flaw) {
    int32_t distance = gw_manhattan(a, b);
    if (distance > TOO_NEAR || distance == 1 || flaw == DISTANCE_ALONE) return distance <= TOO_NEAR;
    if (a.row == b.row || a.col == b.col)
        return GW_AT(room, (a.row + b.row) / 2, (a.col + b.col) / 2) != PARTITION;
    if (flaw == NO_DOWN_LEFT && b.col < a.col) return false;
    int partitions =
        (GW_AT(room, a.row, b.col) == PARTITION) + (GW_AT(room, b.row, a.col) == PARTITION);
    int needed = flaw == ONE_PARTITION_ENOUGH ? 1 : 2;
    return partitions < needed;
}

static gw_status answer_wrongly(gw_task *task, const gw_mistake *mistake, int variant) {
    (void)variant;
    gw_walk walk;
    GW_TRY(gw_open_walk(task, room_of(task, 0), 1, &walk));
    for (int32_t index = 0; index < ROOMS; index++) {
        gw_grid room = room_of(task, index);
        gw_positions people;
        GW_TRY(gw_list_value(task, room, PERSON, &people));
        bool fails =
            mistake->flaw == THREE_STEPS && find_breach(room, &walk, TOO_NEAR + 1, &(gw_move){0});
        for (size_t second = 1; second < people.count; second++)
            for (size_t first = 0; first < second; first++)
                fails |=
                    seems_too_near(room, people.at[first], people.at[second], (flaw)mistake->flaw);
        put_verdict(task, index, !fails);
    }
    return GW_OK;
}

static const gw_mistake mistakes[] = {
    {answer_wrongly, ONE_PARTITION_ENOUGH,
     .sentence = "One partition is taken to be enough for a diagonal pair, but it needs two."},
    {answer_wrongly, DISTANCE_ALONE,
     .sentence = "Only the distance is checked, and partitions are ignored."},
    {answer_wrongly, NO_DOWN_LEFT,
     .sentence = "Only cells below and to the right are looked at, so the diagonal down and to the "
                 "left is missed."},
    {answer_wrongly, THREE_STEPS, .sentence = "The search goes three steps, but only two count."},
    {0},
};

static const gw_symbol symbols[] = {{.labels = "P", .colour = &gw_palette[GW_BLUE], .face = "🙂"},
                                    {.labels = ".", .role = GW_ROLE_EMPTY},
                                    {.labels = "#", .role = GW_ROLE_WALL}};
static const gw_legend legend = GW_LEGEND(symbols);
static const gw_meaning key[] = {
    {"P", {"Person", "응시자"}},
    {"#", {"Partition", "파티션"}},
    {0},
};
static const gw_methods methods = {.solve = solve, .make = make};

const gw_definition gw_problem_distancing = {
    .about = {GW_PROGRAMMERS(81302), .title = {"Keeping distance", "거리두기 확인하기"},
              .summary = {"Whether the people of five rooms sit far enough apart",
                          "다섯 대기실이 거리두기를 지키는지 확인합니다."},
              .rules = {"There are five rooms of five strings. P is a person, O is an empty table, "
                        "and X is a partition. A room fails if one person can reach another in at "
                        "most two side steps without crossing a partition. Return 1 for each room "
                        "that passes, and 0 for each that fails.",
                        "대기실 다섯 개가 각각 문자열 다섯 개로 주어집니다. P는 사람, O는 빈 "
                        "테이블, X는 파티션입니다. 파티션을 지나지 않고 상하좌우로 두 걸음 안에 "
                        "다른 사람에게 닿을 수 있으면 그 대기실은 거리두기를 어긴 것입니다. "
                        "대기실마다 지켰으면 1, 어겼으면 0을 담아 반환합니다."},
              .output = {"Print the five results as a JSON array.",
                         "다섯 개의 결과를 JSON 배열로 출력합니다."},
              .description = "function solution(places) returns int[]\n"
                             "places: 5 x 5 x 5 of \"POX\"\n",
              .samples = "[[\"PXOOO\",\"XPOOO\",\"OOOOO\",\"OOOOP\",\"OOOOO\"],[\"OOOOO\","
                         "\"OPOPO\",\"OOOOO\",\"OOOOO\",\"OOOOO\"],"
                         "[\"OOOOO\",\"OOPOO\",\"OPXOO\",\"OOOOO\",\"OOOOO\"],[\"POOPO\",\"XOOOO\","
                         "\"POOOO\",\"OOOOO\",\"OOOOP\"],"
                         "[\"XXXXX\",\"OOOOO\",\"OOOOO\",\"OOOPP\",\"OOOOO\"]]\n",
              .legend = &legend, .key = key},
    .methods = &methods,
    .mistakes = {mistakes},
};
