/* Finds the layout of a text by iterative deepening. A step explains the next lines of the first
 * sample as one block: a line of numbers, a list, a grid or records, with sizes taken from the
 * numbers before it. A layout survives while it reads the start of every sample. Of those that read
 * them whole, the cheapest wins, where all that is unusual or unexplained has a cost. */
#include "input/like/guess.h"

enum {
    MOST_BLOCKS = 8,
    MOST_NUMBERS_ON_A_LINE = 6,
    MOST_NUMBER_LINES_IN_A_ROW = 2,
    MOST_VALUES_READ = 1 << 25,
    COST_OF_A_READ = 2000,
    FIXED = GW_MOST_FIELDS /* a size that no number gives */
};

enum {
    NUMBER_LINE_COST = 6,
    UNUSED_NUMBER_COST = 4,
    BLOCK_COST = 3,
    REUSED_SIZE_COST = 2,
    HALF_REUSED_COST = 2,
    COLUMNS_FIRST_COST = 1,
    PACKED_LIST_COST = 1,
    VERTICAL_COST = 2,
    RECORDS_COST = 4,
    LAYERS_COST = 6,
    FIXED_SIZE_COST = 7,
    NO_HEADER_COST = 4,
    RAGGED_COST = 10
};

typedef enum block_kind { NUMBERS, LIST, VERTICAL, GRID, RECORDS, WORD, WORDS, GRIDS } block_kind;

typedef struct block {
    block_kind kind;
    size_t sizes[GW_AXES]; /* fields, or FIXED */
    bool packed;
} block;

/* The next line of the first sample. */
typedef struct line {
    size_t word_count;
    int64_t first_length;
    bool are_numbers, fit_records;
    gw_value_type types[GW_MOST_COLUMNS];
    int64_t like_lines; /* this one and those under it of the same shape */
} line;

typedef struct level {
    size_t field_count; /* before this level's block */
    int number_lines;   /* in a row, just before */
    line line;
    size_t next_block, end_block; /* in `blocks` */
} level;

typedef struct search {
    gw_guess *guess;
    gw_description *layout;
    size_t first_sample, end_sample;
    GW_ARRAY(block) blocks;
    level levels[MOST_BLOCKS + 1];
    int64_t values_read;
    uint64_t furthest_line;
    int best_cost; /* 0 until a layout is found */
    gw_description *best;
} search;

static gw_slice take_word(gw_slice *text) {
    *text = gw_skip(*text, " \t\r");
    gw_slice word = {text->at, text->at};
    while (word.end < text->end && !gw_is_one_of((uint8_t)*word.end, GW_WHITESPACE)) word.end++;
    text->at = word.end;
    return word;
}

static bool is_number(gw_slice word) {
    uint64_t value;
    if (gw_starts_with(word, "-")) word.at++;
    bool has_leading_zero = gw_length(word) > 1 && *word.at == '0';
    return !has_leading_zero && gw_parse_number(word, &value) && value <= GW_MOST_NUMBER;
}

static line scan_one_line(gw_slice *text) {
    line found = {.are_numbers = true, .fit_records = true};
    for (gw_slice word = take_word(text); word.at < word.end; word = take_word(text)) {
        if (found.word_count == 0) found.first_length = (int64_t)gw_length(word);
        if (found.word_count < GW_MOST_COLUMNS)
            found.types[found.word_count] = is_number(word) ? GW_NUMBERS : GW_SYMBOLS;
        found.word_count++;
        found.are_numbers &= is_number(word);
        found.fit_records &= is_number(word) || gw_length(word) == 1;
    }
    if (text->at < text->end) text->at++;
    return found;
}

static line scan_line(gw_slice text) {
    line first = scan_one_line(&text);
    for (first.like_lines = 1; text.at < text.end; first.like_lines++) {
        line next = scan_one_line(&text);
        if (next.word_count != first.word_count) break;
        if (first.word_count == 1 && next.first_length != first.first_length) break;
    }
    return first;
}

static bool is_stated_number(const gw_description *layout, size_t field) {
    return layout->fields[field].rank == 0 && !layout->fields[field].implied;
}

static gw_status offer(search *search, block_kind kind, size_t layers, size_t rows, size_t cols,
                       bool packed) {
    GW_NEED(
        gw_push(&search->guess->env, search->blocks, (block){kind, {layers, rows, cols}, packed}));
    return GW_OK;
}

