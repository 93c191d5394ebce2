/* Finds the layouts of a text by iterative deepening. A step explains the next lines of the first
 * sample as one block, with sizes taken from the numbers before it. A layout survives while it
 * reads the start of every sample, and is kept if it reads them whole, as it is or with its last
 * blocks as one case of many. */
#include "input/like/blocks.h"

enum {
    MOST_BLOCKS = 8,
    MOST_VALUES_READ = 1 << 26,
    COST_OF_A_READ = 2000,
    MOST_COST_ABOVE_BEST = 6 /* of a layout that is still kept */
};

typedef struct level {
    size_t field_count; /* before this level's block */
    int number_lines;   /* in a row, just before */
    gw_line_shape line;
    size_t next_block, end_block; /* in `blocks` */
} level;

typedef struct search {
    gw_guess *guess;
    gw_format *format; /* with the layout so far */
    gw_description *layout;
    size_t first_sample, end_sample;
    gw_layout_blocks blocks;
    level levels[MOST_BLOCKS + 1];
    int64_t values_read;
    uint64_t furthest_line;
} search;

static gw_slice text_of(const search *search, size_t sample) {
    return gw_text_of(&search->guess->samples[sample].text);
}

/* Reads the samples, the first of them last, and gives what is left of that one. GW_END if the
 * layout does not fit. */
static gw_status read_samples(search *search, gw_slice *rest, bool *reads_all) {
    *rest = text_of(search, search->first_sample);
    *reads_all = true;
    for (size_t sample = search->end_sample; sample-- > search->first_sample;) {
        gw_error error;
        gw_input *input = &search->guess->samples[sample].input;
        gw_slice text = text_of(search, sample);
        gw_status status = gw_read_start(search->format, GW_TEXT, text, rest, input, &error);
        search->values_read += COST_OF_A_READ + (int64_t)input->values.count;
        if (status == GW_BAD_INPUT) {
            search->furthest_line = GW_MAX(search->furthest_line, error.line);
            return GW_END;
        }
        GW_TRY(status);
        *reads_all &= rest->at == rest->end;
    }
    uint64_t next_line = gw_place_of(text_of(search, search->first_sample), rest->at).line;
    search->furthest_line = GW_MAX(search->furthest_line, next_line);
    return GW_OK;
}

static gw_evidence gather_evidence(const search *search) {
    gw_evidence evidence = {0};
    for (size_t sample = search->first_sample; sample < search->end_sample; sample++) {
        const gw_input *input = &search->guess->samples[sample].input;
        for (size_t index = 0; index < input->parts.count; index++) {
            gw_part part = gw_part_at(search->format, input, index);
            int64_t *largest = &evidence.largest_value[part.field_index];
            if (part.field->rank == 0) *largest = GW_MAX(*largest, part.values[0]);
        }
    }
    if (gw_has_cases(search->layout))
        evidence.most_cases = evidence.largest_value[search->layout->case_counter];
    return evidence;
}

static bool is_too_dear(const gw_guess *guess, int cost) {
    return guess->layout_count > 0 && cost > guess->layouts[0].cost + MOST_COST_ABOVE_BEST;
}

/* GW_END if the layout reads a word that it would write otherwise, as the row 01 for the number 1.
 */
static gw_status check_spelling(const search *search) {
    gw_guess *guess = search->guess;
    for (size_t sample = search->first_sample; sample < search->end_sample; sample++) {
        gw_text_out text;
        gw_put_input(gw_open_text(&text, &guess->env, &guess->text), search->format,
                     &guess->samples[sample].input, GW_TEXT);
        GW_TRY(gw_close_text(&text));
        if (!gw_has_same_words(gw_text_of(&guess->text), text_of(search, sample))) return GW_END;
    }
    return GW_OK;
}

/* GW_END unless the layout explains all of every sample. */
static gw_status read_whole_samples(search *search) {
    gw_slice rest;
    bool reads_all;
    GW_TRY(read_samples(search, &rest, &reads_all));
    return reads_all ? check_spelling(search) : GW_END;
}

