#include "link/shisen/matching.h"

/* A clause is its size, the next clause on each of its two watch lists, and then its literals. The
 * first two are the watched ones. Offset 0 is no clause. */
enum { SIZE, NEXT, LITERALS = NEXT + 2 };

/* A reason is a clause, or this bit and the variable that took one of the two tiles. */
#define RIVAL 0x80000000U

enum { FIRST_LEARNED_LIMIT = 2000, MOST_LEARNED_WORDS = 1 << 21, FIRST_BUMP = 1 << 10 };

static gw_variable *variable_of(const gw_matching *m, uint32_t literal) {
    return &m->variables.at[literal / 2];
}

static bool is(const gw_matching *m, uint32_t literal, gw_truth truth) {
    return variable_of(m, literal)->value == (truth ^ literal % 2);
}

static void assign(gw_matching *m, uint32_t literal, uint32_t reason) {
    gw_variable *variable = variable_of(m, literal);
    variable->value = literal % 2;
    variable->level = (uint32_t)m->level_starts.count;
    variable->reason = reason;
    m->trail.at[m->trail.count++] = literal;
}

static void watch(gw_matching *m, uint32_t clause, unsigned slot) {
    uint32_t literal = m->clauses.at[clause + LITERALS + slot];
    uint32_t *first = &variable_of(m, literal)->watches[literal % 2];
    m->clauses.at[clause + NEXT + slot] = *first;
    *first = clause;
}

/* The room must be there. The literals may lie later in the same array. */
static uint32_t store(gw_matching *m, const uint32_t *literals, size_t size) {
    uint32_t clause = (uint32_t)m->clauses.count;
    memmove(m->clauses.at + clause + LITERALS, literals, size * sizeof *literals);
    m->clauses.at[clause + SIZE] = (uint32_t)size;
    m->clauses.count += LITERALS + size;
    watch(m, clause, 0);
    watch(m, clause, 1);
    return clause;
}

uint64_t gw_count_pairs(const gw_census *census) {
    uint64_t pairs = 0;
    for (size_t i = 0; i < census->labels.count; i++)
        pairs += (uint64_t)census->labels.at[i].count * (census->labels.at[i].count - 1) / 2;
    return pairs;
}

static void add_label(gw_matching *m, gw_tally label) {
    uint32_t base = (uint32_t)m->variables.count;
    for (uint32_t b = 1; b < label.count; b++)
        for (uint32_t a = 0; a < b; a++)
            m->variables.at[m->variables.count++] =
                (gw_variable){.tiles = {label.first + a, label.first + b},
                              .value = GW_OPEN,
                              .last_value = GW_OPEN};
    for (uint32_t a = 0; a < label.count; a++) {
        m->first_choice.at[label.first + a] = (uint32_t)m->choices.count;
        size_t size = 0;
        for (uint32_t b = 0; b < label.count; b++) {
            if (a == b) continue;
            uint32_t variable = base + GW_MAX(a, b) * (GW_MAX(a, b) - 1) / 2 + GW_MIN(a, b);
            m->choices.at[m->choices.count++] = variable;
            m->lesson.at[size++] = gw_together(variable);
        }
        if (size > 1) store(m, m->lesson.at, size);
    }
    if (label.count == 2) assign(m, gw_together(base), 0);
}

/* None of these lists ever holds a variable twice. */
static bool empty_list(gw_env *env, gw_u32s *list, size_t variables) {
    list->count = 0;
    return gw_reserve(env, *list, variables + 1);
}

