#include "core/set.h"

bool gw_set_reset(gw_env *env, gw_set *set, size_t limit) {
    size_t total = 0;
    set->levels = 0;
    do {
        /* One index to spare on every level, since a search steps past the end. */
        limit = limit / 64 + 1;
        set->level_start[set->levels++] = total;
        total += limit;
    } while (limit > 1);
    return gw_zeroes(env, set->words, total + 1) /* a spare for gw_window() */;
}

static uint64_t word_at(const gw_set *set, unsigned level, size_t index) {
    return set->words.at[set->level_start[level] + index];
}

size_t gw_set_next(const gw_set *set, size_t from) {
    for (unsigned level = 0; level < set->levels; level++, from = from / 64 + 1) {
        uint64_t later = word_at(set, level, from / 64) >> (from % 64);
        if (!later) continue;
        size_t found = from + gw_lowest(later);
        while (level--) found = found * 64 + gw_lowest(word_at(set, level, found));
        return found;
    }
    return GW_NONE;
}

size_t gw_set_previous(const gw_set *set, size_t from) {
    for (unsigned level = 0; level < set->levels; level++, from = from / 64 - 1) {
        uint64_t earlier = word_at(set, level, from / 64) << (63 - from % 64);
        if (earlier) {
            size_t found = from - (63 - gw_highest(earlier));
            while (level--) found = found * 64 + gw_highest(word_at(set, level, found));
            return found;
        }
        if (from < 64) break;
    }
    return GW_NONE;
}
