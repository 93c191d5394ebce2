/* Conflict-driven clause learning, as in MiniSat. After each guess, every clause with only one
 * literal left that is not false makes that one true. When a clause has none left, the solver works
 * out a new clause that rules the cause out, and takes guesses back until that clause applies. A
 * learned clause follows from the others, so no solution is ever lost.
 *
 * "At least one partner" is a clause for each tile. "At most one" is not stored: making a pair true
 * makes its rivals false directly. */
#include "engines/link/shisen/matching.h"

#include <assert.h>

/* A clause is its size, the next clause on each of its two watch lists, and then its literals. The
 * first two are the watched ones. It is known by its offset in `clauses`. */
enum { SIZE, NEXT, LITERALS = NEXT + 2 };
enum { NO_CLAUSE = 0, FIRST_CLAUSE = 1 };

/* A reason is a clause, or this bit and the variable that took one of the two tiles. */
#define RIVAL 0x80000000U

enum { FIRST_LEARNED_LIMIT = 2000, MOST_LEARNED_WORDS = 1 << 21 };
enum { FIRST_BUMP = 1 << 10, MOST_BUMP = 1 << 26, RESCALING_SHIFT = 16 };

static gw_variable *variable_of(const gw_matching *matching, uint32_t literal) {
    return &matching->variables.at[gw_variable_in(literal)];
}

static bool is_true(const gw_matching *matching, uint32_t literal) {
    return variable_of(matching, literal)->value == literal % 2;
}

static bool is_false(const gw_matching *matching, uint32_t literal) {
    return is_true(matching, gw_negation(literal));
}

static size_t current_level(const gw_matching *matching) {
    return matching->level_starts.count;
}

static void assign(gw_matching *matching, uint32_t literal, uint32_t reason) {
    gw_variable *variable = variable_of(matching, literal);
    assert(variable->value == GW_UNASSIGNED);
    variable->value = literal % 2;
    variable->level = (uint32_t)current_level(matching);
    variable->reason = reason;
    matching->trail.at[matching->trail.count++] = literal;
}

static uint32_t *first_watch_of(const gw_matching *matching, uint32_t literal) {
    return &variable_of(matching, literal)->watches[literal % 2];
}

static void watch(gw_matching *matching, uint32_t clause, unsigned slot) {
    uint32_t *first = first_watch_of(matching, matching->clauses.at[clause + LITERALS + slot]);
    matching->clauses.at[clause + NEXT + slot] = *first;
    *first = clause;
}

/* The literals may lie later in the same array. */
static uint32_t add_clause(gw_matching *matching, const uint32_t *literals, size_t size) {
    assert(size >= 2 && matching->clauses.count + LITERALS + size <= matching->clauses.capacity);
    uint32_t clause = (uint32_t)matching->clauses.count;
    memmove(matching->clauses.at + clause + LITERALS, literals, size * sizeof *literals);
    matching->clauses.at[clause + SIZE] = (uint32_t)size;
    matching->clauses.count += LITERALS + size;
    watch(matching, clause, 0);
    watch(matching, clause, 1);
    return clause;
}

static uint64_t pairs_among(uint64_t copies) {
    return copies * (copies - 1) / 2;
}

uint64_t gw_count_pairs(const gw_census *census) {
    uint64_t pairs = 0;
    for (size_t i = 0; i < census->labels.count; i++)
        pairs += pairs_among(census->labels.at[i].count);
    return pairs;
}

/* A label's variables are in the order 01, 02, 12, 03, 13, 23 and so on. */
static uint32_t place_of_pair(uint32_t a, uint32_t b) {
    return (uint32_t)pairs_among(GW_MAX(a, b)) + GW_MIN(a, b);
}