/* Puts the layout in its place among the cheapest, after those that cost the same. */
static void keep_layout(search *search) {
    gw_guess *guess = search->guess;
    gw_evidence evidence = gather_evidence(search);
    int cost = gw_layout_cost(search->layout, &evidence);
    size_t place = guess->layout_count;
    while (place > 0 && guess->layouts[place - 1].cost > cost) place--;
    if (place == GW_MOST_LAYOUTS) return;
    guess->layout_count = GW_MIN(guess->layout_count + 1, (size_t)GW_MOST_LAYOUTS);
    for (size_t i = guess->layout_count - 1; i > place; i--) {
        guess->layouts[i].format.description = guess->layouts[i - 1].format.description;
        guess->layouts[i].cost = guess->layouts[i - 1].cost;
    }
    guess->layouts[place].format.description = *search->layout;
    guess->layouts[place].cost = cost;
    while (is_too_dear(guess, guess->layouts[guess->layout_count - 1].cost)) guess->layout_count--;
}

static bool is_size_from(const gw_description *layout, size_t number, size_t first_field) {
    for (size_t i = first_field; i < layout->field_count; i++)
        for (gw_axis axis = 0; axis < GW_AXES; axis++)
            if (gw_mentions(&layout->fields[i].sizes[axis], number)) return true;
    return false;
}

/* Whether the fields from that one on have a size of their own, which bears out each new case. */
static bool has_own_size(const gw_description *layout, size_t first_field) {
    for (size_t number = first_field; number < layout->field_count; number++)
        if (is_size_from(layout, number, number)) return true;
    return false;
}

static gw_status try_as_cases(search *search, size_t counter, size_t first_repeated) {
    gw_description *layout = search->layout;
    layout->case_counter = counter;
    layout->first_repeated = first_repeated;
    gw_status status = read_whole_samples(search);
    bool needs_second_case = layout->fields[counter].implied && !*layout->terminator;
    if (status == GW_OK && (!needs_second_case || gather_evidence(search).most_cases > 1))
        keep_layout(search);
    layout->case_counter = 0;
    layout->first_repeated = layout->field_count;
    return status == GW_END ? GW_OK : status;
}

/* Mostly the first line counts the cases and nothing else. Any other way needs more evidence. */
static gw_status try_counted_cases(search *search) {
    const gw_description *layout = search->layout;
    for (size_t first = 1; first < layout->field_count; first++) {
        if (layout->fields[first].shares_line) continue;
        if (first > 1 && !has_own_size(layout, first)) continue;
        for (size_t counter = 0; counter < first; counter++) {
            if (gw_is_stated_number(&layout->fields[counter]) &&
                !is_size_from(layout, counter, first))
                GW_TRY(try_as_cases(search, counter, first));
        }
    }
    return GW_OK;
}

/* A last line of zeroes or of -1 may end a run of cases. Gives the empty text if there is none. */
static void find_terminator(gw_slice sample, char terminator[GW_NAME_SIZE]) {
    gw_slice last = gw_skip_back(sample, GW_WHITESPACE);
    last.at = last.end;
    while (last.at > sample.at && last.at[-1] != '\n') last.at--;
    last = gw_skip(last, " \t");
    *terminator = '\0';
    if (gw_length(last) >= GW_NAME_SIZE) return;
    for (gw_slice rest = last; rest.at < rest.end;) {
        gw_slice word = gw_take_sample_word(&rest);
        if (!gw_equals(word, "0") && !gw_equals(word, "-1")) return;
    }
    memcpy(terminator, last.at, gw_length(last));
    terminator[gw_length(last)] = '\0';
}

/* Cases that nothing counts go on to a last line, or to the end of the text. */
static gw_status try_uncounted_cases(search *search) {
    gw_description *layout = search->layout;
    find_terminator(text_of(search, search->first_sample), layout->terminator);
    if (*layout->terminator) GW_TRY(try_as_cases(search, 0, 1));
    *layout->terminator = '\0';
    return has_own_size(layout, 1) ? try_as_cases(search, 0, 1) : GW_OK;
}

static gw_status weigh_layout(search *search) {
    if (search->layout->fields[0].implied) return try_uncounted_cases(search);
    GW_TRY(try_counted_cases(search));
    gw_status status = read_whole_samples(search);
    if (status == GW_OK) keep_layout(search);
    return status == GW_END ? GW_OK : status;
}

