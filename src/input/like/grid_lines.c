/* The `with` lines of a grid. */
#include "input/like/with_lines.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

#define UNLIKELY 0.01

enum {
    FEWEST_CELLS_OF_EXAMPLE = 9,
    EXAMPLES_FOR_CERTAINTY = 3,
    FEWEST_PAIRS = 3,
    FEWEST_CELLS_FOR_PIECES = 6,
    MOST_PIECES = 2,
    MOST_LOOSE_PIECES = 3
};

typedef struct grid_guess {
    gw_proposer proposer;
    gw_guess *guess;
    const gw_field *field;
    const gw_seen *seen;
    const gw_kinds *kinds;
    gw_grid first;        /* example, or else the largest grid */
    size_t examples;      /* how many grids are large enough to be evidence */
    size_t earlier_lines; /* of other fields */
} grid_guess;

static bool has_lines(const grid_guess *guessed) {
    return guessed->guess->with_lines.count > guessed->earlier_lines;
}

static gw_confidence likely_if_repeated(const grid_guess *guessed) {
    return guessed->examples > 1 ? GW_LIKELY : GW_POSSIBLE;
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
        fields[side].least_size = GW_MIN(least.row, fields[side].columns[0].seen.extent.low);
    if (gw_is_lone_field(&guessed->field->sizes[GW_COLS], &side))
        fields[side].least_size = GW_MIN(least.col, fields[side].columns[0].seen.extent.low);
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
    if (guessed->first.rows < 3 || guessed->first.cols < 3 ||
        chance_of_rim(guessed->first) >= UNLIKELY)
        return GW_OK;
    GW_TRY(
        gw_propose_line(&guessed->proposer, GW_CERTAIN, "%s at rim", literal(guessed, value).text));
    if (!guessed->proposer.held) return GW_OK;
    raise_least_sides(guessed, (gw_pos){3, 3});
    if (gw_type_of(guessed->field) == GW_NUMBERS)
        GW_TRY(gw_propose_line(&guessed->proposer, GW_POSSIBLE, "%s joined",
                               other_values(guessed, value).text));
    return GW_OK;
}

static gw_status guess_corners(grid_guess *guessed) {
    gw_confidence confidence = likely_if_repeated(guessed);
    gw_phrase open = literal(guessed, guessed->first.cells[0]);
    int64_t zero = gw_type_of(guessed->field) == GW_SYMBOLS ? '0' : 0;
    bool is_maze = guessed->seen->extent.low == zero && guessed->seen->extent.high == zero + 1;
    if (!is_maze) return GW_OK;
    GW_TRY(
        gw_propose_line(&guessed->proposer, confidence, "%s at top left, bottom right", open.text));
    if (guessed->proposer.held)
        GW_TRY(
            gw_propose_line(&guessed->proposer, confidence, "corners joined over %s", open.text));
    /* A maze that promises a way through has a start and a goal that are two corners. */
    if (guessed->proposer.held && confidence == GW_LIKELY)
        raise_least_sides(guessed, (gw_pos){2, 2});
    return GW_OK;
}

static bool has_background(const grid_guess *guessed, int64_t *background) {
    *background = gw_type_of(guessed->field) == GW_SYMBOLS ? '.' : 0;
    for (size_t i = 0; i < guessed->seen->distinct_count; i++)
        if (guessed->seen->distinct[i] == *background) return true;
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
        GW_TRY(gw_propose_line(&guessed->proposer, GW_CERTAIN, "%s on top",
                               literal(guessed, background).text));
    /* A picture of one material, seen from the side. */
    bool is_picture =
        gw_type_of(guessed->field) == GW_SYMBOLS && guessed->seen->distinct_count == 2;
    if (is_picture && !has_lines(guessed))
        GW_TRY(gw_propose_line(&guessed->proposer, likely_if_repeated(guessed), "%s grounded",
                               other_values(guessed, background).text));
    guessed->proposer.held = false;
    if (guessed->seen->distinct_count <= FEWEST_PAIRS) return GW_OK;
    return gw_propose_line(&guessed->proposer, GW_CERTAIN, "pairs of %s",
                           other_values(guessed, background).text);
}

/* Two cells, one above the other, with the margins of the first sample. */
static gw_status guess_block(grid_guess *guessed, int64_t value) {
    size_t cell = 0;
    size_t rows;
    while (guessed->first.cells[cell] != value) cell++;
    gw_pos corner = gw_cell_pos(guessed->first, cell);
    int32_t margin = GW_MIN(corner.row, guessed->first.rows - corner.row - 2);
    guessed->proposer.held = false;
    if (!gw_is_lone_field(&guessed->field->sizes[GW_ROWS], &rows)) return GW_OK;
    const char *name = gw_layout_of(guessed->guess)->fields[rows].name;
    GW_TRY(gw_propose_line(
        &guessed->proposer, GW_LIKELY, "%s as block 2 x 1 at row %d..%s-%d, column %d",
        literal(guessed, value).text, (int)margin + 1, name, (int)margin + 1, (int)corner.col + 1));
    if (guessed->proposer.held)
        raise_least_sides(guessed, (gw_pos){2 * margin + 2, corner.col + 1 + margin});
    return GW_OK;
}

