/* Goes through the ways to choose some of `count` things:
 *
 *     gw_choice choice = gw_first_choice(3, count);
 *     do use(choice.picks); while (gw_next_choice(&choice)); */
#ifndef GW_PROBLEM_PARTS_CHOICE_H
#define GW_PROBLEM_PARTS_CHOICE_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

enum { GW_MOST_PICKS = 16 };

typedef struct gw_choice {
    int32_t size, count;
    int32_t picks[GW_MOST_PICKS]; /* rising, from 0 */
} gw_choice;

static inline gw_choice gw_first_choice(int32_t size, int32_t count) {
    assert(size <= GW_MOST_PICKS && size <= count);
    gw_choice choice = {.size = size, .count = count};
    for (int32_t i = 0; i < size; i++) choice.picks[i] = i;
    return choice;
}

/* Raises the last pick that can be raised, and puts those after it just behind it. */
static inline bool gw_next_choice(gw_choice *choice) {
    int32_t last = choice->size - 1;
    while (last >= 0 && choice->picks[last] == choice->count - choice->size + last) last--;
    if (last < 0) return false;
    choice->picks[last]++;
    for (int32_t i = last + 1; i < choice->size; i++) choice->picks[i] = choice->picks[i - 1] + 1;
    return true;
}

static inline double gw_count_choices(int64_t size, int64_t count) {
    double ways = 1;
    for (int64_t i = 0; i < size; i++) ways = ways * (double)(count - i) / (double)(i + 1);
    return ways;
}

#endif
