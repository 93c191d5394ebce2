/* The lines of a sample, as far as their look tells of its layout. */
#ifndef GW_INPUT_LIKE_LINES_H
#define GW_INPUT_LIKE_LINES_H

#include "input/description.h"

typedef struct gw_line_shape {
    size_t word_count;
    gw_slice first_word;
    size_t number_count;
    bool has_single_values; /* each word is a number or one symbol */
    gw_value_type types[GW_MOST_COLUMNS];
} gw_line_shape;

/* Consumes a word. It is empty at the end of a line. */
gw_slice gw_take_sample_word(gw_slice *line);

bool gw_has_same_words(gw_slice a, gw_slice b);

gw_line_shape gw_shape_of_line(gw_slice line);

static inline bool gw_is_all_numbers(const gw_line_shape *shape) {
    return shape->number_count == shape->word_count;
}

/* How many values the line has as a row of a grid. */
static inline int64_t gw_width_of_line(const gw_line_shape *shape) {
    return (int64_t)(shape->word_count == 1 ? gw_length(shape->first_word) : shape->word_count);
}

static inline bool gw_is_blank_text(gw_slice text) {
    return gw_skip(text, GW_WHITESPACE).at == text.end;
}

#endif
