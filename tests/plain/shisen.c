#include "plain.h"

#include <stdlib.h>
#include <string.h>

/* Lost positions, in a chained hash table. */
typedef struct entry {
    struct entry *next;
    uint64_t hash;
    unsigned char cells[];
} entry;

typedef struct search {
    path_rules rules;
    long tests_left;
    entry **lost;
    size_t buckets, count;
} search;

static uint64_t hash_of(grid g) {
    uint64_t hash = 0;
    for (size_t i = 0; i < grid_area(g); i++) hash = hash * 1000003 + (uint64_t)g.cells[i];
    return hash ^ hash >> 32;
}

static bool is_known_lost(const search *s, grid g) {
    uint64_t hash = hash_of(g);
    for (const entry *e = s->lost[hash % s->buckets]; e; e = e->next)
        if (e->hash == hash && memcmp(e->cells, g.cells, grid_area(g) * sizeof(int)) == 0)
            return true;
    return false;
}

static void insert(search *s, entry *e) {
    e->next = s->lost[e->hash % s->buckets];
    s->lost[e->hash % s->buckets] = e;
}

/* To no buckets, it frees the table. */
static void resize(search *s, size_t buckets) {
    search old = *s;
    s->buckets = buckets;
    s->lost = buckets ? must(calloc(buckets, sizeof(entry *))) : NULL;
    for (size_t i = 0; i < old.buckets; i++) {
        for (entry *e = old.lost[i], *next; e; e = next) {
            next = e->next;
            if (buckets)
                insert(s, e);
            else
                free(e);
        }
    }
    free(old.lost);
}

static void remember(search *s, grid g) {
    entry *e = must(malloc(sizeof *e + grid_area(g) * sizeof(int)));
    memcpy(e->cells, g.cells, grid_area(g) * sizeof(int));
    e->hash = hash_of(g);
    insert(s, e);
    if (++s->count > s->buckets) resize(s, 2 * s->buckets + 1);
}

void plain_move(grid g, int from, int to, path_rules rules) {
    g.cells[from] = g.cells[to] = '.';
    if (rules.gravity) plain_drop(g);
}

enum { MOST_CELLS = 512, MOST_LABELS = 2048 };

/* For each cell, the next one with the same label, or 0. */
static void link_copies(grid g, int next_copy[MOST_CELLS]) {
    static int last[MOST_LABELS];
    if (grid_area(g) > MOST_CELLS) abort();
    for (int i = 0; i < g.rows * g.cols; i++) last[g.cells[i]] = 0;
    for (int i = g.rows * g.cols - 1; i >= 0; i--) {
        next_copy[i] = last[g.cells[i]];
        last[g.cells[i]] = i;
    }
}

static bool wins(search *s, grid g) {
    if (is_known_lost(s, g)) return false;
    bool cleared = true;
    int next_copy[MOST_CELLS];
    link_copies(g, next_copy);
    for (int from = 0; from < g.rows * g.cols; from++) {
        if (!is_tile(g.cells[from])) continue;
        cleared = false;
        for (int to = next_copy[from]; to; to = next_copy[to]) {
            if (s->tests_left-- <= 0) return false;
            if (!plain_joined(g, from, to, s->rules)) continue;
            grid next = grid_copy(g);
            plain_move(next, from, to, s->rules);
            bool won = wins(s, next);
            grid_free(next);
            if (won) return true;
        }
    }
    if (!cleared) remember(s, g);
    return cleared;
}

int plain_shisen(grid g, path_rules rules, long most_tests) {
    search s = {.rules = rules, .tests_left = most_tests};
    resize(&s, 63);
    int verdict = wins(&s, g) ? 1 : s.tests_left < 0 ? -1 : 0;
    resize(&s, 0);
    return verdict;
}

bool plain_greedy(grid g, path_rules rules) {
    bool cleared = false;
    for (bool moved = true; moved;) {
        int next_copy[MOST_CELLS];
        link_copies(g, next_copy);
        moved = false;
        cleared = true;
        for (int from = 0; from < g.rows * g.cols; from++) {
            for (int to = next_copy[from]; is_tile(g.cells[from]) && to; to = next_copy[to]) {
                if (g.cells[to] != g.cells[from] || !plain_joined(g, from, to, rules)) continue;
                plain_move(g, from, to, rules);
                moved = true;
            }
            cleared &= !is_tile(g.cells[from]);
        }
    }
    return cleared;
}