static void add_label(gw_matching *matching, gw_tally label) {
    uint32_t first_variable = (uint32_t)matching->variables.count;
    for (uint32_t b = 1; b < label.count; b++)
        for (uint32_t a = 0; a < b; a++)
            matching->variables.at[matching->variables.count++] =
                (gw_variable){.tiles = {label.first + a, label.first + b},
                              .value = GW_UNASSIGNED,
                              .last_value = GW_UNASSIGNED};

    uint32_t *literals = matching->learned_clause.at; /* which is not in use yet */
    for (uint32_t a = 0; a < label.count; a++) {
        matching->first_choice.at[label.first + a] = (uint32_t)matching->choices.count;
        size_t size = 0;
        for (uint32_t b = 0; b < label.count; b++) {
            if (a == b) continue;
            uint32_t variable = first_variable + place_of_pair(a, b);
            matching->choices.at[matching->choices.count++] = variable;
            literals[size++] = gw_together(variable);
        }
        if (size > 1) add_clause(matching, literals, size);
    }
    if (label.count == 2) assign(matching, gw_together(first_variable), NO_CLAUSE);
}

bool gw_matching_reset(gw_env *env, gw_matching *matching, gw_layout *layout) {
    size_t pairs = (size_t)gw_count_pairs(&layout->census);
    /* None of these lists ever holds a variable twice. */
    gw_u32s *lists[] = {&matching->trail, &matching->level_starts, &matching->conflict,
                        &matching->learned_clause, &matching->active};
    for (size_t i = 0; i < sizeof lists / sizeof(gw_u32s *); i++) {
        lists[i]->count = 0;
        if (!gw_reserve(env, *lists[i], pairs + 1)) return false;
    }
    if (!gw_reserve(env, matching->variables, pairs) ||
        !gw_reserve(env, matching->choices, 2 * pairs) ||
        !gw_reserve(env, matching->first_choice, layout->count + 1) ||
        !gw_reserve(env, matching->clauses, FIRST_CLAUSE + 2 * pairs + LITERALS * layout->count))
        return false;
    matching->env = env;
    matching->steps = &layout->search.steps;
    matching->variables.count = 0;
    matching->choices.count = 0;
    matching->clauses.count = FIRST_CLAUSE;
    matching->propagated = 0;
    matching->learned = 0;
    matching->most_learned = FIRST_LEARNED_LIMIT;
    matching->bump = FIRST_BUMP;
    for (size_t i = 0; i < layout->census.labels.count; i++)
        add_label(matching, layout->census.labels.at[i]);
    assert(matching->variables.count == pairs);
    matching->first_choice.at[layout->count] = (uint32_t)matching->choices.count;
    matching->given_size = matching->clauses.count;
    return true;
}

void gw_matching_guess(gw_matching *matching, uint32_t literal) {
    matching->level_starts.at[matching->level_starts.count++] = (uint32_t)matching->trail.count;
    assign(matching, literal, NO_CLAUSE);
}

bool gw_matching_guess_active(gw_matching *matching) {
    enum { VARIABLES_PER_STEP = 8 };
    uint32_t best = 0;
    uint32_t most_activity = 0;
    for (size_t i = 0; i < matching->active.count; i++) {
        const gw_variable *variable = &matching->variables.at[matching->active.at[i]];
        if (variable->value != GW_UNASSIGNED || variable->activity <= most_activity) continue;
        most_activity = variable->activity;
        best = matching->active.at[i];
    }
    *matching->steps += matching->active.count / VARIABLES_PER_STEP;
    if (most_activity == 0) return false;
    uint32_t literal = gw_together(best);
    if (matching->variables.at[best].last_value == GW_FALSE) literal = gw_negation(literal);
    gw_matching_guess(matching, literal);
    return true;
}

static void set_conflict(gw_matching *matching, const uint32_t *literals, size_t size) {
    memcpy(matching->conflict.at, literals, size * sizeof *literals);
    matching->conflict.count = size;
}

/* False on a conflict, as are the next two. */
static bool exclude_rivals(gw_matching *matching, uint32_t chosen, uint32_t tile) {
    for (uint32_t i = matching->first_choice.at[tile]; i < matching->first_choice.at[tile + 1];
         i++) {
        uint32_t rival = gw_together(matching->choices.at[i]);
        if (rival == chosen || is_false(matching, rival)) continue;
        if (is_true(matching, rival)) {
            const uint32_t not_both[] = {gw_negation(rival), gw_negation(chosen)};
            set_conflict(matching, not_both, GW_COUNT(not_both));
            return false;
        }
        assign(matching, gw_negation(rival), RIVAL | gw_variable_in(chosen));
    }
    return true;
}

