/* Almost any text has some layout. A grid with one row mistyped must not pass for something else.
 */
#include "input/like/guess.h"
#include "input/like/lines.h"

enum { FEWEST_ROWS = 3 };

/* The row that keeps the text from being such a grid: its one row of another length, or its last if
 * a row is missing. NULL if it is nothing like that grid. */
static const char *find_odd_row(gw_slice text, uint64_t rows, uint64_t cols) {
    const char *odd_row = NULL;
    const char *last_row = NULL;
    uint64_t count = 0;
    while (!gw_is_blank_text(text)) {
        text = gw_skip(text, GW_WHITESPACE);
        last_row = text.at;
        count++;
        gw_line_shape shape = gw_shape_of_line(gw_take_up_to_newline(&text));
        uint64_t width = (uint64_t)gw_width_of_line(&shape);
        if (width == cols) continue;
        if (odd_row || width == 1) return NULL;
        odd_row = last_row;
    }
    if (count < FEWEST_ROWS) return NULL;
    bool lacks_a_row = count + 1 == rows && !odd_row && cols > 2;
    if (lacks_a_row) return last_row;
    return count == rows ? odd_row : NULL;
}

/* Whether the first line is followed by rows that one of its numbers counts, or by cases. */
static bool has_counted_rows(const gw_description *layout) {
    if (gw_has_cases(layout) || layout->fields[0].rank > 0) return true;
    size_t next = 1;
    while (next < layout->field_count && layout->fields[next].shares_line) next++;
    if (next == layout->field_count) return false;
    size_t counter;
    const gw_field *field = &layout->fields[next];
    return field->rank >= 2 && !field->ragged && gw_is_lone_field(&field->sizes[GW_ROWS], &counter);
}

gw_status gw_refuse_broken_grid(gw_guess *guess) {
    if (has_counted_rows(&guess->layouts[0].format.description)) return GW_OK;
    gw_slice sample = gw_text_of(&guess->samples[0].text);
    gw_slice rest = gw_skip(sample, GW_WHITESPACE);
    gw_slice header = gw_take_up_to_newline(&rest);
    uint64_t first;
    uint64_t second;
    if (!gw_parse_number(gw_take_sample_word(&header), &first)) return GW_OK;
    if (!gw_parse_number(gw_take_sample_word(&header), &second)) second = first;
    const char *odd_row = find_odd_row(rest, first, second);
    if (!odd_row) odd_row = find_odd_row(rest, second, first);
    if (!odd_row) return GW_OK;
    guess->faulty = 0;
    return gw_refuse(guess->error, gw_place_of(sample, odd_row),
                     "cannot tell what this line is: the rows look like a grid, but here they do "
                     "not fit the sizes on the first line");
}