/* The blocks whose rows are as long as some number says. */
static gw_status offer_sized_rows(search *search, size_t cols, bool packed) {
    const gw_description *layout = search->layout;
    GW_TRY(offer(search, LIST, FIXED, FIXED, cols, packed));
    for (size_t rows = 0; rows < layout->field_count; rows++) {
        if (!is_stated_number(layout, rows)) continue;
        GW_TRY(offer(search, GRID, FIXED, rows, cols, packed));
        for (size_t layers = 0; rows != cols && layers < layout->field_count; layers++)
            if (is_stated_number(layout, layers) && layers != rows && layers != cols)
                GW_TRY(offer(search, GRIDS, layers, rows, cols, packed));
    }
    return GW_OK;
}

/* Those that are as many lines as some number says. */
static gw_status offer_counted_lines(search *search, const line *l, size_t count) {
    bool may_be_packed = l->word_count == 1 && l->first_length > 1;
    if (l->word_count == 1 && l->fit_records)
        GW_TRY(offer(search, VERTICAL, FIXED, FIXED, count, false));
    if (l->word_count > 1 && l->word_count <= GW_MOST_COLUMNS && l->fit_records)
        GW_TRY(offer(search, RECORDS, FIXED, count, FIXED, false));
    if (l->word_count > GW_MOST_COLUMNS) GW_TRY(offer(search, GRID, FIXED, count, FIXED, false));
    if (may_be_packed) GW_TRY(offer(search, GRID, FIXED, count, FIXED, true));
    if (l->word_count == 1 && !l->fit_records)
        GW_TRY(offer(search, WORDS, FIXED, count, FIXED, true));
    return GW_OK;
}

static gw_status offer_blocks(search *search, const level *at) {
    const gw_description *layout = search->layout;
    const gw_input *input = &search->guess->inputs[search->first_sample];
    const line *l = &at->line;
    bool width_is_stated = false;
    for (size_t field = 0; field < layout->field_count; field++) {
        if (!is_stated_number(layout, field)) continue;
        int64_t value = input->values.at[input->parts.at[field].first_value];
        if (value < 1) continue; /* a block of nothing explains no line */
        bool counts_words = value == (int64_t)l->word_count;
        bool counts_symbols = l->word_count == 1 && value == l->first_length;
        if (counts_words && l->fit_records) GW_TRY(offer_sized_rows(search, field, false));
        if (counts_symbols) GW_TRY(offer_sized_rows(search, field, true));
        GW_TRY(offer_counted_lines(search, l, field));
        width_is_stated |= counts_words || counts_symbols || value == l->like_lines + 1;
    }
    if (l->like_lines > 1 && !width_is_stated && layout->field_count <= 1)
        GW_TRY(offer(search, GRID, FIXED, FIXED, FIXED, l->word_count == 1));
    if (l->word_count == 1 && !l->are_numbers && l->like_lines == 1 && at->number_lines == 0)
        GW_TRY(offer(search, WORD, FIXED, FIXED, FIXED, true));
    if (l->are_numbers && l->word_count <= MOST_NUMBERS_ON_A_LINE &&
        at->number_lines < MOST_NUMBER_LINES_IN_A_ROW)
        GW_TRY(offer(search, NUMBERS, FIXED, FIXED, FIXED, false));
    return GW_OK;
}

static gw_formula size_of(size_t field, int64_t fixed) {
    return field == FIXED ? (gw_formula){.constant = fixed} : gw_size_from(field);
}

