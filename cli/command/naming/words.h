/* The words of a file's or a folder's name. "Main_BOJ7576토마토" has main, boj, 7576 and 토마토. */
#ifndef CLI_COMMAND_NAMING_WORDS_H
#define CLI_COMMAND_NAMING_WORDS_H

#include "core/slice.h"

typedef enum word_kind { NO_WORD, DIGITS, LATIN, HANGUL } word_kind;

typedef struct word {
    gw_slice text; /* in `joined` */
    word_kind kind;
    bool is_bracketed; /* as the tag in "[1차] 프렌즈4블록" */
    bool names_judge;  /* set by mark_judges() */
} word;

enum { MOST_WORDS = 64, MOST_JOINED_BYTES = 1024 };

/* It points into itself, so it cannot be copied. */
typedef struct words {
    char joined[MOST_JOINED_BYTES]; /* narrow, composed, in lower case, and with nothing between */
    word at[MOST_WORDS];
    size_t count;
} words;

void read_words(words *words, gw_slice name);

/* How many words from `first` on spell just that phrase; 0 if none do. */
size_t count_spelling(const words *words, size_t first, const char *phrase);

#endif
