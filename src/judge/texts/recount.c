#include "judge/texts/recount.h"

#include <assert.h>

/* Which lines a count may count. */
typedef enum row_choice {
    NO_ROWS,
    NEXT_BLOCK,
    SECOND_BLOCK, /* of lines that have as many words each */
    THIRD_BLOCK,
    LAST_BLOCK,
    EVERY_BLOCK,  /* as in a stack of grids */
    EQUAL_SHARES, /* several lines an item, as for those grids themselves */
    ROW_CHOICES
} row_choice;

/* What it may count within lines. */
typedef enum column_choice {
    NO_COLUMNS,
    REST_OF_LINE,
    NEXT_WORDS, /* of the first lines that have that many */
    ALL_WORDS,
    ABOUT_THE_WORDS, /* also of lines with one more or one fewer */
    NEXT_CHARACTERS,
    ALL_CHARACTERS,
    COLUMN_CHOICES
} column_choice;

typedef enum twist {
    PLAIN,
    MIRRORED,   /* columns go at the other end than rows */
    RENUMBERED, /* places that other lines name move with their rows */
    TWISTS
} twist;

enum { LAYOUT_WAYS = ROW_CHOICES * COLUMN_CHOICES * TWISTS };
_Static_assert(GW_WAY_COUNT == LAYOUT_WAYS + GW_NAMING_COUNT, "the namings follow the layouts");

/* Where the counted items lie in a sequence of lines, words or characters. All zero is nowhere. */
typedef struct stretch {
    size_t first;
    size_t length;  /* in items; it may differ from the count by one */
    size_t share;   /* of the sequence that each item has */
    size_t repeats; /* of the whole, one after another */
} stretch;

typedef struct recounting {
    const gw_outline *outline;
    gw_count count;
    column_choice columns;
    twist twist;
    stretch rows;
    size_t first_column_line, end_of_column_lines;

    gw_chunk items;
    size_t wanted;
    gw_out *out;
} recounting;

static size_t end_of(stretch counted) {
    return counted.first + counted.length * counted.share * counted.repeats;
}

static size_t words_in(const gw_outline *outline, size_t line) {
    return outline->lines.at[line].word_count;
}

/* The lines from this one on that have as many words. */
static size_t run_length(const gw_outline *outline, size_t line) {
    size_t end = line;
    while (end < outline->lines.count && words_in(outline, end) == words_in(outline, line)) end++;
    return end - line;
}

/* A tree has one line fewer than its count. */
static stretch block_at(const gw_outline *outline, gw_count count, size_t line) {
    bool is_one_short = count.value > 1 && run_length(outline, line) == count.value - 1;
    size_t length = is_one_short ? count.value - 1 : count.value;
    if (line + length > outline->lines.count) return (stretch){0};
    return (stretch){line, length, 1, 1};
}

static stretch later_block(const gw_outline *outline, gw_count count, size_t skipped) {
    size_t line = count.line + 1;
    line += run_length(outline, line);
    while (line < outline->lines.count) {
        size_t length = run_length(outline, line);
        bool is_long_enough = length + 1 >= count.value;
        if (is_long_enough && skipped == 0) return block_at(outline, count, line);
        if (is_long_enough) skipped--;
        line += length;
    }
    return (stretch){0};
}

static stretch find_rows(const gw_outline *outline, gw_count count, row_choice choice) {
    size_t next = count.line + 1;
    size_t remaining = outline->lines.count - next;
    size_t blocks = remaining / count.value;
    switch (choice) {
    case NEXT_BLOCK: return block_at(outline, count, next);
    case SECOND_BLOCK: return later_block(outline, count, 0);
    case THIRD_BLOCK: return later_block(outline, count, 1);
    case LAST_BLOCK:
        if (remaining <= count.value) break;
        return (stretch){outline->lines.count - count.value, count.value, 1, 1};
    case EVERY_BLOCK:
        if (blocks < 2) break;
        return (stretch){next, count.value, 1, blocks};
    case EQUAL_SHARES:
        if (blocks < 2 || remaining % count.value != 0) break;
        return (stretch){next, count.value, blocks, 1};
    default: break;
    }
    return (stretch){0};
}

static stretch rest_of_line(const recounting *recount) {
    gw_count count = recount->count;
    gw_text_line line = recount->outline->lines.at[count.line];
    size_t first = count.word - line.first_word + 1;
    size_t remaining = line.word_count - first;
    if (remaining == 0 || remaining % count.value != 0) return (stretch){0};
    return (stretch){first, count.value, remaining / count.value, 1};
}