static void add_block(gw_description *layout, block b, const line *l) {
    static const int ranks[] = {[LIST] = 1,    [VERTICAL] = 1, [WORD] = 1, [GRID] = 2,
                                [RECORDS] = 2, [WORDS] = 2,    [GRIDS] = 3};
    if (b.kind == NUMBERS) {
        for (size_t i = 0; i < l->word_count; i++)
            gw_add_field(layout, GW_NUMBERS, 0)->shares_line = i > 0;
        return;
    }
    /* Packed digits are read as symbols, since a later row may hold a letter. */
    gw_value_type type = l->are_numbers && !b.packed ? GW_NUMBERS : GW_SYMBOLS;
    gw_field *field = gw_add_field(layout, type, ranks[b.kind]);
    field->packed = b.packed;
    field->vertical = b.kind == VERTICAL;
    field->ragged = b.kind == WORD || b.kind == WORDS;
    int64_t width = b.packed ? l->first_length : (int64_t)l->word_count;
    field->sizes[GW_COLS] = size_of(b.sizes[GW_COLS], width);
    if (field->rank >= 2) field->sizes[GW_ROWS] = size_of(b.sizes[GW_ROWS], l->like_lines);
    if (field->rank == 3) field->sizes[GW_LAYERS] = gw_size_from(b.sizes[GW_LAYERS]);
    if (b.kind != RECORDS) return;
    field->has_records = true;
    field->column_count = l->word_count;
    for (size_t col = 0; col < l->word_count; col++)
        field->columns[col].domain.type = l->types[col];
}

static int cost_of_array(const gw_field *field, int uses[GW_MOST_FIELDS]) {
    int cost = BLOCK_COST;
    if (field->vertical) cost += VERTICAL_COST;
    if (field->packed && field->rank == 1) cost += PACKED_LIST_COST;
    if (field->ragged) cost += RAGGED_COST;
    if (field->rank == 3) cost += LAYERS_COST;
    size_t previous = FIXED;
    int reused = 0;
    for (gw_axis axis = (gw_axis)(GW_AXES - field->rank); axis < GW_AXES; axis++) {
        size_t size;
        if (!gw_is_lone_field(&field->sizes[axis], &size)) {
            cost += field->has_records ? RECORDS_COST : FIXED_SIZE_COST;
            continue;
        }
        if (uses[size] > 0) cost += REUSED_SIZE_COST;
        if (uses[size] > 0 && size != previous) reused++;
        if (previous != FIXED && size < previous) cost += COLUMNS_FIRST_COST;
        uses[size]++;
        previous = size;
    }
    /* A new count of rows that are as wide as an old grid is more likely records of that width. */
    if (field->rank == 2 && reused == 1 && previous != FIXED && uses[previous] > 1 &&
        !field->has_records)
        cost += HALF_REUSED_COST;
    return cost;
}

/* A later block may yet use a number, so without that cost this is a bound on every extension. */
static int cost_of(const gw_description *layout, int unused_number_cost) {
    int uses[GW_MOST_FIELDS] = {0};
    int cost = 0;
    if (gw_has_cases(layout)) uses[layout->case_counter]++;
    if (layout->field_count > 0 && layout->fields[0].rank >= 2) cost += NO_HEADER_COST;
    for (size_t i = 0; i < layout->field_count; i++)
        if (layout->fields[i].rank > 0) cost += cost_of_array(&layout->fields[i], uses);
    for (size_t i = 0; i < layout->field_count; i++) {
        if (!is_stated_number(layout, i)) continue;
        if (!layout->fields[i].shares_line) cost += NUMBER_LINE_COST;
        if (uses[i] == 0) cost += unused_number_cost;
    }
    return cost;
}

/* Reads the samples, the first of them last, and gives what is left of that one. GW_END if the
 * layout does not fit. */
static gw_status read_samples(search *search, gw_slice *rest, bool *reads_all) {
    gw_guess *guess = search->guess;
    *rest = guess->samples[search->first_sample];
    *reads_all = true;
    for (size_t sample = search->end_sample; sample-- > search->first_sample;) {
        gw_error error;
        gw_input *input = &guess->inputs[sample];
        gw_status status = gw_read_sample(guess, &guess->layout, sample, rest, input, &error);
        search->values_read += COST_OF_A_READ + (int64_t)input->values.count;
        if (status == GW_BAD_INPUT) {
            search->furthest_line = GW_MAX(search->furthest_line, error.line);
            return GW_END;
        }
        GW_TRY(status);
        *reads_all &= rest->at == rest->end;
    }
    search->furthest_line = GW_MAX(
        search->furthest_line, gw_place_of(guess->samples[search->first_sample], rest->at).line);
    return GW_OK;
}

static void keep_if_best(search *search) {
    int cost = cost_of(search->layout, UNUSED_NUMBER_COST);
    if (cost == search->best_cost) search->guess->is_ambiguous = true;
    if (search->best_cost > 0 && cost >= search->best_cost) return;
    search->guess->is_ambiguous = false;
    search->best_cost = cost;
    *search->best = *search->layout;
}

