#include "core/board/labels.h"

#include "core/bits.h"
#include "core/board/unicode.h"
#include "core/counter.h"
#include "core/out.h"

#include <assert.h>

gw_cell gw_number(uint32_t value) {
    if (value > INT32_MAX) return 0; /* which no board takes */
    if (value == 0) return GW_EMPTY;
    if (value < 10) return '0' + value;
    return GW_NUMBER_BIT | value;
}

int32_t gw_number_of(gw_cell cell) {
    if (cell & GW_NUMBER_BIT) return (int32_t)(cell ^ GW_NUMBER_BIT);
    if (gw_is_digit(cell)) return (int32_t)(cell - '0');
    if (cell == GW_EMPTY) return 0;
    return -1;
}

static gw_slice text_of(const gw_labels *labels, const gw_label *label) {
    const char *start = labels->text.at + label->start;
    return (gw_slice){start, start + label->length};
}

/* The slot that holds the text, or the free one that would. */
static uint32_t *find_slot(const gw_labels *labels, gw_slice text) {
    assert(labels->entries.count < labels->slots.count);
    size_t mask = labels->slots.count - 1;
    for (size_t index = (size_t)gw_hash_text(text) & mask;; index = (index + 1) & mask) {
        uint32_t *slot = &labels->slots.at[index];
        if (*slot == 0) return slot;
        if (gw_is_same_text(text_of(labels, &labels->entries.at[*slot - 1]), text)) return slot;
    }
}

static bool make_room(gw_env *env, gw_labels *labels) {
    if (labels->entries.count * 2 < labels->slots.count) return true;
    size_t size = GW_MAX(labels->slots.count * 2, 64);
    if (!gw_zeroes(env, labels->slots, size)) return false;
    for (uint32_t i = 0; i < labels->entries.count; i++)
        *find_slot(labels, text_of(labels, &labels->entries.at[i])) = i + 1;
    return true;
}

static bool is_full(const gw_labels *labels) {
    size_t ascii = gw_popcount(labels->ascii_seen[0]) + gw_popcount(labels->ascii_seen[1]);
    return labels->entries.count + ascii >= GW_MAX_LABELS;
}

/* It needs no entry, but counts toward the limit. */
static gw_status note_ascii(gw_labels *labels, gw_cell cell) {
    bool counts = gw_cell_is_tile(cell) && cell != '0';
    if (!counts || gw_test_bit(labels->ascii_seen, cell)) return GW_OK;
    if (is_full(labels)) return GW_BAD_INPUT;
    gw_set_bit(labels->ascii_seen, cell);
    return GW_OK;
}

static gw_status add_entry(gw_env *env, gw_labels *labels, gw_slice text) {
    if (is_full(labels)) return GW_BAD_INPUT;
    gw_label label = {.start = labels->text.count,
                      .length = gw_length(text),
                      .cell = GW_FIRST_WORD + (gw_cell)labels->entries.count};
    uint64_t value;
    bool is_number = gw_parse_number(text, &value) && value <= INT32_MAX && *text.at != '0';
    if (is_number) label.cell = gw_number((uint32_t)value);
    gw_slice rest = text;
    label.glyph = gw_take_glyph(&rest).end == text.end;
    GW_NEED(gw_append(env, &labels->text, text.at, label.length));
    labels->text.count++; /* keeps the NUL */
    GW_NEED(gw_push(env, labels->entries, label));
    return GW_OK;
}

gw_status gw_labels_intern(gw_env *env, gw_labels *labels, gw_slice text, gw_cell *cell) {
    assert(gw_length(text) > 0);
    if (gw_length(text) == 1) {
        *cell = (uint8_t)*text.at;
        return note_ascii(labels, *cell);
    }
    GW_NEED(make_room(env, labels));
    uint32_t *slot = find_slot(labels, text);
    if (*slot == 0) {
        GW_TRY(add_entry(env, labels, text));
        *slot = (uint32_t)labels->entries.count;
    }
    *cell = labels->entries.at[*slot - 1].cell;
    return GW_OK;
}

gw_cell gw_labels_find(const gw_labels *labels, gw_slice text) {
    if (labels->slots.count == 0) return 0;
    uint32_t number = *find_slot(labels, text);
    if (number == 0) return 0;
    return labels->entries.at[number - 1].cell;
}

bool gw_labels_copy(gw_env *env, gw_labels *to, const gw_labels *from) {
    gw_labels_clear(to);
    gw_cell cell;
    for (size_t i = 0; i < from->entries.count; i++)
        if (gw_labels_intern(env, to, text_of(from, &from->entries.at[i]), &cell) != GW_OK)
            return false;
    memcpy(to->ascii_seen, from->ascii_seen, sizeof to->ascii_seen);
    return true;
}

bool gw_labels_know(const gw_labels *labels, gw_cell cell) {
    if (cell < GW_FIRST_WORD) return cell > ' ' && cell <= '~';
    if (cell & GW_NUMBER_BIT) return gw_number_of(cell) >= 10;
    size_t entry = cell - GW_FIRST_WORD;
    return entry < labels->entries.count && labels->entries.at[entry].cell == cell;
}

const char *gw_labels_text(const gw_labels *labels, gw_cell cell, gw_scratch scratch) {
    char *end = scratch + sizeof(gw_scratch) - 1;
    *end = '\0';
    if (cell & GW_NUMBER_BIT) return gw_format_number(end, cell ^ GW_NUMBER_BIT);
    if (cell >= GW_FIRST_WORD) return text_of(labels, &labels->entries.at[cell - GW_FIRST_WORD]).at;
    end[-1] = (char)cell;
    return end - 1;
}

bool gw_labels_is_glyph(const gw_labels *labels, gw_cell cell) {
    if (cell < GW_FIRST_WORD) return true;
    return !(cell & GW_NUMBER_BIT) && labels->entries.at[cell - GW_FIRST_WORD].glyph;
}

/* The digits of a whole number without its leading zeroes, or NULL for other text. */
static const char *significant_digits(const char *text) {
    bool is_number = text[strspn(text, "0123456789")] == '\0';
    if (!is_number) return NULL;
    return text + strspn(text, "0");
}

static int compare_digits(const char *a, const char *b) {
    if (strlen(a) < strlen(b)) return -1;
    if (strlen(a) > strlen(b)) return 1;
    return strcmp(a, b);
}

int gw_labels_compare(const gw_labels *labels, gw_cell a, gw_cell b) {
    gw_scratch scratch_a;
    gw_scratch scratch_b;
    const char *text_a = gw_labels_text(labels, a, scratch_a);
    const char *text_b = gw_labels_text(labels, b, scratch_b);
    const char *digits_a = significant_digits(text_a);
    const char *digits_b = significant_digits(text_b);
    if (digits_a && !digits_b) return -1;
    if (digits_b && !digits_a) return 1;
    int by_value = 0;
    if (digits_a) by_value = compare_digits(digits_a, digits_b);
    return by_value != 0 ? by_value : strcmp(text_a, text_b);
}

gw_status gw_check_printable(gw_slice text, gw_place place, gw_error *error) {
    for (; text.at < text.end; place.column++) {
        uint32_t c = gw_take_char(&text);
        if (c == GW_NOT_UTF8)
            return gw_refuse(error, place,
                             "this is neither UTF-8 nor UTF-16; save it as UTF-8 (Korean Excel's "
                             "plain CSV is CP949)");
        if (gw_is_control(c))
            return gw_refuse(error, place, "the control character U+%04X cannot be a label",
                             (unsigned)c);
    }
    return GW_OK;
}