static bool is_column_line(const recounting *recount, size_t line) {
    return line >= recount->first_column_line && line < recount->end_of_column_lines;
}

static stretch counted_words(const recounting *recount, size_t line) {
    if (!is_column_line(recount, line)) return (stretch){0};
    if (recount->columns == REST_OF_LINE) return rest_of_line(recount);
    size_t words = words_in(recount->outline, line);
    size_t value = recount->count.value;
    bool is_near = words > 1 && words + 1 >= value && words <= value + 1;
    bool is_counted = false;
    if (recount->columns == NEXT_WORDS || recount->columns == ALL_WORDS)
        is_counted = words == value;
    if (recount->columns == ABOUT_THE_WORDS) is_counted = is_near;
    return is_counted ? (stretch){0, words, 1, 1} : (stretch){0};
}

/* Only a word that is alone on its line, or the last of the count's own. */
static stretch counted_characters(const recounting *recount, size_t line, size_t word) {
    const gw_outline *outline = recount->outline;
    if (recount->columns < NEXT_CHARACTERS || !is_column_line(recount, line)) return (stretch){0};
    gw_text_line own = outline->lines.at[line];
    bool is_last = word > recount->count.word && word + 1 == own.first_word + own.word_count;
    bool stands_out = is_last && (own.word_count == 1 || line == recount->count.line);
    size_t length = gw_length(outline->words.at[word]);
    if (!stands_out || length != recount->count.value) return (stretch){0};
    return (stretch){0, length, 1, 1};
}

static bool has_columns(const recounting *recount, size_t line) {
    gw_text_line own = recount->outline->lines.at[line];
    size_t last_word = own.first_word + own.word_count - 1;
    return counted_words(recount, line).length > 0 ||
           counted_characters(recount, line, last_word).length > 0;
}

/* False if there are none. The next ones of a square are its own rows. */
static bool find_column_lines(recounting *recount) {
    column_choice choice = recount->columns;
    size_t own_line = recount->count.line;
    bool may_use_own_line = choice == REST_OF_LINE || choice >= NEXT_CHARACTERS;
    bool takes_next = choice == NEXT_WORDS || choice == NEXT_CHARACTERS;
    size_t line = may_use_own_line ? own_line : own_line + 1;
    size_t end = choice == REST_OF_LINE ? own_line + 1 : recount->outline->lines.count;
    if (takes_next && recount->rows.length > 0) {
        line = recount->rows.first;
        end = end_of(recount->rows);
    }
    recount->first_column_line = line;
    recount->end_of_column_lines = end;

    while (line < end && !has_columns(recount, line)) line++;
    if (line == end) return false;
    while (takes_next && line < end && has_columns(recount, line)) line++;
    if (takes_next) recount->end_of_column_lines = line;
    return true;
}

/* False if the way does not fit. */
static bool find_way(const gw_outline *outline, gw_count count, size_t way, recounting *recount) {
    assert(way < LAYOUT_WAYS);
    row_choice rows = (row_choice)(way / COLUMN_CHOICES % ROW_CHOICES);
    *recount = (recounting){.outline = outline,
                            .count = count,
                            .columns = (column_choice)(way % COLUMN_CHOICES),
                            .twist = (twist)(way / COLUMN_CHOICES / ROW_CHOICES),
                            .rows = find_rows(outline, count, rows)};
    bool wants_rows = rows != NO_ROWS;
    bool wants_columns = recount->columns != NO_COLUMNS;
    if (!wants_rows && !wants_columns) return false;
    if (recount->twist == MIRRORED && !(wants_rows && wants_columns)) return false;
    if (wants_rows && recount->rows.length == 0) return false;
    return !wants_columns || find_column_lines(recount);
}

bool gw_way_fits(const gw_outline *outline, gw_count count, size_t way) {
    if (way >= LAYOUT_WAYS) return gw_naming_fits(outline, count, (gw_naming)(way - LAYOUT_WAYS));
    recounting recount;
    return find_way(outline, count, way, &recount);
}

static size_t new_length(const recounting *recount, stretch counted) {
    size_t raised = counted.length + recount->wanted;
    return raised - GW_MIN(raised, recount->count.value);
}

/* Of a whole sequence that has the stretch. */
static size_t new_size(const recounting *recount, stretch counted, size_t size) {
    size_t per_item = counted.share * counted.repeats;
    return size - counted.length * per_item + new_length(recount, counted) * per_item;
}