/* The place of an unwatched literal that is not false, or else the clause's size. */
static uint32_t find_new_watch(const gw_matching *matching, const uint32_t *clause) {
    uint32_t place = 2;
    while (place < clause[SIZE] && is_false(matching, clause[LITERALS + place])) place++;
    return place;
}

/* A clause can only run short of literals when a watched one turns false. Then it watches another,
 * or if it has none, its other watched literal must hold. */
static bool visit_watches(gw_matching *matching, uint32_t falsified) {
    assert(is_false(matching, falsified));
    uint32_t *link = first_watch_of(matching, falsified);
    for (; *link != NO_CLAUSE; *matching->steps += 1) {
        uint32_t offset = *link;
        uint32_t *clause = matching->clauses.at + offset;
        uint32_t *literals = clause + LITERALS;
        unsigned slot = literals[1] == falsified;
        assert(literals[slot] == falsified);
        uint32_t other = literals[1 - slot];
        if (is_true(matching, other)) {
            link = &clause[NEXT + slot];
            continue;
        }
        uint32_t place = find_new_watch(matching, clause);
        if (place < clause[SIZE]) {
            literals[slot] = literals[place];
            literals[place] = falsified;
            *link = clause[NEXT + slot];
            watch(matching, offset, slot);
        } else if (is_false(matching, other)) {
            set_conflict(matching, literals, clause[SIZE]);
            return false;
        } else {
            assign(matching, other, offset);
            link = &clause[NEXT + slot];
        }
    }
    return true;
}

bool gw_matching_propagate(gw_matching *matching) {
    while (matching->propagated < matching->trail.count) {
        uint32_t literal = matching->trail.at[matching->propagated++];
        if (!gw_is_negative(literal)) {
            gw_pair tiles = variable_of(matching, literal)->tiles;
            if (!exclude_rivals(matching, literal, tiles.a)) return false;
            if (!exclude_rivals(matching, literal, tiles.b)) return false;
        }
        if (!visit_watches(matching, gw_negation(literal))) return false;
    }
    return true;
}

static void backtrack(gw_matching *matching, size_t level) {
    if (level >= current_level(matching)) return;
    size_t kept = matching->level_starts.at[level];
    for (size_t at = kept; at < matching->trail.count; at++) {
        gw_variable *variable = variable_of(matching, matching->trail.at[at]);
        variable->last_value = variable->value;
        variable->value = GW_UNASSIGNED;
    }
    matching->trail.count = kept;
    matching->propagated = kept;
    matching->level_starts.count = level;
}

/* Later conflicts count for more. Activities are integers, so every platform guesses alike. */
static void age_activities(gw_matching *matching) {
    matching->bump += matching->bump / 16;
    if (matching->bump < MOST_BUMP) return;
    matching->bump >>= RESCALING_SHIFT;
    size_t kept = 0;
    for (size_t i = 0; i < matching->active.count; i++) {
        gw_variable *variable = &matching->variables.at[matching->active.at[i]];
        variable->activity >>= RESCALING_SHIFT;
        if (variable->activity > 0) matching->active.at[kept++] = matching->active.at[i];
    }
    matching->active.count = kept;
}

/* Marks the literals that are new and depend on a guess. Returns how many of them are of the
 * current level; the others join the learned clause. */
static size_t mark_literals(gw_matching *matching, const uint32_t *literals, size_t size) {
    size_t of_current_level = 0;
    for (size_t i = 0; i < size; i++) {
        gw_variable *variable = variable_of(matching, literals[i]);
        if (variable->marked || variable->level == 0) continue;
        assert(is_false(matching, literals[i]));
        variable->marked = true;
        if (variable->activity == 0)
            matching->active.at[matching->active.count++] = gw_variable_in(literals[i]);
        variable->activity += matching->bump;
        if (variable->level == current_level(matching))
            of_current_level++;
        else
            matching->learned_clause.at[matching->learned_clause.count++] = literals[i];
    }
    return of_current_level;
}

