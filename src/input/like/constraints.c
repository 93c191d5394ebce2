/* Guesses the `with` lines. A wrong one hides bugs without a word, and a missing one only shows an
 * illegal input, which the user can see. So a constraint needs evidence that chance is unlikely to
 * give, and one that the samples merely allow is offered as a comment. */
#include "input/like/guess.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#define UNLIKELY 0.01

enum {
    FEWEST_CELLS_OF_EXAMPLE = 9,
    FEWEST_PAIRS = 3,
    FEWEST_DISTINCT_RECORDS = 5,
    FEWEST_CELLS_FOR_PIECES = 6,
    MOST_PIECES = 2
};

typedef struct grid_guess {
    gw_guess *guess;
    size_t index;
    const gw_field *field;
    const gw_seen *seen;
    gw_grid first;   /* example, or else the largest grid */
    size_t examples; /* how many grids are large enough to be evidence */
    bool held;       /* the constraint that was proposed last */
} grid_guess;

typedef enum confidence { SURE, UNSURE } confidence;

static gw_status add_line(grid_guess *guessed, const char *prefix, const char *constraint) {
    gw_chars *lines = &guessed->guess->fields[guessed->index].constraints;
    GW_NEED(gw_append(&guessed->guess->env, lines, prefix, strlen(prefix)));
    GW_NEED(gw_append(&guessed->guess->env, lines, constraint, strlen(constraint)));
    GW_NEED(gw_append(&guessed->guess->env, lines, "\n", 1));
    return GW_OK;
}

static gw_status propose(grid_guess *guessed, confidence confidence, const char *format, ...)
    GW_PRINTF(3);

static gw_status propose(grid_guess *guessed, confidence confidence, const char *format, ...) {
    char constraint[512];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(constraint, sizeof constraint, format, arguments);
    va_end(arguments);
    gw_chars *lines = &guessed->guess->fields[guessed->index].constraints;
    size_t before = lines->count;
    GW_TRY(add_line(guessed, "  with ", constraint));
    gw_status status = gw_verify_guess(guessed->guess, NULL);
    if (status != GW_BAD_INPUT) GW_TRY(status);
    guessed->held = status == GW_OK;
    if (guessed->held && confidence == SURE) return GW_OK;
    lines->count = before;
    if (!guessed->held) return GW_OK;
    return add_line(guessed, "  # if it is promised: with ", constraint);
}

static gw_phrase literal(const grid_guess *guessed, int64_t value) {
    return gw_literal(gw_type_of(guessed->field), value);
}

static int64_t count_in(gw_grid grid, int64_t value) {
    int64_t count = 0;
    for (size_t cell = 0; cell < gw_area(grid); cell++)
        if (grid.cells[cell] == value) count++;
    return count;
}

/* All the values seen but one. */
static gw_phrase other_values(const grid_guess *guessed, int64_t except) {
    gw_choices others = {.type = gw_type_of(guessed->field)};
    for (size_t i = 0; i < guessed->seen->distinct_count && others.count < GW_MOST_RANGES; i++) {
        int64_t value = guessed->seen->distinct[i];
        if (value == except) continue;
        if (others.count > 0 && others.spans[others.count - 1].high + 1 == value)
            others.spans[others.count - 1].high = value;
        else
            others.spans[others.count++] = (gw_span){value, value};
    }
    return gw_phrase_choices(&others);
}

static void raise_least_sides(grid_guess *guessed, gw_pos least) {
    size_t side;
    gw_field_guess *fields = guessed->guess->fields;
    if (gw_is_lone_field(&guessed->field->sizes[GW_ROWS], &side))
        fields[side].least_size = GW_MIN(least.row, fields[side].seen[0].extent.low);
    if (gw_is_lone_field(&guessed->field->sizes[GW_COLS], &side))
        fields[side].least_size = GW_MIN(least.col, fields[side].seen[0].extent.low);
}

/* The chance that the rim is all of one value, if its cells were drawn like those inside. */
static double chance_of_rim(gw_grid grid) {
    int64_t inside = (int64_t)(grid.rows - 2) * (grid.cols - 2);
    int64_t rim = (int64_t)gw_area(grid) - inside;
    double share = (double)(count_in(grid, grid.cells[0]) - rim + 1) / (double)(inside + 1);
    double chance = 1;
    for (int64_t i = 0; i < rim && chance >= UNLIKELY; i++) chance *= share;
    return chance;
}

