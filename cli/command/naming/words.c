#include "command/naming/words.h"

#include "core/board/unicode.h"

static word_kind kind_of(uint32_t c) {
    if (gw_is_digit(c)) return DIGITS;
    if (gw_is_letter(c)) return LATIN;
    return gw_is_hangul(c) ? HANGUL : NO_WORD;
}

static bool starts_word(uint32_t previous, uint32_t c) {
    bool is_camel_hump = gw_is_lower(previous) && gw_is_upper(c);
    return kind_of(c) != kind_of(previous) || is_camel_hump;
}

/* macOS decomposes Hangul in paths, and BaekjoonHub widens the punctuation of titles. */
void read_words(words *words, gw_slice name) {
    enum { LONGEST_CHARACTER = 4 };
    char *end = words->joined;
    const char *last_start = words->joined + MOST_JOINED_BYTES - LONGEST_CHARACTER;
    words->count = 0;
    bool is_bracketed = false;
    for (uint32_t previous = 0, c; name.at < name.end && end < last_start; previous = c) {
        c = gw_narrow(gw_take_composed(&name));
        if (gw_is_one_of(c, "[]")) is_bracketed = c == '[';
        if (kind_of(c) == NO_WORD) continue;
        if (starts_word(previous, c)) {
            if (words->count == MOST_WORDS) break;
            words->at[words->count++] =
                (word){.text = {end, end}, .kind = kind_of(c), .is_bracketed = is_bracketed};
        }
        end += gw_encode_char(gw_to_lower(c), end);
        words->at[words->count - 1].text.end = end;
    }
    *end = '\0';
}

size_t count_spelling(const words *words, size_t first, const char *phrase) {
    const char *start = words->at[first].text.at;
    size_t length = strlen(phrase);
    if (strncmp(start, phrase, length) != 0) return 0;
    for (size_t last = first; last < words->count; last++)
        if (words->at[last].text.end == start + length) return last - first + 1;
    return 0;
}