static size_t mark_reason(gw_matching *matching, uint32_t reason) {
    assert(reason != NO_CLAUSE);
    if (reason & RIVAL) {
        uint32_t not_chosen = gw_negation(gw_together(reason & ~RIVAL));
        return mark_literals(matching, &not_chosen, 1);
    }
    const uint32_t *clause = matching->clauses.at + reason;
    return mark_literals(matching, clause + LITERALS, clause[SIZE]);
}

/* Goes back along the trail, and puts its reason in the place of each literal of the current level,
 * until only one is left: the first unique implication point. That one goes first in the clause. */
static void analyse_conflict(gw_matching *matching) {
    matching->learned_clause.count = 1;
    size_t unresolved = mark_literals(matching, matching->conflict.at, matching->conflict.count);
    assert(unresolved > 0);
    size_t at = matching->trail.count;
    while (unresolved > 0) {
        at--;
        gw_variable *variable = variable_of(matching, matching->trail.at[at]);
        if (!variable->marked) continue;
        unresolved--;
        if (unresolved > 0) unresolved += mark_reason(matching, variable->reason);
        variable->marked = false;
    }
    matching->learned_clause.at[0] = gw_negation(matching->trail.at[at]);
    for (size_t i = 1; i < matching->learned_clause.count; i++)
        variable_of(matching, matching->learned_clause.at[i])->marked = false;
}

/* Moves the literal of the highest level to the front, and returns that level. */
static size_t put_latest_first(const gw_matching *matching, uint32_t *literals, size_t size) {
    if (size == 0) return 0;
    for (size_t i = 1; i < size; i++) {
        uint32_t literal = literals[i];
        if (variable_of(matching, literal)->level <= variable_of(matching, literals[0])->level)
            continue;
        literals[i] = literals[0];
        literals[0] = literal;
    }
    return variable_of(matching, literals[0])->level;
}

gw_status gw_matching_learn(gw_matching *matching) {
    size_t conflict_level =
        put_latest_first(matching, matching->conflict.at, matching->conflict.count);
    if (conflict_level == 0) return GW_END;
    backtrack(matching, conflict_level);
    analyse_conflict(matching);
    age_activities(matching);

    /* At the next highest level in the clause, all of it but the first literal is still false. */
    uint32_t *literals = matching->learned_clause.at;
    size_t size = matching->learned_clause.count;
    size_t next_level = put_latest_first(matching, literals + 1, size - 1);
    assert(next_level < conflict_level);
    backtrack(matching, next_level);
    GW_NEED(
        gw_reserve(matching->env, matching->clauses, matching->clauses.count + LITERALS + size));
    uint32_t reason = NO_CLAUSE;
    if (size > 1) reason = add_clause(matching, literals, size);
    assign(matching, literals[0], reason);
    matching->learned++;
    return GW_OK;
}

/* Keeps the given clauses, and those learned that are shorter than the average. */
static void forget_long_clauses(gw_matching *matching) {
    assert(current_level(matching) == 0 &&
           matching->learned > 0); /* so no reason is needed any more */
    size_t end = matching->clauses.count;
    size_t average_words = (end - matching->given_size) / matching->learned;
    for (size_t i = 0; i < matching->variables.count; i++) {
        matching->variables.at[i].watches[0] = NO_CLAUSE;
        matching->variables.at[i].watches[1] = NO_CLAUSE;
    }
    matching->clauses.count = FIRST_CLAUSE;
    matching->learned = 0;
    for (size_t at = FIRST_CLAUSE; at < end;) {
        size_t size = matching->clauses.at[at + SIZE];
        bool is_given = at < matching->given_size;
        bool is_kept = is_given || LITERALS + size < average_words;
        if (is_kept) add_clause(matching, matching->clauses.at + at + LITERALS, size);
        if (is_kept && !is_given) matching->learned++;
        at += LITERALS + size;
    }
    matching->most_learned += FIRST_LEARNED_LIMIT / 4;
}

void gw_matching_restart(gw_matching *matching) {
    backtrack(matching, 0);
    size_t learned_words = matching->clauses.count - matching->given_size;
    if (matching->learned > matching->most_learned || learned_words > MOST_LEARNED_WORDS)
        forget_long_clauses(matching);
}