static gw_status guess_rim(grid_guess *guessed) {
    int64_t value = guessed->first.cells[0];
    guessed->held = false;
    if (guessed->first.rows < 3 || guessed->first.cols < 3 ||
        chance_of_rim(guessed->first) >= UNLIKELY)
        return GW_OK;
    GW_TRY(propose(guessed, SURE, "%s at rim", literal(guessed, value).text));
    if (!guessed->held) return GW_OK;
    raise_least_sides(guessed, (gw_pos){3, 3});
    if (gw_type_of(guessed->field) == GW_NUMBERS)
        GW_TRY(propose(guessed, UNSURE, "%s joined", other_values(guessed, value).text));
    guessed->held = true;
    return GW_OK;
}

static gw_status guess_corners(grid_guess *guessed) {
    confidence confidence = guessed->examples > 1 ? SURE : UNSURE;
    gw_phrase open = literal(guessed, guessed->first.cells[0]);
    int64_t zero = gw_type_of(guessed->field) == GW_SYMBOLS ? '0' : 0;
    bool is_maze = guessed->seen->extent.low == zero && guessed->seen->extent.high == zero + 1;
    if (!is_maze) return GW_OK;
    GW_TRY(propose(guessed, confidence, "%s at top left, bottom right", open.text));
    if (guessed->held) GW_TRY(propose(guessed, confidence, "corners joined over %s", open.text));
    /* A maze that promises a way through has a start and a goal that are two corners. */
    if (guessed->held && confidence == SURE) raise_least_sides(guessed, (gw_pos){2, 2});
    return GW_OK;
}

static bool is_background(const grid_guess *guessed, int64_t value) {
    int64_t blank = gw_type_of(guessed->field) == GW_SYMBOLS ? '.' : 0;
    return value == blank;
}

static bool has_background(const grid_guess *guessed, int64_t *background) {
    for (size_t i = 0; i < guessed->seen->distinct_count; i++) {
        *background = guessed->seen->distinct[i];
        if (is_background(guessed, *background)) return true;
    }
    return false;
}

/* The chance that each column has its background on top, if its cells were in any order. */
static double chance_of_stacks(gw_grid grid, int64_t background) {
    double chance = 1;
    for (int32_t col = 0; col < grid.cols; col++) {
        int32_t empty = 0;
        for (int32_t row = 0; row < grid.rows; row++)
            if (GW_AT(grid, row, col) == background) empty++;
        for (int32_t i = 0; i < empty; i++) chance *= (double)(i + 1) / (double)(grid.rows - i);
    }
    return chance;
}

static gw_status guess_stacks_and_pairs(grid_guess *guessed, int64_t background) {
    if (chance_of_stacks(guessed->first, background) < UNLIKELY)
        GW_TRY(propose(guessed, SURE, "%s on top", literal(guessed, background).text));
    /* A picture of one material, seen from the side. */
    bool is_picture =
        gw_type_of(guessed->field) == GW_SYMBOLS && guessed->seen->distinct_count == 2;
    if (is_picture && guessed->guess->fields[guessed->index].constraints.count == 0)
        GW_TRY(propose(guessed, guessed->examples > 1 ? SURE : UNSURE, "%s grounded",
                       other_values(guessed, background).text));
    guessed->held = false;
    if (guessed->seen->distinct_count <= FEWEST_PAIRS) return GW_OK;
    return propose(guessed, SURE, "pairs of %s", other_values(guessed, background).text);
}

/* A letter on a map, or in several samples a number that stands apart from the others. */
static bool may_be_piece(const grid_guess *guessed, size_t nth) {
    const int64_t *values = guessed->seen->distinct;
    if (gw_type_of(guessed->field) == GW_SYMBOLS) return gw_is_letter((uint32_t)values[nth]);
    if (guessed->examples < 2) return false;
    if (nth == 0) return values[0] < 0;
    return nth + 1 == guessed->seen->distinct_count && values[nth] > 2 * values[nth - 1] + 2;
}