static size_t source_item(const recounting *recount, stretch counted, bool is_column, size_t item) {
    size_t count = GW_MIN((size_t)recount->items.count, counted.length);
    size_t first = GW_MIN((size_t)recount->items.first, counted.length - count);
    if (is_column && recount->twist == MIRRORED) first = counted.length - count - first;
    if (recount->wanted < recount->count.value) return item < first ? item : item + count;
    return item < counted.length ? item : first + (item - counted.length) % count;
}

/* Where in the old sequence a place of the new one comes from. */
static size_t source_of(const recounting *recount, stretch counted, bool is_column, size_t place) {
    if (place < counted.first) return place;
    size_t old_block = counted.length * counted.share;
    size_t new_block = new_length(recount, counted) * counted.share;
    size_t offset = place - counted.first;
    if (offset >= new_block * counted.repeats)
        return place - new_block * counted.repeats + old_block * counted.repeats;
    size_t block = offset / new_block;
    size_t item = source_item(recount, counted, is_column, offset % new_block / counted.share);
    return counted.first + block * old_block + item * counted.share + offset % counted.share;
}

static bool may_name_places(const recounting *recount, size_t line) {
    stretch rows = recount->rows;
    bool is_counted = (line >= rows.first && line < end_of(rows)) || has_columns(recount, line);
    return line > recount->count.line && !is_counted && words_in(recount->outline, line) > 1;
}

/* A place that is cut becomes the one before it. */
static bool put_renumbered(const recounting *recount, gw_slice word) {
    int64_t place;
    int64_t first = recount->items.first;
    if (!gw_parse_integer(word, &place)) return false;
    if (place <= first || place > (int64_t)recount->count.value) return false;
    int64_t moved = place - recount->items.count;
    gw_put_signed(recount->out, GW_MAX(moved, GW_MAX(first, 1)));
    return true;
}

static void put_word(const recounting *recount, size_t line, size_t index) {
    gw_slice word = recount->outline->words.at[index];
    if (index == recount->count.word) {
        gw_put_number(recount->out, recount->wanted);
        return;
    }
    bool is_renumbered = recount->twist == RENUMBERED && may_name_places(recount, line);
    if (is_renumbered && put_renumbered(recount, word)) return;
    stretch characters = counted_characters(recount, line, index);
    size_t length = new_size(recount, characters, gw_length(word));
    for (size_t i = 0; i < length; i++)
        gw_put_char(recount->out, word.at[source_of(recount, characters, true, i)]);
}

static void put_line(const recounting *recount, size_t index) {
    gw_text_line line = recount->outline->lines.at[index];
    stretch words = counted_words(recount, index);
    size_t length = new_size(recount, words, line.word_count);
    for (size_t i = 0; i < length; i++) {
        if (i > 0) gw_put_char(recount->out, ' ');
        put_word(recount, index, line.first_word + source_of(recount, words, true, i));
    }
    gw_put_char(recount->out, '\n');
}

static gw_status write_text(gw_env *env, recounting *recount, gw_chars *text) {
    assert(recount->items.count > 0);
    assert(recount->items.first + recount->items.count <= (int64_t)recount->count.value);
    gw_text_out to;
    recount->out = gw_open_text(&to, env, text);
    size_t length = new_size(recount, recount->rows, recount->outline->lines.count);
    for (size_t i = 0; i < length; i++)
        put_line(recount, source_of(recount, recount->rows, false, i));
    recount->out = NULL;
    return gw_close_text(&to);
}

gw_status gw_cut_items(gw_env *env, const gw_outline *outline, gw_count count, size_t way,
                       gw_chunk items, gw_chars *text) {
    if (way >= LAYOUT_WAYS)
        return gw_cut_named_items(env, outline, count, (gw_naming)(way - LAYOUT_WAYS), items, text);
    recounting recount;
    find_way(outline, count, way, &recount);
    recount.items = items;
    recount.wanted = count.value - (size_t)items.count;
    return write_text(env, &recount, text);
}

gw_status gw_repeat_items(gw_env *env, const gw_outline *outline, gw_count count, size_t way,
                          gw_chunk items, size_t wanted, gw_chars *text) {
    assert(wanted > count.value);
    recounting recount;
    if (way >= LAYOUT_WAYS || !find_way(outline, count, way, &recount)) return GW_END;
    if (recount.twist != PLAIN) return GW_END;
    recount.items = items;
    recount.wanted = wanted;
    return write_text(env, &recount, text);
}