/* A letter on a map, or any rare value that several samples have equally often. */
static bool may_be_piece(const grid_guess *guessed, const gw_cell_kind *kind) {
    if (!kind->is_rare || kind->counts.low != kind->counts.high || kind->counts.high > MOST_PIECES)
        return false;
    bool is_letter =
        gw_type_of(guessed->field) == GW_SYMBOLS && gw_is_letter((uint32_t)kind->value);
    bool is_on_map = guessed->kinds->count > 2;
    return is_on_map && (is_letter || guessed->examples > 1);
}

/* A wider circle has more of the piece, but never none: no solution expects a maze without a start.
 */
static gw_status guess_count(grid_guess *guessed, const gw_cell_kind *kind) {
    gw_phrase piece = literal(guessed, kind->value);
    bool is_certain = guessed->examples >= EXAMPLES_FOR_CERTAINTY;
    GW_TRY(gw_propose_line(&guessed->proposer, is_certain ? GW_CERTAIN : GW_LIKELY,
                           "exactly %" PRId64 " of %s", kind->counts.low, piece.text));
    if (is_certain || !guessed->proposer.held) return GW_OK;
    gw_with_line *line = &guessed->guess->with_lines.at[guessed->guess->with_lines.count - 1];
    (void)snprintf(line->loosened, sizeof line->loosened, "1..%d of %s", MOST_LOOSE_PIECES,
                   piece.text);
    return GW_OK;
}

static gw_status guess_piece(grid_guess *guessed, const gw_cell_kind *kind) {
    if (kind->counts.low == 1) return guess_count(guessed, kind);
    GW_TRY(guess_block(guessed, kind->value));
    if (guessed->proposer.held) return GW_OK;
    GW_TRY(guess_count(guessed, kind));
    return gw_propose_line(&guessed->proposer, GW_LIKELY, "%s joined over %s",
                           literal(guessed, kind->value).text,
                           literal(guessed, guessed->kinds->at[0].value).text);
}

/* A number above the grid may say how many cells hold a value. */
static gw_status guess_stated_count(grid_guess *guessed, const gw_cell_kind *kind) {
    const gw_guess *guess = guessed->guess;
    gw_proposer *proposer = &guessed->proposer;
    proposer->held = false;
    if (kind->counts.low == kind->counts.high && kind->counts.low <= 1) return GW_OK;
    for (size_t number = 0; number < proposer->field && !proposer->held; number++) {
        if (!gw_is_free_number(guess, number)) continue;
        GW_TRY(gw_propose_line(proposer, GW_LIKELY, "exactly %s of %s",
                               gw_layout_of(guess)->fields[number].name,
                               literal(guessed, kind->value).text));
    }
    return GW_OK;
}

static gw_status guess_counts(grid_guess *guessed) {
    for (size_t i = 0; i < guessed->kinds->count; i++) {
        const gw_cell_kind *kind = &guessed->kinds->at[i];
        GW_TRY(guess_stated_count(guessed, kind));
        if (!guessed->proposer.held && may_be_piece(guessed, kind))
            GW_TRY(guess_piece(guessed, kind));
    }
    return GW_OK;
}

static gw_status guess_lines(grid_guess *guessed) {
    GW_TRY(guess_rim(guessed));
    if (!has_lines(guessed)) GW_TRY(guess_corners(guessed));
    if (gw_area(guessed->first) < FEWEST_CELLS_FOR_PIECES) return GW_OK;
    int64_t background;
    if (has_background(guessed, &background)) {
        GW_TRY(guess_stacks_and_pairs(guessed, background));
        if (guessed->proposer.held) return GW_OK;
    }
    return guess_counts(guessed);
}

gw_status gw_guess_grid_lines(gw_guess *guess, size_t grid) {
    grid_guess guessed = {.proposer = {.guess = guess, .field = grid},
                          .guess = guess,
                          .field = &gw_layout_of(guess)->fields[grid],
                          .seen = &guess->fields[grid].columns[0].seen,
                          .kinds = &guess->fields[grid].kinds,
                          .earlier_lines = guess->with_lines.count};
    for (gw_visit visit = {0}; gw_visit_next(guess, grid, &visit);) {
        if (visit.part.value_count > gw_area(guessed.first) && guessed.examples == 0)
            guessed.first = gw_layer_of(visit.part, 0);
        if (visit.part.value_count >= FEWEST_CELLS_OF_EXAMPLE) guessed.examples++;
    }
    bool is_varied = guessed.seen->distinct_count > 1;
    if (!is_varied || guessed.seen->distinct_count > GW_COUNT(guessed.seen->distinct)) return GW_OK;
    assert(guessed.first.cells); /* since two values were seen */
    return guess_lines(&guessed);
}