/* Two cells, one above the other, with the margins of the first sample. */
static gw_status guess_block(grid_guess *guessed, int64_t value) {
    size_t cell = 0;
    size_t rows;
    while (guessed->first.cells[cell] != value) cell++;
    gw_pos corner = gw_cell_pos(guessed->first, cell);
    int32_t margin = GW_MIN(corner.row, guessed->first.rows - corner.row - 2);
    guessed->held = false;
    if (!gw_is_lone_field(&guessed->field->sizes[GW_ROWS], &rows)) return GW_OK;
    const char *name = guessed->guess->layout.description.fields[rows].name;
    GW_TRY(propose(guessed, SURE, "%s as block 2 x 1 at row %d..%s-%d, column %d",
                   literal(guessed, value).text, (int)margin + 1, name, (int)margin + 1,
                   (int)corner.col + 1));
    if (guessed->held)
        raise_least_sides(guessed, (gw_pos){2 * margin + 2, corner.col + 1 + margin});
    return GW_OK;
}

static gw_status guess_piece(grid_guess *guessed, int64_t value, int64_t background) {
    int64_t count = count_in(guessed->first, value);
    if (count < 1 || count > MOST_PIECES) return GW_OK;
    if (count == 2) GW_TRY(guess_block(guessed, value));
    if (count == 2 && guessed->held) return GW_OK;
    GW_TRY(
        propose(guessed, SURE, "exactly %" PRId64 " of %s", count, literal(guessed, value).text));
    if (count == 1 || !guessed->held) return GW_OK;
    return propose(guessed, SURE, "%s joined over %s", literal(guessed, value).text,
                   literal(guessed, background).text);
}

/* Each kind of cell of a map of few kinds may be promised. */
static gw_status offer_counts(grid_guess *guessed) {
    for (size_t i = 0; guessed->seen->distinct_count == 3 && i < 3; i++)
        GW_TRY(propose(guessed, UNSURE, "at least 1 of %s",
                       literal(guessed, guessed->seen->distinct[i]).text));
    return GW_OK;
}

static gw_status guess_grid(grid_guess *guessed) {
    int64_t background;
    GW_TRY(guess_rim(guessed));
    if (!guessed->held) GW_TRY(guess_corners(guessed));
    if (!has_background(guessed, &background) || gw_area(guessed->first) < FEWEST_CELLS_FOR_PIECES)
        return GW_OK;
    GW_TRY(guess_stacks_and_pairs(guessed, background));
    if (guessed->held) return GW_OK;
    for (size_t i = 0; i < guessed->seen->distinct_count; i++)
        if (may_be_piece(guessed, i))
            GW_TRY(guess_piece(guessed, guessed->seen->distinct[i], background));
    if (guessed->guess->fields[guessed->index].constraints.count != 0) return GW_OK;
    return offer_counts(guessed);
}

static gw_status guess_records(grid_guess *guessed) {
    if (!guessed->guess->fields[guessed->index].names_lines) return GW_OK;
    return propose(guessed, guessed->seen->count >= FEWEST_DISTINCT_RECORDS ? SURE : UNSURE,
                   "distinct a, b");
}

gw_status gw_guess_constraints(gw_guess *guess) {
    const gw_description *layout = &guess->layout.description;
    for (size_t index = 0; index < layout->field_count; index++) {
        grid_guess guessed = {.guess = guess,
                              .index = index,
                              .field = &layout->fields[index],
                              .seen = &guess->fields[index].seen[0]};
        if (guessed.field->rank != 2 || guessed.field->ragged ||
            gw_type_of(guessed.field) == GW_BOOLEANS)
            continue;
        for (gw_visit visit = {0}; gw_visit_next(guess, index, &visit);) {
            if (visit.part.value_count > gw_area(guessed.first) && guessed.examples == 0)
                guessed.first = gw_layer_of(visit.part, 0);
            if (visit.part.value_count >= FEWEST_CELLS_OF_EXAMPLE) guessed.examples++;
        }
        if (gw_area(guessed.first) == 0 ||
            guessed.seen->distinct_count > GW_COUNT(guessed.seen->distinct))
            continue;
        if (guessed.field->has_records)
            GW_TRY(guess_records(&guessed));
        else
            GW_TRY(guess_grid(&guessed));
    }
    return GW_OK;
}