bool gw_matching_reset(gw_env *env, gw_matching *m, gw_layout *layout) {
    size_t pairs = (size_t)gw_count_pairs(&layout->census);
    if (!empty_list(env, &m->trail, pairs) || !empty_list(env, &m->level_starts, pairs) ||
        !empty_list(env, &m->conflict, pairs) || !empty_list(env, &m->lesson, pairs) ||
        !empty_list(env, &m->active, pairs))
        return false;
    if (!gw_reserve(env, m->variables, pairs) || !gw_reserve(env, m->choices, 2 * pairs) ||
        !gw_reserve(env, m->first_choice, layout->count + 1) ||
        !gw_reserve(env, m->clauses, 1 + 2 * pairs + LITERALS * layout->count))
        return false;
    m->env = env;
    m->steps = &layout->search.steps;
    m->variables.count = m->choices.count = m->propagated = m->learned = 0;
    m->clauses.count = 1;
    m->most_learned = FIRST_LEARNED_LIMIT;
    m->bump = FIRST_BUMP;
    for (size_t i = 0; i < layout->census.labels.count; i++)
        add_label(m, layout->census.labels.at[i]);
    m->first_choice.at[layout->count] = (uint32_t)m->choices.count;
    m->given_size = m->clauses.count;
    return true;
}

void gw_matching_guess(gw_matching *m, uint32_t literal) {
    m->level_starts.at[m->level_starts.count++] = (uint32_t)m->trail.count;
    assign(m, literal, 0);
}

bool gw_matching_guess_active(gw_matching *m) {
    uint32_t best = 0, most = 0;
    for (size_t i = 0; i < m->active.count; i++) {
        const gw_variable *variable = &m->variables.at[m->active.at[i]];
        if (variable->value != GW_OPEN || variable->activity <= most) continue;
        most = variable->activity;
        best = m->active.at[i];
    }
    *m->steps += m->active.count / 8;
    if (most)
        gw_matching_guess(m, gw_together(best) + (m->variables.at[best].last_value == GW_FALSE));
    return most;
}

static bool contradict(gw_matching *m, const uint32_t *literals, size_t size) {
    memcpy(m->conflict.at, literals, size * sizeof *literals);
    m->conflict.count = size;
    return false;
}

static bool exclude_rivals(gw_matching *m, uint32_t chosen, uint32_t tile) {
    for (uint32_t i = m->first_choice.at[tile]; i < m->first_choice.at[tile + 1]; i++) {
        uint32_t rival = gw_together(m->choices.at[i]);
        if (rival == chosen || is(m, rival, GW_FALSE)) continue;
        if (is(m, rival, GW_TRUE)) return contradict(m, (uint32_t[]){rival ^ 1, chosen ^ 1}, 2);
        assign(m, rival ^ 1, RIVAL | chosen / 2);
    }
    return true;
}

static bool visit_watches(gw_matching *m, uint32_t falsified) {
    for (uint32_t *link = &variable_of(m, falsified)->watches[falsified % 2]; *link; ++*m->steps) {
        uint32_t at = *link, *clause = m->clauses.at + at, *literals = clause + LITERALS;
        unsigned slot = literals[1] == falsified;
        uint32_t other = literals[!slot], spare = is(m, other, GW_TRUE) ? clause[SIZE] : 2;
        while (spare < clause[SIZE] && is(m, literals[spare], GW_FALSE)) spare++;
        if (spare < clause[SIZE]) {
            literals[slot] = literals[spare];
            literals[spare] = falsified;
            *link = clause[NEXT + slot];
            watch(m, at, slot);
            continue;
        }
        if (is(m, other, GW_FALSE)) return contradict(m, literals, clause[SIZE]);
        if (!is(m, other, GW_TRUE)) assign(m, other, at);
        link = &clause[NEXT + slot];
    }
    return true;
}

bool gw_matching_propagate(gw_matching *m) {
    while (m->propagated < m->trail.count) {
        uint32_t literal = m->trail.at[m->propagated++];
        gw_pair tiles = variable_of(m, literal)->tiles;
        if (literal % 2 == 0 &&
            !(exclude_rivals(m, literal, tiles.a) && exclude_rivals(m, literal, tiles.b)))
            return false;
        if (!visit_watches(m, literal ^ 1)) return false;
    }
    return true;
}

static void back_to(gw_matching *m, size_t level) {
    if (level >= m->level_starts.count) return;
    m->propagated = m->level_starts.at[level];
    m->level_starts.count = level;
    while (m->trail.count > m->propagated) {
        gw_variable *variable = variable_of(m, m->trail.at[--m->trail.count]);
        variable->last_value = variable->value;
        variable->value = GW_OPEN;
    }
}

