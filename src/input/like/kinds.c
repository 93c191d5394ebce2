/* Finds the values of a grid that stand for things. On a map they all do. Among heights or costs
 * only a few may: 0 for the sea, -1 for the goal, or a letter among digits. */
#include "input/like/guess.h"

enum {
    MOST_KINDS_ON_A_MAP = 9,
    CELLS_PER_BACKGROUND = 3,  /* at most, on a map */
    COMMON_KINDS = 2,          /* as floor and wall are */
    CELLS_PER_SPARSE_KIND = 7, /* at least */
    LEAST_CODE = -2,
    MOST_OF_A_MARK = 2
};

int64_t gw_count_cells(gw_part part, int64_t value) {
    int64_t count = 0;
    for (size_t cell = 0; cell < part.value_count; cell++)
        if (part.values[cell] == value) count++;
    return count;
}

static gw_cell_kind count_kind(const gw_guess *guess, size_t grid, int64_t value) {
    gw_cell_kind kind = {.value = value, .counts = {INT64_MAX, 0}};
    for (gw_visit visit = {0}; gw_visit_next(guess, grid, &visit);) {
        int64_t count = gw_count_cells(visit.part, value);
        kind.counts = (gw_span){GW_MIN(kind.counts.low, count), GW_MAX(kind.counts.high, count)};
        kind.total += count;
    }
    return kind;
}

static void add_kind(gw_kinds *kinds, gw_cell_kind kind) {
    if (kinds->count == GW_COUNT(kinds->at)) return;
    size_t place = kinds->count++;
    for (; place > 0 && kinds->at[place - 1].total < kind.total; place--)
        kinds->at[place] = kinds->at[place - 1];
    kinds->at[place] = kind;
}

static bool find_kinds_of_map(const gw_guess *guess, size_t grid, gw_kinds *kinds) {
    const gw_seen *seen = &guess->fields[grid].columns[0].seen;
    if (seen->count == 0 || seen->distinct_count > MOST_KINDS_ON_A_MAP) return false;
    for (size_t i = 0; i < seen->distinct_count; i++)
        add_kind(kinds, count_kind(guess, grid, seen->distinct[i]));
    for (size_t i = 0; i < kinds->count; i++) {
        gw_cell_kind *kind = &kinds->at[i];
        bool is_mark = i > 0 && kind->counts.high <= MOST_OF_A_MARK;
        bool is_sparse = kind->total * CELLS_PER_SPARSE_KIND < seen->count;
        kind->is_rare = i >= COMMON_KINDS || is_mark || (is_sparse && kinds->count > COMMON_KINDS);
    }
    return kinds->at[0].total * CELLS_PER_BACKGROUND >= seen->count;
}

static bool stands_apart(gw_value_type type, const gw_seen *seen, int64_t value) {
    bool has_negative_amounts = seen->extent.low < LEAST_CODE;
    if (type != GW_SYMBOLS) return value == 0 || (value < 0 && !has_negative_amounts);
    int64_t middle = seen->distinct[seen->distinct_count / 2];
    if (gw_is_letter((uint32_t)value)) return !gw_is_letter((uint32_t)middle);
    return value == '0' || !gw_is_digit((uint32_t)value) || !gw_is_digit((uint32_t)middle);
}

static void find_kinds_among_amounts(const gw_guess *guess, size_t grid, gw_kinds *kinds) {
    const gw_field_guess *field = &guess->fields[grid];
    const gw_seen *seen = &field->columns[0].seen;
    gw_value_type type = gw_type_of(&gw_layout_of(guess)->fields[grid]);
    if (seen->distinct_count > GW_COUNT(seen->distinct)) return;
    for (size_t i = 0; i < seen->distinct_count; i++) {
        gw_cell_kind kind = count_kind(guess, grid, seen->distinct[i]);
        bool is_steady = kind.counts.low == kind.counts.high && kind.counts.high <= MOST_OF_A_MARK;
        bool is_largest = i + 1 == seen->distinct_count;
        kind.is_rare = kind.total * CELLS_PER_BACKGROUND < seen->count;
        if (stands_apart(type, seen, kind.value) ||
            (is_steady && is_largest && field->examples > 1))
            add_kind(kinds, kind);
    }
}

void gw_find_kinds(gw_guess *guess, size_t grid) {
    gw_kinds *kinds = &guess->fields[grid].kinds;
    kinds->is_map = find_kinds_of_map(guess, grid, kinds);
    if (kinds->is_map) return;
    kinds->count = 0;
    find_kinds_among_amounts(guess, grid, kinds);
}