static bool may_count_cases(const gw_description *layout) {
    if (layout->field_count < 2 || layout->fields[0].rank > 0 || layout->fields[1].shares_line)
        return false;
    for (size_t i = 1; i < layout->field_count; i++)
        for (gw_axis axis = 0; axis < GW_AXES; axis++)
            if (gw_mentions(&layout->fields[i].sizes[axis], 0)) return false;
    return true;
}

/* Takes all but the first field for one case of many. */
static gw_status try_as_cases(search *search) {
    gw_slice rest;
    bool reads_all;
    if (!may_count_cases(search->layout)) return GW_OK;
    search->layout->first_repeated = 1;
    gw_status status = read_samples(search, &rest, &reads_all);
    if (status == GW_OK && reads_all) keep_if_best(search);
    search->layout->first_repeated = search->layout->field_count;
    return status == GW_END ? GW_OK : status;
}

/* Lists the blocks that may follow the layout as it stands, or at the last level weighs it. */
static gw_status open_level(search *search, level *at, bool is_last) {
    gw_description *layout = search->layout;
    gw_slice rest;
    bool reads_all;
    at->field_count = layout->field_count;
    at->next_block = search->blocks.count;
    at->end_block = search->blocks.count;
    if (search->best_cost > 0 && cost_of(layout, 0) > search->best_cost) return GW_OK;
    if (is_last) GW_TRY(try_as_cases(search));
    gw_status status = read_samples(search, &rest, &reads_all);
    if (status != GW_OK) return status == GW_END ? GW_OK : status;
    if (is_last && reads_all && !*layout->terminator) keep_if_best(search);
    bool has_room = layout->field_count + MOST_NUMBERS_ON_A_LINE <= GW_MOST_FIELDS;
    if (rest.at == rest.end || is_last || !has_room) return GW_OK;
    at->line = scan_line(rest);
    GW_TRY(offer_blocks(search, at));
    at->end_block = search->blocks.count;
    return GW_OK;
}

static gw_status explore_to(search *search, size_t block_count) {
    size_t depth = 0;
    search->blocks.count = 0;
    search->levels[0].number_lines = 0;
    GW_TRY(open_level(search, &search->levels[0], false));
    while (search->values_read < MOST_VALUES_READ) {
        level *at = &search->levels[depth];
        if (at->next_block == at->end_block) {
            if (depth == 0) break;
            depth--;
            continue;
        }
        block b = search->blocks.at[at->next_block++];
        search->blocks.count = at->end_block;
        search->layout->field_count = at->field_count;
        add_block(search->layout, b, &at->line);
        depth++;
        search->levels[depth].number_lines = b.kind == NUMBERS ? at->number_lines + 1 : 0;
        /* A first number on its own may count the cases, each with numbers of its own. */
        if (search->layout->field_count == 1) search->levels[depth].number_lines = 0;
        GW_TRY(open_level(search, &search->levels[depth], depth == block_count));
    }
    return GW_OK;
}

/* Short layouts first, since a cheap one cuts the search for longer ones short. */
static gw_status explore(search *search) {
    size_t given_fields = search->layout->field_count;
    for (size_t block_count = 1; block_count <= MOST_BLOCKS; block_count++) {
        search->layout->field_count = given_fields;
        search->layout->first_repeated = given_fields;
        GW_TRY(explore_to(search, block_count));
    }
    return GW_OK;
}

/* A last line such as "0 0", as long as the first, may end a run of cases that nothing counts. */
static void find_terminator(gw_slice sample, char terminator[GW_NAME_SIZE]) {
    gw_slice last = gw_skip_back(sample, GW_WHITESPACE);
    last.at = gw_skip_back(last, "0 ").end;
    if (last.at == sample.at || last.at[-1] != '\n' || gw_length(last) >= GW_NAME_SIZE) return;
    last = gw_skip(last, " ");
    if (scan_line(last).word_count != scan_line(gw_skip(sample, GW_WHITESPACE)).word_count) return;
    memcpy(terminator, last.at, gw_length(last));
    terminator[gw_length(last)] = '\0';
}