/* Later conflicts count for more. Activities are integers, so every platform guesses alike. */
static void age_activities(gw_matching *m) {
    m->bump += m->bump / 16;
    if (m->bump < 1U << 26) return;
    m->bump >>= 16;
    size_t kept = 0;
    for (size_t i = 0; i < m->active.count; i++)
        if ((m->variables.at[m->active.at[i]].activity >>= 16))
            m->active.at[kept++] = m->active.at[i];
    m->active.count = kept;
}

/* Returns how many of the newly marked literals are of the current level; the rest join the lesson.
 */
static size_t blame(gw_matching *m, const uint32_t *literals, size_t size) {
    size_t current = 0;
    for (size_t i = 0; i < size; i++) {
        gw_variable *variable = variable_of(m, literals[i]);
        if (variable->marked || !variable->level) continue;
        variable->marked = true;
        if (!variable->activity) m->active.at[m->active.count++] = literals[i] / 2;
        variable->activity += m->bump;
        if (variable->level == m->level_starts.count)
            current++;
        else
            m->lesson.at[m->lesson.count++] = literals[i];
    }
    return current;
}

/* Resolves the conflict until one literal of the current level is left, which goes first. */
static void derive_lesson(gw_matching *m) {
    m->lesson.count = 1;
    size_t unresolved = blame(m, m->conflict.at, m->conflict.count);
    for (size_t at = m->trail.count; unresolved;) {
        gw_variable *variable = variable_of(m, m->trail.at[--at]);
        if (!variable->marked) continue;
        m->lesson.at[0] = m->trail.at[at] ^ 1;
        uint32_t reason = variable->reason;
        if (--unresolved)
            unresolved += reason & RIVAL ? blame(m, &(uint32_t){gw_together(reason ^ RIVAL) ^ 1}, 1)
                                         : blame(m, m->clauses.at + reason + LITERALS,
                                                 m->clauses.at[reason + SIZE]);
        variable->marked = false;
    }
    for (size_t i = 1; i < m->lesson.count; i++) variable_of(m, m->lesson.at[i])->marked = false;
}

/* Moves the literal of the highest level to the front, and returns that level. */
static size_t latest_first(const gw_matching *m, uint32_t *literals, size_t size) {
    for (size_t i = 1; i < size; i++) {
        uint32_t literal = literals[i];
        if (variable_of(m, literal)->level <= variable_of(m, literals[0])->level) continue;
        literals[i] = literals[0];
        literals[0] = literal;
    }
    return size ? variable_of(m, literals[0])->level : 0;
}

gw_status gw_matching_learn(gw_matching *m) {
    size_t level = latest_first(m, m->conflict.at, m->conflict.count);
    if (!level) return GW_END;
    back_to(m, level);
    derive_lesson(m);
    age_activities(m);
    size_t size = m->lesson.count;
    back_to(m, latest_first(m, m->lesson.at + 1, size - 1));
    GW_NEED(gw_reserve(m->env, m->clauses, m->clauses.count + LITERALS + size));
    assign(m, m->lesson.at[0], size > 1 ? store(m, m->lesson.at, size) : 0);
    m->learned++;
    return GW_OK;
}

/* Keeps the given clauses, and those learned that are shorter than the average. */
static void forget(gw_matching *m) {
    size_t end = m->clauses.count, average = (end - m->given_size) / m->learned;
    for (size_t i = 0; i < m->variables.count; i++)
        m->variables.at[i].watches[0] = m->variables.at[i].watches[1] = 0;
    m->clauses.count = 1;
    m->learned = 0;
    for (size_t at = 1, size; at < end; at += LITERALS + size) {
        size = m->clauses.at[at + SIZE];
        bool given = at < m->given_size;
        if (given || LITERALS + size < average)
            m->learned += store(m, m->clauses.at + at + LITERALS, size) && !given;
    }
    m->most_learned += FIRST_LEARNED_LIMIT / 4;
}

void gw_matching_restart(gw_matching *m) {
    back_to(m, 0);
    if (m->learned > m->most_learned || m->clauses.count - m->given_size > MOST_LEARNED_WORDS)
        forget(m);
}
