#include "input/read/spelling.h"

#include "input/read/form/form.h"

static bool has_wide_chars(gw_slice label) {
    while (label.at < label.end) {
        uint32_t c = gw_take_char(&label);
        if (gw_narrow(c) != c) return true;
    }
    return false;
}

static bool narrow(gw_slice *label, gw_env *env, gw_chars *storage) {
    if (!gw_empty_text(env, storage)) return false;
    for (gw_slice rest = *label; rest.at < rest.end;) {
        const char *at = rest.at;
        uint32_t c = gw_take_narrow(&rest);
        char ascii = (char)c;
        bool stored = c < 0x80 ? gw_append(env, storage, &ascii, 1)
                               : gw_append(env, storage, at, (size_t)(rest.at - at));
        if (!stored) return false;
    }
    *label = gw_text_of(storage);
    return true;
}

bool gw_parse_whole_float(gw_slice text, uint64_t *value) {
    enum { MOST_PLACES = 10 };
    if (!gw_take_number(&text, value) || *value > UINT32_MAX || text.at == text.end) return false;
    if (*text.at == '.') text.at++;
    gw_slice fraction = {text.at, gw_skip(text, "0123456789").at};
    text.at = fraction.end;
    uint64_t places = 0;
    if (gw_starts_with(text, "e+") || gw_starts_with(text, "E+")) {
        text.at += 2;
        if (!gw_take_number(&text, &places) || places >= MOST_PLACES) return false;
    }
    for (; places > 0; places--) {
        *value *= 10;
        if (fraction.at < fraction.end) *value += (uint64_t)(*fraction.at++ - '0');
    }
    return text.at == text.end && gw_skip(fraction, "0").at == fraction.end;
}

bool gw_respell(gw_slice *label, gw_env *env, gw_chars *storage) {
    if (gw_length(*label) < 2) return true;
    if (has_wide_chars(*label) && !narrow(label, env, storage)) return false;
    uint64_t value;
    if (gw_is_null_word(*label)) {
        label->end = label->at;
    } else if (gw_parse_whole_float(*label, &value)) {
        char digits[20];
        char *end = digits + sizeof digits;
        char *start = gw_format_number(end, value);
        if (!gw_empty_text(env, storage) || !gw_append(env, storage, start, (size_t)(end - start)))
            return false;
        *label = gw_text_of(storage);
    }
    return true;
}

bool gw_is_decomposed(gw_slice label) {
    while (label.at < label.end) {
        uint32_t first = gw_first_char(label);
        if (gw_take_composed(&label) != first) return true;
    }
    return false;
}

static bool compose(gw_slice label, gw_env *env, gw_chars *storage) {
    if (!gw_empty_text(env, storage)) return false;
    while (label.at < label.end) {
        char bytes[4];
        if (!gw_append(env, storage, bytes, gw_encode_char(gw_take_composed(&label), bytes)))
            return false;
    }
    return true;
}

bool gw_merge_decomposed(gw_board *board, gw_env *env, gw_chars *storage, gw_u64s *replacements) {
    gw_labels *labels = &board->labels;
    if (!gw_zeroes(env, *replacements, labels->entries.count)) return false;
    for (size_t i = 0; i < labels->entries.count; i++) {
        gw_label *label = &labels->entries.at[i];
        gw_slice text = gw_sized(labels->text.at + label->start, label->length);
        if (!gw_is_decomposed(text)) continue;
        if (!compose(text, env, storage)) return false;
        replacements->at[i] = gw_labels_find(labels, gw_text_of(storage));
        label->is_merged = replacements->at[i] != 0;
    }
    for (size_t i = 0, span = gw_board_span(board); i < span; i++) {
        gw_cell cell = gw_cell_at(board, i);
        if (cell < GW_FIRST_WORD || (cell & GW_NUMBER_BIT)) continue;
        uint64_t replacement = replacements->at[cell - GW_FIRST_WORD];
        if (replacement != 0) gw_store_cell(board, i, (gw_cell)replacement);
    }
    return true;
}