/* Leaves the best layout of some of the samples in place. GW_END if there is none. */
static gw_status search_samples(search *search, size_t first, size_t end) {
    gw_description *layout = search->layout;
    search->first_sample = first;
    search->end_sample = end;
    search->values_read = 0;
    search->furthest_line = 1;
    search->best_cost = 0;
    *layout = (gw_description){0};
    GW_TRY(explore(search));

    *layout = (gw_description){0};
    find_terminator(search->guess->samples[first], layout->terminator);
    gw_add_field(layout, GW_NUMBERS, 0)->implied = true;
    if (*layout->terminator) GW_TRY(explore(search));
    if (search->best_cost == 0) return GW_END;
    *layout = *search->best;
    return GW_OK;
}

static uint64_t width_of(line l) {
    return l.word_count == 1 ? (uint64_t)l.first_length : l.word_count;
}

/* The line that keeps the rest of the text from being such a grid: its one row of another
 * length, or its last if a row is missing. 0 if it is nothing like that grid. */
static uint64_t find_odd_row(gw_slice sample, gw_slice rest, uint64_t rows, uint64_t cols) {
    uint64_t odd_line = 0;
    uint64_t count = 0;
    const char *start = rest.at;
    for (rest = gw_skip(rest, GW_WHITESPACE); rest.at < rest.end;
         rest = gw_skip(rest, GW_WHITESPACE)) {
        start = rest.at;
        count++;
        uint64_t width = width_of(scan_one_line(&rest));
        if (width == cols) continue;
        if (odd_line > 0 || width == 1) return 0;
        odd_line = gw_place_of(sample, start).line;
    }
    if (count < 3) return 0;
    if (count + 1 == rows && odd_line == 0 && cols > 2) return gw_place_of(sample, start).line;
    return count == rows ? odd_line : 0;
}

/* Whether the first line is followed by rows that one of its numbers counts, or cases. */
static bool has_counted_rows(const gw_description *layout) {
    size_t next = 1;
    while (next < layout->field_count && layout->fields[next].shares_line) next++;
    if (gw_has_cases(layout) || layout->fields[0].rank > 0) return true;
    if (next == layout->field_count) return false;
    size_t counter;
    const gw_field *field = &layout->fields[next];
    return field->rank >= 2 && !field->ragged && gw_is_lone_field(&field->sizes[GW_ROWS], &counter);
}

/* Almost any text has some layout. A grid with one row mistyped must not pass for
 * something else. */
static gw_status refuse_broken_grid(gw_guess *guess) {
    if (has_counted_rows(&guess->layout.description)) return GW_OK;
    gw_slice sample = guess->samples[0];
    gw_slice rest = gw_skip(sample, GW_WHITESPACE);
    gw_slice header = rest;
    uint64_t first;
    uint64_t second;
    scan_one_line(&rest);
    if (!gw_parse_number(take_word(&header), &first)) return GW_OK;
    if (!gw_parse_number(take_word(&header), &second)) second = first;
    uint64_t odd_line = find_odd_row(sample, rest, first, second);
    if (odd_line == 0) odd_line = find_odd_row(sample, rest, second, first);
    if (odd_line == 0) return GW_OK;
    return gw_refuse(guess->error, ((gw_place){odd_line, 1}),
                     "cannot tell what this line is: the rows look like a grid, but here they do "
                     "not fit the sizes on the first line");
}

gw_status gw_guess_text_layout(gw_guess *guess) {
    search search = {.guess = guess,
                     .layout = &guess->layout.description,
                     .best = gw_alloc(&guess->env, sizeof(gw_description))};
    GW_NEED(search.best);
    gw_status status = search_samples(&search, 0, guess->sample_count);
    if (status == GW_OK) return refuse_broken_grid(guess);
    if (status != GW_END) return status;

    /* If each makes sense alone, the first one's layout stays, and reading the others will fail. */
    for (size_t sample = guess->sample_count; sample-- > 0;) {
        status = search_samples(&search, sample, sample + 1);
        if (status != GW_END) GW_TRY(status);
        if (status == GW_OK) continue;
        gw_slice text = guess->samples[sample];
        uint64_t last_line = gw_place_of(text, gw_skip_back(text, GW_WHITESPACE).end).line;
        guess->faulty = sample;
        return gw_refuse(guess->error, ((gw_place){GW_MIN(search.furthest_line, last_line), 1}),
                         "cannot tell what this line is: it fits no list or grid whose sizes the "
                         "lines above give");
    }
    return GW_OK;
}
