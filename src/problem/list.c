/* Finds problems and puzzles in the one list. */
#include "core/board/unicode.h"
#include "problem/definition.h"

static const gw_definition *const definitions[] = {
#define PROBLEM(name, topic) &gw_problem_##name,
#include "problems/list.inc"
#undef PROBLEM
};

static const gw_words pairs = {"Pairs", "짝 맞추기"};
static const gw_words cascades = {"Cascades", "연쇄"};
static const gw_words regions = {"Regions", "영역 탐색"};
static const gw_words fences = {"Fences", "울타리"};
static const gw_words paths = {"Shortest paths", "최단 경로"};
static const gw_words choices = {"Trying every choice", "완전 탐색"};
static const gw_words simulations = {"Simulations", "시뮬레이션"};

static const gw_words *const topics[] = {
#define PROBLEM(name, topic) &(topic),
#include "problems/list.inc"
#undef PROBLEM
};

static const size_t definition_count = sizeof definitions / sizeof(const gw_definition *);

static const gw_puzzle *puzzle_of(const gw_definition *definition) {
    return definition && definition->puzzle ? &definition->puzzle->written.about : NULL;
}

static const char *name_of(const gw_definition *definition) {
    return definition->puzzle ? definition->puzzle->written.about.name : definition->about.name;
}

static const char *alias_of(const gw_definition *definition) {
    return definition->puzzle ? definition->puzzle->written.about.alias : definition->about.alias;
}

const gw_definition *gw_find_definition(const char *name) {
    for (size_t i = 0; name && i < definition_count; i++) {
        const char *alias = alias_of(definitions[i]);
        if (strcmp(name, name_of(definitions[i])) == 0) return definitions[i];
        if (alias && strcmp(name, alias) == 0) return definitions[i];
    }
    return NULL;
}

/* The next character that counts in a title, or 0 at its end. macOS decomposes Hangul in paths. */
static uint32_t take_letter(gw_slice *title) {
    while (title->at < title->end) {
        uint32_t c = gw_narrow(gw_take_composed(title));
        if (c >= 'A' && c <= 'Z') return c - 'A' + 'a';
        if (!gw_is_blank(c) && !gw_is_one_of(c, "_-!()")) return c;
    }
    return 0;
}

static bool is_same_title(gw_slice a, gw_slice b) {
    for (;;) {
        uint32_t letter = take_letter(&a);
        if (letter != take_letter(&b)) return false;
        if (letter == 0) return true;
    }
}

const gw_definition *gw_find_titled(const char *title) {
    if (!title) return NULL;
    const char *prefix_end = *title == '[' ? strchr(title, ']') : NULL;
    gw_slice typed = gw_slice_of(prefix_end ? prefix_end + 1 : title);
    for (size_t i = 0; i < definition_count; i++) {
        gw_words known = definitions[i]->about.title;
        if (is_same_title(typed, gw_slice_of(known.korean))) return definitions[i];
        if (is_same_title(typed, gw_slice_of(known.english))) return definitions[i];
    }
    return NULL;
}

gw_words gw_topic_of(const gw_definition *definition) {
    for (size_t i = 0; i < definition_count; i++)
        if (definitions[i] == definition) return *topics[i];
    return (gw_words){0};
}

const char *gw_problem_name_at(size_t index) {
    return index < definition_count ? name_of(definitions[index]) : NULL;
}

const gw_puzzle *gw_puzzle_find(const char *name) {
    return puzzle_of(gw_find_definition(name));
}

const gw_puzzle *gw_puzzle_at(size_t index) {
    for (size_t i = 0; i < definition_count; i++) {
        if (!definitions[i]->puzzle) continue;
        if (index == 0) return puzzle_of(definitions[i]);
        index--;
    }
    return NULL;
}

gw_status gw_resolve_puzzle(const gw_puzzle **puzzle, gw_error *error) {
    for (size_t i = 0; *puzzle && i < definition_count; i++)
        if (*puzzle == puzzle_of(definitions[i])) return GW_OK;
    *puzzle = *puzzle ? gw_puzzle_find((*puzzle)->name) : NULL;
    if (*puzzle) return GW_OK;
    return gw_fail(error, GW_BAD_REQUEST, "there is no such puzzle");
}

gw_status gw_require_own_puzzle(const gw_puzzle *puzzle, gw_error *error) {
    if (!puzzle) return gw_fail(error, GW_BAD_REQUEST, "the rules name no puzzle");
    const gw_puzzle *own = puzzle;
    GW_TRY(gw_resolve_puzzle(&own, error));
    if (own == puzzle) return GW_OK;
    return gw_fail(error, GW_BAD_REQUEST,
                   "the rules hold a copy of their puzzle; start from gw_default_rules()");
}

const gw_mistake *gw_mistake_at(const gw_definition *definition, size_t index) {
    for (size_t list = 0; list < GW_MOST_MISTAKE_LISTS && definition->mistakes[list]; list++) {
        for (const gw_mistake *mistake = definition->mistakes[list]; mistake->sentence; mistake++) {
            if (index == 0) return mistake;
            index--;
        }
    }
    return NULL;
}