/* Lists the blocks that may follow the layout as it stands, or at the last level weighs it. */
static gw_status open_level(search *search, level *at, bool is_last) {
    gw_guess *guess = search->guess;
    gw_description *layout = search->layout;
    at->field_count = layout->field_count;
    at->next_block = search->blocks.count;
    at->end_block = search->blocks.count;
    if (is_too_dear(guess, gw_layout_cost(layout, NULL))) return GW_OK;
    if (is_last) return weigh_layout(search);

    gw_unread unread = {layout, &guess->samples[search->first_sample].input,
                        .number_lines = at->number_lines};
    bool reads_all;
    gw_status status = read_samples(search, &unread.rest, &reads_all);
    if (status != GW_OK) return status == GW_END ? GW_OK : status;
    bool has_room = layout->field_count + GW_MOST_NUMBERS_ON_A_LINE <= GW_MOST_FIELDS;
    if (unread.rest.at == unread.rest.end || !has_room) return GW_OK;
    GW_TRY(gw_offer_blocks(&guess->env, &unread, &search->blocks));
    at->line = gw_shape_of_line(gw_take_up_to_newline(&unread.rest));
    at->end_block = search->blocks.count;
    return GW_OK;
}

static gw_status explore_to(search *search, size_t block_count) {
    size_t depth = 0;
    search->blocks.count = 0;
    GW_TRY(open_level(search, &search->levels[0], false));
    while (search->values_read < MOST_VALUES_READ) {
        level *at = &search->levels[depth];
        if (at->next_block == at->end_block) {
            if (depth == 0) break;
            depth--;
            continue;
        }
        gw_layout_block block = search->blocks.at[at->next_block++];
        search->blocks.count = at->end_block;
        search->layout->field_count = at->field_count;
        gw_add_block(search->layout, block, &at->line);
        depth++;
        level *next = &search->levels[depth];
        next->number_lines = block.kind == GW_NUMBERS_BLOCK ? at->number_lines + 1 : 0;
        GW_TRY(open_level(search, next, depth == block_count));
    }
    return GW_OK;
}

/* Short layouts first, since a cheap one cuts the search for longer ones short. GW_END if some of
 * the samples have none in common. */
static gw_status search_samples(search *search, size_t first, size_t end) {
    search->first_sample = first;
    search->end_sample = end;
    search->values_read = 0;
    search->furthest_line = 1;
    search->guess->layout_count = 0;
    for (size_t block_count = 1; block_count <= MOST_BLOCKS; block_count++) {
        *search->layout = (gw_description){0};
        GW_TRY(explore_to(search, block_count));
        *search->layout = (gw_description){0};
        gw_add_field(search->layout, GW_NUMBERS, 0)->implied = true; /* the number of cases */
        GW_TRY(explore_to(search, block_count));
    }
    return search->guess->layout_count > 0 ? GW_OK : GW_END;
}

static gw_status refuse_sample(const search *search, size_t sample) {
    gw_slice text = text_of(search, sample);
    uint64_t last_line = gw_place_of(text, gw_skip_back(text, GW_WHITESPACE).end).line;
    search->guess->faulty = sample;
    return gw_refuse(search->guess->error,
                     ((gw_place){GW_MIN(search->furthest_line, last_line), 1}),
                     "cannot tell what this line is: it fits no list or grid whose sizes the "
                     "lines above give");
}

gw_status gw_find_text_layouts(gw_guess *guess) {
    gw_format *format = gw_alloc(&guess->env, sizeof *format);
    GW_NEED(format);
    format->env = &guess->env;
    search search = {.guess = guess, .format = format, .layout = &format->description};
    gw_status status = search_samples(&search, 0, guess->sample_count);
    if (status == GW_OK) return gw_refuse_broken_grid(guess);
    if (status != GW_END) return status;

    /* If each makes sense alone, the first one's layout stays, and reading the others will fail. */
    for (size_t sample = guess->sample_count; sample-- > 0;) {
        status = search_samples(&search, sample, sample + 1);
        if (status == GW_END) return refuse_sample(&search, sample);
        GW_TRY(status);
    }
    return GW_OK;
}
