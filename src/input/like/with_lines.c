/* The `with` lines of lists, records and places. */
#include "input/like/with_lines.h"

#include "input/like/traits.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    FEWEST_FOR_ORDER =
        5, /* of the values or records that are evidence of an order, or of no repeat */
    FEWEST_FOR_CELL = 2 /* of the places that are evidence of what their cells hold */
};

static gw_status try_line(gw_proposer *proposer, const gw_with_line *line) {
    gw_guess *guess = proposer->guess;
    GW_NEED(gw_push(&guess->env, guess->with_lines, *line));
    gw_status status = gw_verify_guess(guess, NULL);
    guess->with_lines.count--;
    proposer->held = status == GW_OK;
    return status == GW_BAD_INPUT ? GW_OK : status;
}

gw_status gw_propose_line(gw_proposer *proposer, gw_confidence confidence, const char *format,
                          ...) {
    gw_with_line line = {.field = proposer->field};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    GW_TRY(try_line(proposer, &line));
    if (!proposer->held) return GW_OK;
    line.is_only_offered = confidence == GW_POSSIBLE;
    if (confidence == GW_CERTAIN) memcpy(line.loosened, line.text, sizeof line.text);
    GW_NEED(gw_push(&proposer->guess->env, proposer->guess->with_lines, line));
    return GW_OK;
}

static gw_status guess_list(gw_guess *guess, size_t list) {
    gw_proposer proposer = {.guess = guess, .field = list};
    const gw_column_guess *values = &guess->fields[list].columns[0];
    const gw_formula *length = &gw_layout_of(guess)->fields[list].sizes[GW_COLS];
    bool is_permutation = values->bound.exists && gw_mentions(length, values->bound.number);
    if (is_permutation) return gw_propose_line(&proposer, GW_LIKELY, "distinct values");
    int64_t steps = values->seen.count - (int64_t)guess->fields[list].examples;
    if (steps + 1 < FEWEST_FOR_ORDER || values->seen.distinct_count < 3) return GW_OK;
    return gw_propose_line(&proposer, GW_LIKELY, "rising values");
}

static gw_status guess_order(gw_proposer *proposer, const char *lesser, const char *greater) {
    GW_TRY(gw_propose_line(proposer, GW_LIKELY, "%s < %s", lesser, greater));
    if (proposer->held) return GW_OK;
    return gw_propose_line(proposer, GW_LIKELY, "%s <= %s", lesser, greater);
}

static gw_status guess_records(gw_guess *guess, size_t records) {
    gw_proposer proposer = {.guess = guess, .field = records};
    const gw_column_guess *guessed = guess->fields[records].columns;
    const gw_column *columns = gw_layout_of(guess)->fields[records].columns;
    bool is_enough = guessed[0].seen.count >= FEWEST_FOR_ORDER;
    if (!guessed[0].starts_place) return GW_OK;
    if (!guessed[2].starts_place)
        return gw_propose_line(&proposer, is_enough ? GW_LIKELY : GW_POSSIBLE, "distinct %s, %s",
                               columns[0].name, columns[1].name);
    if (guessed[0].seen.count < 2) return GW_OK;
    GW_TRY(guess_order(&proposer, columns[0].name, columns[2].name)); /* the corners of a box */
    return guess_order(&proposer, columns[1].name, columns[3].name);
}

/* Each value that may lie under the place is tried, since the checker knows how to find the cell.
 */
static gw_status guess_cell(gw_guess *guess, gw_column_id first, size_t grid) {
    const gw_description *layout = gw_layout_of(guess);
    const gw_field *field = &layout->fields[grid];
    const gw_seen *seen = &guess->fields[grid].columns[0].seen;
    const gw_column_guess *place = gw_guess_of(guess, first);
    gw_column_id second = gw_next_column(guess, first);
    if (!place->bound.exists || !gw_has_few_values(seen) || seen->distinct_count < 2) return GW_OK;
    bool starts_with_row = gw_mentions(&field->sizes[GW_ROWS], place->bound.number);
    const char *row = gw_column_name(layout, starts_with_row ? first : second);
    const char *col = gw_column_name(layout, starts_with_row ? second : first);
    gw_confidence confidence = place->seen.count >= FEWEST_FOR_CELL ? GW_LIKELY : GW_POSSIBLE;
    gw_proposer proposer = {.guess = guess, .field = GW_MAX(grid, second.field)};
    for (size_t i = 0; i < seen->distinct_count && !proposer.held; i++)
        GW_TRY(gw_propose_line(&proposer, confidence, "%s at (%s, %s)%s",
                               gw_literal(gw_type_of(field), seen->distinct[i]).text, row, col,
                               place->bound.low == 0 ? " from 0" : ""));
    return GW_OK;
}

static gw_status guess_cells(gw_guess *guess, size_t grid) {
    gw_column_id column = {0};
    for (; gw_has_column(guess, column); column = gw_column_after(guess, column))
        if (gw_guess_of(guess, column)->starts_place) GW_TRY(guess_cell(guess, column, grid));
    return GW_OK;
}

gw_status gw_guess_with_lines(gw_guess *guess) {
    const gw_description *layout = gw_layout_of(guess);
    size_t first_grid = GW_NO_FIELD;
    for (size_t index = 0; index < layout->field_count; index++) {
        const gw_field *field = &layout->fields[index];
        if (field->ragged || gw_type_of(field) == GW_BOOLEANS) continue;
        if (field->has_records) {
            GW_TRY(guess_records(guess, index));
        } else if (field->rank == 1 && gw_type_of(field) == GW_NUMBERS) {
            GW_TRY(guess_list(guess, index));
        } else if (field->rank == 2) {
            GW_TRY(gw_guess_grid_lines(guess, index));
            first_grid = GW_MIN(first_grid, index);
        }
    }
    return first_grid == GW_NO_FIELD ? GW_OK : guess_cells(guess, first_grid);
}
